"""The form for a Momentum ship's sheet."""

from collections.abc import Callable
from typing import get_args

from starcombat_tui.rules.momentum.sheet import SKILLS, STATIONS, RollKind, ShipSheet
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField, FormTable, Values, notes_field
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.sheets.stations import seated

_NO_ROLL = "none"
CREW = FormTable(
    "crew",
    "Crew",
    [
        FormField("name", "Name", "Type over a name, or add someone on the last row.", width=14),
        FormField(
            "stations", "Stations", f"With commas between; a few letters of each will do: {', '.join(STATIONS)}."
        ),
        FormField("speed", "Speed", "Their own. They roll it if it is better than the ship's.", width=5),
        FormField("stat", "Stat", "Their own, for engineering and damage control. Left empty, it is 3.", width=4),
        *(FormField(skill, skill[:4].capitalize(), f"Skill points in {skill}.", width=4) for skill in SKILLS),
    ],
)
_PARTS: list[FormField | FormTable] = [
    FormField("name", "Name"),
    FormField("precision", "Precision of Tech", "The dice of the piloting roll and of a dodge."),
    FormField("speed", "Speed", "Half of it, rounded up, is the speed dice."),
    FormField("sensors", "Sensors"),
    FormField("move", "Move", "Hexes in one action."),
    FormField("hit_points", "Hit points"),
    FormTable(
        "weapons",
        "Weapons",
        [
            FormField("name", "Name"),
            FormField("stat", "Stat", "Its dice.", width=5),
            FormField("multiplier", "Multiplier", width=10),
        ],
    ),
    FormTable(
        "shticks",
        "Shticks",
        [
            FormField("name", "Name", "One of the ship's own. Those of its crew are written in its file."),
            FormField("roll", "Roll", "The kind of roll that gains dice.", (_NO_ROLL, *get_args(RollKind)), 11),
            FormField("dice", "Dice", width=4),
            FormField("move", "Move", "Extra hexes.", width=4),
            FormField("uses", "Uses", "Left empty, it is always on.", width=4),
            FormField("per", "Per", "", ("fight", "round"), 5),
            FormField("note", "Note"),
        ],
    ),
    CREW,
    notes_field(),
]


def sheet_form(pages: Pages, title: str, sheet: ShipSheet | None, keep: Callable[[ShipSheet], str | None]) -> FormPage:
    def check(typed: Values) -> ShipSheet:
        for shtick in typed["shticks"]:
            shtick["roll"] = None if shtick["roll"] == _NO_ROLL else shtick["roll"]
        crew = seated(typed.pop("crew"), STATIONS)
        return ShipSheet.model_validate(typed | ({"crew": crew} if crew else {}))

    return FormPage(pages, title, _PARTS, sheet.tidy_tree() if sheet else {}, check, keep)


def advice(sheet: ShipSheet) -> str:
    unmanned = sheet.weapons and all("guns" not in member.stations for member in sheet.crew)
    return "Nobody is at the guns, so it cannot fire." if unmanned else ""
