"""Turning standing orders into this round's declared actions."""

from collections.abc import Collection

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.standing.declare import armed_orders, ordered_shots, refuse_overload, shots_less, trimmed
from starcombat_tui.rules.first_edition.crew import TASK_SKILL, Crew, Task
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ship import Ship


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


def redeclare(
    fight: Fight, ship: Ship, gunners: Collection[str] = (), *, adding: bool = False, besides: bool = False
) -> Ship:
    """As far as nothing has been rolled."""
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
        to_come = shots_less(pending[::-1], shots_less(earlier, ordered))[::-1] + shots_less(ordered, earlier)
    else:
        to_come = shots_less(ordered, past, loosely=True)[: None if adding else len(pending)]
    if unrolled and to_come[:1] != pending[:1]:
        for attack in aimed:
            del fight.attacks[attack.key]
        return replace(gunner, shots=past + to_come, fired=len(past))
    return replace(gunner, shots=past + to_come)
