"""What a gun can reach, and the roll that a shot needs."""

from collections.abc import Iterator

from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.arcs import Sighting, mounts_bearing
from starcombat_tui.rules.d6.attacks import gunnery_against, target_is_gone, target_larger_by
from starcombat_tui.rules.d6.weapon_ranges import BANDS, range_of
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.state import Attack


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
    ship, seen = fight.ships[attack.ship], attack.sighting
    if reason := cannot_fire(ship, ship.person(attack.by)) or ship.weapon_fault(attack.weapon):
        return reason
    if attack.weapon not in ship.person(attack.by).stations:
        return "the gunner is at another station"
    if target_is_gone(fight, attack):
        return "the target is gone"
    if range_of(ship, attack.weapon).band(seen.distance) is None:
        return f"out of range at {seen.distance}"
    mounts = mounts_bearing(ship, attack.weapon, seen)
    if not mounts:
        return f"no arc to the {seen.arc}"
    if ship.weapon(attack.weapon).kind == "tractor" and target_larger_by(fight, attack) > 0:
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
    """At the gunner's own target, then the ship's, and then the nearest. On a map, some illegal ones are left out."""
    loaded = sorted((name for name in weapons if not ship.weapon_fault(name)), key=lambda n: range_of(ship, n).long)
    reach = {arc: range_of(ship, name).long for name in loaded for arc in ship.mounts(name)}

    def bears(place: Hex) -> bool:
        there = ship.at.to(place)
        return there.length <= max(reach.get("turret", 0), reach.get(there.quarter(ship.facing), 0))

    for target in fight.enemies(ship, first=gunner.target, within=max(reach.values(), default=0), where=bears):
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
    """Point blank needs one success, and each band one more."""
    band = range_of(ship, attack.weapon).band(attack.sighting.distance)
    place = len(BANDS) - 1 if band is None else band
    return Term(BANDS[place] + (" range" if place else ""), place + 1)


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
    return gunnery_against(fight, attack, attack.key, against)
