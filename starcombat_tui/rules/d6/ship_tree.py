"""A sheet as the plain values of its file."""

from typing import TYPE_CHECKING, Any

from starcombat_tui.engine.model import without_defaults

if TYPE_CHECKING:
    from starcombat_tui.rules.d6.sheet import ShipSheet, Weapon


def tidied(sheet: "ShipSheet") -> dict[str, Any]:
    tree = without_defaults(sheet, keep={"speed", "space"}.difference(sheet.derived))
    for name in ("derived", *sheet.derived):
        tree.pop(name, None)
    if sheet.crew == (sheet.stock_crew(),):
        del tree["crew"]
    else:
        tree["crew"] = [without_defaults(member) for member in sheet.crew]
    if sheet.weapons:
        tree["weapons"] = [_weapon(weapon) for weapon in sheet.weapons]
    return {name: tree[name] for name in type(sheet).model_fields if name in tree}


def _weapon(weapon: "Weapon") -> dict[str, Any]:
    tree = without_defaults(weapon, keep=set() if weapon.kind == "other" else {"damage"})
    if weapon.arcs:
        tree.pop("count", None)
    if weapon.arc == "front":
        del tree["arc"]
    return tree
