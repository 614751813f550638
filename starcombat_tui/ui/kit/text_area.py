"""Textual's TextArea, which does all the editing of a field.

It is never mounted. A mounted one would take its keys through the focus and a queue of its own, and so lose its place
among the keys of a burst. Its actions are called directly, and it is drawn as lines like everything else.
"""

from contextlib import suppress
from typing import ClassVar

from textual.actions import parse
from textual.binding import Binding
from textual.message import Message
from textual.widgets import TextArea

# Textual's own action for ctrl+k runs only in a mounted widget, and a field is not a page high.
_INSTEAD = {"ctrl+k": "delete_to_end_of_line", "ctrl+shift+a": "select_all", "ctrl+shift+z": "redo"}
_BOUND = {each.key: each.action for each in Binding.make_bindings(TextArea.BINDINGS) if "page" not in each.key}
_ACTIONS = {key: parse(action)[1:] for key, action in (_BOUND | _INSTEAD).items()}


class FieldArea(TextArea):
    copied: ClassVar[str] = ""
    """What was last cut or copied, in any field."""
    _columns = 0

    def __init__(self, text: str) -> None:
        super().__init__(text, max_checkpoints=200)
        # A tab is drawn as one space.
        self.indent_width = 1
        self.move_cursor(self.document.end)

    def post_message(self, message: Message) -> bool:
        """Nothing would ever take it off the queue."""
        return False

    @property
    def wrap_width(self) -> int:
        return self._columns

    def wrap_at(self, columns: int) -> None:
        if columns != self._columns:
            self._columns = columns
            self.wrapped_document.wrap(columns)

    def act_on(self, key: str) -> bool:
        """Whether the key has a use just now."""
        name, arguments = _ACTIONS.get(key, ("", ()))
        if not name or (name in ("copy", "cut") and self.selection.is_empty):
            return False
        getattr(self, f"action_{name}")(*arguments)
        return True

    def action_copy(self) -> None:
        FieldArea.copied = self.selected_text
        # Pages also run with no app.
        with suppress(RuntimeError):
            self.app.copy_to_clipboard(self.selected_text)

    def action_cut(self) -> None:
        self.action_copy()
        self.delete(*self.selection, maintain_selection_offset=False)
