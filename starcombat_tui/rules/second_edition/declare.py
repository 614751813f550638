"""Turning standing orders into this round's actions. Their number is settled before initiative."""

from collections import Counter
from collections.abc import Collection

from starcombat_tui.engine.frozen import replace
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.crew import SKILL_STATION
from starcombat_tui.rules.d6.standing.declare import (
    armed_orders,
    ordered_shots,
    refuse_overload,
    shots_less,
    trimmed,
    usual_weapons,
)
from starcombat_tui.rules.d6.standing.orders import Shot, ShotOrder
from starcombat_tui.rules.second_edition.crew import TASK_SKILL, Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.pace import can_dodge_fully, planned_speed
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.speeds import is_an_action
from starcombat_tui.words import counted


def _with_torpedoes(fight: Fight, ship: Ship) -> Ship:
    """Against a capital ship, a GM's gunner who has nothing else fires them unasked."""
    target = fight.ships.get(ship.orders.target or "")
    if ship.player or not (target and target.capital):
        return ship
    shots = tuple(
        order
        if order.weapon or usual_weapons(ship, ship.person(order.by))
        else replace(order, weapon=torpedo_of(ship, ship.person(order.by)))
        for order in ship.orders.shots
    )
    return ship.with_orders(shots=shots)


def torpedo_of(ship: Ship, gunner: Crew) -> str | None:
    """One that they can fire now."""
    tubes = (name for name in ship.weapons_of(gunner) if ship.weapon(name).kind == "torpedo")
    loaded = (name for name in tubes if not ship.weapon_fault(name) and ship.free_mounts(name, gunner.name))
    return next((name for name in loaded if not ship.is_spent(name, gunner.name)), None)


def _left_waiting(ship: Ship, armed: list[ShotOrder]) -> set[tuple[str, str]]:
    """Weapons, each with a gunner for whom no mount is loaded. Those whose own is reloading are the first to wait."""
    waiting: set[tuple[str, str]] = set()
    for weapon in {each.weapon for each in ship.in_use}:
        reloading = {each.by for each in ship.in_use if each.weapon == weapon}
        ordered = dict.fromkeys(each.by for each in armed if each.weapon == weapon)
        gunners = sorted((name for name in ordered if not ship.barred(ship.person(name))), key=reloading.__contains__)
        waiting |= {(weapon, name) for name in gunners[sum(ship.free_mounts(weapon, None).values()) :]}
    return waiting


def why_no_more(ship: Ship, weapon: str, own: int, in_all: int, *, waiting: bool) -> str | None:
    """Why a gunner with so many shots of it declared, of so many aboard, cannot have another."""
    fitted = ship.weapon(weapon)
    if waiting or (fitted.shots_a_round is not None and own >= fitted.shots_a_round):
        return f"its fire rate is {fitted.fire_rate}"
    return f"it has {counted(ship.ammo[weapon], 'round')} left" if in_all >= ship.ammo.get(weapon, in_all + 1) else None


def _shots(fight: Fight, ship: Ship, cut: dict[str, str]) -> dict[str, tuple[Shot, ...]]:
    """By gunner. `cut` is told why any of them has fewer than was ordered."""
    armed = armed_orders(_with_torpedoes(fight, ship))
    in_all: Counter[str] = Counter()
    waiting = _left_waiting(ship, armed)
    found: dict[str, tuple[Shot, ...]] = {}
    for person in ship.crew:
        wanted = ordered_shots(ship, person, armed)
        if wanted and (reason := ship.barred(person)):
            cut[person.name] = reason
            continue
        for shot in wanted:
            own = sum(each.weapon == shot.weapon for each in found.get(person.name, ()))
            if reason := why_no_more(
                ship, shot.weapon, own, in_all[shot.weapon], waiting=(shot.weapon, person.name) in waiting
            ):
                cut[person.name] = f"cannot fire {shot.weapon} so often: {reason}"
            else:
                found[person.name] = (*found.get(person.name, ()), shot)
                in_all[shot.weapon] += 1
    return found


