"""One line of typed text, and the pages that are built around one."""

import re
from typing import Generic, Self, TypeVar

from rich.cells import cell_len

from starcombat_tui.ui.kit.actions import Action, Registry, hinted
from starcombat_tui.ui.kit.help import show_help
from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.words import printable

LONGEST = 2000
HELP_KEYS = ("ctrl+g", "f1")
"""For help where ? is text."""
EDITING = (
    "← and → move along the text, and Home and End go to its ends. Backspace and Delete erase a letter, ctrl+w a word, "
    "and ctrl+u all before the cursor."
)


class Editor:
    def __init__(self, text: str = "") -> None:
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self.at = len(text)

    def insert(self, text: str) -> None:
        added = printable(text[:LONGEST])[: max(0, LONGEST - len(self.text))]
        self.text = self.text[: self.at] + added + self.text[self.at :]
        self.at += len(added)

    def press(self, key: str) -> bool:
        """Whether it is a key for editing."""
        before, after = self.text[: self.at], self.text[self.at :]
        erased = {"backspace": before[:-1], "ctrl+w": re.sub(r"\S*\s*$", "", before, count=1), "ctrl+u": ""}
        moved = {"left": self.at - 1, "right": self.at + 1, "home": 0, "ctrl+a": 0, "end": LONGEST, "ctrl+e": LONGEST}
        if len(key) == 1:
            self.insert(key)
        elif key in erased:
            self.text, self.at = erased[key] + after, len(erased[key])
        elif key in moved:
            self.at = max(0, min(len(self.text), moved[key]))
        elif key == "delete":
            self.text = before + after[1:]
        else:
            return False
        return True

    def line(self, width: int) -> Line:
        """The text with its cursor, which stays in view."""
        before = self.text[: self.at][-width:]
        while before and cell_len(before) > width - 1:
            before = before[1:]
        return [
            (before, "title"),
            (self.text[self.at : self.at + 1] or " ", "now"),
            (self.text[self.at + 1 :], "title"),
        ]


class TextPage(Page):
    """A page on which text is typed. Help has a key that cannot be text, and the footer names the one that works."""

    about_typing = EDITING

    @property
    def is_typing(self) -> bool:
        """Whether a ? would now be text."""
        return True

    @property
    def typing_registry(self) -> Registry[Self]:
        return self.registry

    def press(self, key: str) -> None:
        if key in HELP_KEYS or (key == "?" and not self.is_typing):
            self.key = key
            show_help(self, "Help", self.about_typing, self.typing_registry)
        else:
            self.take_key(key)

    def take_key(self, key: str) -> None:
        """Any key but those for help."""
        super().press(key)

    def standing_hints(self) -> Line:
        now = [(" ", ""), *hinted(HELP_KEYS[0] if self.is_typing else "?", "help"), (" ", "")]
        undo = self.pages.standing_keys()[:-1]
        return [*now, (" then ", "dim"), *undo[0], (" ", "")] if undo else now


class TypingPage(TextPage):
    """A page whose letters go into a line of text. Backspace on an empty line closes it."""

    def __init__(self, pages: Pages, start: str = "") -> None:
        super().__init__(pages)
        self.editor = Editor()
        self.editor.insert(start)

    def take_key(self, key: str) -> None:
        if key in self.registry.by_key:
            super().take_key(key)
        elif key == "backspace" and not self.editor.text:
            self.back()
        else:
            self.editor.press(key)
            self.edited()

    def paste(self, text: str) -> None:
        self.editor.insert(text.strip())
        self.edited()

    def edited(self) -> None:
        """The text may have changed."""

    def field(self, width: int) -> Line:
        return [(" › ", "key"), *self.editor.line(width - 4)]


T = TypeVar("T")


class SearchingPage(TextPage, Generic[T]):
    """A list whose letters are keys, until / turns them to a search. Enter keeps the search, and Esc drops it."""

    def __init__(self, pages: Pages, cursor: ListCursor[T]) -> None:
        super().__init__(pages)
        self.editor = Editor()
        self.searching = False
        self.cursor = cursor

    def search(self) -> None:
        self.searching = True

    @property
    def typing_registry(self) -> Registry[Self]:
        return _WHILE_SEARCHING

    def press(self, key: str) -> None:
        (super().press if self.searching else self.take_key)(key)

    def standing_hints(self) -> Line:
        return super().standing_hints() if self.searching else Page.standing_hints(self)

    def take_key(self, key: str) -> None:
        if key == "escape" and (self.searching or self.editor.text):
            self.editor.set("")
            self.searching = False
            self.searched()
        elif not self.searching or key in ("up", "down"):
            super().take_key(key)
        elif key in ("enter", "tab") or (key == "backspace" and not self.editor.text):
            self.searching = False
        else:
            self.editor.press(key)
            self.searched()

    def paste(self, text: str) -> None:
        self.searching = True
        self.editor.insert(text.strip())
        self.searched()

    def searched(self) -> None:
        self.cursor.place = 0

    def search_line(self, width: int) -> Line:
        if self.searching:
            return [(" / ", "key"), *self.editor.line(width - 4)]
        return [(" / ", "dim"), (self.editor.text, "accent") if self.editor.text else ("to search", "dim")]

    def footer(self, width: int, registry: Registry[Self] | None = None) -> Line:
        return super().footer(width, _WHILE_SEARCHING if self.searching else None)


_WHILE_SEARCHING = Registry[Page](
    Action(hint, (key,), hint, Page.back, hint) for key, hint in (("enter", "keep the search"), ("escape", "drop it"))
)
