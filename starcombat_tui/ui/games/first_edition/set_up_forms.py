"""The forms and questions for setting up a first-edition fight."""

from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.ui.games.d6.standing.details_form import details_form_with
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, FormTable, Values
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.set_up import forms

_OPENING = "opening"


def details_form(pages: Pages, line_up: LineUp, entry: ScenarioEntry) -> FormPage:
    fields = [
        FormField("range", "Range", "Its own range to its enemies, in place of the opening one.", (_OPENING, *BANDS)),
    ]

    def translate(typed: Values) -> Values:
        return typed | {"range": typed["range"].replace(_OPENING, "")}

    return details_form_with(pages, line_up, entry, fields, {}, translate)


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
