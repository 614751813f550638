"""Loading a rule set, or the form of its sheets. Each is imported only when it is needed."""

from typing import Any

from starcombat_tui.engine.library_sheet import LibrarySheet
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import game


def rule_set(name: str) -> RuleSet[Any]:
    match game(name).name:
        case "d6-1e":
            from starcombat_tui.rules.first_edition import ruleset as first_edition

            return first_edition.RULES
        case "d6-2e":
            from starcombat_tui.rules.second_edition import ruleset as second_edition

            return second_edition.RULES
        case "d6-prime":
            from starcombat_tui.rules.prime import ruleset as prime

            return prime.RULES
        case "momentum":
            from starcombat_tui.rules.momentum import ruleset as momentum

            return momentum.RULES
        case "tournament":
            from starcombat_tui.rules.tournament import ruleset as tournament

            return tournament.RULES
        case "platoon":
            from starcombat_tui.rules.platoon import ruleset as platoon

            return platoon.RULES
    raise LookupError(f"{name} is in GAMES, and has no rule set here.")


def sheet_form(name: str) -> type[LibrarySheet]:
    match game(name).sheets:
        case "d6":
            from starcombat_tui.rules.d6 import sheet as d6

            return d6.ShipSheet
        case "momentum":
            from starcombat_tui.rules.momentum import sheet as momentum

            return momentum.ShipSheet
        case "platoon":
            from starcombat_tui.rules.platoon import sheet as platoon

            return platoon.UnitSheet
        case None:
            raise Refusal(f"The {name} rules keep no sheets in the library. Their units are written in the scenario.")
