"""Rolls that cannot change anything. The rules still ask for them; the screen spares the table."""

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.prompts import APP_ROLLS, Futility, OpenRoll
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.first_edition import damage, damage_tables, fire, odds, points
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.state import Attack


def futility(fight: Fight, prompt: OpenRoll) -> Futility | None:
    roll = prompt.roll
    if prompt.ahead or roll.kind == "check":
        return None
    if prompt.optional:
        shots = [each for each in fight.attacks.values() if each.target == roll.ship and each.outcome is None]
        shots = [each for each in shots if roll.kind == "evasion" or fight.key("shields", each.key) == roll.key]
        # One step passes over them all, since a swarm can bring dozens.
        hopeless = shots and not any(can_hit(fight, each) for each in shots)
        return Futility("the shot cannot hit", ("decline", roll.ship, "hopeless")) if hopeless else None
    if roll.difficulty is not None and _span(roll.pool)[1] + points.reach(fight, roll) < roll.difficulty:
        return Futility("cannot hit" if roll.kind == "gunnery" else "cannot succeed")
    if roll.kind in ("hazard", "repair") and _span(roll.pool)[0] >= (roll.difficulty or 0):
        return Futility("cannot fail", ("answer", roll.key, APP_ROLLS))
    if roll.kind in ("damage", "impact", "hull") and _is_foregone(fight, roll):
        return Futility("the result is certain", ("answer", roll.key, APP_ROLLS))
    return None


def _span(code: DieCode) -> tuple[int, int]:
    return code.dice + code.pips, 6 * code.dice + code.pips


def can_hit(fight: Fight, attack: Attack) -> bool:
    """Even if the target's rolls that are still to come are as low as can be."""
    roll = fight.modified(fire.gunnery_roll(fight, attack))
    to_come = sum(
        _span(fight.modified(each).pool)[0] for each in fire.obstacles(fight, attack) if each.key not in fight.rolls
    )
    return _span(roll.pool)[1] + points.reach(fight, roll) >= (roll.difficulty or 0) + to_come


def _is_foregone(fight: Fight, roll: Roll) -> bool:
    for hit in fight.hits.values():
        rolls = damage.damage_rolls(fight, hit) if hit.result is None else []
        if roll.key in (each.key for each in rolls):
            blow, hull = (_span(odds.standing(fight, each)) for each in rolls)
            return damage_tables.times_hull(blow[0], hull[1]) == damage_tables.times_hull(blow[1], hull[0])
    return False
