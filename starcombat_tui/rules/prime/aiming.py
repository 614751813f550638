"""What a gun can reach, and the roll that a shot needs."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6 import scale
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.state import Attack, Sighting

BANDS = ("point blank", "short", "medium", "long")
"""A band's difficulty is its place here, from 1."""


class Reach(NamedTuple):
    nearest: int
    short: int
    medium: int
    long: int

    def difficulty(self, distance: int) -> int | None:
        if distance < self.nearest:
            return 1
        return next((number for number, most in enumerate(self[1:], start=2) if distance <= most), None)


@lru_cache(maxsize=256)
def _read_reach(written: str) -> Reach:
    numbers = [int(number) for number in re.findall("[0-9]+", written)]
    return Reach(numbers[0], *numbers[-3:])


def reach_of(ship: Ship, name: str) -> Reach:
    """A weapon with no range has the usual one of its kind."""
    weapon = ship.weapon(name)
    usual = "3-15/35/75" if ship.sheet.scale_of(weapon) == "capital" else "1-3/12/25"
    return _read_reach(weapon.range or ("1/3/7" if weapon.kind == "torpedo" else usual))


def mounts_bearing(ship: Ship, weapon: str, seen: Sighting) -> int:
    """In one hex every arc bears, but a battery is still the guns of one."""
    mounts = ship.mounts(weapon)
    turrets = mounts.pop("turret", 0)
    if seen.distance:
        return turrets + mounts.get(seen.arc, 0)
    return turrets + (max(mounts.values(), default=0) if ship.capital else sum(mounts.values()))


def attack_on(
    fight: Fight, ship: Ship, gunner: Crew, weapon: str, target: Ship, seen: Sighting | None = None
) -> Attack:
    seen = seen or fight.sighting(ship, target)
    return Attack(
        key=f"{ship.id}/{gunner.name}/{gunner.fired}",
        ship=ship.id,
        by=gunner.name,
        weapon=weapon,
        target=target.id,
        sighting=seen,
        guns=mounts_bearing(ship, weapon, seen) if ship.capital else 1,
    )


def cannot_fire(ship: Ship, gunner: Crew) -> str | None:
    if not ship.active or ship.idle:
        return f"the ship {ship.idle if ship.active else f'is {ship.status}'}"
    if not gunner.able:
        return f"the gunner is {gunner.condition}"
    if not ship.weapons_of(gunner):
        return "the gunner is at no weapon"
    return "gunnery is below 1D" if ship.dice_left(gunner, "gunnery") < 1 else None


def why_not(fight: Fight, attack: Attack) -> str | None:
    ship, target, seen = fight.ships[attack.ship], fight.ships[attack.target], attack.sighting
    if reason := cannot_fire(ship, ship.person(attack.by)) or ship.weapon_fault(attack.weapon):
        return reason
    if attack.weapon not in ship.person(attack.by).stations:
        return "the gunner is at another station"
    if not (target.present and fight.opposed(ship, target)):
        return "the target is gone"
    if reach_of(ship, attack.weapon).difficulty(seen.distance) is None:
        return f"out of range at {seen.distance}"
    mounts = mounts_bearing(ship, attack.weapon, seen)
    if not mounts:
        return f"no arc to the {seen.arc}"
    if ship.weapon(attack.weapon).kind == "tractor" and scale.too_small(ship, ship.weapon(attack.weapon), target):
        return "the beam is too weak for a capital ship"
    taken = _other_gunners(fight, ship, attack) >= (1 if ship.capital else mounts)
    return "another gunner has that mount" if taken else None


def _other_gunners(fight: Fight, ship: Ship, attack: Attack) -> int:
    """Who else has fired these mounts this round."""
    anywhere = "turret" in ship.mounts(attack.weapon) or not attack.sighting.distance
    others = [each for each in ship.crew if each.name != attack.by and attack.weapon in each.stations]
    earlier = (fight.attacks.get(f"{ship.id}/{each.name}/{number}") for each in others for number in range(each.fired))
    same = [each for each in earlier if each and each.weapon == attack.weapon and each.outcome != "dropped"]
    return len({each.by for each in same if anywhere or each.sighting.arc == attack.sighting.arc})


def attacks_open_to(fight: Fight, ship: Ship, gunner: Crew, weapons: list[str]) -> Iterator[Attack]:
    """Legal or not: at the gunner's own target, then the ship's, and then the nearest."""
    for target in sorted(fight.enemies(ship), key=lambda enemy: enemy.id != gunner.target):
        for weapon in weapons:
            yield attack_on(fight, ship, gunner, weapon, target)


def usual_attack(fight: Fight, ship: Ship, gunner: Crew) -> Attack | None:
    for attack in attacks_open_to(fight, ship, gunner, ship.usual_weapons(gunner)):
        # A beam that already holds a ship keeps to it.
        holds = ship.weapon(attack.weapon).kind == "tractor" and any(
            each.held and each.held.ship == ship.id for each in fight.active
        )
        if not holds and not why_not(fight, attack):
            return attack
    return None


def range_term(ship: Ship, attack: Attack) -> Term:
    difficulty = reach_of(ship, attack.weapon).difficulty(attack.sighting.distance) or len(BANDS)
    return Term(BANDS[difficulty - 1] + (" range" if difficulty > 1 else ""), difficulty)


def scale_roll(fight: Fight, attack: Attack) -> Roll | None:
    """The starfighter's, against a capital-scale weapon."""
    ship, target = fight.ships[attack.ship], fight.ships[attack.target]
    if not scale.too_big(ship, ship.weapon(attack.weapon), target):
        return None
    return fight.dice("scale", target, f"scale against {ship.name}", scale.SCALE, about=attack.key)


def gunnery_roll(fight: Fight, attack: Attack) -> Roll:
    """With as much of its difficulty as has been rolled so far."""
    ship, target = fight.ships[attack.ship], fight.ships[attack.target]
    weapon, flown = ship.weapon(attack.weapon), target.sortie
    against = [range_term(ship, attack)]
    if flown.evasion is not None and flown.full_evade:
        against.append(Term("Full Evade", flown.evasion))
    elif flown.evasion is not None:
        against = [Term("evade", max(1, flown.evasion))]
    if weapon.kind == "torpedo" and flown.hexes > 2:
        against.append(Term(f"{flown.hexes} hexes flown", min(4, flown.hexes - 2)))
    if rolled := fight.rolls.get(f"scale/{attack.key}"):
        against.append(Term("scale", rolled.result))
    parts = ship.skill_parts(ship.person(attack.by), "gunnery") + ship.code_parts("fire control", weapon.fire_control)
    parts += scale.battery_parts(attack.guns) + scale.scale_parts(scale.too_small(ship, weapon, target))
    what = f"{attack.weapon} at {target.name}"
    return fight.dice("gunnery", ship, what, parts, by=attack.by, about=attack.key, against=tuple(against))
