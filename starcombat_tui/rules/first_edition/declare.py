"""Turning standing orders into this round's declared actions."""

from collections import defaultdict
from collections.abc import Collection

from starcombat_tui.engine.frozen import replace
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.first_edition.crew import TASK_SKILL, Crew, Task
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.orders import Shot, ShotOrder
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.words import counted


def usual_weapons(ship: Ship, gunner: Crew) -> list[str]:
    """The gunner's working weapons that need no ammunition."""
    weapons = ship.weapons_of(gunner)
    return [name for name in weapons if not ship.weapon_fault(name) and not ship.weapon(name).needs_ammunition]


def armed_orders(ship: Ship) -> list[ShotOrder]:
    """The orders to fire that have a gunner and a mount, each with its weapon named."""
    crew = {person.name: person for person in ship.crew}
    manned: dict[tuple[str, str], None] = {}
    taken: defaultdict[str, int] = defaultdict(int)
    armed: dict[int, ShotOrder] = {}
    # Orders that name a weapon have the first call on its mounts.
    for place, order in sorted(enumerate(ship.orders.shots), key=lambda pair: pair[1].weapon is None):
        gunner = crew[order.by]
        if not order.times or gunner.incapacitated:
            continue
        for weapon in [order.weapon] if order.weapon else usual_weapons(ship, gunner):
            if weapon in gunner.stations and ((order.by, weapon) in manned or taken[weapon] < ship.mounts(weapon)):
                taken[weapon] += (order.by, weapon) not in manned
                manned[order.by, weapon] = None
                armed[place] = order if order.weapon else replace(order, weapon=weapon)
                break
    return [armed[place] for place in sorted(armed)]


def ordered_shots(ship: Ship, gunner: Crew, armed: list[ShotOrder], keep: Collection[str] = ()) -> tuple[Shot, ...]:
    """`keep` names weapons whose shots still count though they have failed since they were declared."""
    shots: list[Shot] = []
    for order in armed:
        target = order.target or ship.orders.target
        if order.by == gunner.name and order.weapon and target and not ship.ionized:
            failed = order.weapon not in keep and ship.weapon_fault(order.weapon)
            shots += [] if failed else [Shot(order.weapon, target, order.split)] * order.times
    return tuple(shots)


def ordered_tasks(ship: Ship) -> list[Task]:
    orders = ship.orders
    # A ship in a tractor beam may yet break free and need its push.
    can_push = not ship.ionized and "drives" not in ship.systems_out
    wanted: dict[Task, bool] = {
        "push": orders.push and can_push,
        "repair": orders.repair and ship.damage != "none",
        "jump": orders.jump and (not ship.cannot_jump or bool(ship.held)),
    }
    return [task for task, stands in wanted.items() if stands]


def declared(ship: Ship) -> Ship:
    """The ship with all that its orders ask for, before anything is rolled."""
    armed = armed_orders(ship) if ship.in_fight and not ship.ionized else []
    holders = {task: ship.task_holder(task) for task in ordered_tasks(ship)} if ship.in_fight else {}
    crew = []
    for person in ship.crew:
        shots = ordered_shots(ship, person, armed)
        tasks = tuple(task for task, holder in holders.items() if holder is person) if holders else ()
        crew.append(
            person if (shots, tasks) == (person.shots, person.tasks) else replace(person, shots=shots, tasks=tasks)
        )
    return replace(ship, crew=tuple(crew))


def trimmed(ship: Ship) -> Ship:
    """Standing orders that have become too much for someone, after a wound, are cut from the last."""
    for person in ship.crew:
        left = person
        while skill := ship.sunk_skill(left):
            hopeless = [task for task in left.tasks if ship.dice_left(left, TASK_SKILL[task], -left.count) < 1]
            if left.shots and not (hopeless and skill != "gunnery"):
                left = replace(left, shots=left.shots[:-1])
            else:
                dropped = (hopeless or left.tasks)[-1]
                left = replace(left, tasks=tuple(task for task in left.tasks if task != dropped))
        if left is not person:
            ship = ship.with_person(left)
    return ship


