"""The rule sets, by name. Each is imported only when a fight needs it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from starcombat_tui.refusal import Refusal
from starcombat_tui.words import hint, quoted

if TYPE_CHECKING:
    from starcombat_tui.engine.ruleset import RuleSet

DEFAULT_RULES = "d6-1e"
PACKAGES = {"d6-1e": "first_edition"}


def rule_set(name: str) -> "RuleSet[Any]":
    package = PACKAGES.get(name.strip().lower())
    if package is None:
        raise Refusal(f"{quoted(name)} is not a rule set that this Starcombat knows. {hint(name, PACKAGES)}")
    rules: RuleSet[Any] = import_module(f"{__name__}.{package}.ruleset").RULES
    return rules
