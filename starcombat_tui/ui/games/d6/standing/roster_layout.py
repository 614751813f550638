"""Fitting the cells of the table of ships to a width and a height."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product

from starcombat_tui.ui.kit.lines import Line, Span, columns, joined, plain, shared, squeezed, text, width_of

_HEADS = ("Side", "Ship", "Spd", "Man", "Hull", "Shd", "State", "Orders")
_STATE, _ORDERS = 6, 7
_WORDS = (1, _STATE, _ORDERS)

Cells = tuple[tuple[Span, ...], ...]
"""A row's: one for each head, and then its ranges."""


# Most keys leave the table as it was.
@lru_cache(maxsize=4)
def laid_out(
    rows: tuple[Cells, ...], titles: tuple[str, ...], picked: int, *, width: int, height: int, side: int, ranges: int
) -> list[list[Line]]:
    """The lines of the heads, and of each row. `side` is that column's most, and `ranges` the least of each."""
    cells = [[list(cell) for cell in row] for row in rows]
    range_widths = _range_widths(titles, ranges, width - _natural_width(cells))
    widths = _widths(cells, width - sum(range_widths) - len(titles), side) + range_widths
    heads = [text(head, "dim") for head in (*_HEADS, *map(squeezed, titles, range_widths))]
    depths = _depths(cells, widths, picked, height - 1)
    lines = [[heads], *(_in_lines(row, widths, depth) for row, depth in zip(cells, depths, strict=True))]
    return [[columns(line, widths) for line in row] for row in lines]


def _natural_width(cells: list[list[Line]]) -> int:
    """Of all but the ranges, with nothing cut."""
    return 3 + sum(1 + max(len(head), *(width_of(row[column]) for row in cells)) for column, head in enumerate(_HEADS))


def _range_widths(titles: tuple[str, ...], least: int, spare: int) -> list[int]:
    """Their heads are whole where that takes nothing from another column. A second space parts two names."""
    whole = [max(least, width_of(text(title)) + 1) for title in titles]
    return whole if sum(whole) + len(whole) <= spare else [least] * len(titles)


def _widths(cells: list[list[Line]], width: int, widest_side: int) -> list[int]:
    """The codes give way before names, states and orders do."""
    natural = [max(width_of(row[column]) for row in cells) for column in range(_ORDERS + 1)]
    side = min(natural[0], widest_side)
    codes = [max(least, wanted) for least, wanted in zip((3, 3, 4, 3), natural[2:_STATE], strict=True)]
    wanted = [max(6, natural[1]), max(5, natural[_STATE]), max(6, natural[_ORDERS])]
    room = width - 3 - side - bool(side) - len(wanted)
    for code in (1, 0, 3, 2):
        if sum(wanted) + sum(each + 1 for each in codes if each) > room:
            codes[code] = 0
    room -= sum(each + 1 for each in codes if each)
    fitting = [wanted] if sum(wanted) <= room else [shared(room, each) for each in _choices(wanted)]
    name, state, orders = min(fitting, key=partial(_lines_needed, cells)) if fitting[1:] else fitting[0]
    spare = room - name - state - orders
    return [side, name + spare // 4, *codes, state + spare // 3, orders + spare - spare // 4 - spare // 3]


def _choices(wanted: list[int]) -> Iterator[list[int]]:
    """As each column would like, or with one long state or name in two lines so that the other rows need only one."""
    name, state, orders = wanted
    for widths in product((name, max(14, name * 2 // 3)), (state, max(9, state * 2 // 3))):
        yield [min(name, widths[0]), min(state, widths[1]), orders]


def _lines_needed(cells: list[list[Line]], widths: list[int]) -> int:
    return sum(
        max(len(_broken(row[column], room)) for column, room in zip(_WORDS, widths, strict=True)) for row in cells
    )


def _broken(cell: Line, width: int) -> list[Line]:
    """Into lines of whole words."""
    lines: list[Line] = [[]]
    if width_of(cell) <= width:
        return [cell]
    for words, role in cell:
        for word in re.findall(r"\S+ *| +", words):
            if lines[-1] and word[0] != "," and width_of([*lines[-1], (word.rstrip(), "")]) >= width:
                lines.append([])
            lines[-1].append((word, role))
    return [[*line[:-1], (line[-1][0].rstrip(), line[-1][1])] for line in lines if line]


def _depths(cells: list[list[Line]], widths: list[int], picked: int, room: int) -> list[int]:
    """How many lines each row has. Spare ones go first to the row that is picked."""
    depths = [1] * len(cells)
    for place in sorted(range(len(cells)), key=lambda place: place != picked):
        wanted = max(len(_broken(cells[place][column], widths[column])) for column in _WORDS)
        depths[place] += max(0, min(wanted - 1, room - sum(depths)))
    return depths


def _in_lines(row: list[Line], widths: list[int], depth: int) -> list[list[Line]]:
    """What is still too long ends in an ellipsis. A name keeps its number."""
    lines: list[list[Line]] = [[cell if not number else [] for cell in row] for number in range(depth)]
    for column in _WORDS:
        pieces = _broken(row[column], widths[column])
        pieces[depth - 1 :] = [joined(pieces[depth - 1 :], " ")]
        for line, piece in zip(lines, pieces, strict=False):
            line[column] = text(squeezed(plain(piece), widths[1]), row[1][0][1]) if column == 1 and piece else piece
    return lines
