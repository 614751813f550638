"""The cursor of a list on a page."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from starcombat_tui.ui.kit.clicks import Click
from starcombat_tui.ui.kit.lines import Line, pointed, window

T = TypeVar("T", covariant=True)


class Viewport:
    """The rows in view keep the cursor in their middle, except that they hold still under a click."""

    def __init__(self) -> None:
        self._start = self._at = 0
        self._clicked = self._held = False

    def hold(self) -> None:
        self._clicked = True

    def rows(self, total: int, at: int, height: int) -> range:
        shown = range(self._start, self._start + height)
        self._held = (self._clicked or (self._held and at == self._at)) and at in shown and shown.stop <= total
        shown = shown if self._held else window(total, at, height)
        self._start, self._at, self._clicked = shown.start, at, False
        return shown


class ListCursor(Generic[T]):
    """It asks for the items each time, so it stays inside a list that grows, shrinks or is searched."""

    def __init__(self, items: Callable[[], Sequence[T]], *, wraps: bool = True) -> None:
        """In a long list it should not wrap, or a held key would run past the end."""
        self._items, self._wraps = items, wraps
        self._place = 0
        self.viewport = Viewport()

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

    def slide(self, by: int) -> None:
        """For the wheel, which stops at the ends."""
        self._place = self.place + by

    def picking(self, place: int, then: Callable[[], object] | None = None) -> Click:
        """The click for a row."""

        def pick(page: object) -> None:
            self._place = place
            self.viewport.hold()
            if then:
                then()

        return pick

    def to_end(self) -> None:
        self._place = len(self._items()) - 1

    def point_at(self, wanted: Callable[[T], object]) -> None:
        """The first that is wanted. With none, it stays where it is."""
        self._place = next((place for place, item in enumerate(self._items()) if wanted(item)), self._place)

    def rows(
        self,
        line_of: Callable[[T], Line],
        width: int,
        height: int,
        *,
        shown: bool = True,
        on_click: Callable[[], object] | None = None,
    ) -> list[Line]:
        """As many as fit around the cursor. A click on one picks it, and then calls `on_click`."""
        items, at = self._items(), self.place
        return [
            pointed(line_of(items[place]), width, shown and place == at, self.picking(place, on_click))
            for place in self.viewport.rows(len(items), at, height)
        ]
