"""Finding the tables of numbers in a text, and passing over the words around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from starcombat_tui.library.list_layouts.headings import LABEL, ROW_NUMBERS, declared_name, headings_of
from starcombat_tui.library.list_layouts.lines import CELL, Line, Unreadable
from starcombat_tui.words import quoted

_IN_PLACE_OF_A_NUMBER = re.compile("one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|nan|inf|#.*", re.I)
_SLIP = re.compile(r"\d\S?|[a-z?]")
_TOO_BIG = re.compile(r"\d{3}|[2-9]\d|1[3-9]")


@dataclass
class NumberTable:
    above: list[Line]
    """The text since the table before."""
    heading: Line | None = None
    below: Line | None = None
    """Names between the heading and the numbers."""
    rows: list[Line] = field(default_factory=list)
    in_line: bool = False
    """Its numbers follow the heading on one line."""


def without_remarks(lines: list[Line]) -> Iterator[Line]:
    """A spreadsheet may have columns of words, such as notes, to the right of its lists."""
    separator, cells = "", 0
    for line in lines:
        if _has_label(line):
            separator = next((each for each in ";\t," if each in line.text), "")
            headings, others = headings_of(line, separator)
            after = [cell for cell in others if separator and headings and cell.start > headings[-1].cell.start]
            cells = after[0].start // CELL if after and not any(ROW_NUMBERS.fullmatch(c.text) for c in after) else 0
        yield _without_remark(line, separator, cells) if cells and not line.is_numbers else line


def _without_remark(line: Line, separator: str, cells: int) -> Line:
    short = line.up_to(separator, cells)
    remark = line.tokens[len(short.tokens) :]
    return short if short.tokens and short.is_numbers and remark and not remark[0].isdigit() else line


def tables_of(lines: list[Line]) -> list[NumberTable]:
    labelled = any(_has_label(line) for line in lines)
    tables: list[NumberTable] = []
    text: list[Line] = []
    for line in lines:
        last = tables[-1] if tables else None
        if parts := _in_line(line):
            _check_text(text, last)
            tables.append(NumberTable(text, parts[0], rows=[parts[1]], in_line=True))
            text = []
        elif not line.is_numbers or _is_aside(line, text, last):
            text.append(line)
        elif last and not text:
            if last.in_line:
                advice = "Put the list on one line, or put the heading above its columns."
                raise Unreadable(line.number, f"This list could be read across or down. {advice}")
            last.rows.append(line)
        else:
            tables.append(_begun(text, line, last, labelled))
            text = []
    if not tables:
        odd = next((line for line in lines if line.numeric and not _has_label(line)), None)
        raise Unreadable(odd.number if odd else 1, "No dice list is here. Its rows are numbers alone, under D6 or 2D6.")
    _check_text(text, tables[-1])
    if text and not text[0].apart and _spoilt_last_row(text[0], len(tables[-1].rows[0].tokens)):
        raise _not_numbers(text[0])
    return tables


def _has_label(line: Line) -> bool:
    return not line.is_numbers and bool(LABEL.search(line.text)) and not declared_name(line)


def _is_bare_heading(line: Line) -> bool:
    return _has_label(line) and not any(map(str.isalnum, LABEL.sub("", line.text)))


def _in_line(line: Line) -> tuple[Line, Line] | None:
    """Of "D6: 5 3 6", the heading and the numbers."""
    labels = list(LABEL.finditer(line.text)) if _has_label(line) else []
    if not labels:
        return None
    rest = re.sub(r"^[^:=]{0,40}[:=]|^[\"')]+", "", line.text[labels[-1].end() :])
    numbers = Line(line.number, rest, False)
    if len(numbers.tokens) < 2 or 2 * numbers.numeric <= len(numbers.tokens):
        return None
    if not numbers.is_numbers or len(labels) > 1:
        raise _not_numbers(line) if len(labels) == 1 else Unreadable(line.number, "Give each list a line of its own.")
    heading = re.sub(r'[\t,;|"]+', " ", line.text[: len(line.text) - len(rest)])
    return Line(line.number, " ".join(heading.split()), line.apart), numbers


def _is_aside(line: Line, text: list[Line], last: NumberTable | None) -> bool:
    """A game's number above the lists, or a telephone number below them: most of it is too big for dice."""
    if (last and not text) or (text and _has_label(text[-1])):
        return False
    return 2 * sum(bool(_TOO_BIG.search(token)) for token in line.tokens) > len(line.tokens)


def _begun(text: list[Line], row: Line, last: NumberTable | None, labelled: bool) -> NumberTable:
    """The table whose first row this is."""
    if text and _has_label(text[-1]):
        table = NumberTable(text[:-1], text[-1], rows=[row])
    elif len(text) > 1 and _is_bare_heading(text[-2]) and not _spoilt(text[-1], len(row.tokens)):
        table = NumberTable(text[:-2], text[-2], text[-1], [row])
    elif text and (_spoilt(text[-1], len(row.tokens)) or (last and not text[0].apart)):
        raise _not_numbers(text[0] if last and not any(map(_has_label, text)) else text[-1])
    elif labelled and (last or any(map(_is_bare_heading, text)) or not text):
        raise Unreadable(row.number, "These numbers have no heading. Put D6 or 2D6 on the line above them.")
    else:
        table = NumberTable(text, rows=[row])
    _check_text(table.above, last)
    return table


def _check_text(text: list[Line], last: NumberTable | None) -> None:
    """Words between tables are passed over, so none may be a spoilt row, or a heading that has lost its numbers."""
    for line in text:
        if _is_bare_heading(line) and headings_of(line, "")[0]:
            following = next((each for each in text if each.number > line.number and each.numeric), None)
            raise _not_numbers(following) if following else Unreadable(line.number, "This heading has no numbers.")
    if last and text and not last.in_line:
        width, first = len(last.rows[-1].tokens), text[0]
        # The last row may be shorter than the one before, and a name has more to it than these.
        short_row = not first.apart and all(map(_SLIP.fullmatch, first.tokens))
        if short_row or (_spoilt(first, width) and (not first.apart or len(first.tokens) == width)):
            raise _not_numbers(first)


def _spoilt(line: Line, width: int) -> bool:
    """More like a row with a slip in it than like a name."""
    tokens = line.tokens
    if declared_name(line) or not tokens:
        return False
    numberlike = [len(token) <= 2 or not re.search(r"[^\W\d]{2}", token) for token in tokens]
    return (
        2 * line.numeric > len(tokens)
        or (tokens[0].isdigit() and len(tokens[0]) <= 2 and len(tokens) <= width + 2 and line.numeric >= width - 1)
        or (all(numberlike) and (line.numeric > 0 or (len(tokens) == width and not all(map(str.istitle, tokens)))))
    )


def _spoilt_last_row(line: Line, width: int) -> bool:
    """No list follows it, so it cannot be a name."""
    numberlike = [len(token) <= 2 or _IN_PLACE_OF_A_NUMBER.fullmatch(token) for token in line.tokens]
    return len(line.tokens) <= width and (line.numeric > 0 or all(numberlike))


def _not_numbers(line: Line) -> Unreadable:
    odd = [token for token in line.tokens if not token.isdigit() and not LABEL.search(token)] or line.tokens
    return Unreadable(line.number, f"{quoted(odd[0])} is not a number that dice can make.")
