"""Range and sight between units, and what they allow a weapon."""

from collections.abc import Iterator, Sequence

from starcombat_tui.rules.platoon import stunts
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.skills import ANTI_AIR, DIRECT_FIRE, HAND_TO_HAND, INDIRECT_FIRE
from starcombat_tui.rules.platoon.state import Unit
from starcombat_tui.rules.platoon.zones import FAR, on_card
from starcombat_tui.rules.roster.combatant import names

BEST_RANGE = {HAND_TO_HAND: 0, ANTI_AIR: 0, DIRECT_FIRE: 1, INDIRECT_FIRE: 2}
"""The shortest at which each skill works. Each zone past it costs one."""
NO_SPOTTER = "no spotter"


def distance(fight: Fight, one: str | None, other: str | None) -> int:
    here, there = on_card(one), on_card(other)
    if here and there and here.platoon == there.platoon:
        return abs(here.number - there.number)
    return fight.map.ranges_from(one).get(other, FAR) if one and other and not (here or there) else FAR


def range_to(fight: Fight, unit: Unit, zone: str | None, *, aloft: bool = False) -> int:
    """`aloft` is for an aircraft over the zone."""
    return distance(fight, unit.zone, zone) + (unit.aircraft or aloft)


def _under_one_sky(one: str, other: str) -> bool:
    """Both are on the map, or both on one card."""
    here, there = on_card(one), on_card(other)
    return (here and here.platoon) == (there and there.platoon)


def sees_zone(fight: Fight, viewer: Unit, zone: str | None, *, aloft: bool = False) -> bool:
    if not (viewer.zone and zone and _under_one_sky(viewer.zone, zone)):
        return False
    return aloft or viewer.aircraft or bool(on_card(zone)) or fight.map.sees(viewer.zone, zone)


def sees(fight: Fight, viewer: Unit, target: Unit) -> bool:
    return sees_zone(fight, viewer, target.zone, aloft=target.aircraft)


def betrayed(unit: Unit) -> bool:
    """Artillery that has fired can be traced without sight of it."""
    return unit.artillery and unit.fired


def in_touch(unit: Unit) -> bool:
    """It can call artillery down."""
    return unit.member and not unit.ooc


def why_out_of_touch(units: Sequence[Unit]) -> list[str]:
    """Of those that are. The cause comes first, since a narrow list cuts off the rest."""
    jammed, strays = [unit for unit in units if unit.ooc], [unit for unit in units if not (unit.member or unit.ooc)]
    causes = (("OOC on", jammed), ("non-members" if len(strays) > 1 else "non-member", strays))
    return [f"{cause} {names(each)}" for cause, each in causes if each]


def _onlookers(fight: Fight, gun: Unit, zone: str | None, target: Unit | None) -> Iterator[Unit]:
    """The gun's friends that see a unit, or a zone."""
    marks = [target] if target else [unit for unit in fight.fielded if unit.zone == zone]
    traced, aloft = any(map(betrayed, marks)), bool(target and target.aircraft)
    for unit in fight.fielded:
        if fight.friendly(gun.side, unit.side) and (traced or sees_zone(fight, unit, zone, aloft=aloft)):
            yield unit


def spotter(fight: Fight, gun: Unit, zone: str | None, target: Unit | None) -> Unit | None:
    """A friend who can call artillery down on a unit, or on a zone."""
    return next((unit for unit in _onlookers(fight, gun, zone, target) if in_touch(unit)), None)


def observers(fight: Fight, gun: Unit) -> list[Unit]:
    """Its friends on the map, whether or not they are in touch."""
    return [unit for unit in fight.fielded if not on_card(unit.zone) and fight.friendly(gun.side, unit.side)]


def lacks_spotter(fight: Fight, gun: Unit, zone: str | None, target: Unit | None = None) -> str | None:
    """Why it has none for a unit, or for a zone."""
    if spotter(fight, gun, zone, target):
        return None
    if cut_off := list(_onlookers(fight, gun, zone, target)):
        return f"{NO_SPOTTER}: {'; '.join(why_out_of_touch(cut_off))}"
    name = target.name if target else zone
    if on_card(zone):
        return f"{NO_SPOTTER}: {name} {'has not fired' if target and target.artillery else 'is off the map'}"
    if not observers(fight, gun):
        return f"{NO_SPOTTER}: no friend is on the map"
    return f"{NO_SPOTTER} sees {name}: no friend has a line of sight to {zone if target else 'it'}"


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
    return lacks_spotter(fight, unit, zone, target) if unit.artillery else None
