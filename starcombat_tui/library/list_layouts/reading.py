"""From the tables of a text to each player's lists."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from starcombat_tui.dice.lists import Die, PlayerLists
from starcombat_tui.engine.forms import LONGEST_NAME
from starcombat_tui.library.list_layouts.columns import Column, columns_of, without_row_numbers
from starcombat_tui.library.list_layouts.grouping import grouped, plain_die, require_possible
from starcombat_tui.library.list_layouts.headings import ROW_NUMBERS, Heading, headings_of, names_of, tidied
from starcombat_tui.library.list_layouts.lines import Cell, Unreadable, lines_of, separator_of
from starcombat_tui.library.list_layouts.owners import one_players, owners
from starcombat_tui.library.list_layouts.tables import NumberTable, tables_of, without_remarks
from starcombat_tui.words import folded, quoted

UNNAMED = "Player"
_MOST_REMARKS = 5
_LEAST_BLOCK = 5


class Found(NamedTuple):
    name: str
    die: Die
    columns: list[Column]
    line: int


def read_players(text: str) -> tuple[PlayerLists, ...]:
    players: dict[str, dict[Die, Found]] = {}
    names: list[Cell] = []
    for table in tables_of(list(without_remarks(lines_of(text)))):
        separator = "" if table.in_line else separator_of(table.rows, table.heading)
        # A 2D6 table straight after a D6 table is the same players'.
        names = _names_above(table, separator) if table.above else names
        lists = _merged(list(_lists_of(table, separator, names)))
        _refuse_two_blocks(table, lists)
        if any(heading.name for heading in _headings(table, separator)[0]):
            names = _last_named(lists)
        for found in lists:
            theirs = players.setdefault(folded(found.name), {})
            if found.die in theirs:
                raise Unreadable(
                    found.line,
                    f"There is a {found.die} list for {quoted(found.name or UNNAMED)} on line {theirs[found.die].line} "
                    "already. Give each player their own name, and each list one heading.",
                )
            theirs[found.die] = found
    _require_whole_players(list(players.values()))
    return tuple(map(_player, players.values()))


def _names_above(table: NumberTable, separator: str) -> list[Cell]:
    """The nearest line, unless that is a remark under a line of several names."""
    names = names_of(table.above[-1], separator)
    dice = [heading.die for heading in _headings(table, separator)[0]]
    for remark, line in pairwise(table.above[::-1][:_MOST_REMARKS]):
        if len(names) > 1 or remark.apart or one_players(dice):
            break
        names = max(names, names_of(line, separator), key=len)
    return names


def _refuse_two_blocks(table: NumberTable, lists: list[Found]) -> None:
    """Many breaks only rest the eye. A single one may be the end of a page, or of a player's list."""
    breaks = [place for place, row in enumerate(table.rows) if row.apart and place]
    wide = any(len(found.columns) > 1 for found in lists)
    if wide and len(breaks) == 1 and breaks[0] >= max(_LEAST_BLOCK, len(table.rows) - breaks[0]):
        raise Unreadable(
            table.rows[breaks[0]].number,
            "These rows could carry on the columns above, or begin new ones. "
            "Take out the break above them, or give them their own name and heading.",
        )


def _last_named(lists: list[Found]) -> list[Cell]:
    return [Cell(name, 0, 0, lists[0].line) for name in dict.fromkeys(found.name for found in lists)]


def _headings(table: NumberTable, separator: str) -> tuple[list[Heading], list[Cell]]:
    if not table.heading:
        return [], []
    return headings_of(table.heading, separator if separator in table.heading.text else "")


def _lists_of(table: NumberTable, separator: str, names: list[Cell]) -> Iterator[Found]:
    headings, others = _headings(table, separator)
    # Headings that are set out in another way than the numbers say nothing by where they stand.
    apart = bool(table.heading and separator not in table.heading.text)
    cells = [heading.cell for heading in headings] if table.heading else names
    squeezed = _squeezed(table, separator, [*others, *cells])
    columns, placed = columns_of(table.rows, separator, len(cells), squeezed and len(cells) > 1)
    titles = [cell for cell in others if ROW_NUMBERS.fullmatch(cell.text)]
    columns, runs_on = without_row_numbers(columns, cells, titles)
    _refuse_column_numbers(table, columns)
    if unknown := [cell for cell in others if cell not in titles]:
        names = _names_among_headings(unknown, headings, columns) or names
    if titles and not runs_on and len(columns) == len(table.rows[0].tokens) and len(columns) > len(headings):
        raise Unreadable(titles[0].line, f"The numbers under {quoted(titles[0].text)} do not count up one by one.")
    headings = headings or _unheaded(columns, names)
    groups = grouped(columns, headings, placed and not apart and not squeezed)
    if table.below:
        yield from _named_below(names_of(table.below, separator), headings, groups)
        return
    for heading, group, name in zip(headings, groups, owners(headings, groups, names, runs_on), strict=True):
        yield Found(name, heading.die, group, heading.cell.line)