def _flying_tasks(fight: Fight, ship: Ship) -> tuple[bool, tuple[str, ...]]:
    """Whether it moves, and its pilot's actions in flying it."""
    if ship.orders.full_dodge and can_dodge_fully(ship):
        return False, ("full dodge",)
    if ship.held or ship.spinning or ship.pace == "stopped":
        return False, ()
    rams = ship.orders.ram and not ship.frozen and ship.pace != "all-out"
    return True, ("move",) * is_an_action(ship.pace, fight.state.terrain) + ("ram",) * rams


def holder_of(ship: Ship, task: str) -> Crew | None:
    station = SKILL_STATION[TASK_SKILL[task]]
    return next((each for each in ship.crew if station in each.stations and not ship.barred(each)), None)


def _hulks(fight: Fight, ship: Ship) -> tuple[str, ...]:
    named = {ship.orders.target, *(order.target for order in ship.orders.shots)}
    return tuple(sorted(each for each in named if each and not fight.ships[each].active))


def declared(fight: Fight, ship: Ship, cut: dict[str, str] | None = None) -> Ship:
    """With all that its orders ask for and the rules allow, however few dice that leaves."""
    return with_actions(fight, with_speed(fight, ship), cut)


def with_speed(fight: Fight, ship: Ship) -> Ship:
    """The part of declaring that turns on where it is."""
    if not (ship.in_fight and fight.declaring):
        return ship
    return ship.with_sortie(speed=planned_speed(fight, ship.with_sortie(speed=ship.speed)), hulks=_hulks(fight, ship))


def with_actions(fight: Fight, ship: Ship, cut: dict[str, str] | None = None) -> Ship:
    """The rest, which changes only its crew, and is the same for ships that are alike."""
    if not ship.in_fight:
        return replace(ship, crew=tuple(replace(each, shots=(), tasks=(), moves=False) for each in ship.crew))
    pilot, (moves, flying) = ship.pilot, _flying_tasks(fight, ship)
    crew = (replace(each, tasks=flying * (each is pilot), moves=moves and each is pilot) for each in ship.crew)
    ship, orders = replace(ship, crew=tuple(crew)), ship.orders
    wanted = {
        "raise": orders.raise_shields and ship.shields,
        "repair": orders.repair and ship.repairable,
        "jump": orders.jump and not ship.cannot_jump,
    }
    holders = {task: holder_of(ship, task) for task, stands in wanted.items() if stands}
    shots = _shots(fight, ship, {} if cut is None else cut)
    crew = (
        replace(
            each, shots=shots.get(each.name, ()), tasks=each.tasks + tuple(t for t in holders if holders[t] is each)
        )
        for each in ship.crew
    )
    return replace(ship, crew=tuple(crew))


def redeclare(fight: Fight, ship: Ship, gunners: Collection[str] = (), *, adding: bool = False) -> Ship:
    """Once the orders have ended, shots still to come follow their new orders, and their number stays."""
    if not fight.declaring:
        ship = ship.with_sortie(hulks=_hulks(fight, ship)) if gunners else ship
        for name in gunners:
            ship = ship.with_person(_redirected(fight, ship, ship.person(name)))
        return fight.put(ship)
    cut: dict[str, str] = {}
    ship = declared(fight, ship, cut)
    if adding:
        _refuse_additions(declared(fight, fight.ships[ship.id]), ship, gunners, cut)
    return fight.put(trimmed(ship))


def _refuse_additions(before: Ship, ship: Ship, gunners: Collection[str], cut: dict[str, str]) -> None:
    for person in ship.crew:
        if person.name in gunners and person.name in cut:
            raise Refusal(f"{person.name} ({ship.name}) {cut[person.name]}.")
        if person.name in gunners or person.count > before.person(person.name).count:
            refuse_overload(ship, person)


def _redirected(fight: Fight, ship: Ship, gunner: Crew) -> Crew:
    """A shot that is no longer wanted is held, and still counted."""
    past = gunner.shots[: gunner.fired + (f"gunnery/{ship.id}/{gunner.name}/{gunner.fired}" in fight.rolls)]
    wanted = ordered_shots(ship, gunner, armed_orders(_with_torpedoes(fight, ship)))
    to_come = shots_less(wanted, past, loosely=True)
    held = (shot._replace(target="", split=()) for shot in gunner.shots[len(past) + len(to_come) :])
    return replace(gunner, shots=(*past, *to_come, *held)[: len(gunner.shots)])
