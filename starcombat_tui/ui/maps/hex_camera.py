"""Which part of the map is shown, and how closely."""

from collections.abc import Sequence
from typing import NamedTuple

from starcombat_tui.rules.hexes.geometry import Hex


class Zoom(NamedTuple):
    across: float
    """Characters from one column of hexes to the next."""
    down: float

    @property
    def outlined(self) -> bool:
        return self.down == 2

    @property
    def margin(self) -> tuple[int, int]:
        """For the rulers. At the closest, each hex has its own number."""
        return (0, 0) if self.across == ZOOMS[0].across else (3, 1)

    def spot(self, place: Hex) -> tuple[int, int]:
        """Where a hex begins, on a sheet that holds the whole of space."""
        lower = self.outlined and place.q % 2 == 0
        return int(place.q * self.across // 1), int(place.row * self.down // 1) + lower

    @property
    def size(self) -> tuple[int, int]:
        return (int(self.across) + 1, 2) if self.outlined else (3, 1)


ZOOMS = (Zoom(5, 2), Zoom(3, 2), Zoom(2, 1), Zoom(1, 1 / 2), Zoom(1 / 2, 1 / 4), Zoom(1 / 4, 1 / 8))


class Camera(NamedTuple):
    level: int
    left: int
    top: int
    """Of the picture, on that zoom's sheet."""
    width: int
    height: int

    @property
    def zoom(self) -> Zoom:
        return ZOOMS[self.level]

    def spot(self, place: Hex) -> tuple[int, int]:
        x, y = self.zoom.spot(place)
        return x - self.left, y - self.top

    def hex_at(self, x: int, y: int, likely: Sequence[Hex] = ()) -> Hex | None:
        """None on the rulers. Far out, a character holds many hexes, and one that is `likely` comes first."""
        zoom = self.zoom
        if x < zoom.margin[0] or y < zoom.margin[1]:
            return None
        column = int((x + self.left - zoom.outlined) // zoom.across)
        row = int((y + self.top - (zoom.outlined and column % 2 == 0)) // zoom.down)
        return next(
            (place for place in likely if not zoom.outlined and self.spot(place) == (x, y)), Hex.at(column, row)
        )

    def shows(self, places: Sequence[Hex]) -> bool:
        (left, top), (wide, high) = self.zoom.margin, self.zoom.size
        return all(left <= x <= self.width - wide and top <= y <= self.height - high for x, y in map(self.spot, places))

    def panned_to(self, place: Hex) -> "Camera":
        """By as little as brings a hex and its neighbours into view."""
        (left, top), (wide, high), (x, y) = self.zoom.margin, self.zoom.size, self.spot(place)
        across = min(0, x - left - wide) or max(0, x + 2 * wide - self.width)
        down = min(0, y - top - high) or max(0, y + 2 * high - self.height)
        return self._replace(left=self.left + across, top=self.top + down)


def centred(level: int, places: Sequence[Hex], width: int, height: int) -> Camera:
    zoom = ZOOMS[level]
    xs, ys = zip(*map(zoom.spot, places), strict=True)
    left = (min(xs) + max(xs) + zoom.size[0] - width - zoom.margin[0] + 1) // 2
    top = (min(ys) + max(ys) + zoom.size[1] - height - zoom.margin[1] + 1) // 2
    return Camera(level, left, top, width, height)


def framing(needed: Sequence[Hex], wanted: Sequence[Hex], width: int, height: int, level: int | None = None) -> Camera:
    """The closest view of all those places. If no view holds them, or not at that `level`, it gives up the wanted."""
    for places in ([*needed, *wanted], needed):
        for each in range(len(ZOOMS)) if level is None else [level]:
            if (camera := centred(each, places, width, height)).shows(places):
                return camera
    return centred(len(ZOOMS) - 1 if level is None else level, needed[-1:], width, height)
