"""The pages that are built around a field of text."""

from collections.abc import Sequence
from typing import Generic, Self, TypeVar

from starcombat_tui.ui.kit.actions import Action, Registry, hinted
from starcombat_tui.ui.kit.clicks import clickable, pressing
from starcombat_tui.ui.kit.help import show_help
from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.kit.text_field import LONGEST, Editor
from starcombat_tui.words import printable

__all__ = ["EDITING", "Editor", "SearchingPage", "TextPage", "TypingPage"]

HELP_KEYS = ("ctrl+g", "f1")
"""For help where ? is text."""
EDITING = "Text is edited as in most programs: ctrl+← and ctrl+→ jump a word, Shift selects, and ctrl+z undoes."
EDITING_KEYS = [
    Action[Page](keys[0], keys, summary, lambda page: None, group="In a text field")
    for *names, summary in (
        ("ctrl+z", "Undo typing"),
        ("ctrl+y", "Redo it"),
        ("ctrl+←", "ctrl+→", "Jump a word"),
        ("Home", "End", "Go to the start or the end of the line. So do ctrl+a and ctrl+e"),
        ("Shift", "Select text, with any of the keys that move. F7 selects it all"),
        ("ctrl+w", "Erase the word before the cursor"),
        ("ctrl+u", "Erase to the start of the line"),
        ("ctrl+k", "Erase to the end of the line"),
        ("ctrl+x", "Cut what is selected"),
        ("ctrl+c", "Copy what is selected. With nothing selected, it quits"),
        ("ctrl+v", "Paste what was cut or copied"),
    )
    for keys in [tuple(names)]
]


class TextPage(Page):
    """A page on which text is typed. Help has a key that cannot be text, and the footer names the one that works."""

    about_typing = EDITING
    editing_keys: Sequence[Action[Page]] = EDITING_KEYS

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
            show_help(self, "Help", self.about_typing, self.typing_registry, also=self.editing_keys)
        else:
            self.take_key(key)

    def take_key(self, key: str) -> None:
        """Any key but those for help."""
        super().press(key)

    def standing_hints(self) -> Line:
        key = HELP_KEYS[0] if self.is_typing else "?"
        now = [(" ", ""), *clickable(hinted(key, "help"), pressing(key, self)), (" ", "")]
        return [*now, *self.undo_hint()]


class TypingPage(TextPage):
    """A page whose letters go into a line of text. Backspace on an empty line closes it."""

    def __init__(self, pages: Pages, start: str = "") -> None:
        super().__init__(pages)
        self.editor = Editor(printable(start[:LONGEST]))

    @property
    def has_selection(self) -> bool:
        return self.editor.has_selection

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
    def has_selection(self) -> bool:
        return self.searching and self.editor.has_selection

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
        line = [(" / ", "dim"), (self.editor.text, "accent") if self.editor.text else ("to search", "dim")]
        return clickable(line, lambda page: self.search())

    def footer(self, width: int, registry: Registry[Self] | None = None) -> Line:
        return super().footer(width, _WHILE_SEARCHING if self.searching else None)


_WHILE_SEARCHING = Registry[Page](
    Action(hint, (key,), hint, Page.back, hint) for key, hint in (("enter", "keep the search"), ("escape", "drop it"))
)
