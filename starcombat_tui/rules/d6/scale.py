"""Ships of different sizes, and guns that fire as a battery."""

from functools import lru_cache
from typing import Any

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.fields import SCALE_DICE
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.weapon import Weapon

# Each step is worth one more pip than the last, from +2, with three pips to a die.
_BATTERY_STEPS = (2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 60, 90, 120, 180, 250)


def battery_bonus(guns: int) -> DieCode:
    steps = sum(guns >= step for step in _BATTERY_STEPS)
    return DieCode(*divmod(steps + 1, 3)) if steps else DieCode()


@lru_cache(maxsize=256)
def battery_parts(guns: int) -> tuple[Part, ...]:
    return (Part.of(f"{guns} guns", battery_bonus(guns)),) if guns > 1 else ()


def scale_gap(ship: D6Ship[Any], weapon: Weapon, target: D6Ship[Any]) -> int:
    """How many dice larger the target's scale is than the weapon's."""
    return SCALE_DICE[target.sheet.scale] - SCALE_DICE[ship.sheet.scale_of(weapon)]


def scale_parts(dice: int) -> tuple[Part, ...]:
    return (Part("scale", dice),) if dice > 0 else ()
