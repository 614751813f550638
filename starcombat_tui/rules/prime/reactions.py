"""Evading and angling shields: who does, when, and at what cost."""

from starcombat_tui.dice.odds import prime_leads_by
from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.arcs import angles_for
from starcombat_tui.rules.d6.attacks import SHIELDED_KINDS, weapon_of
from starcombat_tui.rules.prime.aiming import gunnery_roll, range_term
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.state import Attack
from starcombat_tui.rules.roster.reactions import Reaction, react
from starcombat_tui.words import counted, listed

_WORTH_A_TRY = 0.25


def _best_at(ship: Ship, skill: str) -> Crew | None:
    free = [each for each in ship.able_to_react(skill) if "full evade" not in each.tasks]
    return max(free, key=lambda each: ship.dice_left(each, skill, 1), default=None)


def evade(fight: Fight, attack: Attack) -> bool:
    """False while it is open."""
    ship = fight.ships[attack.target]
    if ship.sortie.evasion is not None or not ship.active or ship.idle or ship.unsteered:
        return True
    evading = next((each for each in ship.at_station("pilot") if "full evade" in each.tasks), None)
    pilot = evading or _best_at(ship, "piloting")
    if pilot is None:
        return True
    parts = ship.flying_parts(pilot, 0 if evading else 1)
    roll = fight.dice("evasion", ship, "Full Evade" if evading else "evade", parts, by=pilot.name, about=attack.key)
    if evading:
        made = fight.skill_roll(roll)
    else:
        helps = hit_chance(fight, attack, roll) < hit_chance(fight, attack)
        made = _react(fight, ship, pilot, roll, ship.orders.evade, helps)
    if made is None:
        return fight.declined(roll.key)
    if not evading:
        fight.spend_reaction(ship.id, pilot.name)
    fight.put(fight.ships[ship.id].with_sortie(evasion=made.result, full_evade=bool(evading)))
    return True


def hit_chance(fight: Fight, attack: Attack, evasion: Roll | None = None) -> float:
    """As things stand, or if the target makes this evade."""
    roll = fight.modified(gunnery_roll(fight, attack))
    if evasion is None:
        return roll.chance or 0
    others = (roll.difficulty or 0) - range_term(fight.ships[attack.ship], attack).value
    return prime_leads_by(roll.pool.dice, fight.modified(evasion).pool.dice, others, floor=1)


def shields(fight: Fight, attack: Attack) -> bool:
    """False while it is open."""
    ship, struck = fight.ships[attack.target], attack.sighting.struck
    kind, angles = weapon_of(fight, attack).kind, angles_for(ship, ship.orders.angles, struck)
    covered = struck in (ship.sortie.angles or {})
    if kind not in SHIELDED_KINDS or covered or struck not in angles or not ship.active or ship.idle:
        return True
    operator = _best_at(ship, "shields")
    if operator is None or f"angled/{attack.key}" in fight.answers:
        return True
    roll = fight.dice(
        "shields",
        ship,
        f"shields to the {listed(angles)}",
        ship.skill_parts(operator, "shields", 1),
        by=operator.name,
        about=attack.key,
        against=(Term(counted(len(angles), "arc"), 1 + len(angles)),),
    )
    made = _react(fight, ship, operator, roll, ship.orders.shields, (fight.modified(roll).chance or 0) >= _WORTH_A_TRY)
    if made is None:
        return fight.declined(roll.key)
    fight.first_time(f"angled/{attack.key}")
    fight.spend_reaction(ship.id, operator.name)
    if made.succeeded:
        fight.put(fight.ships[ship.id].with_sortie(angles=angles))
    return True


def _react(fight: Fight, ship: Ship, person: Crew, roll: Roll, order: Reaction, helps: bool) -> Roll | None:
    """None while it is open, and once it is declined."""
    wise = helps and bool(ship.sunk_skill(person) or not ship.sunk_skill(person, 1))
    order = "never" if order == "ask" and ship.sortie.declines else order
    return fight.with_points(react(fight, roll, order, wise, total_overrules=True))
