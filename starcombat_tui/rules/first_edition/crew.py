"""One person aboard, and what they have declared."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from starcombat_tui.rules.d6.crew import INCAPACITATED, D6Crew
from starcombat_tui.rules.first_edition.orders import Shot

Task = Literal["push", "repair", "jump"]
TASK_SKILL: dict[Task, str] = {"push": "piloting", "repair": "repair", "jump": "astrogation"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Crew(D6Crew):
    # These last one round.
    shots: tuple[Shot, ...] = ()
    fired: int = 0
    """How many of the shots have had their fire segment."""
    tasks: tuple[Task, ...] = ()
    done: tuple[Task, ...] = ()
    just_wounded: bool = False

    @property
    def loses_round(self) -> bool:
        return self.just_wounded or (self.stunned and not self.force)

    def wounded(self) -> Self:
        return replace(D6Crew.wounded(self), just_wounded=True)

    def healed(self) -> Self:
        return replace(D6Crew.healed(self), just_wounded=False)

    def no_force(self) -> str | None:
        return D6Crew.no_force(replace(self, stunned=False, just_wounded=False))

    @property
    def condition(self) -> str:
        if self.just_wounded and self.wounds < INCAPACITATED and not self.gone:
            return "wounded, and out for this round"
        return super(Crew, self).condition  # Slots remake the class, so a bare super() fails.

    @property
    def count(self) -> int:
        return len(self.shots) + len(self.tasks) + self.reactions

    @property
    def has_acted(self) -> bool:
        return bool(self.reactions or self.done or self.fired)

    @property
    def tasks_to_come(self) -> list[Task]:
        return [task for task in self.tasks if task not in self.done]

    def rested(self) -> "Crew":
        return Crew(name=self.name, stations=self.stations, wounds=self.wounds, force_points=self.force_points)
