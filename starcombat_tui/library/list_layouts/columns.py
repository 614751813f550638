"""Rows of numbers into columns, without those that only number the rows."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise

from starcombat_tui.library.list_layouts.lines import Cell, Line, Unreadable
from starcombat_tui.words import quoted

_LONGEST_DICE_RUN = 6
"""A column that counts up for more rows than this is not dice."""


@dataclass
class Column:
    cells: list[Cell]
    start: int
    end: int

    def __post_init__(self) -> None:
        self.values = [_value(cell) for cell in self.cells]

    def add(self, cell: Cell) -> None:
        self.cells.append(cell)
        self.values.append(_value(cell))

    def under(self, cell: Cell) -> bool:
        return self.start < cell.end and cell.start < self.end

    @property
    def counts_up(self) -> bool:
        return all(after == before + 1 for before, after in pairwise(self.values))


def _value(cell: Cell) -> int:
    if cell.text.isdecimal() and len(cell.text) < 3:
        return int(cell.text)
    if found := re.fullmatch(r"[#(\[]?(\d{1,9})(?:\.0+|[.):\]])?", cell.text):
        return int(found[1])
    raise Unreadable(cell.line, f"{quoted(cell.text)} is not a number that dice can make.")


def _marked(cell: Cell) -> bool:
    """Written as the number of a row, like 12. or #12."""
    return not (cell.text[0].isdigit() and cell.text[-1].isdigit())


def columns_of(lines: list[Line], separator: str, lists: int, squeezed: bool) -> tuple[list[Column], bool]:
    """The columns, and whether their places can be trusted. `squeezed` says that the empty cells may be lost."""
    rows = [line.words(separator) for line in lines]
    for before, after in pairwise(rows):
        if len(after) > len(before):
            raise Unreadable(
                before[0].line,
                f"This row has {len(before)} of the {len(after)} numbers that line {after[0].line} has. "
                "A column may be short only at its foot.",
            )
    full = [row for row in rows if len(row) == len(rows[0])]
    columns = [
        Column(list(cells), min(cell.start for cell in cells), max(cell.end for cell in cells))
        for cells in zip(*full, strict=True)
    ]
    lined_up = all(left.end < right.start for left, right in pairwise(columns))
    for row in full if separator else ():
        if [cell.start for cell in row] != [cell.start for cell in full[0]]:
            raise Unreadable(
                row[0].line, f"Its numbers are not in the same columns as those of line {lines[0].number}."
            )
    if separator:
        placed = lined_up and not (squeezed and len({line.text.count(separator) for line in lines}) > 1)
    else:
        placed = lined_up and any("  " in line.text.expandtabs() for line in lines)
    ends = [column.end for column in columns]
    for depth, row in enumerate(rows[len(full) :], start=len(full)):
        if not placed and lists > 1:
            raise Unreadable(row[0].line, "This row is short, and nothing shows which columns its numbers are in.")
        for order, cell in enumerate(row):
            number = bisect_left(ends, cell.start + 1) if placed else order
            if number == len(columns) or (placed and not columns[number].under(cell)):
                raise Unreadable(cell.line, f"The {cell.text} in this short row is not under any one column.")
            if len(columns[number].cells) != depth:
                raise Unreadable(cell.line, f"The {cell.text} in this row has a gap above it, or shares its column.")
            columns[number].add(cell)
    return columns, placed


def without_row_numbers(columns: list[Column], dice: list[Cell], titles: list[Cell]) -> tuple[list[Column], bool]:
    """Also whether the numbering runs on from one column to another. `titles` are headings such as # or Roll."""
    kept: list[Column] = []
    counter: Column | None = None
    waiting: Column | None = None
    runs_on = False
    for place, column in enumerate(columns):
        may_count = not waiting and (place < len(columns) - 1 or any(map(column.under, titles)))
        if any(map(_marked, column.cells)):
            _require_count(column, may_count)
        elif not (may_count and column.counts_up and _numbers_rows(column, counter, columns, dice, titles)):
            kept.append(column)
            # A heading may stand over the row's number.
            column.start, waiting = waiting.start if waiting else column.start, None
            continue
        _require_numbers_beside(column, columns[min(place + 1, len(columns) - 1)])
        runs_on |= bool(counter and column.values[0] == counter.values[-1] + 1)
        counter = waiting = column
    return kept, runs_on


def _numbers_rows(
    column: Column, counter: Column | None, columns: list[Column], dice: list[Cell], titles: list[Cell]
) -> bool:
    """Of a column that counts up. `counter` is the last one that numbered the rows."""
    first, rows = column.values[0], len(column.values)
    if any(map(column.under, titles)) or (titles and first == 1 and column is columns[0]):
        return True
    if counter:
        like_the_last = first in (counter.values[0], counter.values[-1] + 1) and not _marked(counter.cells[0])
        return like_the_last and (rows >= _LONGEST_DICE_RUN or column.values[-1] > 12)
    if rows > _LONGEST_DICE_RUN or (rows > 2 and (first == 0 or column.values[-1] > 12)):
        return True
    return column is columns[0] and first <= 1 and _only_numbers_rows(columns, dice)


def _only_numbers_rows(columns: list[Column], dice: list[Cell]) -> bool:
    """Of a short first column that reads 1, 2, 3, which could be either."""
    first, *rest = columns
    if len(rest) == len(dice) > 1 and all(column.under(cell) for column, cell in zip(rest, dice, strict=True)):
        return True
    if len(first.values) > 1 and len(rest) >= len(dice):
        advice = "If they number the rows, write them as 1. and 2. If they are dice, put the heading over each column."
        raise Unreadable(first.cells[0].line, f"The first column could be dice or the numbers of the rows. {advice}")
    return False


def _require_count(column: Column, may_count: bool) -> None:
    if not (may_count and all(map(_marked, column.cells))):
        odd = next(filter(_marked, column.cells))
        raise Unreadable(odd.line, f"{quoted(odd.text)} is not a plain number.")
    for (_, before), (cell, after) in pairwise(zip(column.cells, column.values, strict=True)):
        if after != before + 1:
            raise Unreadable(cell.line, f"The rows are numbered, and {after} comes after {before}.")


def _require_numbers_beside(counter: Column, column: Column) -> None:
    if len(column.cells) > len(counter.cells):
        raise Unreadable(column.cells[len(counter.cells)].line, "The other rows are numbered, and this one is not.")
