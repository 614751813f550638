"""Range and sight between units, and what they allow a weapon."""

from starcombat_tui.rules.platoon import stunts
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.skills import ANTI_AIR, DIRECT_FIRE, HAND_TO_HAND, INDIRECT_FIRE
from starcombat_tui.rules.platoon.state import Unit
from starcombat_tui.rules.platoon.zones import FAR, on_card

BEST_RANGE = {HAND_TO_HAND: 0, ANTI_AIR: 0, DIRECT_FIRE: 1, INDIRECT_FIRE: 2}
"""The shortest at which each skill works. Each zone past it costs one."""


def distance(fight: Fight, one: str | None, other: str | None) -> int:
    here, there = on_card(one), on_card(other)
    if here and there and here.platoon == there.platoon:
        return abs(here.number - there.number)
    return fight.map.ranges_from(one).get(other, FAR) if one and other and not (here or there) else FAR


def range_to(fight: Fight, unit: Unit, zone: str | None, *, aloft: bool = False) -> int:
    """`aloft` is for an aircraft over the zone."""
    return distance(fight, unit.zone, zone) + (unit.aircraft or aloft)


def sees_zone(fight: Fight, viewer: Unit, zone: str | None) -> bool:
    if not (viewer.zone and zone):
        return False
    here, there = on_card(viewer.zone), on_card(zone)
    if here or there:
        return bool(here and there and here.platoon == there.platoon)
    return viewer.aircraft or fight.map.sees(viewer.zone, zone)


def sees(fight: Fight, viewer: Unit, target: Unit) -> bool:
    return bool(target.aircraft and target.zone and viewer.zone) or sees_zone(fight, viewer, target.zone)


def betrayed(unit: Unit) -> bool:
    """Artillery that has fired can be traced without sight of it."""
    return unit.artillery and unit.fired


def spotter(fight: Fight, gun: Unit, zone: str | None, target: Unit | None) -> Unit | None:
    """A friend who can call artillery down on a unit, or on a zone."""
    marks = [target] if target else [unit for unit in fight.fielded if unit.zone == zone]
    traced = any(map(betrayed, marks))
    for unit in fight.fielded:
        in_touch = unit.member and not unit.ooc and fight.friendly(gun.side, unit.side)
        if in_touch and (traced or (sees(fight, unit, target) if target else sees_zone(fight, unit, zone))):
            return unit
    return None


def range_penalty(fight: Fight, unit: Unit, skill: str, zone: str | None) -> int:
    if unit.artillery:
        return 0
    leader = fight.leader_of(unit) if unit.member else None
    ignored = unit.has(stunts.LONG_RANGE) + (leader.has(stunts.TACTICAL_GENIUS) if leader else 0)
    return max(0, range_to(fight, unit, zone, aloft=skill == ANTI_AIR) - BEST_RANGE[skill] - ignored)


def cannot_reach(fight: Fight, unit: Unit, skill: str, zone: str | None, target: Unit | None = None) -> str | None:
    """Why an attack skill cannot be used on a unit, or on a zone."""
    name = target.name if target else zone
    away = range_to(fight, unit, zone, aloft=skill == ANTI_AIR)
    if skill == HAND_TO_HAND and away:
        return f"{name} is too far for {skill}"
    if away < BEST_RANGE[skill] and not unit.artillery:
        return f"{name} is too near for {skill}"
    if skill == DIRECT_FIRE and not sees_zone(fight, unit, zone):
        return f"{name} is out of sight"
    if unit.artillery and not spotter(fight, unit, zone, target):
        return f"no spotter sees {name}"
    return None
