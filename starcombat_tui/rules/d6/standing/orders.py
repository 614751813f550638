"""Standing orders, and the shots that they come to in one round."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from starcombat_tui.engine.frozen import quick_init, replace
from starcombat_tui.rules.d6.ship import D6Orders

Move = Literal["close", "flee", "hold"]


class Share(NamedTuple):
    """Some guns of a battery, turned on another target."""

    target: str
    guns: int


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True)
class ShotOrder:
    by: str
    weapon: str | None = None
    """None is the gunner's first working weapon that needs no ammunition."""
    target: str | None = None
    """None is the ship's target."""
    times: int = 1
    split: tuple[Share, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class StandingOrders(D6Orders):
    move: Move = "close"
    target: str | None = None
    shots: tuple[ShotOrder, ...] = ()
    resume: tuple[ShotOrder, ...] = ()
    """What gunners go back to after a one-round order to fire ammunition."""

    def shots_by(self, gunner: str) -> list[ShotOrder]:
        return [order for order in self.shots if order.by == gunner]

    def without(self, name: str) -> Self:
        shots, resume = (tuple(each for each in orders if each.by != name) for orders in (self.shots, self.resume))
        return replace(self, shots=shots, resume=resume)

    def renamed(self, old: str, new: str) -> Self:
        shots, resume = (
            tuple(replace(each, by=new) if each.by == old else each for each in orders)
            for orders in (self.shots, self.resume)
        )
        return replace(self, shots=shots, resume=resume)


class Shot(NamedTuple):
    weapon: str
    target: str
    split: tuple[Share, ...] = ()
