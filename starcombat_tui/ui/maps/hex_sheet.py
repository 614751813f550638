"""The characters of a map while it is drawn, and which of them must not be written over."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import ceil

from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.ui.maps.hex_camera import Camera

TERRAIN = "█░░░▒▒▓"
"""By level, with an obstacle first."""


class MapSheet:
    def __init__(self, camera: Camera) -> None:
        self.camera, self.zoom = camera, camera.zoom
        self.inside = int(self.zoom.across) - 1
        self.signs = [[" "] * camera.width for _ in range(camera.height)]
        self.roles = [["grid"] * camera.width for _ in range(camera.height)]
        self.tints = [[""] * camera.width for _ in range(camera.height)]
        self.taken: set[tuple[int, int]] = set()

    def write(self, x: int, y: int, signs: str, role: str = "grid", tint: str | None = None) -> None:
        start, end = max(0, x), min(self.camera.width, x + len(signs))
        if 0 <= y < self.camera.height and start < end:
            self.signs[y][start:end] = signs[start - x : end - x]
            self.roles[y][start:end] = [role] * (end - start)
            if tint:
                self.tints[y][start:end] = [tint] * (end - start)

    def claim(self, x: int, y: int, signs: str, role: str) -> None:
        skipped = max(0, self.zoom.margin[0] - x)
        if y >= self.zoom.margin[1]:
            self.write(x + skipped, y, signs[skipped:], role)
        after = x + len(signs)
        # Half a hex of terrain is left, and its level would read as part of a name.
        is_bare = not self.zoom.outlined and self.holds(after, y) and (after, y) not in self.taken
        if is_bare and self.signs[y][after] in "123456":
            self.signs[y][after] = TERRAIN[int(self.signs[y][after])]
        self.taken.update((x + place, y) for place in range(len(signs)))

    def holds(self, x: int, y: int) -> bool:
        return self.zoom.margin[0] <= x < self.camera.width and self.zoom.margin[1] <= y < self.camera.height

    def tuck(self, spots: Iterable[tuple[int, int]], signs: str, role: str) -> bool:
        """At the first of those spots where it hides nothing. False if there is none."""
        for x, y in spots:
            if all(self.holds(at, y) and (at, y) not in self.taken for at in range(x, x + len(signs))):
                self.claim(x, y, signs, role)
                return True
        return False

    def spot_in(self, place: Hex) -> tuple[int, int]:
        """Where a mark goes: in an outlined hex the lower half, where it hides no number."""
        x, y = self.camera.spot(place)
        return (x + 1 + (self.inside > 2), y + 1) if self.zoom.outlined else (x, y)

    def mark(self, place: Hex, sign: str, role: str) -> None:
        self.claim(*self.spot_in(place), sign, role)

    def hexes(self) -> Iterator[Hex]:
        """Those in view; or far out, one for each character."""
        camera, zoom = self.camera, self.zoom
        columns, rows = (
            range(int(start / scale) - step, int((start + length) / scale) + step, step)
            for start, length, scale in (
                (camera.left, camera.width, zoom.across),
                (camera.top, camera.height, zoom.down),
            )
            for step in [ceil(1 / scale)]
        )
        return (Hex.at(column, row) for column in columns for row in rows)

    def lines(self) -> list[Line]:
        return [
            [
                ("".join(cell[0] for cell in run), tint + role)
                for (role, tint), run in groupby(zip(*rows, strict=True), lambda cell: cell[1:])
            ]
            for rows in zip(self.signs, self.roles, self.tints, strict=True)
        ]
