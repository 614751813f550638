"""What has been worked out from a ship, kept while it stays the same. Most begin a round as they began the last."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Generic, TypeVar

from starcombat_tui.rules.d6.standing.ship import AnyShip

T = TypeVar("T", bound=AnyShip)
Answer = TypeVar("Answer")


class Remembered(Generic[T, Answer]):
    def __init__(self, *unread: str) -> None:
        self._unread = unread
        """The ship's fields that the answer does not turn on."""
        self._last: dict[str, tuple[object, Answer]] = {}

    def of(self, ship: T, work_out: Callable[[T], Answer]) -> Answer:
        """`work_out` must read nothing but the ship."""
        kind: type = type(ship)
        last, read = self._last.get(ship.id), _all_but(kind, self._unread)(ship)
        if last is None or last[0] != read:
            last = self._last[ship.id] = read, work_out(ship)
        return last[1]


@cache
def _all_but(kind: type, unread: tuple[str, ...]) -> Callable[[object], object]:
    return attrgetter(*(each.name for each in fields(kind) if each.name not in unread))
