"""Turning standing orders into this round's declared actions."""

from dataclasses import replace

from starcombat_tui.rules.prime.crew import TASK_SKILL, Crew, Task
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.speeds import SPEEDS, Speed
from starcombat_tui.words import counted


def reachable(ship: Ship) -> list[Speed]:
    """The speeds that it can declare this round."""
    was, top = SPEEDS.index(ship.last_speed), SPEEDS.index(ship.top_speed)
    if ship.held or ship.stopped:
        return ["cautious"]
    if ship.unsteered:
        return [SPEEDS[min(was, top)]]
    return [speed for place, speed in enumerate(SPEEDS) if abs(place - was) < 2 and place <= top] or [ship.top_speed]


def nearest_speed(ship: Ship, wanted: Speed) -> Speed:
    return min(reachable(ship), key=lambda speed: abs(SPEEDS.index(speed) - SPEEDS.index(wanted)))


def declared(ship: Ship) -> Ship:
    """The ship with all that its orders ask for and that can be done. What it has already done stands."""
    if not ship.sortie.moved:
        ship = replace(ship, speed=nearest_speed(ship, ship.orders.speed or ship.speed))
    holders = {task: ship.task_holder(task) for task in _tasks(ship)}
    crew = []
    for person in ship.crew:
        tasks = tuple(task for task in TASK_SKILL if holders.get(task) is person or task in person.done)
        if "full evade" in tasks:
            tasks = tuple(task for task in tasks if TASK_SKILL[task] == "piloting")
        free = person.able and not ship.idle and "full evade" not in tasks and ship.usual_weapons(person)
        shots = max(person.fired, person.shots if free else 0)
        same = (tasks, shots) == (person.tasks, person.declared)
        crew.append(_trimmed(ship, person if same else replace(person, tasks=tasks, declared=shots)))
    return ship if tuple(crew) == ship.crew else replace(ship, crew=tuple(crew))


def _tasks(ship: Ship) -> list[str]:
    orders, steered = ship.orders, not ship.unsteered
    evading = any("full evade" in person.tasks for person in ship.crew)
    wanted: dict[Task, bool] = {
        "move": steered and ship.speed != "cautious" and not ship.sortie.moved,
        "full evade": evading if ship.sortie.moved else steered and orders.full_evade and ship.speed == "cruising",
        "repair": orders.repair and ship.repairable and not ship.idle,
        "jump": orders.jump and not ship.cannot_jump and not ship.idle,
    }
    return [task for task, stands in wanted.items() if stands]


def _trimmed(ship: Ship, person: Crew) -> Crew:
    """Shots are cut from the last until gunnery is 1D."""
    spare = ship.dice_left(person, "gunnery") - 1 if person.declared > person.fired else 0
    return replace(person, declared=max(person.fired, person.declared + spare)) if spare < 0 else person


def why_no_more_shots(ship: Ship, gunner: Crew) -> str:
    return (
        (ship.idle and f"the ship {ship.idle}")
        or (not gunner.able and f"they are {gunner.condition}")
        or ("full evade" in gunner.tasks and "they are making a Full Evade")
        or (not ship.usual_weapons(gunner) and "they have no working weapon")
        or f"gunnery {ship.skill(gunner, 'gunnery').dice}D would be below 1D"
    )


def shots_cut(ship: Ship, gunner: Crew) -> str | None:
    """What to say of a gunner who has declared fewer shots than were ordered."""
    if gunner.declared >= gunner.shots:
        return None
    return f"takes {gunner.declared} of {counted(gunner.shots, 'shot')}: {why_no_more_shots(ship, gunner)}"
