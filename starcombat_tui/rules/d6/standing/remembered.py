"""What has been worked out from a ship, kept while it stays the same. Most begin a round as they began the last."""

from collections.abc import Callable
from typing import Generic, TypeVar

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.standing.ship import AnyShip

T = TypeVar("T", bound=AnyShip)
Answer = TypeVar("Answer")


class Remembered(Generic[T, Answer]):
    def __init__(self) -> None:
        self._last: dict[str, tuple[T, Answer]] = {}

    def of(self, ship: T, work_out: Callable[[T], Answer]) -> Answer:
        """`work_out` must read nothing but the ship, and not its plan, which is new in every round."""
        last = self._last.get(ship.id)
        if last is None or last[0] != (ship if ship.plan is last[0].plan else replace(ship, plan=last[0].plan)):
            last = self._last[ship.id] = ship, work_out(ship)
        return last[1]
