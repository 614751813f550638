"""A form filled in from the keyboard: labelled fields, and tables that grow by a row. It is checked as it is typed."""

from collections.abc import Callable, Sequence
from typing import Any

from pydantic import ValidationError

from starcombat_tui.library.document import errors_of
from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.choice import meant, stepped
from starcombat_tui.ui.kit.editor import EDITING, TextPage
from starcombat_tui.ui.kit.form_drawing import form_body
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, FormRow, FormTable, Values, notes_field, row_of
from starcombat_tui.ui.kit.lines import Line, text
from starcombat_tui.ui.kit.list_cursor import Viewport
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.kit.text_field import LONGEST, NEW_LINE, Editor
from starcombat_tui.words import printable, quoted

__all__ = ["NO_YES", "FormField", "FormPage", "FormTable", "Values", "notes_field"]


class FormPage(TextPage):
    row: int
    about_typing = (
        "Typing replaces a field, but adds to notes. To change a part of it, or to begin it with a ?, press End or "
        "ctrl+u first. "
        f"{EDITING}\n\nWhere a field has choices, type one or its first letters, or go through them with ← and →."
    )
    registry = Registry(
        [
            Action("done", ("enter",), "Keep it", lambda page: page.finish(), "done"),
            Action(
                "line",
                (NEW_LINE,),
                "Start a new line, in notes",
                lambda page: page.edit(NEW_LINE),
                "new line",
                lambda page: page.editor.multiline,
            ),
            Action("next", ("tab",), "The next field", lambda page: page.step(1), "next"),
            Action("previous", ("shift+tab",), "The field before", lambda page: page.step(-1)),
            Action(
                "undo",
                ("ctrl+z",),
                "Undo typing in this field",
                lambda page: page.edit("ctrl+z"),
                "undo",
                lambda page: page.editor.can_undo,
            ),
            Action("up", ("up",), "The row above", lambda page: page.up_or_down(-1), "row"),
            Action("down", ("down",), "The row below", lambda page: page.up_or_down(1), "row"),
            Action(
                "drop",
                ("ctrl+d",),
                "Remove the row",
                lambda page: page.drop(),
                "remove",
                lambda page: bool(page.rows[page.row].table),
            ),
            Action("cancel", ("escape",), "Cancel", lambda page: page.cancel(), "cancel", pinned=True),
        ]
    )

    def __init__(
        self,
        pages: Pages,
        title: str,
        parts: Sequence[FormField | FormTable],
        values: Values,
        check: Callable[[Values], Any],
        keep: Callable[[Any], str | None],
        then: Callable[[Any], None] | None = None,
    ) -> None:
        """`check` turns the values into a result, or refuses. `keep` takes that, and after closing so does `then`."""
        super().__init__(pages)
        self.title, self.check, self.keep, self.then = title, check, keep, then
        self.rows: list[FormRow] = []
        for part in parts:
            if isinstance(part, FormField):
                self.rows.append(row_of([part], values))
            else:
                entries: list[Values] = [*values.get(part.key, ()), {}]
                self.rows += [row_of(part.columns, entry, part) for entry in entries]
        self.row = self.column = 0
        self.viewport = Viewport()
        self.fresh = True
        """The cursor has only just come to this field, so typing replaces it."""
        self._typed = ""
        """The letters of a choice, since the cursor came to it."""
        self._before = ""
        """What that choice was until then."""
        self._given = {editor for row in self.rows for each, editor in row.cells if editor.text not in each.options}
        """Until it is touched, a choice may hold something from a file that the form does not offer."""
        self._at_first = self.values
        self._warned = False
        self.fault = self._fault()

    @property
    def values(self) -> Values:
        found: Values = {}
        for row in self.rows:
            if row.table is None:
                found |= row.values
            else:
                found.setdefault(row.table.key, []).extend([] if row.blank else [row.rest | row.values])
        return found

    @property
    def field(self) -> FormField:
        return self.rows[self.row].cells[self.column][0]

    @property
    def editor(self) -> Editor:
        return self.rows[self.row].cells[self.column][1]

    @property
    def is_typing(self) -> bool:
        return not (self.fresh or self.field.options)

    @property
    def has_selection(self) -> bool:
        return (self.is_typing or self.rows[self.row].is_tall) and self.editor.has_selection

    def _fault(self) -> tuple[tuple[int, int] | None, str] | None:
        for number, row in enumerate(self.rows):
            for column, (each, editor) in enumerate(row.cells):
                if each.options and editor.text not in each.options and editor not in self._given and not row.blank:
                    return (number, column), f"{quoted(editor.text)} is not one of the choices."
        try:
            self.check(self.values)
        except ValidationError as invalid:
            fault = errors_of(invalid)[0]
            return self._cell_at(fault.place) or self._cell_at(fault.place[1:]), str(fault)
        except Refusal as refusal:
            return self._cell_at(getattr(refusal, "place", ())), str(refusal)
        return None

    def _cell_at(self, place: Sequence[str | int]) -> tuple[int, int] | None:
        seen: dict[str, int] = {}
        for number, row in enumerate(self.rows):
            path: tuple[str | int, ...] = ()
            if row.table:
                path = (row.table.key, seen.get(row.table.key, 0))
                seen[row.table.key] = seen.get(row.table.key, 0) + (not row.blank)
            for column, (each, _) in enumerate(row.cells):
                if not row.blank and tuple(place[: len(path) + 1]) in ((*path, each.key), path or None):
                    return number, column
        return None

    def take_key(self, key: str) -> None:
        self._warned &= key == "escape"
        if key in self.registry.by_key:
            super().take_key(key)
        elif self.field.options and key != "ctrl+y":
            self._choose(self.field, self.editor, key)
        elif self.fresh and key in ("left", "right") and self.rows[self.row].table:
            self.step(1 if key == "right" else -1)
        else:
            self.edit(key)
        self._changed()

    def edit(self, key: str) -> None:
        self._begin(replacing=len(key) == 1 or key == "ctrl+v")
        if self.editor.press(key):
            self.fresh = bool(self.field.options)

    def _begin(self, *, replacing: bool) -> None:
        # Notes are too long to lose to one letter.
        if self.fresh and not self.rows[self.row].is_tall:
            (self.editor.select_all if replacing else self.editor.to_end)()

    def paste(self, text: str) -> None:
        self._warned = False
        if not self.editor.multiline and len(text.strip().splitlines()) > 2:
            raise Refusal("A field takes one line. To import a stat block, close the form and paste it there.")
        if self.field.options:
            self._type_choice(self.field, self.editor, text.strip())
        else:
            self._begin(replacing=True)
            if not self.editor.insert(text if self.editor.multiline else text.strip()):
                self.say("The field is full, so the end of the paste is left out.", "warn")
            self.fresh = False
        self._changed()

    def _choose(self, each: FormField, editor: Editor, key: str) -> None:
        typed = "" if self.fresh else self._typed
        if key in ("left", "right") or (key == " " and not typed):
            editor.set(stepped(each.options, editor.text, -1 if key == "left" else 1))
            self.fresh = True
        elif len(key) == 1:
            self._type_choice(each, editor, typed + key)
        elif key in ("backspace", "ctrl+u", "ctrl+w"):
            self._type_choice(each, editor, typed[:-1] if key == "backspace" else "")

    def _type_choice(self, each: FormField, editor: Editor, typed: str) -> None:
        """What fits no choice stays in the field as a fault, so that Enter cannot keep another in its place."""
        if self.fresh:
            self._before = editor.text
        self._typed, self.fresh = typed, False
        picked = meant(each.options, editor.text, typed) if typed else self._before
        editor.set(printable(typed[:LONGEST]) if picked is None else picked)
        self._given.discard(editor)

    def _changed(self) -> None:
        row = self.rows[self.row]
        last = self.row + 1 == len(self.rows) or self.rows[self.row + 1].table is not row.table
        if row.table and last and not row.blank:
            self.rows.insert(self.row + 1, row_of(row.table.columns, {}, row.table))
        self.fault = self._fault()

    def up_or_down(self, by: int) -> None:
        if self.is_typing and self.editor.has_line(by):
            self.editor.press("up" if by < 0 else "down")
        else:
            self.move(by)

    def wheel(self, by: int) -> None:
        if 0 <= self.row + by < len(self.rows) or (self.is_typing and self.editor.has_line(by)):
            self.up_or_down(by)

    def pick(self, row: int, column: int) -> None:
        """By a click."""
        self._warned = False
        self.viewport.hold()
        self.row, self.column, self.fresh = row, 0 if self.rows[row].blank else column, True

    def touch(self) -> None:
        """A click has put the cursor in the text."""
        self._warned = self.fresh = False

    def move(self, by: int) -> None:
        table, self.row, self.fresh = self.rows[self.row].table, (self.row + by) % len(self.rows), True
        if self.rows[self.row].table is not table or not table or self.rows[self.row].blank:
            self.column = 0

    def step(self, by: int) -> None:
        row = self.rows[self.row]
        if 0 <= self.column + by < len(row.cells) and not (row.blank and by > 0):
            self.column, self.fresh = self.column + by, True
        else:
            self.move(by)
            self.column = 0 if by > 0 or self.rows[self.row].blank else len(self.rows[self.row].cells) - 1

    def drop(self) -> None:
        if self.rows[self.row].table and not self.rows[self.row].blank:
            del self.rows[self.row]
            self.column, self.fresh = 0, True

    def cancel(self) -> None:
        if self.values == self._at_first or self._warned:
            self.back()
        else:
            self._warned = True
            self.say("Esc again throws away the changes. Enter keeps them.", "warn")

    def finish(self) -> None:
        if self.fault:
            (self.row, self.column), self.fresh = self.fault[0] or (self.row, self.column), True
            raise Refusal(self.fault[1])
        message = self.keep(result := self.check(self.values))
        self.back()
        if self.then:
            self.then(result)
        self.pages.stack[-1].say(message or "")

    def draw(self, width: int, height: int) -> list[Line]:
        return self.framed(text(self.title, "title"), form_body(self, width, height), width, height)