def _squeezed(table: NumberTable, separator: str, cells: list[Cell]) -> bool:
    """The headings have lost the room between them, as in some mail programs, and so their places."""
    top, row = table.heading or next(reversed(table.above), None), table.rows[0]
    ordered = sorted(cells, key=lambda cell: cell.start)
    if not top or any(right.start - left.end > 1 for left, right in pairwise(ordered)):
        return False
    return top.text.count(separator) < row.text.count(separator) if separator else len(cells) < len(row.tokens)


def _refuse_column_numbers(table: NumberTable, columns: list[Column]) -> None:
    first = [column.values[0] for column in columns]
    set_off = len(table.rows) > 2 and table.rows[1].apart and not table.rows[2].apart
    if (
        len(table.rows) > 1
        and len(first) > 1
        and first == list(range(1, len(first) + 1))
        and (set_off or len(first) > 4)
    ):
        raise Unreadable(table.rows[0].number, "This row could be dice or the numbers of the columns.")


def _names_among_headings(cells: list[Cell], headings: list[Heading], columns: list[Column]) -> list[Cell]:
    """Words at the left of the headings are a name, and an empty column may be called anything."""
    for cell in cells:
        if len(columns) > len(headings) and any(column.under(cell) for column in columns):
            raise Unreadable(cell.line, f"The column under {quoted(cell.text)} is not headed D6 or 2D6.")
    before = [cell for cell in cells if cell.start < headings[-1].cell.start]
    return [cell._replace(text=tidied(cell.text)) for cell in before]


def _unheaded(columns: list[Column], names: list[Cell]) -> list[Heading]:
    """With no heading, only numbers that are plainly all of one die are taken."""
    line = columns[0].cells[0].line
    die = plain_die([value for column in columns for value in column.values])
    if die is None:
        require_possible(columns, "D6", " If these are not all D6, put D6 and 2D6 above their columns.")
    if die is None or any(plain_die(column.values) != die for column in columns if len(column.values) > 3):
        raise Unreadable(line, "These columns could be of D6 or of 2D6. Put a heading above them.")
    return [Heading(die, name) for name in names] if len(names) > 1 else [Heading(die, Cell("", 0, 0, line))]


def _named_below(names: list[Cell], headings: list[Heading], groups: list[list[Column]]) -> Iterator[Found]:
    columns = [(heading, column) for heading, group in zip(headings, groups, strict=True) for column in group]
    players = {folded(name.text) for name in names}
    titles = any(len(name.text) == 1 or re.match(r"col|roll|left|right|[\d#]", name.text, re.I) for name in names)
    if titles or len(names) != len(columns) or any(len(group) != len(players) for group in groups):
        line = names[0].line if names else headings[0].cell.line
        raise Unreadable(line, "Between a heading and its numbers there may be only a player's name over each column.")
    for name, (heading, column) in zip(names, columns, strict=True):
        yield Found(name.text, heading.die, [column], heading.cell.line)


def _merged(lists: list[Found]) -> list[Found]:
    """A heading may be repeated over each column of its list."""
    merged: dict[tuple[str, Die], Found] = {}
    for found in lists:
        merged.setdefault((folded(found.name), found.die), found._replace(columns=[])).columns.extend(found.columns)
    for found in merged.values():
        require_possible(found.columns, found.die)
        for left, right in pairwise(found.columns):
            if len(left.cells) < len(right.cells):
                line = right.cells[len(left.cells)].line
                raise Unreadable(line, "A number is missing from this row. Only a list's last columns may be short.")
        if len(found.columns) > 2 and len(found.columns[0].cells) > len(found.columns[-2].cells) + 1:
            line = found.columns[0].cells[len(found.columns[-2].cells)].line
            raise Unreadable(line, "From this row on, several columns of one list are short. Is it two lists?")
        if len(found.name) > LONGEST_NAME:
            raise Unreadable(found.line, f"The name above is past the limit of {LONGEST_NAME} characters in a name.")
    return list(merged.values())


def _require_whole_players(players: list[dict[Die, Found]]) -> None:
    for before, after in pairwise(players):
        if list(before) == ["D6"] and list(after) == ["2D6"]:
            found = after["2D6"]
            raise Unreadable(found.line, f"This list could be {quoted(found.name)}'s or that of the player before.")


def _player(lists: dict[Die, Found]) -> PlayerLists:
    def numbers(die: Die) -> tuple[int, ...]:
        return tuple(value for column in lists[die].columns for value in column.values) if die in lists else ()

    return PlayerLists(next(iter(lists.values())).name or UNNAMED, numbers("D6"), numbers("2D6"))
