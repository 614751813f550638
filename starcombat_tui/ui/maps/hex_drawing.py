"""The map in characters: outlines or dots, terrain, arcs, paths and ships."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from starcombat_tui.rules.hexes.chart import OBSTACLE, Chart
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.hexes.scene import MapScene, Marker
from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.ui.maps.hex_camera import Camera
from starcombat_tui.ui.maps.hex_sheet import TERRAIN, MapSheet

ARROWS = "↑↗↘↓↙↖"
DRIFT_SIGNS = "¹²³"
LEGEND = "░ ▒ ▓ terrain, with its level   █ obstacle   • path   ◇ counter   ◆ move   ► a ship off the screen"
_TINTS = {"front": "front ", "back": "rear "}
_ARCS = {"front": Hex(0, -1), "back": Hex(0, 1), "left": Hex(-2, 1), "right": Hex(2, -1)}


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
    stops: Sequence[tuple[Hex, str]] = ()
    """Where the picked ship's drifts end, each with its sign."""

    def drifting(self, start: Hex, ends: Sequence[Hex]) -> "Overlay":
        """With the round's drifts to come, which are numbered in their order."""
        line = [place for one, other in pairwise([start, *ends]) for place in one.along(one.to(other))]
        return self._replace(ahead=line, stops=list(zip(ends, DRIFT_SIGNS, strict=False)))


class _Label(NamedTuple):
    x: int
    y: int
    token: str
    role: str
    sign: str
    """What it names."""


def role_of(marker: Marker) -> str:
    if not marker.active:
        return "dim"
    return "player bold" if marker.player else ("good bold", "foe bold", "gm bold", "warn bold")[marker.side % 4]


def draw_map(scene: MapScene, camera: Camera, overlay: Overlay) -> list[Line]:
    """Names come last, and go only where they hide no ship, counter or path."""
    sheet = MapSheet(camera)
    _grid(sheet, scene.chart, overlay)
    _terrain(sheet, scene.chart)
    _rulers(sheet)
    for places, sign, role in ((overlay.ahead, "∘", "accent"), (overlay.path, "•", "key")):
        for place in places:
            sheet.mark(place, sign, role)
    markers = sorted(scene.markers, key=lambda each: (each.ship != overlay.picked, not each.active))
    # Its own drifts are marked instead.
    counters = _counters(sheet, [each for each in markers if not (overlay.stops and each.ship == overlay.picked)])
    for place, sign in reversed(overlay.stops):
        sheet.mark(place, sign, "key")
    ships = _ships(sheet, markers, overlay.picked)
    if overlay.ghost:
        sheet.mark(*overlay.ghost, "field")
    for label in [*ships, *counters]:
        _label(sheet, label)
    _pointers(sheet, markers, overlay.picked)
    if overlay.arcs:
        _name_arcs(sheet, *overlay.arcs)
    return sheet.lines()


def _grid(sheet: MapSheet, chart: Chart, overlay: Overlay) -> None:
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


def _terrain(sheet: MapSheet, chart: Chart) -> None:
    for place, level in chart.features.items():
        x, y = sheet.camera.spot(place)
        if not (-6 < x < sheet.camera.width and -2 < y < sheet.camera.height):
            continue
        sign, role = TERRAIN[level], "dim" if level == OBSTACLE else "grid"
        if not sheet.zoom.outlined:
            signs = sign * ceil(sheet.zoom.across)
            (sheet.claim if level == OBSTACLE else sheet.write)(
                x, y, f"{sign}{level}" if level and signs[1:] else signs, role
            )
        elif level == OBSTACLE:
            for row in (y, y + 1):
                sheet.write(x + 1, row, sign * sheet.inside, role)
        else:
            sheet.write(x + 1, y + 1, f"{sign * (sheet.inside - 1)}{level}", role)
            if sheet.inside == 2:
                sheet.write(x + 1, y, sign * 2, role)


def _stacked(sheet: MapSheet, placed: Iterable[tuple[Hex, Marker]]) -> dict[tuple[int, int], list[Marker]]:
    stacks: dict[tuple[int, int], list[Marker]] = {}
    for place, marker in placed:
        stacks.setdefault(sheet.camera.spot(place), []).append(marker)
    return stacks


def _counters(sheet: MapSheet, markers: Sequence[Marker]) -> list[_Label]:
    """Each has its ship's token, in a lighter hand."""
    labels = []
    for (x, y), (first, *others) in _stacked(sheet, ((each.counter, each) for each in markers if each.counter)).items():
        role, more = role_of(first).removesuffix(" bold"), "+" * bool(others)
        if not sheet.zoom.outlined:
            if sheet.holds(x, y):
                sheet.claim(x, y, "◇", role)
                labels.append(_Label(x, y, first.token + more, role, "◇"))
        elif sheet.inside == 2:
            sheet.claim(x + 1, y, first.token, role)
            sheet.claim(x + 1, y + 1, f"◇{more}", role)
        else:
            sheet.claim(x + 1, y + 1, f"◇{first.token}{more}", role)
    return labels


