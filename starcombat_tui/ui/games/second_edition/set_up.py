"""The new-fight screen of the second edition."""

from collections.abc import Callable
from typing import get_args

from starcombat_tui.engine.field_errors import at
from starcombat_tui.refusal import pick
from starcombat_tui.rules.second_edition.levels import LEVELS
from starcombat_tui.rules.second_edition.ruleset import RULES
from starcombat_tui.rules.second_edition.speeds import SPEEDS
from starcombat_tui.rules.second_edition.state import USUAL_DISTANCE, USUAL_ROUTE, WildOne
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.session.session import Session
from starcombat_tui.ui.games.d6.set_up import D6SetUp
from starcombat_tui.ui.games.d6.standing.crew_form import crew_form
from starcombat_tui.ui.games.d6.standing.details_form import details_form_with
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, Values
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.set_up import forms
from starcombat_tui.ui.set_up.draft import Draft

_SETTINGS = [
    FormField(
        "wild_one",
        "A wild 1",
        "Drop takes it and the highest die. Ask lets you choose each time, as the book does.",
        get_args(WildOne),
    ),
    FormField(
        "dodge_floor", "Dodge floor", "By the book a bad dodge helps the attacker. With this, it never does.", NO_YES
    ),
    FormField(
        "least_to_freeze",
        "Ions to freeze",
        "By the book one ionization freezes a clumsy freighter. Try 2 or 3 to spare it.",
    ),
]


class SecondEditionSetUp(D6SetUp):
    def __init__(self, pages: Pages, play: Callable[[Session], None], draft: Draft) -> None:
        super().__init__(pages, play, RULES, draft)

    def details_form(self) -> Page:
        fields = [
            FormField("distance", "Distance", "Its own, in units, in place of the opening one."),
            FormField("speed", "Speed", "That of the round before the first.", (*SPEEDS[2:], *SPEEDS[:2])),
            FormField("raised", "Shields raised", "The arcs that they already cover, such as front, back."),
        ]
        return details_form_with(self.pages, self.line_up, self.entry, fields, {}, dict)

    def crew_form(self) -> Page:
        perception = FormField("perception", "Per", "Perception, for initiative. Left empty, it is 2D.", width=4)
        return crew_form(self.pages, self.line_up, self.entry, RULES.wound_track, perception)

    def settings_form(self) -> Page:
        fields = [
            FormField("distance", "Opening distance", "In units. Most fighters' guns reach 25."),
            FormField(
                "terrain",
                "Terrain",
                "Easy is near other ships; moderate, some debris; difficult, asteroids.",
                (*LEVELS[1:], LEVELS[0]),
            ),
            FormField("route", "Route", "The astrogation difficulty of the way out, which haste doubles."),
            FormField("ambush", "Ambush", "A side that takes its first actions before anyone can react."),
            *_SETTINGS,
        ]
        options = self.line_up.options
        usual = {"distance": USUAL_DISTANCE, "route": USUAL_ROUTE, "least_to_freeze": 1}
        values = {key: value for key, value in usual.items() if key not in options | options.get("settings", {})}

        def translate(typed: Values) -> Values:
            with at("ambush"):
                side = typed.get("ambush") and pick(typed["ambush"], self.line_up.sides, "a side")
            return typed | {"ambush": side or None}

        return forms.settings_form(
            self.pages, self.line_up, fields, [each.key for each in _SETTINGS], values, translate
        )

    def place_facts(self, entry: ScenarioEntry) -> list[str | None]:
        distance = f"{entry['distance']} away" if "distance" in entry else None
        return [distance, entry.get("speed"), entry.get("orders", {}).get("move")]

    def setting_facts(self) -> list[str]:
        options = self.line_up.options
        facts = [
            f"Opening distance: {options.get('distance', USUAL_DISTANCE)}",
            f"{options.get('terrain', 'easy')} terrain",
        ]
        facts += [f"Ambush by {options['ambush']}"] if "ambush" in options else []
        return [*facts, f"A wild 1: {options.get('settings', {}).get('wild_one', 'drop')}"]
