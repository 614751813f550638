"""One person aboard, and what they have declared."""

from dataclasses import dataclass
from typing import Literal, Self

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.crew import END_TASKS, D6Crew
from starcombat_tui.rules.d6.wounds import TWO_WOUNDS
from starcombat_tui.rules.first_edition.orders import Shot

Task = Literal["push", "repair", "jump"]
TASK_SKILL = {"push": "piloting", **END_TASKS}


@dataclass(frozen=True, slots=True, kw_only=True)
class Crew(D6Crew):
    wound_track = TWO_WOUNDS
    task_skills = TASK_SKILL

    # These last one round.
    shots: tuple[Shot, ...] = ()
    just_wounded: bool = False
    aims_at: str | None = None
    """The system or weapon of their called shots."""

    @property
    def shots_declared(self) -> int:
        return len(self.shots)

    @property
    def has_acted(self) -> bool:
        return bool(self.reactions or self.done or self.fired)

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
        if self.just_wounded and not (self.incapacitated or self.gone):
            return "wounded, and out for this round"
        return super(Crew, self).condition  # Slots remake the class, so a bare super() fails.