def _ships(sheet: MapSheet, markers: Sequence[Marker], picked: str | None) -> list[_Label]:
    labels = []
    for (x, y), (first, *others) in _stacked(sheet, ((each.at, each) for each in markers)).items():
        if not _is_in_view(sheet, x, y):
            continue
        role = "now" if first.ship == picked else role_of(first)
        arrow = ARROWS[first.facing] if first.active else "×"
        more = str(len(others) + 1) if len(others) < 9 else "+"
        if not sheet.zoom.outlined:
            sheet.claim(x, y, more if others else arrow, role)
            labels.append(_Label(x, y, first.token + ("+" if others else ""), role, more if others else arrow))
        elif sheet.inside == 2:
            sheet.claim(x + 1, y, first.token, role)
            sheet.claim(x + 1, y + 1, arrow + (more if others else " "), role)
        else:
            sheet.claim(x + 1, y, f"{first.token}{arrow} ", role)
            if len(others) == 1:
                sheet.claim(x + 1, y + 1, f"{others[0].token}{ARROWS[others[0].facing]} ", role_of(others[0]))
            elif others:
                sheet.claim(x + 1, y + 1, f"+{len(others)}".ljust(4), "title")
    return labels


def _is_in_view(sheet: MapSheet, x: int, y: int) -> bool:
    return sheet.holds(x + 1, y) and sheet.holds(x + 2, y) if sheet.zoom.outlined else sheet.holds(x, y)


def _label(sheet: MapSheet, label: _Label) -> None:
    """On whichever side is free. In a crowd, only its own number or letter; and above or below as a last resort."""
    x, y, token, role, sign = label
    # A counter under a ship has nothing to name.
    if sheet.signs[y][x] != sign and sign == "◇":
        return
    tries = [([(x + 1, y), (x - len(token), y)], token), ([(x + 1, y)], token[1]), ([(x, y - 1), (x, y + 1)], token)]
    for spots, signs in tries[: 3 if role == "now" else 2]:
        if sheet.tuck(spots, signs, role):
            return


def _pointers(sheet: MapSheet, markers: Sequence[Marker], picked: str | None) -> None:
    """At the edge, toward each ship that is off the screen. Those of a side that lie the same way share one."""
    (left, top), camera = sheet.zoom.margin, sheet.camera
    half_width, half_height = max(1, camera.width - 1 - left) / 2, max(1, camera.height - 1 - top) / 2
    groups: dict[tuple[str, int, int], list[tuple[Marker, int, int]]] = {}
    for marker in markers:
        x, y = camera.spot(marker.at)
        if not marker.active or _is_in_view(sheet, x, y):
            continue
        across, down = (x - left) / half_width - 1, (y - top) / half_height - 1
        far = max(abs(across), abs(down), 0.01)
        way, along = ("◄►"[across > 0], down) if abs(across) > abs(down) else ("▲▼"[down > 0], across)
        spot = round(left + half_width * (1 + across / far)), round(top + half_height * (1 + down / far))
        groups.setdefault((way, round(along / far), marker.side), []).append((marker, *spot))
    for (way, _, _), ((first, x, y), *others) in groups.items():
        names = first.token + (
            f"+{len(others)}" if len(others) > 1 else "".join(f" {each[0].token}" for each in others)
        )
        signs = names + way if way == "►" else way + names
        x = max(left, min(x, camera.width - len(signs)))
        slides = sorted(range(-camera.width, camera.width), key=abs)
        spots = ((x, y + by) if way in "◄►" else (x + by, y) for by in slides)
        sheet.tuck(spots, signs, "now" if first.ship == picked else f"{role_of(first)} bar")


def _name_arcs(sheet: MapSheet, start: Hex, facing: int) -> None:
    """In words, since a lone letter would pass for a ship. They hide no terrain either."""
    scale = ceil(1 / sheet.zoom.down)
    for y, row in enumerate(sheet.signs):
        sheet.taken.update((x + by, y) for x, sign in enumerate(row) if sign in TERRAIN for by in (0, 1))
    for arc, step in _ARCS.items():
        reaches = (4, 3, 5, 2) if step.length == 1 else (2, 3, 1)
        places = (start.plus(step.turned(facing), reach * scale) for reach in reaches)
        words = arc if sheet.zoom.outlined else f" {arc} "
        sheet.tuck(((x - len(words) // 2 + 1, y) for x, y in map(sheet.spot_in, places)), words, "dim")


def _rulers(sheet: MapSheet) -> None:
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
