"""Evasion and shields: who reacts, when, and at what cost."""

from starcombat_tui.engine.prompts import NO
from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.attacks import SHIELDED_KINDS, weapon_of
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.pools import flying_parts
from starcombat_tui.rules.first_edition.ranges import SHIELD_DIFFICULTY
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Attack
from starcombat_tui.rules.roster.reactions import Reaction, react

_RANGE_TERMS = {band: Term(f"{band} range", needed) for band, needed in SHIELD_DIFFICULTY.items()}


def best_at(ship: Ship, skill: str) -> Crew | None:
    """Of those at the skill's station, the one with the most dice left for a reaction, if that is 1D or more."""
    able = ship.able_to_react(skill)
    if len(able) < 2:
        return able[0] if able else None
    picked = [person for person in able if skill == "piloting" and person.name == ship.orders.evader]

    def strength(person: Crew) -> tuple[int, int]:
        return ship.dice_left(person, skill, 1), ship.skill(person, skill).pips * (1 + person.force)

    return max(picked or able, key=strength)


def evader(ship: Ship) -> Crew | None:
    if not ship.active or ship.ionized or ship.held or "thrusters" in ship.systems_out:
        return None
    return best_at(ship, "piloting")


def shield_operator(ship: Ship) -> Crew | None:
    return best_at(ship, "shields") if ship.active and ship.shields.dice >= 1 else None


def can_be_shielded(fight: Fight, attack: Attack) -> bool:
    return weapon_of(fight, attack).kind in SHIELDED_KINDS


def is_shielded(fight: Fight, attack: Attack) -> bool:
    attempt = fight.made("shields", attack.key)
    return bool(attempt and attempt.succeeded)


def would_lose(fight: Fight, ship: Ship, person: Crew) -> str | None:
    """The skill of a declared action still to come that one more reaction would cut below 1D."""
    aiming = ship.dice_left(person, "gunnery") == 1 and any(
        attack.outcome is None and (attack.ship, attack.by) == (ship.id, person.name)
        for attack in fight.attacks.values()
    )
    for skill in ["gunnery"] * aiming + person.skills_to_come:
        if ship.dice_left(person, skill) >= 1 > ship.dice_left(person, skill, 1):
            return skill
    return None


def evade(fight: Fight, ship: Ship) -> Crew | None:
    """Settle a ship's evasion for this segment. Returns the pilot who has yet to answer or roll, if any."""
    key = fight.key("evasion", ship.id)
    if key in fight.rolls or fight.declined(key):
        return None
    pilot = evader(ship)
    if pilot is None:
        return None
    roll = fight.dice("evasion", ship, "evade", flying_parts(ship, pilot), by=pilot.name)
    return None if _react(fight, ship, pilot, roll, ship.orders.evade) else pilot


def angle_shields(fight: Fight, target: str, incoming: list[Attack], busy: Crew | None) -> bool:
    """Settle a shield attempt against each shot, one after another. False while one is open."""
    if not fight.ships[target].sheet.shields.dice:
        return True
    for attack in incoming:
        key = fight.key("shields", attack.key)
        if key in fight.rolls or fight.declined(key) or not can_be_shielded(fight, attack):
            continue
        ship = fight.ships[target]
        operator = shield_operator(ship)
        if operator is None or ship.orders.shields == "never":
            return True
        roll = shield_roll(fight, ship, operator, attack)
        hopeless = fight.modified(roll).chance == 0
        if hopeless and ship.orders.shields != "always":
            fight.answers[key] = NO
            if ship.player and fight.first_time(fight.key("hopeless", target)):
                fight.log(f"{roll.who} leaves the shields: {roll.pool} cannot make {roll.difficulty}.")
        elif (busy and busy.name == operator.name) or not _react(fight, ship, operator, roll, ship.orders.shields):
            return False
    return True


def shield_roll(fight: Fight, ship: Ship, operator: Crew, attack: Attack) -> Roll:
    return fight.dice(
        "shields",
        ship,
        f"shields against {fight.ships[attack.ship].name}",
        ship.skill_parts(operator, "shields", 1),
        by=operator.name,
        about=attack.key,
        against=(_RANGE_TERMS[attack.band],),
    )


def _react(fight: Fight, ship: Ship, person: Crew, roll: Roll, order: Reaction) -> bool:
    """True once it has been rolled or passed over."""
    made = react(fight, roll, order, not would_lose(fight, ship, person), total_overrules=False)
    if made:
        fight.spend_reaction(ship.id, person.name)
    return bool(made) or fight.declined(roll.key)
