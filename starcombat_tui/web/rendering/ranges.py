"""Where things go in the picture of the ranges: the players at the bottom, and each band farther up."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from starcombat_tui.players.digest import alike_lanes, alike_ships
from starcombat_tui.players.pictures import Lane, Ranges
from starcombat_tui.players.view import PlayersView, Ship
from starcombat_tui.words import roll_call

_ALONE, _BESIDE_OTHERS = 360, 290
"""A picture's width."""
_LABELS = 24
"""The width of the margin for the bands' names."""
_ACROSS, _MOST_GROUPS, _MOST_PICTURES = 3, 12, 8
_EMPTY_BAND, _SPRITE, _TEXT_LINE = 22, 40, 14


class Group(NamedTuple):
    """Ships that look alike."""

    x: float
    y: float
    ship: Ship
    size: int
    lines: list[str]


class Row(NamedTuple):
    name: str
    top: float
    height: float
    groups: list[Group]
    more: int
    """Ships for which there is no room."""


class Picture(NamedTuple):
    ships: list[str]
    """Those that it is seen from."""
    width: int
    rows: list[Row]
    height: float
    in_words: str


def pictures(view: PlayersView, ranges: Ranges) -> list[Picture]:
    ships = {ship.id: ship for ship in view.ships}
    alike = alike_lanes(ranges)[:_MOST_PICTURES]
    return [_picture(lanes, ships, _BESIDE_OTHERS if len(alike) == 2 else _ALONE) for lanes in alike]


def _picture(lanes: list[Lane], ships: dict[str, Ship], width: int) -> Picture:
    own, places = [ships[key] for lane in lanes for key in lane.ships], lanes[0].places
    seen_from = roll_call([ship.name for ship in own])
    bands = [
        (band.name, [ships[key].model_copy(update={"place": places.get(key, "")}) for key in band.ships])
        for band in lanes[0].bands
    ]
    rows: list[Row] = []
    top = 0.0
    for name, members in [*reversed(bands), ("", own)]:
        rows.append(_row(name, members, top, width, f" of {own[0].name}"))
        top += rows[-1].height
    told = (
        f"{'Out of' if name == 'out' else name.capitalize()} range: "
        + "; ".join(
            ", ".join(filter(None, [names, ship.place])) for names, ship, _ in alike_ships(members, by_place=True)
        )
        for name, members in bands
        if members
    )
    in_words = f"Ranges from {seen_from}. {'. '.join(told) or 'No enemy is in sight'}."
    return Picture([ship.id for ship in own], width, rows, top, in_words)


def _row(name: str, ships: Sequence[Ship], top: float, width: int, understood: str) -> Row:
    alike = alike_ships(ships, by_place=True)
    shown, groups, y = alike[:_MOST_GROUPS], [], top + 4
    for start in range(0, len(shown), _ACROSS):
        beside = shown[start : start + _ACROSS]
        room = (width - 2 * _LABELS) / len(beside)
        for place, (names, ship, count) in enumerate(beside):
            facts = [
                _plainly(ship.place.removesuffix(understood)),
                *(ship.state.split(", ") if ship.harm != "none" else ()),
            ]
            lines = [_cut(line, int(room / 6.6)) for line in (names, *facts[:3]) if line]
            groups.append(Group(_LABELS + room * (place + 0.5), y + _SPRITE / 2, ship, count, lines))
        y += _SPRITE + _TEXT_LINE * max(len(each.lines) for each in groups[start:]) + 2
    return Row(name, top, max(_EMPTY_BAND, y - top + 2), groups, sum(each[2] for each in alike[_MOST_GROUPS:]))


def _plainly(place: str) -> str:
    """By itself, "3 left" would read as three remaining."""
    return re.sub("(left|right)$", r"to the \1", place).replace("on the tail", "on your tail")


def _cut(words: str, most: int) -> str:
    """Its end is kept, where a ship has its number."""
    return words if len(words) <= most else f"{words[: most - 5]}…{words[-4:]}"
