"""Repairs and hasty jumps: declared actions that are rolled at the end of the round."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.crew import END_TASKS, SKILL_STATION, D6Crew
from starcombat_tui.rules.d6.fight import D, D6Fight
from starcombat_tui.rules.roster.combatant import ESCAPED


class EndTasks(ABC, Generic[D]):
    """A game says what each needs, and what comes of it."""

    def __init__(self, fight: D6Fight[Any, D]) -> None:
        self.fight = fight

    @abstractmethod
    def repair_terms(self, ship: D) -> tuple[Term, ...]: ...

    @abstractmethod
    def jump_terms(self, ship: D) -> tuple[Term, ...]: ...

    @abstractmethod
    def repair(self, ship: D) -> None: ...

    def jump_name(self, ship: D) -> str:
        return "hasty jump"

    def jump(self, ship: D, roll: Roll) -> None:
        self.fight.put(replace(ship.with_orders(jump=False), status=ESCAPED))
        self.fight.log(f"{ship.name} jumps to hyperspace.", "harm")

    def fail(self, ship: D, roll: Roll) -> None:
        self.fight.tell_aboard(ship, f"{ship.name}: the {roll.what} fails.")

    def attempt(self, ship_id: str, task: str, *, ready: bool = True) -> bool:
        """False while its roll is open. One that is not `ready` is only announced."""
        fight, ship = self.fight, self.fight.ships[ship_id]
        person = next((each for each in ship.crew if task in each.tasks_to_come), None)
        if person is None:
            return True
        if reason := _why_not(ship, person, task):
            fight.tell_aboard(ship, f"{ship.name}: no {task}, {reason}.")
        elif not ready:
            fight.expect(self._roll(ship, person, task))
            return False
        elif (roll := fight.skill_roll(self._roll(ship, person, task))) is None:
            return False
        elif not roll.succeeded:
            self.fail(ship, roll)
        elif task == "jump":
            self.jump(fight.ships[ship_id], roll)
        else:
            self.repair(fight.ships[ship_id])
        ship = fight.ships[ship_id]
        fight.put(ship.with_person(replace(ship.person(person.name), done=(*person.done, task))))
        return True

    def _roll(self, ship: D, person: D6Crew, task: str) -> Roll:
        skill = END_TASKS[task]
        what = self.jump_name(ship) if task == "jump" else "repair"
        against = self.jump_terms(ship) if task == "jump" else self.repair_terms(ship)
        return self.fight.dice(skill, ship, what, ship.skill_parts(person, skill), by=person.name, against=against)


def _why_not(ship: D, person: D6Crew, task: str) -> str | None:
    skill = END_TASKS[task]
    if trouble := ship.idle or (ship.cannot_jump if task == "jump" else None if ship.repairable else "is undamaged"):
        return f"it {trouble}"
    if SKILL_STATION[skill] not in person.stations:
        return f"{person.name} has left the station"
    if not person.able:
        return f"{person.name} is {person.condition}"
    return f"{skill} is below 1D" if ship.dice_left(person, skill) < 1 else None
