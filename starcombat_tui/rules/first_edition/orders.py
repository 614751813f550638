"""A ship's standing orders."""

from dataclasses import dataclass
from typing import Self

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.standing.orders import StandingOrders


@dataclass(frozen=True, slots=True, kw_only=True)
class Orders(StandingOrders):
    push: bool = False
    evader: str | None = None
    escort: str | None = None

    def without(self, name: str) -> Self:
        return replace(StandingOrders.without(self, name), evader=None if self.evader == name else self.evader)

    def renamed(self, old: str, new: str) -> Self:
        return replace(StandingOrders.renamed(self, old, new), evader=new if self.evader == old else self.evader)
