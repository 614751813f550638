"""One person aboard, and what the multiple-action penalty leaves of their skills."""

from dataclasses import dataclass
from typing import Literal

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.first_edition.orders import Shot

Task = Literal["push", "repair", "jump"]
TASK_SKILL: dict[Task, str] = {"push": "piloting", "repair": "repair", "jump": "astrogation"}
SKILL_STATION = {"piloting": "pilot", "shields": "shields", "astrogation": "navigator", "repair": "repair"}
INCAPACITATED = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Crew:
    name: str
    stations: tuple[str, ...]
    wounds: int = 0
    force_points: int | None = None

    # The rest lasts one round.
    stunned: bool = False
    force: bool = False
    shots: tuple[Shot, ...] = ()
    fired: int = 0
    """How many of the shots have had their fire segment."""
    tasks: tuple[Task, ...] = ()
    done: tuple[Task, ...] = ()
    reactions: int = 0

    @property
    def count(self) -> int:
        return len(self.shots) + len(self.tasks) + self.reactions

    @property
    def able(self) -> bool:
        return not self.stunned and self.wounds < INCAPACITATED

    @property
    def condition(self) -> str:
        if self.wounds >= INCAPACITATED:
            return "incapacitated"
        return " and ".join(["wounded"] * self.wounds + (["stunned"] if self.stunned else []))

    @property
    def tasks_to_come(self) -> list[Task]:
        return [task for task in self.tasks if task not in self.done]

    def rested(self) -> "Crew":
        return Crew(name=self.name, stations=self.stations, wounds=self.wounds, force_points=self.force_points)

    def dice_left(self, skill: DieCode, more: int = 0) -> int:
        """Of a skill, once the count has grown by `more`. Below 1 it cannot be used."""
        if not self.able:
            return 0
        return skill.dice * (1 + self.force) - self.wounds - max(0, self.count + more - 1)

    def skill_parts(self, name: str, skill: DieCode, more: int = 0) -> tuple[Part, ...]:
        parts = [Part.of(name, skill)]
        if self.force:
            parts.append(Part.of("Force point", skill))
        if self.wounds:
            parts.append(Part("wound", -self.wounds))
        if (count := self.count + more) > 1:
            parts.append(Part(f"{count} actions", 1 - count))
        return tuple(parts)
