"""Repairs and hasty jumps, rolled after the last fire segment."""

from dataclasses import replace

from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.crew import SKILL_STATION
from starcombat_tui.rules.first_edition import harm, tractor
from starcombat_tui.rules.first_edition.crew import TASK_SKILL, Crew, Task
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import ESCAPED

JUMP_DIFFICULTY = 15
TRIP_DIFFICULTY = {"none": 30, "light": 35, "heavy": 40}
REPAIR_DIFFICULTY = {"light": 10, "heavy": 20, "severe": 30}
WITHOUT_TOOLS = 10


def run(fight: Fight) -> None:
    for ship in fight.active:
        # A repair comes first, since it eases the trip.
        mended = _attempt(fight, ship.id, "repair", ready=True)
        _attempt(fight, ship.id, "jump", ready=mended)
    tractor.review(fight)


def pause(fight: Fight) -> bool:
    return any(set(person.done) - {"push"} for ship in fight.roster for person in ship.crew)


def repair_terms(ship: Ship) -> tuple[Term, ...]:
    damage = Term(f"{ship.damage} damage", REPAIR_DIFFICULTY[ship.damage])
    return (damage,) if ship.tools else (damage, Term("no tools or parts", WITHOUT_TOOLS))


def task_roll(fight: Fight, ship: Ship, person: Crew, task: Task) -> Roll:
    skill, what = TASK_SKILL[task], "hasty jump" if task == "jump" else "repair"
    against = (Term("hasty jump", JUMP_DIFFICULTY),) if task == "jump" else repair_terms(ship)
    return fight.dice(skill, ship, what, ship.skill_parts(person, skill), by=person.name, against=against)


def _attempt(fight: Fight, ship_id: str, task: Task, ready: bool) -> bool:
    """False while its roll is open."""
    ship = fight.ships[ship_id]
    person = next((person for person in ship.crew if task in person.tasks_to_come), None)
    if person is None:
        return True
    after = ship.with_person(replace(person, done=(*person.done, task)))
    if reason := _why_not(ship, person, task):
        fight.tell_aboard(ship, f"{ship.name}: no {task}, {reason}.")
    elif not ready:
        fight.expect(task_roll(fight, ship, person, task))
        return False
    elif roll := fight.roll(task_roll(fight, ship, person, task)):
        after = _jumped(fight, after, roll) if task == "jump" else _repaired(fight, after, roll)
    else:
        return False
    fight.put(after)
    return True


def _why_not(ship: Ship, person: Crew, task: Task) -> str | None:
    if task == "jump" and ship.cannot_jump:
        return f"it {ship.cannot_jump}"
    if task == "repair" and ship.damage == "none":
        return "it is undamaged"
    if SKILL_STATION[TASK_SKILL[task]] not in person.stations:
        return f"{person.name} has left the station"
    if not person.able:
        return f"{person.name} is {person.condition}"
    return f"{TASK_SKILL[task]} is below 1D" if ship.dice_left(person, TASK_SKILL[task]) < 1 else None


def _jumped(fight: Fight, ship: Ship, roll: Roll) -> Ship:
    if not roll.succeeded:
        fight.log(f"{ship.name} fails to jump.")
        return ship
    fight.log(f"{ship.name} jumps to hyperspace.", "harm")
    if roll.result < (trip := TRIP_DIFFICULTY[ship.damage]):
        text = f"Mishap for {ship.name}: astrogation {roll.result} is short of the trip's {trip}."
        fight.log(text, "warning", secret=True)
    return replace(ship, status=ESCAPED, orders=replace(ship.orders, jump=False))


def _repaired(fight: Fight, ship: Ship, roll: Roll) -> Ship:
    if not roll.succeeded:
        fight.tell_aboard(ship, f"{ship.name}: the repair fails.")
        return ship
    better = harm.repaired(ship)
    fight.log(f"{ship.name} is repaired: {ship.damage} → {better.damage}.", "event")
    return better
