"""The form for a Momentum ship's sheet."""

from collections.abc import Callable
from typing import get_args

from starcombat_tui.rules.momentum.sheet import SKILLS, STATIONS, RollKind, ShipSheet
from starcombat_tui.ui.form import Field, FormPage, Table, Values
from starcombat_tui.ui.pages import Pages
from starcombat_tui.ui.roster.stations import seated

_NO_ROLL = "none"
CREW = Table(
    "crew",
    "Crew",
    [
        Field("name", "Name", "Type over a name, or add someone on the last row.", width=14),
        Field("stations", "Stations", f"With commas between; a few letters of each will do: {', '.join(STATIONS)}."),
        Field("speed", "Speed", "Their own. They roll it if it is better than the ship's.", width=5),
        Field("stat", "Stat", "Their own, for engineering and damage control. Left empty, it is 3.", width=4),
        *(Field(skill, skill[:4].capitalize(), f"Skill points in {skill}.", width=4) for skill in SKILLS),
    ],
)
_PARTS: list[Field | Table] = [
    Field("name", "Name"),
    Field("precision", "Precision of Tech", "The dice of the piloting roll and of a dodge."),
    Field("speed", "Speed", "Half of it, rounded up, is the speed dice."),
    Field("sensors", "Sensors"),
    Field("move", "Move", "Hexes in one action."),
    Field("hit_points", "Hit points"),
    Table(
        "weapons",
        "Weapons",
        [
            Field("name", "Name"),
            Field("stat", "Stat", "Its dice.", width=5),
            Field("multiplier", "Multiplier", width=10),
        ],
    ),
    Table(
        "shticks",
        "Shticks",
        [
            Field("name", "Name", "One of the ship's own. Those of its crew are written in its file."),
            Field("roll", "Roll", "The kind of roll that gains dice.", (_NO_ROLL, *get_args(RollKind)), 11),
            Field("dice", "Dice", width=4),
            Field("move", "Move", "Extra hexes.", width=4),
            Field("uses", "Uses", "Left empty, it is always on.", width=4),
            Field("per", "Per", "", ("fight", "round"), 5),
            Field("note", "Note"),
        ],
    ),
    CREW,
]


def sheet_form(pages: Pages, title: str, sheet: ShipSheet | None, keep: Callable[[ShipSheet], str | None]) -> FormPage:
    def check(typed: Values) -> ShipSheet:
        for shtick in typed["shticks"]:
            shtick["roll"] = None if shtick["roll"] == _NO_ROLL else shtick["roll"]
        crew = seated(typed.pop("crew"), STATIONS)
        return ShipSheet.model_validate(typed | {"notes": sheet and sheet.notes} | ({"crew": crew} if crew else {}))

    return FormPage(pages, title, _PARTS, sheet.tidy_tree() if sheet else {}, check, keep)


def advice(sheet: ShipSheet) -> str:
    unmanned = sheet.weapons and all("guns" not in member.stations for member in sheet.crew)
    return "Nobody is at the guns, so it cannot fire." if unmanned else ""
