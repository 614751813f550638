"""The actions other than moves and shots: raising shields, repairs and jumps."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part, Roll, Term
from starcombat_tui.rules.d6.crew import SKILL_STATION
from starcombat_tui.rules.d6.end_tasks import EndTasks
from starcombat_tui.rules.second_edition import reactions, repairs
from starcombat_tui.rules.second_edition.crew import TASK_SKILL, Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.words import counted

MOST_MISSED = 9
"""A jump that is missed by no more than this gets away, with a mishap."""
MISHAPS = {
    2: "it drops out of hyperspace, with its hyperdrive damaged",
    4: "the trip's time shifts",
    6: "it drops out of hyperspace",
    8: "it arrives in the wrong system",
    9: "mynocks",
    10: "another system is damaged",
    12: "a collision",
}
"""Each by the highest roll that gives it."""


def jump_terms(fight: Fight, ship: Ship) -> tuple[Term, ...]:
    is_hasty = not ship.orders.plotted
    terms = (
        Term("route", fight.state.route),
        Term("haste", fight.state.route * is_hasty),
        Term(f"{ship.damage} damage", {"none": 0, "light": 5}.get(ship.damage, 10)),
        Term("damaged hyperdrive", 10 * (ship.lost("slow hyperdrive") * is_hasty + ship.lost("jumps"))),
        Term("no nav computer", 30 * bool(ship.lost("nav computer"))),
        Term("ionized", 5 * ship.ionized),
        Term("tractor beam", ship.beam_roll * bool(ship.held)),
        Term(counted(abs(ship.orders.hours), "hour"), -ship.orders.hours),
    )
    return tuple(term for term in terms if term.value)


def mend(fight: Fight, ship: Ship) -> None:
    better = fight.put(repairs.repaired(ship))
    change = f", and its damage is now {better.damage}" * (better.damage != ship.damage)
    fight.tell_aboard(ship, f"{ship.name} repairs its {repairs.next_repair(ship)}{change}.", "event")


class _Tasks(EndTasks[Ship]):
    fight: Fight

    def repair_terms(self, ship: Ship) -> tuple[Term, ...]:
        return repairs.repair_terms(ship, under_fire=True)

    def jump_terms(self, ship: Ship) -> tuple[Term, ...]:
        return jump_terms(self.fight, ship)

    def jump_name(self, ship: Ship) -> str:
        return ship.jump_name

    def repair(self, ship: Ship) -> None:
        mend(self.fight, ship)

    def fail(self, ship: Ship, roll: Roll) -> None:
        if roll.kind == "astrogation" and roll.verdict is None and (roll.difficulty or 0) - roll.result <= MOST_MISSED:
            self.fight.state = replace(self.fight.state, mishaps=(*self.fight.state.mishaps, ship.id))
            self.jump(self.fight.ships[ship.id], roll)
        else:
            super().fail(ship, roll)


def roll_mishaps(fight: Fight) -> bool:
    """False while a roll is open."""
    for ship in fight.these(fight.state.mishaps):
        made = fight.roll(fight.dice("mishap", ship, "hyperdrive mishap", (Part("table", 2),), scoring="sum"))
        if made is None:
            return False
        mishap = next((words for most, words in MISHAPS.items() if made.result <= most), MISHAPS[12])
        fight.log(f"Mishap for {ship.name}: {mishap}.", "warning", secret=True)
        fight.state = replace(fight.state, mishaps=fight.state.mishaps[1:])
    return True


def take(fight: Fight, ship: Ship, person: Crew, task: str, *, ready: bool = True) -> bool:
    """False while its roll is open. One that is not `ready` is only announced."""
    reason = ship.barred(person)
    if task != "raise" and not reason:
        return _Tasks(fight).attempt(ship.id, task, ready=ready)
    setting = ship.orders.angle or (("front", 1),)
    if reason or ship.sortie.shields_tried or ship.dice_left(person, "shields") < 1:
        why = f"{person.name} {reason}" if reason else "they have had their attempt, or have no dice left"
        fight.tell_aboard(ship, f"{ship.name}: no {task.replace('raise', 'new setting for the shields')}, {why}.")
    elif not ready:
        fight.expect(reactions.shield_roll(fight, ship, person, setting))
        return False
    elif made := fight.skill_roll(reactions.shield_roll(fight, ship, person, setting)):
        reactions.take_setting(fight, ship.id, setting, made)
    else:
        return False
    fight.put_person(ship.id, fight.ships[ship.id].person(person.name).finished(task))
    return True


def announce(fight: Fight, ship: Ship, person: Crew, task: str) -> None:
    """Only a roll that could be made as things stand."""
    skill = TASK_SKILL[task]
    can = {"raise": not ship.sortie.shields_tried, "repair": ship.repairable, "jump": not ship.cannot_jump}[task]
    if can and SKILL_STATION[skill] in person.stations and ship.dice_left(person, skill) >= 1:
        take(fight, ship, person, task, ready=False)
