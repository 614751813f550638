"""The text of a field, and the pages that are built around one."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from rich.cells import cell_len
from textual.geometry import Offset

from starcombat_tui.ui.kit.actions import Action, Registry, hinted
from starcombat_tui.ui.kit.clicks import Top, clickable, clickable_area, pressing
from starcombat_tui.ui.kit.help import show_help
from starcombat_tui.ui.kit.lines import Line, block, fit
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.kit.theme import CARET
from starcombat_tui.words import printable

if TYPE_CHECKING:
    from starcombat_tui.ui.kit.text_area import FieldArea

LONGEST, LONGEST_NOTES = 2000, 20_000
HELP_KEYS = ("ctrl+g", "f1")
"""For help where ? is text."""
NEW_LINE = "ctrl+j"
"""It is the line feed itself, so every terminal sends it."""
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


class Editor:
    """It keeps out what a field cannot hold, and draws it. The editing is Textual's."""

    def __init__(self, text: str = "", *, multiline: bool = False) -> None:
        self.text, self.multiline = text, multiline
        """Until it is edited, the text is exactly as it was given."""
        self._top = 0

    @cached_property
    def _area(self) -> "FieldArea":
        # Neither the home screen nor a field that is never visited pays for it.
        from starcombat_tui.ui.kit.text_area import FieldArea

        return FieldArea(self._cleaned(self.text))

    def _cleaned(self, text: str) -> str:
        if not self.multiline:
            return printable(text)
        return re.sub(r"[^\t\n]+", lambda found: printable(found[0]), re.sub(r"\r\n?", "\n", text))

    @property
    def has_selection(self) -> bool:
        return not self._area.selection.is_empty

    @property
    def can_undo(self) -> bool:
        return bool(self._area.history.undo_stack)

    def set(self, text: str) -> None:
        """One step, which can be undone."""
        self._area.history.checkpoint()
        if text != self.text:
            self._area.replace(self._cleaned(text), (0, 0), self._area.document.end)
            self.text = text
        self.to_end()

    def to_end(self) -> None:
        self._area.move_cursor(self._area.document.end)

    def select_all(self) -> None:
        self._area.history.checkpoint()
        self._area.select_all()

    def point(self, x: int, y: int) -> None:
        """Put the cursor at a cell of the whole text."""
        self._area.move_cursor(self._area.wrapped_document.offset_to_location(Offset(x, y)))

    def insert(self, text: str) -> bool:
        """In place of the selection. Whether there was room for all of it."""
        area = self._area
        room = max(0, (LONGEST_NOTES if self.multiline else LONGEST) - len(self.text) + len(area.selected_text))
        if added := self._cleaned(text[:room]):
            area.replace(added, *area.selection, maintain_selection_offset=False)
            self.text = area.text
        return len(text) <= room

    def press(self, key: str) -> bool:
        """Whether it is a key for editing."""
        area = self._area
        if len(key) == 1 or (key == NEW_LINE and self.multiline):
            self.insert("\n" if key == NEW_LINE else key)
        elif key == "ctrl+v":
            self.insert(area.copied)
        else:
            before = area.text
            if not area.act_on(key):
                return False
            self.text = self.text if area.text == before else area.text
        return True

    def has_line(self, by: int) -> bool:
        """Whether there is one above the cursor, or below it."""
        navigator, at = self._area.navigator, self._area.cursor_location
        return not (navigator.is_first_wrapped_line(at) if by < 0 else navigator.is_last_wrapped_line(at))

    def line(self, width: int) -> Line:
        """The line that the cursor is on, which stays in view."""
        row, column = self._area.cursor_location
        whole = self._area.document[row]
        start, room = max(0, column - width), width - max(1, cell_len(whole[column : column + 1]))
        # Where more follows, the last cell is an ellipsis.
        room -= column + 1 < len(whole)
        while start < column and cell_len(printable(whole[start:column])) > room:
            start += 1
        spans = self._spans(row, start, len(whole))
        return clickable_area([spans], lambda page, x, y: self.point(cell_len(whole[:start]) + x, row))[0]

    def lines(self, width: int, height: int, on_click: Callable[[], object] = bool) -> list[Line]:
        """Wrapped, and scrolled no further than keeps the cursor in view."""
        self._area.wrap_at(max(2, width - 1))
        wrapped = self._area.wrapped_document
        at = wrapped.location_to_offset(self._area.cursor_location).y
        top = self._top = max(0, at - height + 1, min(self._top, at, wrapped.height - height))
        drawn = []
        for y in range(top, min(wrapped.height, top + height)):
            row, start = wrapped.offset_to_location(Offset(0, y))
            end = next((each for each in wrapped.get_offsets(row) if each > start), len(self._area.document[row]))
            drawn.append(self._spans(row, start, end))

        def point(page: Top, x: int, y: int) -> None:
            self.point(x, top + y)
            on_click()

        return clickable_area([fit(line, width) for line in block(drawn, height)], point)

    def _spans(self, row: int, start: int, end: int) -> Line:
        area = self._area
        whole, (first, last), cursor = area.document[row] + " ", sorted(area.selection), area.cursor_location
        # The cursor may stand after the last letter.
        end += cursor == (row, end) and end == len(whole) - 1
        marks = (first, last, (cursor[0], cursor[1] + 1))
        cuts = sorted({start, end, *(column for line, column in marks if line == row and start < column < end)})
        return [
            (
                whole[left:right],
                f"now {CARET}" if (row, left) == cursor else "selected" if first <= (row, left) < last else "title",
            )
            for left, right in pairwise(cuts)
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
        undo = self.pages.standing_keys()[:-1]
        return [*now, (" then ", "dim"), *undo[0], (" ", "")] if undo else now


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
