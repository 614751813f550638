"""The form for a ship's sheet."""

import re
from collections.abc import Callable
from typing import get_args

from starcombat_tui.engine.field_errors import at
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.d6.fields import Arc, Scale, WeaponKind
from starcombat_tui.rules.d6.sheet import STATIONS, ShipSheet
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField, FormTable, Values, notes_field
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.sheets.crew_table import crew_table
from starcombat_tui.ui.sheets.stations import seated
from starcombat_tui.words import listed

_OWN_SCALE = "ship's"
_CODE = "A die code such as 3D+1."

_PARTS: list[FormField | FormTable] = [
    FormField("name", "Name"),
    FormField("scale", "Scale", "", get_args(Scale)),
    FormField("speed", "Speed", f"{_CODE} Left empty, it is derived from Space."),
    FormField("space", "Space", "The second edition's number. Left empty, it is derived from speed."),
    FormField("maneuverability", "Maneuverability", f"{_CODE} Left empty, it is 0D."),
    FormField("hull", "Hull", _CODE),
    FormField("shields", "Shields", f"{_CODE} Left empty, it has none."),
    FormField("hyperdrive", "Hyperdrive", "A multiplier such as x1. Left empty, it has none."),
    FormTable(
        "weapons",
        "Weapons",
        [
            FormField("name", "Name", "Type over a name, or add a weapon on the last row."),
            FormField("kind", "Kind", "", get_args(WeaponKind), 7),
            FormField("count", "No.", "Mounts that fire separately. Fire-linked guns are one mount.", width=3),
            FormField("fire_control", "Aim", f"Fire control. {_CODE}", width=5),
            FormField("damage", "Dmg", f"Damage. {_CODE}", width=5),
            FormField("ammo", "Ammo", "Left empty, it never runs out.", width=4),
            FormField(
                "arc", "Arc", "front, left, right, back or turret; or a spread such as 2 front, 1 back.", width=8
            ),
            FormField("range", "Range", "Short, medium and long in hexes, such as 1-3/12/25.", width=10),
            FormField("scale", "Scale", "", (_OWN_SCALE, *get_args(Scale)), 7),
            FormField("notes", "Note", "For a weapon of kind other, its effect.", width=4, lines=2),
        ],
    ),
    crew_table(f"{', '.join(STATIONS)} or a weapon", "With nobody listed, one person has 4D at every station."),
    FormField("sensors", "Sensors", "For the second edition, such as passive 0D, scan 1D, search 2D, focus 3D."),
    FormField("skeleton", "Skeleton crew", "For the second edition: what one adds to piloting and shields."),
    notes_field(),
]


def sheet_form(pages: Pages, title: str, sheet: ShipSheet | None, keep: Callable[[ShipSheet], str | None]) -> FormPage:
    values: Values = sheet.tidy_tree() if sheet else {}
    for weapon in values.get("weapons", ()):
        spread = weapon.pop("arcs", {})
        weapon |= {"was": weapon["name"]} | (
            {"arc": ", ".join(f"{n} {arc}" for arc, n in spread.items())} if spread else {}
        )
    values["sensors"] = ", ".join(f"{mode} {code}" for mode, code in values.get("sensors", {}).items())
    names = [weapon["name"] for weapon in values.get("weapons", ())]

    def check(typed: Values) -> ShipSheet:
        # A weapon's gunners stay with it when it is renamed, and lose the station when it is removed.
        now = dict.fromkeys(names) | {
            weapon.pop("was"): weapon.get("name") for weapon in typed["weapons"] if "was" in weapon
        }
        for number, weapon in enumerate(typed["weapons"]):
            with at("weapons", number, "arc"):
                weapon |= _arcs(weapon.pop("arc", "front"))
            if weapon["scale"] == _OWN_SCALE:
                del weapon["scale"]
        armed = [weapon["name"] for weapon in typed["weapons"] if "name" in weapon]
        renamed = {old: new for old, new in now.items() if old not in armed}
        crew = seated(typed.pop("crew"), (*STATIONS, *armed, *renamed))
        for person in crew:
            person["stations"] = [new for each in person["stations"] if (new := renamed.get(each, each))]
        # A ship that was written with nobody aboard stays so.
        return ShipSheet.model_validate(typed | ({"crew": crew} if crew or values.get("crew") == [] else {}))

    return FormPage(pages, title, _PARTS, values, check, keep)


def _arcs(typed: str) -> Values:
    if not re.search("[0-9]", typed):
        return {"arc": pick(typed, get_args(Arc), "an arc")}
    spread: dict[str, int] = {}
    for piece in typed.split(","):
        found = re.fullmatch(r"\s*([0-9]{1,4})\s*([a-zA-Z]+)\s*", piece)
        if not found:
            raise Refusal("Write a spread like 2 front, 1 back.")
        arc = pick(found[2], get_args(Arc), "an arc")
        spread[arc] = spread.get(arc, 0) + int(found[1])
    return {"arcs": spread}


def advice(sheet: ShipSheet) -> str:
    idle = [name for name in sheet.armament if all(name not in member.stations for member in sheet.crew)]
    return f"Nobody is at {listed(idle)}, which cannot fire without a gunner." if idle else ""
