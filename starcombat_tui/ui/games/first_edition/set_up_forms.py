"""The forms and questions for setting up a first-edition fight."""

import json

from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.ui.games.d6.order_fields import OrderFields
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, FormTable, Values
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.set_up import forms
from starcombat_tui.ui.sheets.condition_fields import ConditionFields
from starcombat_tui.ui.sheets.crew_table import crew_table

_HEALTH = ("well", "wounded", "out")
_OPENING = "opening"


def details_form(pages: Pages, line_up: LineUp, entry: ScenarioEntry) -> FormPage:
    fields = [
        FormField("range", "Range", "Its own range to its enemies, in place of the opening one.", (_OPENING, *BANDS)),
        FormField("move", "Move", "Its first order.", ("close", "flee", "hold")),
    ]
    more = OrderFields(line_up, entry, by_weapon=False)
    wear = None if "party" in entry else ConditionFields(line_up.sheet_of(entry), entry)

    def translate(typed: Values) -> Values:
        typed = wear.read(typed) if wear else typed
        typed = more.read(typed, forms.orders_with(entry, typed.pop("move")))
        return typed | {"range": typed["range"].replace(_OPENING, "")}

    values = {"move": forms.first_move(entry), **more.values, **(wear.values if wear else {})}
    return forms.details_form(
        pages, line_up, entry, [*fields, *(wear.fields if wear else ()), *more.fields], values, translate
    )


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
        FormField("character_points", "Character Points", "Each adds a die to a roll that has been made.", NO_YES),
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
    return forms.settings_form(pages, line_up, parts, ["simultaneous_fire", "character_points"])
