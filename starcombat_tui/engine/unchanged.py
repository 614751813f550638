"""Skipping work on what has not changed. A step leaves most of a large fight's ships the same frozen objects."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class UnlessUnchanged(Generic[Item, Answer]):
    """Maps a function over frozen items, and keeps the answers for those that come again in the next call."""

    def __init__(self) -> None:
        # Each item is held, so that its id cannot pass to another.
        self._last: dict[int, tuple[Item, Answer]] = {}

    def map(self, work_out: Callable[[Item], Answer], items: Sequence[Item]) -> list[Answer]:
        """`work_out` must read nothing but the item."""
        last = self._last
        answered = [last.get(id(item)) or (item, work_out(item)) for item in items]
        self._last = dict(zip(map(id, items), answered, strict=True))
        return [answer for _, answer in answered]
