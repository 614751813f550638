"""Lines of styled text, and the ways to lay them out.

A line is pieces of plain text, each with the names of its theme roles. Nothing is ever parsed as markup.
"""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, chop_cells, set_cell_size

from starcombat_tui.ui.kit.clicks import Click, clickable, reworded
from starcombat_tui.words import printable

Span = tuple[str, str]
Line = list[Span]
MAIN_WIDTH = 80
"""What the main part of a screen is laid out for. A wider terminal adds a column beside it."""


def text(words: str, role: str = "") -> Line:
    return [(words, role)]


def _cells(words: str) -> int:
    """Most spans are plain ASCII, and a key measures hundreds."""
    return len(words) if words.isascii() else cell_len(printable(words))


def width_of(line: Line) -> int:
    return _cells(plain(line))


def plain(line: Line) -> str:
    return "".join([words for words, _ in line])


def fit(line: Line, width: int, *, right: bool = False) -> Line:
    """Exactly so wide: padded, or cut with an ellipsis."""
    clean = [span for span in line if span[0]]
    if not (whole := plain(clean)).isprintable():
        clean = [(reworded(words, printable(words)), role) for words, role in clean]
    spare = width - _cells(whole)
    if spare >= 0:
        padding = [(" " * spare, "")] if spare else []
        return padding + clean if right else clean + padding
    kept: Line = []
    for words, role in clean:
        if (size := _cells(words)) >= width:
            return [*kept, (reworded(words, set_cell_size(words, width - 1) + "…"), role)] if width > 0 else kept
        kept.append((words, role))
        width -= size
    return kept


def squeezed(name: str, width: int) -> str:
    """A name that is too long loses its middle, because its number tells it from the others."""
    if _cells(name) <= width:
        return printable(name).rstrip()
    stem, _, number = printable(name).rpartition(" ")
    if not number.startswith(tuple("(0123456789")) or cell_len(number) + 4 > width:
        return plain(fit(text(name), width)).rstrip()
    return f"{plain(fit(text(stem), width - cell_len(number) - 1))} {number}"


def spread(left: Line, right: Line, width: int) -> Line:
    """One at each edge. The left one gives way."""
    return fit(left, max(0, width - width_of(right))) + right


def tinted(line: Line, role: str) -> Line:
    return [(words, f"{own} {role}") for words, own in line]


def joined(pieces: Iterable[Line], joint: str) -> Line:
    line: Line = []
    for piece in filter(None, pieces):
        line += [(joint, "dim"), *piece] if line else piece
    return line


def rule(width: int, title: str = "", aside: str = "") -> Line:
    left: Line = [("─ ", "rule"), (title, "title"), (" ", "")] if title else []
    right: Line = [(f" {aside} ", "dim"), ("─", "rule")] if aside else []
    return fit([*left, ("─" * (width - width_of(left + right)), "rule"), *right], width)


def wrap(words: str, width: int, role: str = "", indent: int = 1, hang: int = 0) -> list[Line]:
    room = max(2, width - indent - hang - 1)
    rows: list[str] = []
    for paragraph in words.splitlines() or [""]:
        rows.append("")
        for word in printable(paragraph).split(" "):
            for piece in chop_cells(word, room) or [""]:
                if rows[-1] and cell_len(rows[-1]) + 1 + cell_len(piece) > room + hang * (len(rows) == 1):
                    rows.append(piece)
                else:
                    rows[-1] += f" {piece}" if rows[-1] else piece
    return [text(" " * (indent + hang * bool(number)) + row, role) for number, row in enumerate(rows)]


def columns(cells: Sequence[Line], widths: Sequence[int]) -> Line:
    """Each cell in its column, with a space after it."""
    line: Line = []
    for cell, width in zip(cells, widths, strict=True):
        if width > 0:
            line += [*fit(cell, width), (" ", "")]
    return line


def shared(room: int, wanted: Sequence[int]) -> list[int]:
    """Widths that fit the room, taken from the widest columns first."""
    widths = list(wanted)
    for _ in range(sum(widths) - max(0, room)):
        widths[widths.index(max(widths))] -= 1
    return widths


def aligned(rows: Sequence[Sequence[Line]], width: int) -> list[Line]:
    """A table with no heads, each column as wide as its cells need."""
    wanted = [max(map(width_of, column)) + 1 for column in zip(*rows, strict=True)]
    widths = shared(width - 1 - len(wanted), wanted)
    return [[(" ", ""), *columns(row, widths)] for row in rows]


def pointed(line: Line, width: int, chosen: bool, click: Click | None = None) -> Line:
    """A row of a list, with room for the cursor. A click counts anywhere across its width."""
    row = tinted(fit([(" ▸ ", "key"), *line], width), "cursor") if chosen else [("   ", ""), *line]
    if click and (spare := width - width_of(row)) > 0:
        row.append((" " * spare, ""))
    return clickable(row, click) if click else row


def block(lines: Sequence[Line], height: int) -> list[Line]:
    """Exactly so high."""
    return [*lines[: max(0, height)], *([] for _ in range(height - len(lines)))]


def window(total: int, cursor: int, height: int) -> range:
    """The rows to show of a list that is too long, with the cursor among them."""
    start = max(0, min(cursor - height // 2, total - height))
    return range(start, min(total, start + height))


def side_by_side(left: Sequence[Line], left_width: int, right: Sequence[Line]) -> list[Line]:
    pairs = zip(left, block(right, len(left)), strict=True)
    return [[*fit(one, left_width), ("│", "rule"), *other] for one, other in pairs]


def last_that_fit(newest_first: Iterable[list[Line]], height: int) -> list[Line]:
    """Whole paragraphs, oldest at the top. Only the newest is ever cut."""
    lines: list[Line] = []
    for more in newest_first:
        if len(lines) + len(more) > height:
            return lines or more[: max(0, height)]
        lines[:0] = more
    return lines
