"""One person aboard: their standing orders, and what they have declared."""

from dataclasses import dataclass
from typing import Literal

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.crew import D6Crew

Task = Literal["move", "full evade", "repair", "jump"]
TASK_SKILL: dict[Task, str] = {"move": "piloting", "full evade": "piloting", "repair": "repair", "jump": "astrogation"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Crew(D6Crew):
    character_points: int | None = None
    shots: int = 0
    """Their standing order, as are the next two."""
    weapon: str | None = None
    target: str | None = None
    shaken_next: int = 0

    # The rest lasts one round.
    declared: int = 0
    fired: int = 0
    tasks: tuple[Task, ...] = ()
    done: tuple[Task, ...] = ()
    shaken: int = 0
    """Dice lost to a failed manoeuvre."""
    spent_points: bool = False
    rolled: bool = False
    """A skill, other than for initiative."""
    used_force: bool = False

    @property
    def count(self) -> int:
        return self.declared + len(self.tasks) + self.reactions

    @property
    def has_acted(self) -> bool:
        return self.used_force

    def no_force(self) -> str | None:
        if self.spent_points:
            return "has spent Character Points this round"
        return D6Crew.no_force(self)

    def dice_left(self, skill: DieCode, more: int = 0) -> int:
        return D6Crew.dice_left(self, skill, more) - self.shaken

    def skill_parts(self, name: str, skill: DieCode, more: int = 0) -> tuple[Part, ...]:
        parts = D6Crew.skill_parts(self, name, skill, more) + ((Part("shaken", -self.shaken),) if self.shaken else ())
        # Penalties take from the skill alone, and never from the ship's dice beside it.
        short = -sum(part.dice for part in parts)
        return (*parts, Part("never below 0D", short)) if short > 0 else parts

    def rested(self) -> "Crew":
        kept = ("name", "stations", "wounds", "force_points", "character_points", "shots", "weapon", "target")
        return Crew(**{name: getattr(self, name) for name in kept}, shaken=self.shaken_next)
