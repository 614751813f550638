"""Repairs and hasty jumps, rolled after the last fire segment."""

from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6 import holds
from starcombat_tui.rules.d6.end_tasks import EndTasks
from starcombat_tui.rules.first_edition import damage_tables
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ship import Ship

JUMP_DIFFICULTY = 15
TRIP_DIFFICULTY = {"none": 30, "light": 35, "heavy": 40}
REPAIR_DIFFICULTY = {"light": 10, "heavy": 20, "severe": 30}
WITHOUT_TOOLS = 10


def repair_terms(ship: Ship) -> tuple[Term, ...]:
    damage = Term(f"{ship.damage} damage", REPAIR_DIFFICULTY[ship.damage])
    return (damage,) if ship.tools else (damage, Term("no tools or parts", WITHOUT_TOOLS))


class _Tasks(EndTasks[Ship]):
    def repair_terms(self, ship: Ship) -> tuple[Term, ...]:
        return repair_terms(ship)

    def jump_terms(self, ship: Ship) -> tuple[Term, ...]:
        return (Term("hasty jump", JUMP_DIFFICULTY),)

    def repair(self, ship: Ship) -> None:
        better = self.fight.put(damage_tables.repaired(ship))
        self.fight.log(f"{ship.name} is repaired: {ship.damage} → {better.damage}.", "event")

    def jump(self, ship: Ship, roll: Roll) -> None:
        super().jump(ship, roll)
        if roll.result < (trip := TRIP_DIFFICULTY[ship.damage]):
            text = f"Mishap for {ship.name}: astrogation {roll.result} is short of the trip's {trip}."
            self.fight.log(text, "warning", secret=True)

    def fail(self, ship: Ship, roll: Roll) -> None:
        if roll.kind == "astrogation":
            self.fight.log(f"{ship.name} fails to jump.")
        else:
            super().fail(ship, roll)


def run(fight: Fight) -> None:
    tasks = _Tasks(fight)
    for ship in fight.active:
        if any(person.tasks for person in ship.crew):
            # A repair comes first, since it eases the trip.
            tasks.attempt(ship.id, "jump", ready=tasks.attempt(ship.id, "repair"))
    holds.review(fight)


def pause(fight: Fight) -> bool:
    return any(set(person.done) - {"push"} for ship in fight.roster for person in ship.crew)
