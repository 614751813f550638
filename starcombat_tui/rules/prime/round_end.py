"""After the firing: repairs, hasty jumps, and ships whose time is up."""

from starcombat_tui.engine.rolls import Term
from starcombat_tui.rules.d6 import damage_tables, holds
from starcombat_tui.rules.d6.crew import END_TASKS
from starcombat_tui.rules.d6.end_tasks import EndTasks
from starcombat_tui.rules.d6.margins import count_down
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship

REPAIR_DIFFICULTY = {"none": 2, "light": 2, "heavy": 4, "severe": 6}
JUMP_DIFFICULTY = 3


def repair_terms(ship: Ship) -> tuple[Term, ...]:
    return (Term("faults" if ship.damage == "none" else f"{ship.damage} damage", REPAIR_DIFFICULTY[ship.damage]),)


class _Tasks(EndTasks[Ship]):
    def repair_terms(self, ship: Ship) -> tuple[Term, ...]:
        return repair_terms(ship)

    def jump_terms(self, ship: Ship) -> tuple[Term, ...]:
        faults = (Term(str(fault), 2) for fault in ship.faults if fault.lost in ("slow hyperdrive", "jumps"))
        return (Term("hasty jump", JUMP_DIFFICULTY), *faults)

    def repair(self, ship: Ship) -> None:
        better, told = damage_tables.repaired(ship)
        self.fight.put(better)
        self.fight.log(f"{ship.name} is repaired.", "event", figures=told)


def run(fight: Fight) -> None:
    tasks = _Tasks(fight)
    for ship in [] if fight.hits else fight.active:
        # A repair comes first, since it may restore the hyperdrive.
        if all(tasks.attempt(ship.id, task) for task in END_TASKS):
            count_down(fight, fight.ships[ship.id], fight.ships[ship.id].active)
    holds.review(fight)


def has_news(fight: Fight) -> bool:
    return any(roll.kind in END_TASKS.values() for roll in fight.rolls.values()) or "doom" in fight.answers