def refuse_overload(ship: Ship, person: Crew) -> None:
    skill = ship.sunk_skill(person)
    if skill is None:
        return
    who = f"{person.name} ({ship.name})"
    if not person.able:
        raise Refusal(f"{who} is {person.condition}.")
    load = counted(person.count, "action") + " and a wound" * person.wounds
    raise Refusal(f"{who} cannot do that: with {load}, {skill} {ship.skill(person, skill)} would be below 1D.")


def redeclare(
    fight: Fight, ship: Ship, gunners: Collection[str] = (), *, adding: bool = False, besides: bool = False
) -> Ship:
    """Follow a change of orders as far as nothing has been rolled.

    `adding` refuses what cannot be done. Shots already fired count toward the new orders, unless those are `besides`.
    """
    before = fight.ships[ship.id]
    if fight.phase == "piloting" or not ship.active:
        ship = declared(ship) if fight.phase == "piloting" else ship
        for person in ship.crew:
            # Someone whose old orders are already being cut does not block an order to someone else.
            if adding and (person.name in gunners or person.count > declared(before).person(person.name).count):
                refuse_overload(ship, person)
        return fight.put(trimmed(ship) if fight.phase == "piloting" else ship)

    ship = _with_tasks(fight, ship)
    if fight.phase != "end":
        for name in gunners:
            ship = ship.with_person(_with_shots(fight, ship, ship.person(name), adding=adding, besides=besides))
    for old, person in zip(before.crew, ship.crew, strict=True):
        if adding and person.count > old.count:
            refuse_overload(ship, person)
    return fight.put(ship)


def _with_tasks(fight: Fight, ship: Ship) -> Ship:
    orders, old_orders = ship.orders, fight.ships[ship.id].orders
    for task in TASK_SKILL:
        too_late = any(task in person.done for person in ship.crew) or (task == "push" and fight.state.moved)
        if too_late or getattr(orders, task) == getattr(old_orders, task):
            continue
        holder = ship.task_holder(task) if task in ordered_tasks(ship) else None
        for person in ship.crew:
            others = tuple(other for other in person.tasks if other != task)
            ship = ship.with_person(replace(person, tasks=(*others, task) if person is holder else others))
    return ship


def _with_shots(fight: Fight, ship: Ship, gunner: Crew, *, adding: bool, besides: bool) -> Crew:
    aimed = [attack for attack in fight.attacks.values() if (attack.ship, attack.by) == (ship.id, gunner.name)]
    unrolled = bool(fight.phase == "fire" and aimed and not any(attack.settled for attack in aimed))
    past, pending = gunner.shots[: gunner.fired - unrolled], gunner.shots[gunner.fired - unrolled :]
    keep = {shot.weapon for shot in gunner.shots}
    ordered = ordered_shots(ship, gunner, armed_orders(ship), keep)
    if besides:
        before = fight.ships[ship.id]
        earlier = ordered_shots(before, gunner, armed_orders(before), keep)
        to_come = _less(pending[::-1], _less(earlier, ordered))[::-1] + _less(ordered, earlier)
    else:
        to_come = _less(ordered, past, loosely=True)[: None if adding else len(pending)]
    if unrolled and to_come[:1] != pending[:1]:
        for attack in aimed:
            del fight.attacks[attack.key]
        return replace(gunner, shots=past + to_come, fired=len(past))
    return replace(gunner, shots=past + to_come)


def _less(shots: tuple[Shot, ...], taken: tuple[Shot, ...], *, loosely: bool = False) -> tuple[Shot, ...]:
    """`loosely`, a shot that has no twin takes away one with its weapon, or failing that the first."""
    left = list(shots)
    strays = []
    for shot in taken:
        if shot in left:
            left.remove(shot)
        else:
            strays.append(shot)
    for shot in strays[: len(left)] if loosely else ():
        left.remove(next((each for each in left if each.weapon == shot.weapon), left[0]))
    return tuple(left)
