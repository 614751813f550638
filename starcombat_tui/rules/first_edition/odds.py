"""The chances behind rolls that meet another roll and so have no fixed difficulty."""

from fractions import Fraction
from typing import NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.odds import at_least, leads_by, outcomes
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.first_edition import damage_tables, fire
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.speed import speed_rolls, tie_goes_to
from starcombat_tui.rules.first_edition.state import Attack


def standing(fight: Fight, roll: Roll) -> DieCode:
    """A roll as far as it is known: its total if it has been made, and its pool if not."""
    made = fight.rolls.get(roll.key)
    return DieCode(0, made.result) if made else fight.modified(roll).pool


def race_chance(fight: Fight, ships: list[Ship], others: list[Ship], before: Roll | None = None) -> float:
    """That the first formation moves the range its way: now, or as it stood `before` a roll that has been made."""
    keys = list(fight.rolls)
    later = keys[keys.index(before.key) :] if before and before.key in keys else []

    def known(group: list[Ship]) -> DieCode:
        rolls = speed_rolls(fight, group)
        return sum((roll.pool if roll.key in later else standing(fight, roll) for roll in rolls), DieCode())

    return float(leads_by(known(ships), known(others), 0 if tie_goes_to(ships, others) > 0 else 1))


def hit_chance(fight: Fight, attack: Attack, evasion: DieCode | None = None) -> float:
    """That a shot hits, counting the target's rolls that are still to be made."""
    roll = fight.modified(fire.gunnery_roll(fight, attack))
    unrolled = [standing(fight, each) for each in fire.obstacles(fight, attack) if each.key not in fight.rolls]
    return float(leads_by(roll.pool, sum(unrolled, evasion or DieCode()), roll.difficulty or 0))


class Results(NamedTuple):
    """The chances that a damage roll is below the hull roll, or covers it once, twice or three times."""

    below: float
    once: float
    twice: float
    thrice: float


def damage_chances(damage: DieCode, hull: DieCode) -> Results:
    covers = [Fraction(1)]
    for times in range(1, len(damage_tables.RESULTS)):
        ways = sum((number * at_least(damage, times * max(1, total)) for total, number in outcomes(hull)), Fraction())
        covers.append(ways / 6**hull.dice)
    return Results(*(float(this - more) for this, more in zip(covers, [*covers[1:], Fraction()], strict=True)))
