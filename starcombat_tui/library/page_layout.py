"""A book's printed lines in reading order: column by column, without running heads, page numbers or sidebars."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

_NARROWEST_COLUMN = 0.2
"""Of the page's width. Anything narrower is a cell of a table, or a label set off from its value."""
_MARGIN = 0.1
"""Of the page's height."""
_MOST_GUTTERS_TRIED = 60
_LABELLED = re.compile(r"[\w' ]{2,30}:")


class Piece(NamedTuple):
    """Words that stand together on one line. Distances are from the top left corner of the page."""

    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def is_level_with(self, other: "Piece") -> bool:
        return abs(self.middle - other.middle) < min(self.height, other.height) / 2


class Box(NamedTuple):
    """A frame or a tinted panel."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, piece: Piece) -> bool:
        return self.left - 2 <= piece.left and piece.right <= self.right + 2 and self.top < piece.middle < self.bottom


class PrintedPage(NamedTuple):
    pieces: list[Piece]
    width: float
    height: float
    boxes: Sequence[Box] = ()


def page_texts(pages: Sequence[PrintedPage]) -> list[str]:
    margins = [_in_the_margins(page) for page in pages]
    repeats = Counter(place for pieces in margins for place in set(map(_as_repeated, pieces)))
    texts = []
    for page, pieces in zip(pages, margins, strict=True):
        dropped = {each for each in pieces if repeats[_as_repeated(each)] > 1 or _is_a_page_number(each)}
        dropped |= _in_sidebars(page)
        body = sorted((each for each in page.pieces if each not in dropped), key=lambda each: each.middle)
        texts.append("\n".join(_lines(body, page.width * _NARROWEST_COLUMN)))
    return texts


def _in_sidebars(page: PrintedPage) -> set[Piece]:
    """Prose in a box, on a page with stat blocks outside it. A box with figures of its own is read where it stands."""
    found: set[Piece] = set()
    labelled = sum(bool(_LABELLED.match(each.text)) for each in page.pieces)
    for box in page.boxes if labelled > 2 else ():
        inside = [each for each in page.pieces if box.holds(each)]
        text = " ".join(each.text for each in inside)
        has_figures = len(re.findall("(?<![+-])[0-9]D", text)) > 1 or any(
            re.search(": ?[0-9]", each.text) for each in inside
        )
        if len(inside) > 1 and not has_figures and re.search(r"(?:\b[a-z]+ ){3}[^.!?]{0,200}[.!?]", text):
            found.update(inside)
    return found


def _as_repeated(piece: Piece) -> tuple[str, int]:
    return re.sub("[0-9]+", "", piece.text).strip(), round(piece.top / 4)


def _is_a_page_number(piece: Piece) -> bool:
    return bool(re.fullmatch(r"\W*(?:page )?[0-9]{1,4}(?: of [0-9]{1,4})?\W*", piece.text, re.IGNORECASE))


def _in_the_margins(page: PrintedPage) -> list[Piece]:
    """What could be a running head or foot. A ship's heading is larger, and a line of its block is not set apart."""
    if not page.pieces:
        return []
    usual = median(each.height for each in page.pieces)
    rows = _rows(sorted(page.pieces, key=lambda each: each.middle))
    found: list[Piece] = []
    for inward in (rows, rows[::-1]):
        outer = [row for row in inward[:3] if abs(row[0].middle / page.height - 0.5) > 0.5 - _MARGIN]
        for count in range(len(outer), 0, -1):
            if count == len(rows) or abs(inward[count][0].middle - inward[count - 1][0].middle) > 1.6 * usual:
                found += [each for row in inward[:count] for each in row]
                break
    return [each for each in found if each.height < 1.3 * usual and not re.search(r"[0-9]D\b(?!\d)|:$", each.text)]


def _rows(pieces: list[Piece]) -> list[list[Piece]]:
    """From pieces that are in order from the top."""
    rows: list[list[Piece]] = []
    for piece in pieces:
        if rows and piece.is_level_with(rows[-1][0]):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda each: each.left) for row in rows]


def _lines(pieces: list[Piece], narrowest: float) -> list[str]:
    """Whatever crosses the gutter, such as a wide heading, ends the columns above it."""
    gutter = _gutter(pieces, narrowest)
    if gutter is None:
        return list(map(_as_line, _rows(pieces)))
    lines: list[str] = []
    for crosses, rows in groupby(_rows(pieces), lambda row: any(each.left < gutter < each.right for each in row)):
        band = sorted((each for row in rows for each in row), key=lambda each: each.middle)
        left, right = [each for each in band if each.left < gutter], [each for each in band if each.left >= gutter]
        if crosses or not (left and right) or _is_a_table(left, right):
            lines += map(_as_line, _rows(band))
        else:
            lines += _lines(left, narrowest) + _lines(right, narrowest)
    return lines


def _gutter(pieces: list[Piece], narrowest: float) -> float | None:
    """Where the second column would start: with the most lines beyond it, and the fewest across it."""
    edge = min((each.left for each in pieces), default=0) + narrowest
    starts = Counter(int(each.left) - 1 for each in pieces if each.left > edge)

    def worth(place: int) -> int:
        return sum(1 if each.left >= place else -3 * (each.right > place) for each in pieces)

    return max((place for place, _ in starts.most_common(_MOST_GUTTERS_TRIED)), key=worth, default=None)


def _is_a_table(left: list[Piece], right: list[Piece]) -> bool:
    """Its rows run across the gap: each has several cells, or is a bare label and its value."""
    rows = _rows(left)
    cells = sum(len(row) > 1 and not row[0].text.endswith(":") and len(row[0].text) > 1 for row in rows)
    labels = sum(len(row) == 1 and bool(re.fullmatch(r"[^0-9:]{1,26}:?", row[0].text)) for row in rows)
    valued = sum(": " in each.text for each in (*left, *right))
    return max(cells, labels) > 0.8 * len(rows) and valued < 0.2 * len(rows) and len(_rows(right)) > len(rows) / 2


def _as_line(row: list[Piece]) -> str:
    """Tabs stand between the cells of a table."""
    line = row[0].text
    for before, piece in pairwise(row):
        is_cell = piece.left - before.right > piece.height and len(before.text) > 1 and not before.text.endswith(":")
        line += ("\t" if is_cell else " ") + piece.text
    return line
