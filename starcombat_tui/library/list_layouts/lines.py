"""The lines of a list, cut into cells that know where they stand."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from starcombat_tui.refusal import Refusal

CELL = 1_000_000
"""How wide a cell between separators is taken to be, so that such tables are measured like those made of spaces."""

_QUOTE_MARKS = re.compile(r"^(?:[ \t]{0,8}(?:[A-Z]{0,3}>|:(?= |$)))+", re.M)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_BARS = str.maketrans(dict.fromkeys("│┃║¦", "|"))
_SEPARATORS = ";\t|,"
_TOKEN = re.compile(r"[^\s;|,\"“”']+")
# A sign or a fraction still makes it a number, and so a fault to report and not a title to pass over.
_NUMBER = re.compile(r"#?[-+−]?\d+(?:\.\d+)?[.):]?|[(\[]\d+[)\]]")
_SAYS_SOMETHING = re.compile(r"[^\W_]|\?|^ ?[-–—*]$")
_DASH = re.compile(r"(?<![^\s,;|])[-–—](?![^\s,;|])")
_DECIMAL_COMMA = re.compile(r"\d+,0+")
_PHRASE = re.compile(r"\S+(?: \S+)*")


class Unreadable(Refusal):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class Cell(NamedTuple):
    text: str
    start: int
    end: int
    line: int


@lru_cache(maxsize=1024)
def _tokens(text: str) -> tuple[tuple[str, ...], int]:
    """And how many are numbers. Remembered, because a file of very many lines has short ones that repeat."""
    tokens = tuple(_TOKEN.findall(text))
    return tokens, sum(token.isdecimal() or bool(_NUMBER.fullmatch(token)) for token in tokens)


@dataclass(slots=True)
class Line:
    number: int
    text: str
    apart: bool
    """An empty line or a rule comes before it."""
    tokens: tuple[str, ...] = field(init=False)
    numeric: int = field(init=False)
    is_numbers: bool = field(init=False)

    def __post_init__(self) -> None:
        self.tokens, self.numeric = _tokens(self.text)
        self.is_numbers = self.numeric == len(self.tokens)

    def phrases(self, separator: str) -> list[Cell]:
        """Cut at the separator, or with none at wide spaces."""
        if not separator:
            text = re.sub(r"[|\"“”]", " ", self.text.expandtabs())
            return [Cell(each[0], *each.span(), self.number) for each in _PHRASE.finditer(text)]
        return [Cell(text, start, start + CELL - 1, self.number) for start, text in self._fields(separator) if text]

    def words(self, separator: str) -> list[Cell]:
        if not separator:
            return [Cell(each[0], *each.span(), self.number) for each in _TOKEN.finditer(self.text.expandtabs())]
        return [
            Cell(word, start + 2 * place, start + 2 * place + 1, self.number)
            for start, text in self._fields(separator)
            for place, word in enumerate(
                _TOKEN.findall(text.partition(",")[0] if _DECIMAL_COMMA.fullmatch(text) else text)
            )
        ]

    def up_to(self, separator: str, cells: int) -> "Line":
        return Line(self.number, separator.join(self.text.split(separator)[:cells]), self.apart)

    def _fields(self, separator: str) -> Iterator[tuple[int, str]]:
        quoted = '"' in self.text and len(self.text) < csv.field_size_limit()
        fields = next(csv.reader([self.text], delimiter=separator, skipinitialspace=True)) if quoted else None
        return ((place * CELL, field.strip()) for place, field in enumerate(fields or self.text.split(separator)))


def unquoted(text: str) -> str:
    """Without an e-mail's quote marks. The space after them goes only if every line has it, so columns stay in line."""
    spaced = all(text[marks.end() : marks.end() + 1] in " \n" for marks in _QUOTE_MARKS.finditer(text))
    return re.sub(_QUOTE_MARKS.pattern + " ?" * spaced, "", text, flags=re.M)


def lines_of(text: str) -> list[Line]:
    """Those that say something."""
    lines: list[Line] = []
    apart = True
    for number, line in enumerate(_COLOUR.sub("", text).translate(_BARS).split("\n"), start=1):
        if said := _said(line):
            lines.append(Line(number, said, apart))
        apart = not said
    return lines


@lru_cache(maxsize=1024)
def _said(line: str) -> str:
    """Empty for a rule, and for a spreadsheet's note of its separator."""
    if not _SAYS_SOMETHING.search(line) or re.match(r"\W{0,2}sep=.\W*$", line):
        return ""
    # Among numbers, a dash by itself stands for an empty place.
    return (_DASH.sub(" ", line) if re.fullmatch(r"[\d\W]*", line) and re.search(r"\d", line) else line).rstrip(" ")


def separator_of(rows: list[Line], heading: Line | None) -> str:
    """What stands between the cells of some rows of numbers. Empty if it is spaces, or tabs that only line them up."""
    text = "\n".join(row.text for row in rows)
    found = next((each for each in _SEPARATORS if each in text), "")
    if not found and heading and len(rows[0].tokens) == 1:
        return next((each for each in _SEPARATORS if each in heading.text), "")
    if found == "\t":
        full = {tuple(word.start for word in row.words("\t")) for row in rows if len(row.tokens) == len(rows[0].tokens)}
        spaced = heading and any("  " in phrase.text for phrase in heading.phrases("\t"))
        padded = re.search(r"  \d", text)
        return "" if len(full) > 1 or spaced or padded else found
    return found
