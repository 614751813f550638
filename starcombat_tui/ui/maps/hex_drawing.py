"""The map in characters: outlines or dots, terrain, arcs, paths and ships."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from starcombat_tui.rules.hexes.chart import OBSTACLE, Chart
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.hexes.scene import MapScene, Marker
from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.ui.maps.hex_camera import Camera

ARROWS = "↑↗↘↓↙↖"
TERRAIN = "█░░░▒▒▓"
"""By level, with an obstacle first."""
LEGEND = "░ ▒ ▓ terrain, with its level   █ obstacle   • path   ◇ counter   ◆ move"
_TINTS = {"front": "front ", "back": "rear "}
_ARC_LETTERS = {"F": Hex(0, -3), "B": Hex(0, 3), "L": Hex(-4, 2), "R": Hex(4, -2)}


class Overlay(NamedTuple):
    """What a screen draws over the scene."""

    picked: str | None = None
    arcs: tuple[Hex, int] | None = None
    """From this hex and facing."""
    path: Sequence[Hex] = ()
    ghost: tuple[Hex, str] | None = None
    """Where something will be, and its sign."""
    ahead: Sequence[Hex] = ()
    """A fainter path: one that has been flown, or is yet to be drifted."""


def role_of(marker: Marker) -> str:
    if not marker.active:
        return "dim"
    return "player bold" if marker.player else ("good bold", "foe bold", "gm bold", "warn bold")[marker.side % 4]


class _Sheet:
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

    def mark(self, place: Hex, sign: str, role: str) -> None:
        """In the lower half of an outlined hex, where it hides no number."""
        x, y = self.camera.spot(place)
        if self.zoom.outlined:
            self.write(x + 1 + (self.inside > 2 and len(sign) < 3), y + 1, sign[: self.inside], role)
        else:
            self.write(x, y, sign[0], role)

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


def draw_map(scene: MapScene, camera: Camera, overlay: Overlay) -> list[Line]:
    sheet = _Sheet(camera)
    _grid(sheet, scene.chart, overlay)
    _terrain(sheet, scene.chart)
    for letter, offset in _ARC_LETTERS.items() if overlay.arcs else ():
        assert overlay.arcs
        reach = 1 if sheet.zoom.down >= 1 else ceil(1 / sheet.zoom.down)
        sheet.mark(overlay.arcs[0].plus(offset.turned(overlay.arcs[1]), reach), letter, "dim")
    for places, sign, role in ((overlay.ahead, "∘", "accent"), (overlay.path, "•", "key")):
        for place in places:
            sheet.mark(place, sign, role)
    for marker in scene.markers:
        if marker.counter:
            sheet.mark(marker.counter, f"◇{marker.token}", role_of(marker))
    _ships(sheet, scene.markers, overlay.picked)
    if overlay.ghost:
        place, sign = overlay.ghost
        sheet.mark(place, sign, "field")
    _rulers(sheet)
    return sheet.lines()


def _grid(sheet: _Sheet, chart: Chart, overlay: Overlay) -> None:
    zoom, inside = sheet.zoom, sheet.inside
    for place in sheet.hexes():
        x, y = sheet.camera.spot(place)
        tint = None
        if overlay.arcs and place != overlay.arcs[0]:
            tint = _TINTS.get(overlay.arcs[0].to(place).quarter(overlay.arcs[1]))
        if not chart.holds(place):
            continue
        if zoom.outlined:
            if place.row == 1:
                sheet.write(x + 1, y - 1, "_" * inside)
            sheet.write(x, y, f"/{str(place) if inside > 2 else '  '}\\", tint=tint)
            sheet.write(x, y + 1, f"\\{'_' * inside}/", tint=tint)
        elif zoom.across > 1:
            # Even columns lie lower, as on the mat.
            sheet.write(x, y, "˙ " if place.q % 2 else ". ", tint=tint)
        else:
            sheet.write(x, y, "·" if (x + y + sheet.camera.left + sheet.camera.top) % 2 else " ", tint=tint)


def _terrain(sheet: _Sheet, chart: Chart) -> None:
    for place, level in chart.features.items():
        x, y = sheet.camera.spot(place)
        if not (-6 < x < sheet.camera.width and -2 < y < sheet.camera.height):
            continue
        sign, role = TERRAIN[level], "dim" if level == OBSTACLE else "grid"
        if not sheet.zoom.outlined:
            sheet.write(x, y, sign * ceil(sheet.zoom.across), role)
        elif level == OBSTACLE:
            for row in (y, y + 1):
                sheet.write(x + 1, row, sign * sheet.inside, role)
        else:
            sheet.write(x + 1, y + 1, f"{sign * (sheet.inside - 1)}{level}", role)
            if sheet.inside == 2:
                sheet.write(x + 1, y, sign * 2, role)


def _ships(sheet: _Sheet, markers: Sequence[Marker], picked: str | None) -> None:
    stacks: dict[tuple[int, int], list[Marker]] = {}
    for marker in sorted(markers, key=lambda each: (each.ship != picked, not each.active)):
        stacks.setdefault(sheet.camera.spot(marker.at), []).append(marker)
    sheet.taken.update(stacks)
    for (x, y), (first, *others) in stacks.items():
        role = "now" if first.ship == picked else role_of(first)
        arrow = ARROWS[first.facing] if first.active else "×"
        more = str(len(others) + 1) if len(others) < 9 else "+"
        if not sheet.zoom.outlined:
            sheet.write(x, y, more if others else arrow, role)
            _label(sheet, x, y, first.token + ("+" if others else ""), role, first.ship == picked)
        elif sheet.inside == 2:
            sheet.write(x + 1, y, first.token, role)
            sheet.write(x + 1, y + 1, arrow + (more if others else " "), role)
        else:
            sheet.write(x + 1, y, f"{first.token}{arrow} ", role)
            if len(others) == 1:
                sheet.write(x + 1, y + 1, f"{others[0].token}{ARROWS[others[0].facing]} ", role_of(others[0]))
            elif others:
                sheet.write(x + 1, y + 1, f"+{len(others)}".ljust(4), "title")


def _label(sheet: _Sheet, x: int, y: int, token: str, role: str, always: bool) -> None:
    """Beside its arrow, on whichever side is free."""
    for start in (x + 1, x - len(token)):
        cells = {(start + place, y) for place in range(len(token))}
        if start >= sheet.zoom.margin[0] and not cells & sheet.taken:
            sheet.taken |= cells
            sheet.write(start, y, token, role)
            return
    if always:
        sheet.write(x, y - 1, token, role)


def _rulers(sheet: _Sheet) -> None:
    camera, zoom = sheet.camera, sheet.zoom
    if zoom.margin == (0, 0):
        return
    for y in range(camera.height):
        row, past = divmod(y + camera.top, zoom.down)
        sheet.write(0, y, f"{int(row):02} "[-3:] if not past and 0 < row < 100 else "   ", "dim", " ")
    sheet.write(0, 0, " " * camera.width, "dim", " ")
    every = 1 if zoom.outlined else ceil(4 / zoom.across)
    for column in range(every, 100, every):
        x = zoom.spot(Hex.at(column, 0))[0] - camera.left + zoom.outlined
        if zoom.margin[0] <= x < camera.width - 1:
            sheet.write(x, 0, f"{column:02}", "dim")
