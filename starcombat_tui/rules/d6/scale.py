"""Starfighters against capital ships, and guns that fire as a battery."""

from typing import Any

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.sheet import Weapon
from starcombat_tui.rules.d6.ship import D6Ship

SCALE = (Part("scale", 6),)

# Each step is worth one more pip than the last, from +2, with three pips to a die.
_BATTERY_STEPS = (2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 60, 90, 120, 180, 250)


def battery_bonus(guns: int) -> DieCode:
    steps = sum(guns >= step for step in _BATTERY_STEPS)
    return DieCode(*divmod(steps + 1, 3)) if steps else DieCode()


def too_small(ship: D6Ship[Any], weapon: Weapon, target: D6Ship[Any]) -> bool:
    """A starfighter-scale weapon against a capital ship."""
    return target.capital and ship.sheet.scale_of(weapon) != "capital"


def too_big(ship: D6Ship[Any], weapon: Weapon, target: D6Ship[Any]) -> bool:
    """A capital-scale weapon against a starfighter."""
    return not target.capital and ship.sheet.scale_of(weapon) == "capital"


def scale_parts(applies: bool) -> tuple[Part, ...]:
    return SCALE if applies else ()


def battery_parts(guns: int) -> tuple[Part, ...]:
    return (Part.of(f"{guns} guns", battery_bonus(guns)),) if guns > 1 else ()
