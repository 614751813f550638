"""Where things go on a map of hexes. Only the part with ships in it is drawn."""

import math
from collections import Counter
from typing import NamedTuple

from starcombat_tui.players.charts import chart_of
from starcombat_tui.players.pictures import HexMap, HexMarker, HexPlace

ACROSS, DOWN = 30, 20 * math.sqrt(3)
"""From one hex's centre to the next column's, and to the next row's."""
_LEAST_COLUMNS, _LEAST_ROWS, _MARGIN = 11, 8, 2
_MOST_NUMBERED = 16
"""Columns. With more, the hexes' numbers could not be read on a phone."""
_USUAL_COLUMNS = 22

Point = tuple[float, float]


class Picture(NamedTuple):
    box: tuple[float, float, float, float]
    scale: float
    """Of the counters, which stay readable however much of the map is shown."""
    numbers: list[tuple[Point, str]]
    terrain: list[tuple[Point, int]]
    """With its level, from 1. An obstacle's is 0."""
    markers: list[tuple[Point, HexMarker]]


def centre(place: HexPlace) -> Point:
    return _centre(place.column, place.row)


def _centre(column: int, row: int) -> Point:
    return float(column * ACROSS), (row + 0.5 * (column % 2 == 0)) * DOWN


def _span(numbers: list[int], least: int) -> range:
    low, high = min(numbers) - _MARGIN, max(numbers) + _MARGIN
    spare = max(0, least - (high - low + 1))
    return range(low - spare // 2, high + spare - spare // 2 + 1)


def picture(hexes: HexMap) -> Picture:
    move = hexes.turn and hexes.turn.move
    markers = [each for each in hexes.markers if each.active] or list(hexes.markers)
    places = [place for each in markers for place in (each.at, each.drifts_to) if place]
    places += [*move.path, move.end] if move else []
    places = places or [HexPlace(column=hexes.columns // 2, row=hexes.rows // 2)]
    columns = _span([each.column for each in places], _LEAST_COLUMNS)
    rows = _span([each.row for each in places], max(_LEAST_ROWS, len(columns) // 2))
    columns = _span([each.column for each in places], max(_LEAST_COLUMNS, len(rows)))
    chart, scale = chart_of(hexes), max(1.0, len(columns) / _USUAL_COLUMNS)
    numbered = [(column, row) for column in columns for row in rows] if len(columns) <= _MOST_NUMBERED else []
    return Picture(
        box=((columns[0] - 0.5) * ACROSS, (rows[0] - 0.25) * DOWN, len(columns) * ACROSS, len(rows) * DOWN),
        scale=scale,
        numbers=[
            (_centre(column, row), f"{column:02}{row:02}")
            for column, row in numbered
            if 0 < column <= hexes.columns and 0 < row <= hexes.rows
        ],
        terrain=[
            (_centre(place.q, place.row), level)
            for place, level in chart.features.items()
            if columns[0] - 1 <= place.q <= columns.stop and rows[0] - 1 <= place.row <= rows.stop
        ],
        markers=_spread(hexes.markers, scale),
    )


def _spread(markers: tuple[HexMarker, ...], scale: float) -> list[tuple[Point, HexMarker]]:
    """Ships in one hex stand round its centre. Wrecks are drawn first, under the rest."""
    crowds, placed = Counter(each.at for each in markers), Counter[HexPlace]()
    found = []
    for marker in sorted(markers, key=lambda each: each.active):
        x, y = centre(marker.at)
        angle, reach = math.tau * placed[marker.at] / crowds[marker.at], 11 * scale * (crowds[marker.at] > 1)
        placed[marker.at] += 1
        found.append(((x - reach * math.cos(angle), y - reach * math.sin(angle)), marker))
    return found
