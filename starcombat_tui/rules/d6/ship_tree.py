"""A sheet as the plain values of its file."""

from typing import Any

from starcombat_tui.engine.forms import Form
from starcombat_tui.rules.d6.sheet import ShipSheet, Weapon


def full_tree(sheet: ShipSheet) -> dict[str, Any]:
    """Every figure, derived or not."""
    return sheet.model_dump(mode="json", exclude_none=True, exclude=set() if sheet.derived else {"derived"})


def tidy_tree(sheet: ShipSheet) -> dict[str, Any]:
    """Only what reading would not supply."""
    tree = _without_defaults(sheet, keep={"speed", "space"}.difference(sheet.derived))
    for name in ("derived", *sheet.derived):
        tree.pop(name, None)
    if sheet.crew == (sheet.stock_crew(),):
        del tree["crew"]
    else:
        tree["crew"] = [_without_defaults(member) for member in sheet.crew]
    if sheet.weapons:
        tree["weapons"] = [_weapon(weapon) for weapon in sheet.weapons]
    return {name: tree[name] for name in ShipSheet.model_fields if name in tree}


def _weapon(weapon: Weapon) -> dict[str, Any]:
    tree = _without_defaults(weapon, keep=set() if weapon.kind == "other" else {"damage"})
    if weapon.arcs:
        tree.pop("count", None)
    if weapon.arc == "front":
        del tree["arc"]
    return tree


def _without_defaults(form: Form, keep: set[str] | None = None) -> dict[str, Any]:
    fields = type(form).model_fields
    given = {name for name, field in fields.items() if getattr(form, name) != field.default}
    return form.model_dump(mode="json", include=given | (keep or set()), exclude_none=True)
