"""The cursor of a list on a page."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from starcombat_tui.ui.kit.lines import Line, pointed, window

T = TypeVar("T", covariant=True)


class ListCursor(Generic[T]):
    """It asks for the items each time, so it stays inside a list that grows, shrinks or is searched."""

    def __init__(self, items: Callable[[], Sequence[T]], *, wraps: bool = True) -> None:
        """In a long list it should not wrap, or a held key would run past the end."""
        self._items, self._wraps = items, wraps
        self._place = 0

    @property
    def place(self) -> int:
        self._place = max(0, min(self._place, len(self._items()) - 1))
        return self._place

    @place.setter
    def place(self, place: int) -> None:
        self._place = place

    @property
    def picked(self) -> T:
        """The list must not be empty."""
        return self._items()[self.place]

    def move(self, by: int) -> None:
        self._place = (self.place + by) % max(1, len(self._items())) if self._wraps else self.place + by

    def to_end(self) -> None:
        self._place = len(self._items()) - 1

    def point_at(self, wanted: Callable[[T], object]) -> None:
        """The first that is wanted. With none, it stays where it is."""
        self._place = next((place for place, item in enumerate(self._items()) if wanted(item)), self._place)

    def rows(self, line_of: Callable[[T], Line], width: int, height: int, *, shown: bool = True) -> list[Line]:
        """As many as fit around the cursor."""
        items, at = self._items(), self.place
        return [
            pointed(line_of(items[place]), width, shown and place == at) for place in window(len(items), at, height)
        ]
