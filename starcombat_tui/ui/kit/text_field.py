"""The text of one field, with its cursor."""

import re
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual.geometry import Offset

from starcombat_tui.ui.kit.clicks import Top, clickable_area
from starcombat_tui.ui.kit.lines import Line, block, fit
from starcombat_tui.ui.kit.theme import CARET
from starcombat_tui.words import printable

if TYPE_CHECKING:
    from starcombat_tui.ui.kit.text_area import FieldArea

LONGEST, LONGEST_NOTES = 2000, 20_000
NEW_LINE = "ctrl+j"
"""It is the line feed itself, so every terminal sends it."""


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
