"""The form for a ship's crew, and their wounds, on the new-fight screen."""

import json

from starcombat_tui.rules.d6.wounds import WoundTrack
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.set_up import forms
from starcombat_tui.ui.sheets.crew_table import crew_table

_SHORT = {"wounded twice": "twice", "incapacitated": "out"}


def crew_form(pages: Pages, line_up: LineUp, entry: ScenarioEntry, track: WoundTrack, *more: FormField) -> FormPage:
    levels = ("well", *(_SHORT.get(each, each) for each in track.conditions[: track.incapacitating]))
    ship = line_up.ship_of(entry)
    crew = [
        member
        | {"health": levels[min(person.wounds, track.incapacitating)]}
        | ({} if person.force_points is None else {"force_points": person.force_points})
        for member, person in zip(json.loads(ship.sheet.body)["crew"], ship.crew, strict=True)
    ]
    table = crew_table(
        ", ".join(ship.sheet.stations), "", FormField("health", "Health", "Out is incapacitated.", levels, 7), *more
    )

    def translate(new: ScenarioEntry) -> ScenarioEntry:
        health = {each.get("name", "?"): levels.index(each.pop("health")) for each in new["crew"]}
        LineUp.set(
            new,
            wounds={name: wounds if wounds < 3 else "incapacitated" for name, wounds in health.items() if wounds},
            force_points=None,
        )
        # Shots that name their gunner may name one who has gone.
        if "orders" in new and any("by" in shot for shot in new["orders"].get("shots", ())):
            new["orders"] = {key: value for key, value in new["orders"].items() if key != "shots"}
        return new

    return forms.crew_form(pages, line_up, entry, table, crew, ship.sheet.stations, translate)
