"""A Prime roll as a row of the panel."""

from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6.points import helped_key
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.ui.fight.rows import Row, roll_row
from starcombat_tui.words import counted


def prime_row(fight: Fight, roll: Roll) -> Row:
    """With what Character Points have added; or the offer of one."""
    if roll.kind != "points":
        return roll_row(fight.boosted(roll))
    helped = fight.rolls.get(helped_key(roll))
    short = helped and helped.difficulty is not None and helped.difficulty - fight.boosted(helped).result
    left = fight.ships[roll.ship].person(roll.crew or "").character_points
    advice = "Type 1 if its die shows 3 or more, and 0 if not."
    advice += "" if left is None else f" {counted(left, 'point')} left."
    return roll_row(
        roll,
        needs=f"{short} short" if short and roll.total is None else "",
        chance=lambda: float(roll.dice.chance(1)),
        explain=lambda: [advice] if roll.total is None else [],
    )
