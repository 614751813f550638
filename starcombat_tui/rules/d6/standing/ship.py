"""A ship whose orders stand from round to round."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.standing.orders import StandingOrders

H = TypeVar("H", bound=StandingCrew)


@dataclass(frozen=True, slots=True, kw_only=True)
class StandingShip(D6Ship[H]):
    orders: StandingOrders

    def without_person(self, name: str) -> Self:
        return replace(D6Ship.without_person(self, name), orders=self.orders.without(name))

    def with_person_renamed(self, old: str, new: str) -> Self:
        return replace(D6Ship.with_person_renamed(self, old, new), orders=self.orders.renamed(old, new))

    @property
    def stuck(self) -> str | None:
        """Why it must hold, if it must."""
        raise NotImplementedError

    @property
    def silenced(self) -> str | None:
        """Why none of its guns can fire this round."""
        raise NotImplementedError

    @property
    def vantage(self) -> Hashable:
        """Ships that share one have the same ranges."""
        return self.id

    def seats(self, weapon: str) -> int:
        """How many gunners can fire it. A capital ship's battery is one roll."""
        raise NotImplementedError

    def guns(self, weapon: str) -> int:
        """How many fire as one."""
        raise NotImplementedError


AnyShip = StandingShip[Any]
