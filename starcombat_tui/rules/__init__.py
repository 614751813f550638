"""The rule sets, by name. Each is imported only when a fight needs it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from starcombat_tui.refusal import Refusal
from starcombat_tui.words import folded, hint, quoted

if TYPE_CHECKING:
    from starcombat_tui.engine.library_sheet import LibrarySheet
    from starcombat_tui.engine.ruleset import RuleSet


class Game(NamedTuple):
    package: str
    """Its name under both `rules` and `ui`."""
    sheets: str | None
    """The package that has the sheet of its library's files."""
    title: str
    blurb: str


DEFAULT_RULES = "d6-1e"
GAMES = {
    "d6-1e": Game("first_edition", "d6", "D6 first edition", "Star Wars starships in range bands, with no map."),
    "d6-prime": Game("prime", "d6", "D6 Prime", "The same ships in a dogfight, on hexes or on your own mat."),
    "momentum": Game("momentum", "momentum", "Momentum", "Vector movement on hexes, with d10 pools and ten phases."),
    "tournament": Game("tournament", None, "Tournament", "Moderate volleys by e-mail, from lists of dice."),
    "platoon": Game("platoon", "platoon", "Platoon", "Diaspora's ground game, on a map of zones."),
}


def game(name: str) -> Game:
    for key, found in GAMES.items():
        if folded(key) == folded(name.rstrip(".")):
            return found
    raise Refusal(f"{quoted(name)} is not a rule set that this Starcombat knows. {hint(name, GAMES)}")


def rule_set(name: str) -> "RuleSet[Any]":
    rules: RuleSet[Any] = import_module(f"{__name__}.{game(name).package}.ruleset").RULES
    return rules


def sheet_form(name: str) -> "type[LibrarySheet]":
    package = game(name).sheets
    if package is None:
        raise Refusal(f"The {name} rules keep no sheets in the library. Their units are written in the scenario.")
    form: type[LibrarySheet] = import_module(f"{__name__}.{package}.sheet").SHEET
    return form


def rules_with_sheets(family: str) -> tuple[str, ...]:
    return tuple(name for name, each in GAMES.items() if each.sheets == family)
