"""Where a shot goes, and what it needs."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part, Roll, Term
from starcombat_tui.rules.d6.attacks import gunnery_against, target_larger_by, weapon_of
from starcombat_tui.rules.d6.scale import scale_gap
from starcombat_tui.rules.d6.standing.orders import Shot
from starcombat_tui.rules.d6.weapon_ranges import BANDS, range_of
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.declare import torpedo_of
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import top_of
from starcombat_tui.rules.second_edition.mounts import take
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import Attack
from starcombat_tui.rules.second_edition.systems import working_systems

CALLED_DICE = {"section": 2, "subsection": 4, "spot": 8}


def usual_size(system: str) -> str:
    return "section" if system in ("drives", "maneuverability") else "subsection"


def can_be_called(ship: Ship, weapon: str) -> bool:
    return ship.weapon(weapon).kind in ("laser", "torpedo")


def shots_to_call(ship: Ship, gunner: Crew) -> list[Shot]:
    return [each for each in gunner.shots[gunner.fired :] if each.target and can_be_called(ship, each.weapon)]


def why_no_shot(fight: Fight, ship: Ship, gunner: Crew, shot: Shot) -> str | None:
    if not shot.target:
        return "holding fire"
    if reason := ship.barred(gunner):
        return f"{gunner.name} {reason}"
    if shot.weapon not in gunner.stations:
        return "the gunner is at another station"
    if ship.is_spent(shot.weapon, gunner.name):
        return f"its fire rate is {ship.weapon(shot.weapon).fire_rate}"
    return ship.weapon_fault(shot.weapon) or ("gunnery is below 1D" if ship.dice_left(gunner, "gunnery") < 1 else None)


def aimed(fight: Fight, ship: Ship, gunner: Crew, weapon: str, target: Ship, number: str) -> Attack | None:
    """None unless the target is in range and arc."""
    is_fair = (target.active or (target.present and target.id in ship.sortie.hulks)) and fight.opposed(ship, target)
    distance = fight.distance(ship, target)
    if not is_fair or distance > range_of(ship, weapon).long:
        return None
    if not (guns := ship.guns_bearing(weapon, fight.arc(ship, target), gunner.name)):
        return None
    can_call = gunner.aims_at and can_be_called(ship, weapon)
    is_called = (
        can_call and gunner.aims_at in working_systems(target) and scale_gap(ship, ship.weapon(weapon), target) >= 0
    )
    return Attack(
        ship=ship.id,
        by=gunner.name,
        weapon=weapon,
        target=target.id,
        guns=guns,
        number=number,
        distance=distance,
        struck=fight.arc(target, ship),
        aimed_at=gunner.aims_at if is_called else None,
    )


def _main_attack(fight: Fight, ship: Ship, gunner: Crew, shot: Shot, number: str) -> Attack | None:
    def at(target: Ship) -> Attack | None:
        is_unnamed = (
            not ship.player and target.capital and all(not each.weapon for each in ship.orders.shots_by(gunner.name))
        )
        torpedo = is_unnamed and torpedo_of(ship, gunner)
        first = torpedo and aimed(fight, ship, gunner, torpedo, target, number)
        return first or aimed(fight, ship, gunner, shot.weapon, target, number)

    named = fight.these(dict.fromkeys(filter(None, (shot.target, ship.orders.target))))
    if ship.weapon(shot.weapon).kind == "tractor":
        captives = [each for each in fight.roster if each.held and each.held[:3] == (ship.id, gunner.name, shot.weapon)]
        if captives:
            # It lets go of a captive only for a ship that it is told to take.
            return None if named[0] in captives else at(named[0])
    return next(filter(None, map(at, named)), None) or next(filter(None, map(at, fight.enemies(ship))), None)


def attacks_of(fight: Fight, ship: Ship, gunner: Crew, place: int) -> list[Attack]:
    """Of one of the gunner's shots. A battery that is split makes several."""
    shot = gunner.shots[place]
    main = _main_attack(fight, ship, gunner, shot, str(place))
    if not (shot.split and ship.capital):
        return [main] if main else []
    left, attacks = ship.free_mounts(shot.weapon, gunner.name), []
    shares = [
        (aimed(fight, ship, gunner, shot.weapon, fight.ships[share.target], f"{place}.{order}"), share.guns)
        for order, share in enumerate(shot.split, start=1)
    ]
    for attack, wanted in [*shares, (main, ship.guns(shot.weapon))]:
        if attack and (guns := sum(take(left, fight.arc(ship, fight.ships[attack.target]), wanted).values())):
            attacks.append(replace(attack, guns=guns))
    return sorted(attacks, key=lambda each: each.number)


def after_attacks(fight: Fight, ship: Ship, attacks: list[Attack]) -> Ship:
    """Those of one shot."""
    volley = [(fight.arc(ship, fight.ships[each.target]), each.guns) for each in attacks]
    return ship.after_shot(attacks[0].by, attacks[0].weapon, volley)


def range_term(fight: Fight, attack: Attack) -> Term:
    band = range_of(fight.ships[attack.ship], attack.weapon).band(attack.distance) or 0
    return Term(f"{BANDS[band]} range" if band else BANDS[0], top_of(band))


def torpedo_penalty(units: int) -> int:
    return 5 * max(0, min(4, units - 2))


def gunnery_roll(fight: Fight, attack: Attack) -> Roll:
    """With as much of its difficulty as has been rolled so far."""
    target, by_range = fight.ships[attack.target], range_term(fight, attack)
    against, sortie = [by_range], target.sortie
    if sortie.dodge is not None:
        dodged = [Term("full dodge" if target.dodges_fully else "dodge", sortie.dodge)]
        if (scale := sortie.scale_dodges.get(-target_larger_by(fight, attack))) is not None:
            dodged.append(Term("scale", scale))
        if target.dodges_fully:
            against += dodged
        elif not fight.state.dodge_floor or sum(each.value for each in dodged) >= by_range.value:
            against = dodged
    if weapon_of(fight, attack).kind == "torpedo" and (penalty := torpedo_penalty(target.units)):
        against.append(Term("target's speed", penalty))
    if attack.aimed_at and (called := fight.rolls.get(f"aim/{attack.key}")):
        against.append(Term(f"called shot at the {attack.aimed_at}", called.result))
    return gunnery_against(fight, attack, attack.key, against)


def called_roll(fight: Fight, attack: Attack) -> Roll:
    ship = fight.ships[attack.ship]
    parts = (Part("called shot", ship.person(attack.by).aim_dice),)
    return fight.dice("aim", ship, "called shot's difficulty", parts, by=attack.by, about=attack.key, scoring="sum")
