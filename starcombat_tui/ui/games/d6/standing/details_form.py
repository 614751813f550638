"""The form for a ship's place, damage and first orders, on the new-fight screen."""

from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.ui.games.d6.order_fields import OrderFields
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField, Values
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.set_up import forms
from starcombat_tui.ui.sheets.condition_fields import ConditionFields


def details_form_with(
    pages: Pages,
    line_up: LineUp,
    entry: ScenarioEntry,
    own: list[FormField],
    values: Values,
    translate: forms.Translate,
) -> FormPage:
    """`translate` is for the edition's own fields. It is given the entry's orders too."""
    move = FormField("move", "Move", "Its first order.", ("close", "flee", "hold"))
    more = OrderFields(line_up, entry, by_weapon=False)
    wear = None if "party" in entry else ConditionFields(line_up.sheet_of(entry), entry)

    def read(typed: Values) -> Values:
        typed = wear.read(typed) if wear else typed
        return translate(more.read(typed, forms.orders_with(entry, typed.pop("move"))))

    values = {"move": forms.first_move(entry), **values, **more.values, **(wear.values if wear else {})}
    return forms.details_form(
        pages, line_up, entry, [*own, move, *(wear.fields if wear else ()), *more.fields], values, read
    )
