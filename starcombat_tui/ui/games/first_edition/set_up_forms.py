"""The forms and questions for setting up a first-edition fight."""

import json

from starcombat_tui.dice.seeded import seeded
from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.forms import as_flag
from starcombat_tui.engine.rolls import Kind
from starcombat_tui.refusal import Query, whole_number
from starcombat_tui.rules.d6.ship import STATES
from starcombat_tui.rules.first_edition import condition
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.session.party_line_up import PartyLineUp
from starcombat_tui.session.session import fresh_seed
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.form import NO_YES, FormField, FormPage, FormTable, Values
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.set_up import forms
from starcombat_tui.ui.sheets.crew_table import crew_table

_HEALTH = ("well", "wounded", "out")
_OPENING = "opening"


def details_form(pages: Pages, line_up: LineUp, entry: ScenarioEntry) -> FormPage:
    sheet = line_up.sheet_of(entry)
    stocked = {f"ammo {number}": weapon for number, weapon in enumerate(sheet.weapons) if weapon.ammo is not None}
    fields = [
        FormField("range", "Range", "Its own range to its enemies, in place of the opening one.", (_OPENING, *BANDS)),
        FormField("move", "Move", "Its first order.", ("close", "flee", "hold")),
        FormField("damage", "Damage", "", STATES),
        FormField("no_tools", "No tools", "Without tools and parts, a repair is 10 harder.", NO_YES),
        *(FormField(key, f"{weapon.name} left", f"A full load is {weapon.ammo}.") for key, weapon in stocked.items()),
    ]
    values: Values = {"move": forms.first_move(entry)}
    values |= {key: entry.get("ammo", {}).get(weapon.name, weapon.ammo) for key, weapon in stocked.items()}

    def translate(typed: Values) -> Values:
        ammo: dict[str, int] = {}
        for key, weapon in stocked.items():
            with at(key):
                left = whole_number(typed.pop(key, str(weapon.ammo)), "The number of rounds")
            ammo |= {weapon.name: left} if left != weapon.ammo else {}
        orders = forms.orders_with(entry, typed.pop("move"))
        if typed["damage"] != entry.get("damage", "none"):
            typed |= {"knocked_out": None, "shields_lost": typed["damage"] != "none" and entry.get("shields_lost")}
        typed["no_tools"] = as_flag(typed["no_tools"])
        return typed | {"ammo": ammo, "orders": orders, "range": typed["range"].replace(_OPENING, "")}

    return forms.details_form(pages, line_up, entry, fields, values, translate)


def crew_form(pages: Pages, line_up: LineUp, entry: ScenarioEntry) -> FormPage:
    ship = line_up.ship_of(entry)
    crew = [
        member
        | {"health": _HEALTH[person.wounds]}
        | ({} if person.force_points is None else {"force_points": person.force_points})
        for member, person in zip(json.loads(ship.sheet.body)["crew"], ship.crew, strict=True)
    ]
    table = crew_table(
        ", ".join(ship.sheet.stations), "", FormField("health", "Health", "Out is incapacitated.", _HEALTH, 7)
    )

    def translate(new: ScenarioEntry) -> ScenarioEntry:
        health = {each.get("name", "?"): _HEALTH.index(each.pop("health")) for each in new["crew"]}
        LineUp.set(new, wounds={name: wounds for name, wounds in health.items() if wounds}, force_points=None)
        # Shots that name their gunner may name one who has gone.
        if "orders" in new and any("by" in shot for shot in new["orders"].get("shots", ())):
            new["orders"] = {key: value for key, value in new["orders"].items() if key != "shots"}
        return new

    return forms.crew_form(pages, line_up, entry, table, crew, ship.sheet.stations, translate)


def settings_form(pages: Pages, line_up: LineUp) -> FormPage:
    parts: list[FormField | FormTable] = [
        FormField("range", "Opening range", "", ("medium", "long", "out", "short")),
        FormField(
            "simultaneous_fire",
            "Simultaneous fire",
            "A ship's hit lands even if an earlier hit has stopped it.",
            NO_YES,
        ),
        FormTable(
            "hazards",
            "Hazards",
            [
                FormField("name", "Name", "An asteroid field or the like, which every ship rolls against each round."),
                FormField("skill", "Skill", "Left empty, it is piloting.", width=12),
                FormField("difficulty", "Difficulty", width=10),
                FormField("damage", "Damage", "A die code, for a ship that fails.", width=8),
            ],
        ),
    ]
    return forms.settings_form(pages, line_up, parts, ["simultaneous_fire"])


def repair_question(pages: Pages, line_up: PartyLineUp, entry: ScenarioEntry) -> Ask:
    roll = condition.repair_roll(line_up.ship_of(entry))
    queried: set[int] = set()

    def take(typed: str) -> str:
        said = Kind().results(roll.kind, [typed])[0] if typed else None
        total = (roll.called(said) if said else roll.thrown(seeded(fresh_seed(), roll.key))).result
        if (doubt := roll.dice.doubt(str(total))) and total not in queried:
            queried.add(total)
            raise Query(f"{doubt} Enter again takes it.")
        if total < (roll.difficulty or 0):
            return f"{roll.who} rolls {total} against {roll.difficulty}: the repair fails."
        line_up.repair(entry)
        left = f"has {entry['damage']} damage" if "damage" in entry else "is undamaged"
        return f"{roll.who} rolls {total} against {roll.difficulty}: {entry['name']} now {left}."

    question = f"{roll.who}: {roll.summary}\n{roll.breakdown}\n\nType the total, or leave it empty and the app rolls."
    return Ask(pages, f"Repair {entry['name']}", question, take)
