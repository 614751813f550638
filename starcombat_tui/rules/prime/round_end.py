"""After the firing: repairs, hasty jumps, and ships whose time is up."""

from dataclasses import replace

from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.prime import harm
from starcombat_tui.rules.prime.crew import TASK_SKILL, Crew, Task
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.roster.combatant import ESCAPED

REPAIR_DIFFICULTY = {"none": 2, "light": 2, "heavy": 4, "severe": 6}
JUMP_DIFFICULTY = 3
_TASKS: tuple[Task, ...] = ("repair", "jump")


def run(fight: Fight) -> None:
    for ship in [] if fight.hits else fight.active:
        # A repair comes first, since it may mend the hyperdrive.
        if all(_attempt(fight, ship.id, task) for task in _TASKS):
            _count_down(fight, fight.ships[ship.id])


def has_news(fight: Fight) -> bool:
    return any(key.startswith(("repair/", "astrogation/")) for key in fight.rolls) or "doom" in fight.answers


def task_roll(fight: Fight, ship: Ship, person: Crew, task: Task) -> Roll:
    if task == "repair":
        against = [Term("faults" if ship.damage == "none" else f"{ship.damage} damage", REPAIR_DIFFICULTY[ship.damage])]
    else:
        against = [Term("hasty jump", JUMP_DIFFICULTY)]
        against += [Term(str(fault), 2) for fault in ship.faults if fault.lost in ("slow hyperdrive", "jumps")]
    skill, what = TASK_SKILL[task], "repair" if task == "repair" else "hasty jump"
    return fight.dice(skill, ship, what, ship.skill_parts(person, skill), by=person.name, against=tuple(against))


def _attempt(fight: Fight, ship_id: str, task: Task) -> bool:
    """False while its roll is open."""
    ship = fight.ships[ship_id]
    person = next((each for each in ship.crew if task in each.tasks and task not in each.done), None)
    if person is None:
        return True
    reason = ship.idle or (ship.cannot_jump if task == "jump" else None if ship.mendable else "is undamaged")
    if reason or ship.dice_left(person, TASK_SKILL[task]) < 1:
        why = f"it {reason}" if reason else f"{TASK_SKILL[task]} is below 1D"
        fight.tell_aboard(ship, f"{ship.name}: no {task}, {why}.")
    elif (roll := fight.skill_roll(task_roll(fight, ship, person, task))) is None:
        return False
    elif not roll.succeeded:
        fight.tell_aboard(ship, f"{ship.name}: the {roll.what} fails.")
    elif task == "jump":
        fight.put(replace(fight.ships[ship_id], status=ESCAPED, orders=replace(ship.orders, jump=False)))
        fight.log(f"{ship.name} jumps to hyperspace.", "harm")
    else:
        ship, told = harm.repaired(fight.ships[ship_id])
        fight.put(ship)
        fight.log(f"{ship.name} is repaired.", "event", figures=told)
    ship = fight.ships[ship_id]
    fight.put(ship.with_person(replace(ship.person(person.name), done=(*person.done, task))))
    return True


def _count_down(fight: Fight, ship: Ship) -> None:
    if ship.active and ship.doom and ship.doom.round <= fight.round:
        fight.put(ship.damaged_to("destroyed"))
        fight.first_time("doom")
        fight.tell([ship], f"{ship.name} {ship.doom.fate}: DESTROYED.", "harm")
