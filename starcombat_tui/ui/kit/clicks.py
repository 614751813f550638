"""What a click on a piece of a line does.

It rides on the words of a span, which stay a `str`. So it lasts through any layout or change of role, and lines that
look alike are still equal, and are not painted again.
"""

from collections.abc import Callable, Sequence
from typing import Protocol

from rich.cells import cell_len

from starcombat_tui.words import printable

_Line = list[tuple[str, str]]
"""As in `lines`, which is built on this module."""


class Top(Protocol):
    """The top page, as a click is given it. It may have drawn the page below as its background."""

    def press(self, key: str) -> None: ...

    def say(self, message: str, role: str = ...) -> None: ...


Click = Callable[[Top], object]
AreaClick = Callable[[Top, int, int], object]
"""It is also given the column and the row within its area."""


class _Words(str):
    click: Click


class _AreaWords(str):
    click: AreaClick
    corner: tuple[int, int]


def clickable(line: _Line, click: Click) -> _Line:
    """A span that has a click already keeps its own."""
    marked: _Line = []
    for words, role in line:
        if not isinstance(words, (_Words, _AreaWords)):
            words = _Words(words)
            words.click = click
        marked.append((words, role))
    return marked


def clickable_area(lines: Sequence[_Line], click: AreaClick) -> list[_Line]:
    """For a picture, where it matters which cell was hit."""
    area: list[_Line] = []
    for y, line in enumerate(lines):
        x = 0
        area.append([])
        for words, role in line:
            marked = _AreaWords(words)
            marked.click, marked.corner = click, (x, y)
            area[-1].append((marked, role))
            x += cell_len(printable(words))
    return area


def pressing(key: str, page: object) -> Click:
    """Nothing while another page is on top, to which the key would mean something else."""
    return lambda top: top.press(key) if top is page else None


def reworded(words: str, new: str) -> str:
    """Other words, with the click that those had."""
    if isinstance(words, _Words | _AreaWords):
        new = type(words)(new)
        vars(new).update(vars(words))
    return new


def click_at(line: _Line, column: int) -> Click | None:
    for words, _ in line:
        if column < (size := cell_len(printable(words))):
            return _click_of(words, column)
        column -= size
    return None


def _click_of(words: str, column: int) -> Click | None:
    if isinstance(words, _AreaWords):
        return lambda page: words.click(page, words.corner[0] + column, words.corner[1])
    return words.click if isinstance(words, _Words) else None
