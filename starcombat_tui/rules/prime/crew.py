"""One person aboard: their standing orders, and what they have declared."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.crew import END_TASKS, D6Crew
from starcombat_tui.rules.d6.wounds import TWO_WOUNDS

Task = Literal["move", "full evade", "repair", "jump"]
TASK_SKILL = {"move": "piloting", "full evade": "piloting", **END_TASKS}


@dataclass(frozen=True, slots=True, kw_only=True)
class Crew(D6Crew):
    wound_track = TWO_WOUNDS
    task_skills = TASK_SKILL
    lasting = (*D6Crew.lasting, "shots", "weapon", "target")

    shots: int = 0
    """Their standing order, as are the next two."""
    weapon: str | None = None
    target: str | None = None
    shaken_next: int = 0

    # The rest lasts one round.
    declared: int = 0
    shaken: int = 0
    """Dice lost to a failed manoeuvre."""
    rolled: bool = False
    """A skill, other than for initiative."""
    used_force: bool = False

    @property
    def shots_declared(self) -> int:
        return self.declared

    @property
    def has_acted(self) -> bool:
        return self.used_force

    @property
    def tasks_to_come(self) -> list[str]:
        """A move is made on whatever dice are left, so it holds none back."""
        return [task for task in self.tasks if task not in (*self.done, "move")]

    def dice_left(self, skill: DieCode, more: int = 0) -> int:
        return D6Crew.dice_left(self, skill, more) - self.shaken

    def skill_parts(self, name: str, skill: DieCode, more: int = 0) -> tuple[Part, ...]:
        parts = D6Crew.skill_parts(self, name, skill, more) + ((Part("shaken", -self.shaken),) if self.shaken else ())
        # Penalties take from the skill alone, and never from the ship's dice beside it.
        short = -sum(part.dice for part in parts)
        return (*parts, Part("never below 0D", short)) if short > 0 else parts

    def rested(self) -> Self:
        return replace(D6Crew.rested(self), shaken=self.shaken_next)
