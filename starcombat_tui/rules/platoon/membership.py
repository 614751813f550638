"""Who is in command range, and so a member of its platoon."""

from dataclasses import replace

from starcombat_tui.rules.platoon import stunts
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.reach import distance
from starcombat_tui.rules.platoon.state import Unit
from starcombat_tui.rules.platoon.zones import on_card

OUT_OF_AMMO = "Out of ammo"


def command_range(unit: Unit, leader: Unit) -> int:
    return unit.has(stunts.WIRELESS) + leader.has(stunts.WIRELESS) + leader.has(stunts.BATTLEFIELD_GENIUS)


def counted_zone(fight: Fight, unit: Unit) -> str | None:
    """For an attack from above. A battery's units count as in their leader's zone, unless a stunt spreads them."""
    leader = fight.leader_of(unit) if on_card(unit.zone) and not unit.aircraft else None
    return leader.zone if leader and on_card(leader.zone) and not command_range(unit, leader) else unit.zone


def out_of_command(fight: Fight, unit: Unit) -> str | None:
    """Why it would fail the test of membership now."""
    if unit.aircraft:
        return None
    leader = fight.leader_of(unit)
    if leader is None:
        return "it has no leader"
    if bool(on_card(unit.zone)) != bool(on_card(leader.zone)):
        return "only one of it and its leader is on the card"
    # A battery needs no command range, so a stunt that gives some can take nothing from it.
    away = 0 if on_card(unit.zone) else distance(fight, unit.zone, leader.zone)
    if away > command_range(unit, leader):
        return "it is out of command range"
    return "OOC keeps it from its leader" if away and (unit.ooc or leader.ooc) else None


def test(fight: Fight, letter: str) -> None:
    for unit in fight.units_of(letter):
        if unit.member != (member := out_of_command(fight, unit) is None):
            fight.change(unit, member=member)


def cannot_adopt(fight: Fight, leader: Unit, unit: Unit) -> str | None:
    if not fight.leads(leader):
        return f"{leader.name} is not a leader"
    if unit.side != leader.side or unit.platoon == leader.platoon or not unit.active:
        return f"{unit.name} is not fighting in another platoon of its side"
    if unit.member:
        return f"{unit.name} is still a member of its own platoon"
    if on_card(unit.zone) or out_of_command(fight, replace(unit, platoon=leader.platoon)):
        return f"{unit.name} is out of its command range"
    return None


def adoptable(fight: Fight, leader: Unit) -> list[Unit]:
    return [unit for unit in fight.fielded if not unit.member and not cannot_adopt(fight, leader, unit)]


def aspects_of(fight: Fight, unit: Unit) -> list[str]:
    """Its own, its platoon's consequences, and the one that every unit has."""
    leader = fight.leader_of(unit)
    supplied = leader and leader.has(stunts.LOGISTICS_GENIUS)
    suffered = [each.aspect for each in fight.platoon_of(unit).consequences]
    return [*unit.sheet.aspects, *suffered, *([] if supplied else [OUT_OF_AMMO])]
