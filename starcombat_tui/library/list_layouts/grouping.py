"""Which columns belong to which heading.

The layout decides, and the numbers only confirm it. If they decided, a mistyped 7 would move its whole column from a
D6 list to the 2D6 list beside it.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, Protocol, TypeVar

from starcombat_tui.dice.lists import POSSIBLE, Die
from starcombat_tui.library.list_layouts.columns import Column
from starcombat_tui.library.list_layouts.headings import Heading
from starcombat_tui.library.list_layouts.lines import CELL, Cell, Unreadable

T = TypeVar("T")
Cuts = list[int]
"""Where each group but the first begins."""

_TELLING_ROWS = 10
"""A column so long shows by its numbers which die it is."""


class Extent(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


class Placing(NamedTuple):
    cuts: Cuts
    plain: bool
    """Wide gaps, or the headings themselves, leave no other way."""


def cut(items: Sequence[T], cuts: Cuts) -> list[list[T]]:
    return [list(items[start:end]) for start, end in pairwise([0, *cuts, len(items)])]


def even_cuts(items: int, groups: int) -> Cuts | None:
    return None if items % groups else list(range(items // groups, items, items // groups))


def by_place(items: Sequence[Extent], labels: Sequence[Cell]) -> Placing | None:
    """Each label stands over its own items: at their left, at their right, or in the middle."""
    starts, ends = [item.start for item in items], [item.end for item in items]
    choices = [
        range(max(1, bisect_left(ends, left.start + 1) + 1), min(len(items), bisect_right(starts, right.end - 1)))
        for left, right in pairwise(labels)
    ]
    widest = [_at_widest_gap(items, choice) for choice in choices]
    if _sound(widest, len(items)):
        return Placing(widest, plain=True)
    lefts = [bisect_left(ends, label.start + 1) for label in labels]
    rights = [bisect_right(starts, label.end - 1) for label in labels]
    ways = []
    if lefts[0] == 0 and all(
        at < len(items) and starts[at] < label.end for at, label in zip(lefts, labels, strict=True)
    ):
        if labels[0].end - labels[0].start == CELL - 1 and _sound(lefts[1:], len(items)):
            # A spreadsheet keeps a heading in the first of the cells that it spans.
            return Placing(lefts[1:], plain=True)
        flush = all(starts[at] == label.start for at, label in zip(lefts, labels, strict=True))
        if flush and _sound(lefts[1:], len(items)) and ends[lefts[0]] != labels[0].end:
            return Placing(lefts[1:], plain=False)
        ways.append(lefts[1:])
    if rights[-1] == len(items) and all(
        at and ends[at - 1] > label.start for at, label in zip(rights, labels, strict=True)
    ):
        ways.append(rights[:-1])
    ways.append(_centred(items, labels))
    sound = {tuple(cuts) for cuts in ways if _sound(cuts, len(items))}
    return Placing(list(sound.pop()), plain=False) if len(sound) == 1 else None


def _sound(cuts: Cuts, items: int) -> bool:
    return all(before < after for before, after in pairwise([0, *cuts, items]))


def _at_widest_gap(items: Sequence[Extent], choice: range) -> int:
    """0 unless one gap is clearly the widest. A number of two digits makes a gap narrower by one."""
    gaps = sorted((items[place].start - items[place - 1].end, place) for place in choice)
    return gaps[-1][1] if len(gaps) == 1 or (gaps and gaps[-1][0] > gaps[-2][0] + 2) else 0


def _centred(items: Sequence[Extent], labels: Sequence[Cell]) -> Cuts:
    cuts, first = [], 0
    ends = [item.end for item in items]
    for label in labels:
        if first >= len(items):
            return [0]
        mirrored = label.start + label.end - items[first].start
        near = bisect_left(ends, mirrored, first)
        last = min(range(max(first, near - 1), min(len(items), near + 1)), key=lambda at: abs(ends[at] - mirrored))
        if abs(ends[last] - mirrored) > (CELL if label.end - label.start == CELL - 1 else 2):
            return [0]
        cuts.append(first := last + 1)
    return cuts[:-1] if first == len(items) else [0]


def grouped(columns: list[Column], headings: list[Heading], placed: bool) -> list[list[Column]]:
    """The columns of each heading."""
    line, dice = headings[0].cell.line, [heading.die for heading in headings]
    if len(columns) < len(headings):
        raise Unreadable(line, f"There are {len(headings)} headings, and numbers for only {len(columns)} of them.")
    if len(headings) == 1:
        return [columns]
    placing = by_place(columns, [heading.cell for heading in headings]) if placed else None
    even = even_cuts(len(columns), len(headings))
    if len(columns) == len(headings) or (placing and placing.cuts == even):
        return cut(columns, even or [])
    evenly = cut(columns, even) if even and _confirmed(cut(columns, even), dice, alike=True) else None
    if placing:
        groups = cut(columns, placing.cuts)
        possible = all(_can_be(column, die) for group, die in zip(groups, dice, strict=True) for column in group)
        if not evenly and (placing.plain or not possible or _confirmed(groups, dice)):
            return groups
        if possible and evenly and placing.plain and _set_apart(groups):
            return groups
        evenly = None if possible else evenly
    elif not even and (cuts := _by_numbers(columns, dice)):
        return cut(columns, cuts)
    elif even and not evenly:
        # Most likely a number is wrong, which is more use to hear than that the layout is.
        for group, die in zip(cut(columns, even), dice, strict=True):
            require_possible(group, die, " If it belongs to another list, put a heading over each column.")
    if evenly:
        return evenly
    raise Unreadable(
        line, f"The {len(columns)} columns could be shared among these headings in two ways. Put a heading over each."
    )


def _set_apart(groups: list[list[Column]]) -> bool:
    within = [right.start - left.end for group in groups for left, right in pairwise(group)]
    return min(right[0].start - left[-1].end for left, right in pairwise(groups)) > max(within, default=0) + 2


def _can_be(column: Column, die: Die) -> bool:
    return min(column.values) in POSSIBLE[die] and max(column.values) in POSSIBLE[die]


def _confirmed(groups: list[list[Column]], dice: list[Die], alike: bool = False) -> bool:
    """Each full column that is taken for 2D6 has a number that only two dice make."""
    if alike and len({sum(len(column.values) for column in group) for group in groups}) > 1:
        return False
    return all(
        _can_be(column, die) and (die == "D6" or max(column.values) > 6 or len(column.values) < len(group[0].values))
        for group, die in zip(groups, dice, strict=True)
        for column in group
    )


def _by_numbers(columns: list[Column], dice: list[Die]) -> Cuts | None:
    """For lists of unlike width whose spacing is lost, where every column is plainly of one die."""
    kinds = [plain_die(column.values) if len(column.values) >= _TELLING_ROWS else None for column in columns]
    if [kind for kind, _ in groupby(kinds)] != dice:
        return None
    return [place for place in range(1, len(kinds)) if kinds[place] != kinds[place - 1]]


def plain_die(values: Sequence[int]) -> Die | None:
    """Two dice make more than 6 over half of the time, so a few such numbers are more likely slips."""
    high = sum(value > 6 for value in values)
    return "D6" if not high else "2D6" if 3 * high >= len(values) and high > 1 else None


def require_possible(columns: list[Column], die: Die, advice: str = "") -> None:
    possible = POSSIBLE[die]
    wrong = [
        (cell.line, value)
        for column in columns
        if not _can_be(column, die)
        for cell, value in zip(column.cells, column.values, strict=True)
        if value not in possible
    ]
    if wrong:
        line, value = min(wrong)
        raise Unreadable(line, f"{die} makes {possible[0]} to {possible[-1]}, not {value}.{advice}")
