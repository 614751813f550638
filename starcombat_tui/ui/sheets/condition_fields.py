"""A D6 ship's damage and ammunition, as fields of a form."""

from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.forms import as_flag
from starcombat_tui.refusal import whole_number
from starcombat_tui.rules.d6.condition import STATES
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, Values


class ConditionFields:
    def __init__(self, sheet: ShipSheet, present: Values) -> None:
        """`present` has the keys of a `Condition`."""
        self._present = present
        self._stocked = {f"ammo {number}": each for number, each in enumerate(sheet.weapons) if each.ammo is not None}
        self.fields = [
            FormField("damage", "Damage", "", STATES),
            FormField("no_tools", "No tools", "Without tools and parts, a repair is 10 harder.", NO_YES),
            *(
                FormField(key, f"{each.name} left", f"A full load is {each.ammo}.")
                for key, each in self._stocked.items()
            ),
        ]
        self.values = {key: present.get("ammo", {}).get(each.name, each.ammo) for key, each in self._stocked.items()}

    def read(self, typed: Values) -> Values:
        """With these fields as the keys of a `Condition`. What other damage had knocked out goes with it."""
        ammo: dict[str, int] = {}
        for key, weapon in self._stocked.items():
            with at(key):
                left = whole_number(typed.pop(key, str(weapon.ammo)), "The number of rounds")
            ammo |= {weapon.name: left} if left != weapon.ammo else {}
        if typed["damage"] != self._present.get("damage", "none"):
            lasting = typed["damage"] != "none"
            typed |= {key: self._present.get(key) if lasting else None for key in ("shields_lost", "faults")}
            typed["knocked_out"] = None
        return typed | {"ammo": ammo or None, "no_tools": as_flag(typed["no_tools"])}
