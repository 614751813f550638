"""Which part of the map is shown, and how closely."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.hexes.scene import MapScene, Marker

_ROOMY = (18, 12)
"""Columns and rows of hexes."""
_MOST_MEASURED = 24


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


def usual_level(width: int, height: int) -> int:
    """The closest that has room for an ordinary move in any direction, or else the closest with no outlines."""
    return next(
        level
        for level, zoom in enumerate(ZOOMS)
        if not zoom.outlined or (width >= zoom.across * _ROOMY[0] and height >= zoom.down * _ROOMY[1])
    )


def _closest(places: Sequence[Hex], width: int, height: int) -> int:
    levels = range(usual_level(width, height), len(ZOOMS))
    return next((level for level in levels if centred(level, places, width, height).shows(places)), levels[-1])


class Lens:
    """Keeps a map steady: the scale is chosen between rounds, and within one the picture only slides."""

    def __init__(self) -> None:
        self.camera: Camera | None = None
        self.chosen: int | None = None
        """A level that the user has asked for."""
        self._fitted: Hashable = None
        self._places: list[Hex] = []
        self._level = 0

    def fit(self, scene: MapScene, round_number: int, size: tuple[int, int], *, is_starting: bool) -> None:
        """At first to every ship. In later rounds to the nearest enemies, so that a straggler costs no detail.

        While a round `is_starting`, the GM may still be placing ships, and the scale keeps up with that.
        """
        markers = [marker for marker in scene.markers if marker.active]
        occasion = round_number, size, frozenset(marker.side for marker in markers)
        places = [marker.at for marker in markers]
        if occasion != self._fitted or (is_starting and places != self._places):
            self._fitted, self._places = occasion, places
            self._level = _closest(
                (places if round_number == 1 else _front_line(markers)) or [scene.chart.middle], *size
            )

    def follow(self, needed: Sequence[Hex], wishes: Iterable[Sequence[Hex]], width: int, height: int) -> Camera:
        """A view of the needed places, with the first of the wishes that fits. If none does, the last needed."""
        level, old = self._level if self.chosen is None else self.chosen, self.camera
        old = old._replace(width=width, height=height) if old and old.level == level else None
        for places in ([*needed, *wish] for wish in [*wishes, ()]):
            for camera in filter(None, (old, centred(level, places, width, height))):
                if camera.shows(places):
                    self.camera = camera
                    return camera
        self.camera = (old or centred(level, needed, width, height)).panned_to(needed[-1])
        return self.camera


def _front_line(markers: Sequence[Marker]) -> list[Hex]:
    """The two ships of different sides that are nearest each other, one being the players' if they have any."""
    ours = ([marker for marker in markers if marker.player] or markers)[:_MOST_MEASURED]
    pairs = ([one.at, other.at] for one in ours for other in markers if other.side != one.side)
    return min(pairs, key=lambda pair: pair[0].distance(pair[1]), default=[marker.at for marker in ours])
