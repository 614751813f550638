"""A weapon's ranges in units or hexes, written like 1-3/12/25."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from starcombat_tui.rules.d6.fields import is_capital
from starcombat_tui.rules.d6.ship import D6Ship

BANDS = ("point blank", "short", "medium", "long")


class WeaponRange(NamedTuple):
    nearest: int
    short: int
    medium: int
    long: int

    def band(self, distance: int) -> int | None:
        """Its place among BANDS, or None if that is out of range."""
        if distance < self.nearest:
            return 0
        return next((place for place, most in enumerate(self[1:], start=1) if distance <= most), None)


USUAL_RANGE = WeaponRange(1, 3, 12, 25)


@lru_cache(maxsize=256)
def _read(written: str) -> WeaponRange:
    numbers = [int(number) for number in re.findall("[0-9]+", written)]
    return WeaponRange(numbers[0], *numbers[-3:])


def range_of(ship: D6Ship[Any], name: str) -> WeaponRange:
    """A weapon with no range has the usual one of its kind."""
    weapon = ship.weapon(name)
    if weapon.range or weapon.kind == "torpedo":
        return _read(weapon.range or "1/3/7")
    return _read("3-15/35/75") if is_capital(ship.sheet.scale_of(weapon)) else USUAL_RANGE
