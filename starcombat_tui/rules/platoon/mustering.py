"""Putting units into platoons and onto the map."""

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon import aircraft, lettering, stunts
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.maneuvers import place
from starcombat_tui.rules.platoon.moving import make_contact, tell_of_contact
from starcombat_tui.rules.platoon.reach import distance
from starcombat_tui.rules.platoon.state import PlacedAspect, Platoon, Unit
from starcombat_tui.rules.platoon.zones import on_card
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.words import folded

PREPARED_ZONES = 2


def form_platoon(fight: Fight, side: str, name: str = "") -> Platoon:
    """The side's platoon of that name, which is made if it is not there."""
    for platoon in fight.platoons.values():
        if platoon.side == side and name and folded(platoon.name) == folded(name):
            return platoon
    platoon = lettering.new_platoon(fight, side, name)
    fight.platoons[platoon.letter] = platoon
    return platoon


def usual_platoon(fight: Fight, unit: Unit, among: list[Unit]) -> Platoon:
    """Its side's latest of the same arm. A leader starts a new one unless that has none, and an aircraft takes any."""
    unknown = {each.platoon for each in fight.roster} - {each.platoon for each in among}
    for platoon in reversed([each for each in fight.platoons.values() if each.letter not in unknown]):
        units = [each for each in among if each.platoon == platoon.letter and each.in_fight]
        led = unit.sheet.leader and any(each.sheet.leader for each in units)
        same_arm = unit.aircraft or all(each.artillery == unit.artillery for each in units if not each.aircraft)
        if platoon.side == unit.side and same_arm and not led:
            return platoon
    return form_platoon(fight, unit.side)


def transfer(fight: Fight, unit: Unit, letter: str) -> Unit:
    number = 1 + max((each.number for each in fight.ships.values() if each.platoon == letter), default=0)
    zone = fight.card_zones(letter)[0] if on_card(unit.zone) and not unit.aircraft else unit.zone
    return lettering.settle(fight, fight.change(unit, platoon=letter, number=number, zone=zone))


def enrol(fight: Fight, unit: Unit, platoon: Platoon) -> Unit:
    return transfer(fight, fight.change(unit, awaited=True), platoon.letter)


def take_the_field(fight: Fight, unit: Unit) -> None:
    """The first time that it comes into the fight. Until then, nothing of it counts."""
    unit = fight.ships[unit.id]
    if unit.awaited:
        fight.add_fate(unit.platoon, unit.sheet.fate_points)
        _range_in(fight, unit, [zone for zone in unit.prepared if zone in fight.map.named])
        lettering.settle(fight, fight.change(unit, awaited=False, prepared=()))


def station(fight: Fight, unit: Unit, zone: str) -> Unit:
    card = on_card(zone)
    if unit.aircraft:
        return aircraft.fly_in(fight, unit, zone)
    if unit.artillery and not card:
        raise Refusal(f"{unit.name} is artillery, which stays on its battery card. Write card, or card 2.")
    if card and card.platoon != unit.platoon:
        raise Refusal(f"{unit.name} can be only on its own platoon's card.")
    return fight.change(unit, zone=zone)


def usual_zone(fight: Fight, unit: Unit, among: list[Unit]) -> str:
    """With its platoon, or else with its side, or else as far from the enemy as the map allows."""
    mates = [each for each in among if each.platoon == unit.platoon and not each.aircraft]
    mates.sort(key=lambda each: not each.sheet.leader)
    head, troops = mates[0], [each for each in mates if not each.sheet.leader]
    if head.sheet.leader and (head.zone or head.artillery):
        battery = head.artillery or bool(on_card(head.zone))
    else:
        battery = bool(troops) and all(each.artillery for each in troops)
    carded = battery or unit.artillery
    beside = next((each.zone for each in mates if each.zone and bool(on_card(each.zone)) == carded), None)
    if beside or carded:
        return beside or fight.card_zones(unit.platoon)[0]
    ground = [each for each in among if each.zone in fight.map.named and not each.aircraft]
    if friend := next((each.zone for each in ground if each.side == unit.side), None):
        return friend
    objective = fight.state.objective
    if objective and unit.side == fight.state.defender:
        return objective
    taken = [each.zone for each in ground] + ([objective] if objective else [])
    return max(fight.map.named, key=lambda zone: min((distance(fight, zone, each) for each in taken), default=0))


def prepare_positions(fight: Fight, unit: Unit, zones: list[str]) -> None:
    """Those that are not named are the most central."""
    central = sorted(fight.map.named, key=lambda zone: sum(distance(fight, zone, other) for other in fight.map.named))
    zones = list(dict.fromkeys([*zones, *central]))[: PREPARED_ZONES * unit.has(stunts.PREPARED_POSITIONS)]
    if unit.unseen:
        fight.change(unit, prepared=tuple(zones))
    else:
        _range_in(fight, unit, zones)


def _range_in(fight: Fight, unit: Unit, zones: list[str]) -> None:
    for zone in zones:
        place(fight, PlacedAspect(zone=zone, name="Ranged", side=unit.side, prepared=True))


def platoon_faults(fight: Fight, letter: str) -> list[str]:
    """How it breaks the rules for building a platoon. It can be played all the same."""
    units = [unit for unit in fight.roster if unit.platoon == letter and not unit.aircraft]
    leaders = [unit for unit in units if unit.sheet.leader]
    if units and not leaders:
        return ["It has no leader, so none of its units is a member."]
    if len(leaders) > 1:
        return [f"A platoon has one leader, and it has {names(leaders)}. The first commands."]
    apart = [unit for unit in units if bool(on_card(unit.zone)) != bool(on_card(leaders[0].zone))]
    return [f"A battery and its leader share the card, so these are not members: {names(apart)}."] if apart else []


def warn_of_faults(fight: Fight, units: list[Unit]) -> None:
    for unit in {unit.sheet.digest: unit for unit in reversed(units)}.values():
        if faults := unit.sheet.faults():
            fight.log(f"{unit.name} is kept as written. {' '.join(faults)}", "warning", secret=True)
    for letter in dict.fromkeys(unit.platoon for unit in units):
        for fault in platoon_faults(fight, letter):
            fight.log(f"{fight.platoons[letter].name} is kept as written. {fault}", "warning", secret=True)


def meet(fight: Fight, units: list[Unit]) -> None:
    """Those that are put down among enemies are spotted, as if they had moved there."""
    for unit in {(unit.side, unit.zone): unit for unit in units if unit.active and not unit.aircraft}.values():
        here = [
            each for each in fight.fielded if (each.side, each.zone) == (unit.side, unit.zone) and not each.aircraft
        ]
        tell_of_contact(fight, make_contact(fight, here, unit.zone or ""))
