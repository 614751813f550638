"""Starfighters against capital ships, and guns that fire as a battery."""

from starcombat_tui.dice.code import DieCode

SCALE_GAP = DieCode(6)

# Each step is worth one more pip than the last, from +2, with three pips to a die.
_BATTERY_STEPS = (2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 60, 90, 120, 180, 250)


def battery_bonus(guns: int) -> DieCode:
    steps = sum(guns >= step for step in _BATTERY_STEPS)
    return DieCode(*divmod(steps + 1, 3)) if steps else DieCode()
