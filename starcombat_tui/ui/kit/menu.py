"""A short list to choose from. Typing narrows it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.editor import TypingPage
from starcombat_tui.ui.kit.lines import Line, block, plain, side_by_side, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.words import folded

_LIST_WIDTH = 36


class Option(NamedTuple):
    label: Line
    take: Callable[[], str | None]
    """It runs once the menu has closed, and may return what to tell the user. If it refuses, the menu is back."""
    preview: Callable[[int], list[Line]] | None = None


Options = Callable[[str], Sequence[Option]]
"""From what has been typed."""


def narrowed(options: Sequence[Option]) -> Options:
    """Those that start with what is typed, and then those that have words which do."""

    def matching(typed: str) -> list[Option]:
        wanted, labels = folded(typed), [(folded(plain(each.label)), each) for each in options]
        found = [pair for pair in labels if all(f" {word}" in f" {pair[0]}" for word in wanted.split())]
        return [each for _, each in sorted(found, key=lambda pair: not pair[0].startswith(wanted))]

    return matching


class Menu(TypingPage):
    cursor: ListCursor[Option]
    registry = Registry(
        [
            Action("take", ("enter",), "Take the one that is picked", lambda page: page.take(), "take it"),
            Action("up", ("up", "shift+tab"), "The one above", lambda page: page.cursor.move(-1), "pick"),
            Action("down", ("down", "tab"), "The one below", lambda page: page.cursor.move(1), "pick"),
            Action("cancel", ("escape",), "Cancel", Page.back, "cancel", pinned=True),
        ]
    )

    def __init__(self, pages: Pages, title: str, options: Options, about: str = "") -> None:
        super().__init__(pages)
        self.title, self.about, self._options = title, about, options
        self.cursor = ListCursor(lambda: self.matches)
        self.matches = options("")

    def edited(self) -> None:
        self.matches, self.cursor.place = self._options(self.editor.text.strip()), 0

    def take(self) -> None:
        if not self.matches:
            return
        self.back()
        try:
            message = self.cursor.picked.take()
        except Exception:
            self.pages.push(self)
            raise
        if message:
            self.pages.stack[-1].say(message)

    def draw(self, width: int, height: int) -> list[Line]:
        top: list[Line] = [*(wrap(self.about, width, "dim")[:4] if self.about else []), self.field(width)]
        room = height - 2 - len(top) - bool(self.message[0])
        beside = any(each.preview for each in self.matches)
        rows = self.cursor.rows(lambda each: each.label, _LIST_WIDTH if beside else width, room)
        body = rows or [text("   Nothing matches.", "dim")]
        if beside:
            preview = self.cursor.picked.preview
            body = side_by_side(block(rows, room), _LIST_WIDTH, preview(width - _LIST_WIDTH - 1) if preview else [])
        return self.framed(text(self.title, "title"), [*top, *body], width, height)
