"""The rule sets by name. `registry` loads one; nothing here does, so the home screen opens at once."""

from typing import Literal, NamedTuple

from starcombat_tui.refusal import Refusal
from starcombat_tui.words import folded, hint, quoted

SheetFamily = Literal["d6", "momentum", "platoon"]


class GameInfo(NamedTuple):
    name: str
    sheets: SheetFamily | None
    """Which of the library's files it plays with."""
    title: str
    blurb: str
    strands: bool = False
    """A ship whose faults stop it is dead in space, and takes no part."""


DEFAULT_RULES = "d6-1e"
EDITIONS = (DEFAULT_RULES, "d6-2e")
"""Those of the main game. A campaign plays one of them."""
GAMES = {
    each.name: each
    for each in (
        GameInfo("d6-1e", "d6", "D6 first edition", "Star Wars starships in range bands, with no map."),
        GameInfo(
            "d6-2e", "d6", "D6 second edition", "Revised and Expanded: the wild die, turns and arcs.", strands=True
        ),
        GameInfo("d6-prime", "d6", "D6 Prime", "The same ships in a dogfight, on hexes or on your own mat."),
        GameInfo("momentum", "momentum", "Momentum", "Vector movement on hexes, with d10 pools and ten phases."),
        GameInfo("tournament", None, "Tournament", "Moderate volleys by e-mail, from lists of dice."),
        GameInfo("platoon", "platoon", "Platoon", "Diaspora's ground game, on a map of zones."),
    )
}


def game(name: str) -> GameInfo:
    for key, found in GAMES.items():
        if folded(key) == folded(name.rstrip(".")):
            return found
    raise Refusal(f"{quoted(name)} is not a rule set that this Starcombat knows. {hint(name, GAMES)}")


def rules_with_sheets(family: SheetFamily) -> tuple[str, ...]:
    return tuple(name for name, each in GAMES.items() if each.sheets == family)
