"""One person aboard, with the shots that their standing orders come to."""

from dataclasses import dataclass
from typing import Self

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.crew import D6Crew
from starcombat_tui.rules.d6.standing.orders import Shot


@dataclass(frozen=True, slots=True, kw_only=True)
class StandingCrew(D6Crew):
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

    def wounded(self) -> Self:
        return replace(D6Crew.wounded(self), just_wounded=True)

    def healed(self) -> Self:
        return replace(D6Crew.healed(self), just_wounded=False)

    @property
    def condition(self) -> str:
        if self.just_wounded and not (self.incapacitated or self.gone):
            return "wounded, and out for this round"
        return super(StandingCrew, self).condition  # Slots remake the class, so a bare super() fails.
