"""The parts of a D6 ship's account that every edition words alike."""

from collections.abc import Callable, Iterable
from typing import Any

from starcombat_tui.engine.account import Harm, Looks, Shape
from starcombat_tui.rules.d6.crew import D6Crew
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.weapon import Weapon
from starcombat_tui.rules.roster.combatant import DESTROYED
from starcombat_tui.words import counted, folded


def looks_with(ship: D6Ship[Any], troubles: Iterable[object]) -> Looks:
    """Of `troubles`, the game's own, only the strings count."""
    if ship.wrecked:
        return Looks(ship.status, "destroyed" if ship.status == DESTROYED else "serious")
    words = [not ship.active and ship.status, ship.damage != "none" and f"{ship.damage} damage", *troubles]
    said = _phrases([*words, ship.held and "held"])
    harm: Harm = "light" if ship.active and ship.damage == "light" else "serious" if said else "none"
    return Looks(said or "undamaged", harm)


def weapon_list(ship: D6Ship[Any], codes: Callable[[Weapon], str]) -> str:
    left = {name: f" ({rounds} left)" for name, rounds in ship.ammo.items()}
    return ", ".join(f"{each.title} {codes(each)}{left.get(each.name, '')}" for each in ship.sheet.weapons)


def person_facts(person: D6Crew, *, acting: bool = True, trouble: object = "", character_points: bool = True) -> str:
    return _phrases(
        [
            person.condition,
            acting and person.count > 1 and f"{person.count} actions, −{person.count - 1}D",
            trouble,
            person.force and "using the Force",
            person.force_points is not None and counted(person.force_points, "Force point"),
            character_points
            and person.character_points is not None
            and counted(person.character_points, "Character Point"),
        ]
    )


def _phrases(words: Iterable[object]) -> str:
    return ", ".join(word for word in words if isinstance(word, str) and word)


def shape_of(ship: D6Ship[Any]) -> Shape:
    """In disguise, it is only as large as it looks."""
    if ship.capital:
        return "capital"
    if "tie" in folded(ship.sheet.name).replace("/", " ").split() and not ship.real_name:
        return "tie"
    is_roomy = len(ship.sheet.crew) > 3 or ship.sheet.hull.dice > 4 or ship.sheet.maneuverability.dice < 1
    return "freighter" if is_roomy else "fighter"
