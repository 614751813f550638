"""A form filled in from the keyboard: labelled fields, and tables that grow by a row. It is checked as it is typed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from starcombat_tui.library.document import errors_of
from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.choice import meant, stepped
from starcombat_tui.ui.kit.editor import EDITING, Editor, TextPage
from starcombat_tui.ui.kit.lines import Line, block, columns, fit, rule, text, window, wrap
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.words import quoted

Values = dict[str, Any]
"""The text of each field that is not empty, and for each table a list of the same."""
NO_YES = ("no", "yes")


@dataclass(frozen=True)
class FormField:
    key: str
    label: str
    about: str = ""
    options: Sequence[str] = ()
    """If given, it is one of these."""
    width: int = 0
    """In a table. Columns with none share what is left."""


@dataclass(frozen=True)
class FormTable:
    key: str
    title: str
    columns: Sequence[FormField]


@dataclass
class _Row:
    cells: list[tuple[FormField, Editor]]
    table: FormTable | None = None
    rest: Values = field(default_factory=dict)
    """What the row's entry holds that no column shows. It is handed back untouched."""

    lists: dict[str, list[str]] = field(default_factory=dict)
    """By how they are spelled. One that is not touched comes back as it was, even if an item holds a comma."""

    @property
    def values(self) -> Values:
        typed = {each.key: editor.text.strip() for each, editor in self.cells if editor.text.strip()}
        return typed | {
            key: self.lists[f"{key}:{text}"] for key, text in typed.items() if f"{key}:{text}" in self.lists
        }

    @property
    def blank(self) -> bool:
        return (
            bool(self.table)
            and not self.cells[0][1].text.strip()
            and not any(each.key in self.values for each, _ in self.cells if not each.options)
        )


class FormPage(TextPage):
    row: int
    about_typing = (
        "Typing replaces a field. To change a part of it, or to begin it with a ?, press End or ctrl+u first. "
        f"{EDITING}\n\nWhere a field has choices, type one or its first letters, or go through them with ← and →."
    )
    registry = Registry(
        [
            Action("done", ("enter",), "Keep it", lambda page: page.finish(), "done"),
            Action("next", ("tab",), "The next field", lambda page: page.step(1), "next"),
            Action("previous", ("shift+tab",), "The field before", lambda page: page.step(-1)),
            Action("up", ("up",), "The row above", lambda page: page.move(-1), "row"),
            Action("down", ("down",), "The row below", lambda page: page.move(1), "row"),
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
        self.rows: list[_Row] = []
        for part in parts:
            if isinstance(part, FormField):
                self.rows.append(_row([part], values))
            else:
                entries: list[Values] = [*values.get(part.key, ()), {}]
                self.rows += [_row(part.columns, entry, part) for entry in entries]
        self.row = self.column = 0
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
    def is_typing(self) -> bool:
        return not (self.fresh or self.rows[self.row].cells[self.column][0].options)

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
        each, editor = self.rows[self.row].cells[self.column]
        if key in self.registry.by_key:
            super().take_key(key)
        elif each.options:
            self._choose(each, editor, key)
        elif self.fresh and key in ("left", "right") and self.rows[self.row].table:
            self.step(1 if key == "right" else -1)
        else:
            if self.fresh and len(key) == 1:
                editor.set("")
            if editor.press(key):
                self.fresh = False
        self._changed()

    def paste(self, text: str) -> None:
        each, editor = self.rows[self.row].cells[self.column]
        if len(text.strip().splitlines()) > 2:
            raise Refusal("A field takes one line. To import a stat block, close the form and paste it there.")
        if each.options:
            self._type_choice(each, editor, text.strip())
        else:
            editor.set("" if self.fresh else editor.text)
            editor.insert(text.strip())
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
        editor.set("")
        editor.insert(typed if picked is None else picked)
        self._given.discard(editor)

    def _changed(self) -> None:
        row = self.rows[self.row]
        last = self.row + 1 == len(self.rows) or self.rows[self.row + 1].table is not row.table
        if row.table and last and not row.blank:
            self.rows.insert(self.row + 1, _row(row.table.columns, {}, row.table))
        self.fault = self._fault()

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
        lines: list[Line] = []
        at = 0
        for number, row in enumerate(self.rows):
            widths = _widths(row.table, width) if row.table else [min(48, width - 24)]
            if row.table and (not number or self.rows[number - 1].table is not row.table):
                heads = columns([text(each.label, "dim") for each in row.table.columns], widths)
                lines += [rule(width, row.table.title), *([[("   ", ""), *heads]] if len(widths) > 1 else [])]
            at = len(lines) if number == self.row else at
            cells = columns([self._cell(number, column, room) for column, room in enumerate(widths)], widths)
            label = [] if row.table else fit(text(row.cells[0][0].label, "dim"), 19)
            lines.append([(" ▸ " if number == self.row else "   ", "key"), *label, *cells])
        each, editor = self.rows[self.row].cells[self.column]
        about = wrap(
            f"← → or typing picks: {', '.join(each.options)}. {each.about}" if each.options else each.about,
            width,
            "dim",
        )
        if self.rows[self.row].table and len(editor.text) > (each.width or 14):
            # A narrow column cannot show all of it.
            about = wrap(editor.text, width, "title")[-2:] + about
        if self.fault and not self.message[0]:
            about = wrap(self._fault_label() + self.fault[1], width, "warn")[:2] + about
        room = height - 6
        body = [*block([lines[place] for place in window(len(lines), at, room)], room), rule(width), *about]
        return self.framed(text(self.title, "title"), body, width, height)

    def _fault_label(self) -> str:
        place = self.fault and self.fault[0]
        return f"{self.rows[place[0]].cells[place[1]][0].label}: " if place else ""

    def _cell(self, number: int, column: int, width: int) -> Line:
        row = self.rows[number]
        editor = row.cells[column][1]
        if (number, column) == (self.row, self.column):
            shown = editor.line(width) if self.is_typing else text(editor.text or "_")
            return [(words, role if role == "now" else "field") for words, role in fit(shown, width)]
        if row.blank:
            return text("+ add" if not column else "", "dim")
        wrong = self.fault is not None and self.fault[0] == (number, column)
        return text(f"!{editor.text}", "bad") if wrong else text(editor.text or "·", "" if editor.text else "rule")


def _row(fields: Sequence[FormField], values: Values, table: FormTable | None = None) -> _Row:
    def spelled(each: FormField) -> str:
        value = values.get(each.key, each.options[0] if each.options else "")
        if isinstance(value, bool):
            return "yes" if value else "no"
        return ", ".join(map(str, value)) if isinstance(value, list) else str(value)

    rest = {key: value for key, value in values.items() if all(key != each.key for each in fields)} if table else {}
    lists = {
        f"{each.key}:{spelled(each)}": values[each.key] for each in fields if isinstance(values.get(each.key), list)
    }
    return _Row([(each, Editor(spelled(each))) for each in fields], table, rest, lists)


def _widths(table: FormTable, width: int) -> list[int]:
    stretchy = sum(not each.width for each in table.columns) or 1
    spare = width - 3 - sum(each.width + 1 for each in table.columns)
    return [each.width or max(4, spare // stretchy) for each in table.columns]
