"""What a form is made of: fields, tables, and the rows that hold their text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from starcombat_tui.ui.kit.text_field import Editor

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
    lines: int = 1
    """With more than one, it holds any number of lines, and shows so many. In a table it shows one at a time."""


def notes_field(lines: int = 4) -> FormField:
    return FormField("notes", "Notes", "Only you see these.", lines=lines)


@dataclass(frozen=True)
class FormTable:
    key: str
    title: str
    columns: Sequence[FormField]


@dataclass
class FormRow:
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
    def is_tall(self) -> bool:
        return not self.table and self.cells[0][1].multiline

    @property
    def blank(self) -> bool:
        return (
            bool(self.table)
            and not self.cells[0][1].text.strip()
            and not any(each.key in self.values for each, _ in self.cells if not each.options)
        )


def row_of(fields: Sequence[FormField], values: Values, table: FormTable | None = None) -> FormRow:
    def spelled(each: FormField) -> str:
        value = values.get(each.key, each.options[0] if each.options else "")
        if value is None:
            return ""
        if isinstance(value, bool):
            return "yes" if value else "no"
        return ("\n" if each.lines > 1 else ", ").join(map(str, value)) if isinstance(value, list) else str(value)

    def editor(each: FormField) -> Editor:
        # Whatever field they come in, lines are not run together.
        return Editor(text := spelled(each), multiline=each.lines > 1 or "\n" in text.strip())

    rest = {key: value for key, value in values.items() if all(key != each.key for each in fields)} if table else {}
    lists = {
        f"{each.key}:{spelled(each)}": values[each.key] for each in fields if isinstance(values.get(each.key), list)
    }
    return FormRow([(each, editor(each)) for each in fields], table, rest, lists)
