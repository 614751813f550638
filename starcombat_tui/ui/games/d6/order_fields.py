"""The fields for a D6 ship's tactics and first orders, on the new-fight screen."""

from copy import deepcopy

from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.forms import as_number
from starcombat_tui.refusal import pick
from starcombat_tui.rules.d6.fields import is_capital
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.ship_tactics import CHARACTERS
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.ui.kit.form_parts import FormField, Values

NONE, _USUAL = "none", "usual"
_REACTIONS = (_USUAL, "always", "never", "ask", "auto")


def usual_character(sheet: ShipSheet) -> str:
    """For an enemy that has just been added."""
    if not sheet.weapons or (not sheet.maneuverability and sheet.hyperdrive and len(sheet.weapons) < 2):
        return "freighter"
    return "warship" if is_capital(sheet.scale) else "patrol"


def character_of(entry: ScenarioEntry) -> str:
    return str(entry.get("tactics", {}).get("character", "own" if entry.get("tactics") else NONE))


def set_character(entry: ScenarioEntry, name: str) -> None:
    """Whom it guards stays."""
    kept = {key: value for key, value in entry.get("tactics", {}).items() if key == "guard"}
    LineUp.set(entry, tactics=kept | ({} if name == NONE else {"character": name}))


class OrderFields:
    def __init__(self, line_up: LineUp, entry: ScenarioEntry, *, by_weapon: bool) -> None:
        """`by_weapon` if the game's files give shots for each weapon, and not for each gunner."""
        self.entry, self._by_weapon = entry, by_weapon
        others = [each for each in line_up.ships if each is not entry and each.get("party") != "all"]
        self._enemies, self._friends = (
            [
                each.get("id") or each.get("party") or each["name"]
                for each in others
                if (each["side"] == entry["side"]) == own
            ]
            for own in (False, True)
        )
        self._guns = [
            each.name
            for each in line_up.sheet_of(entry).weapons
            if each.kind in ("laser", "ion") and not each.needs_ammunition
        ]
        orders = entry.get("orders", {})
        self.values: Values = {
            "character": character_of(entry),
            "guard": entry.get("tactics", {}).get("guard", []),
            **{key: orders[key] for key in ("target", "evade", "shields") if key in orders},
            "shots": self._shots_shown(orders.get("shots")),
        }
        self.fields = [
            FormField("character", "Tactics", "With tactics it flies itself.", (NONE, *CHARACTERS)),
            FormField(
                "guard", "Guards", f"It turns on whoever aims at these: {', '.join(self._friends) or 'none here'}."
            ),
            FormField("target", "First target", f"Left empty, the nearest. Of: {', '.join(self._enemies)}."),
            FormField("shots", "Shots", "From each gunner. 0 holds fire. Left empty, it is 1, or as its tactics say."),
            FormField("evade", "Evades", "Usually the players are asked, and yours do if it is wise.", _REACTIONS),
            FormField("shields", "Angles shields", "", _REACTIONS),
        ]

    @staticmethod
    def _shots_shown(shots: list[Values] | dict[str, int] | None) -> str:
        if shots is None:
            return ""
        times = set(shots.values() if isinstance(shots, dict) else (each.get("times", 1) for each in shots))
        return "as in its file" if len(times) > 1 else str(next(iter(times), 0))

    def _named(self, typed: str | list[str], known: list[str], noun: str) -> list[str]:
        words = typed.split(",") if isinstance(typed, str) else typed
        return [pick(word.strip(), known, noun) for word in words if word.strip()]

    def read(self, typed: Values, orders: ScenarioEntry) -> Values:
        """The typed values, with these fields turned into the entry's own keys. What is untouched stays as it was."""
        new, orders = {"tactics": deepcopy(self.entry.get("tactics", {}))}, dict(orders)
        given = {each.key: typed.pop(each.key, "") for each in self.fields}
        changed = {key for key, value in given.items() if (value or "") != (self.values.get(key) or "")}
        if "character" in changed:
            set_character(new, given["character"])
        if "guard" in changed:
            with at("guard"):
                LineUp.set(
                    new.setdefault("tactics", {}), guard=self._named(given["guard"], self._friends, "one of its side")
                )
        if "target" in changed:
            with at("target"):
                LineUp.set(orders, target=next(iter(self._named([given["target"]], self._enemies, "an enemy")), None))
        if "shots" in changed:
            orders.pop("shots", None)
            if given["shots"]:
                with at("shots"):
                    orders["shots"] = self.shots(as_number(given["shots"], 0, 9))
        LineUp.set(orders, **{key: given[key].replace(_USUAL, "") for key in ("evade", "shields")})
        return typed | {"orders": orders, "tactics": new.get("tactics")}

    def shots(self, times: int) -> object:
        return (
            dict.fromkeys(self._guns if times else (), times) if self._by_weapon else [{"times": times}] * bool(times)
        )
