"""The form for a unit's sheet."""

from collections.abc import Callable

from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import as_flag, as_number
from starcombat_tui.rules.platoon.sheet import HIGHEST_RANK, UnitSheet
from starcombat_tui.rules.platoon.skills import SKILLS, TYPES
from starcombat_tui.rules.platoon.stunts import STUNTS, TECHNOLOGY
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, FormTable, Values, notes_field
from starcombat_tui.ui.kit.pages import Pages

_RANKS = "; ".join(f"{name} {' '.join(map(str, each.ranks))}" for name, each in TYPES.items())

_PARTS: list[FormField | FormTable] = [
    FormField("name", "Name"),
    FormField("type", "Type", "", tuple(TYPES)),
    FormField("tech", "Tech level", "Infantry has so many stunts, and the others one more."),
    FormField("leader", "Leader", "It has two more boxes, a second aspect and a leadership stunt.", NO_YES),
    FormField("strict", "By the book", "No keeps a unit that breaks the rules.", ("yes", "no")),
    *(FormField(skill, skill, f"Its rank. The ranks are: {_RANKS}.") for skill in SKILLS),
    FormTable(
        "stunts",
        "Stunts",
        [
            FormField("name", "Name", f"Any name. These have rules: {', '.join(STUNTS)}.", width=24),
            FormField("skill", "Skill", f"The one that {TECHNOLOGY} raises.", width=14),
            FormField("note", "Note", "What a stunt of your own does."),
        ],
    ),
    FormTable("aspects", "Aspects", [FormField("line", "", "One, and two for a leader.")]),
    notes_field(),
]


def sheet_form(pages: Pages, title: str, sheet: UnitSheet | None, keep: Callable[[UnitSheet], str | None]) -> FormPage:
    values: Values = {}
    if sheet:
        values = sheet.full_tree() | sheet.skills | {"strict": not sheet.faults()}
        values["aspects"] = [{"line": aspect} for aspect in sheet.aspects]
        values["notes"] = sheet.notes or ""

    def check(typed: Values) -> UnitSheet:
        strict, typed["skills"] = as_flag(typed.pop("strict")), {}
        for skill in SKILLS:
            with at(skill):
                typed["skills"][skill] = as_number(typed.pop(skill, "0"), 0, HIGHEST_RANK)
        typed["aspects"] = [row["line"] for row in typed["aspects"]]
        new = UnitSheet.model_validate(typed | {"format": sheet and sheet.format})
        if strict and (faults := new.faults()):
            raise FieldError(f"{faults[0]} Mend that, or say no here to keep it.", "strict")
        return new

    return FormPage(pages, title, _PARTS, values, check, keep)


def advice(sheet: UnitSheet) -> str:
    return " ".join(sheet.faults())
