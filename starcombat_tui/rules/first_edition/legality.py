"""The checks that an order must pass, each with the reason that the GM is given."""

from collections import Counter
from collections.abc import Callable

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.crew import SKILL_STATION
from starcombat_tui.rules.first_edition.crew import TASK_SKILL, Crew, Task
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import from_those_that_can
from starcombat_tui.words import counted


def find_target(fight: Fight, ship: Ship, word: str) -> Ship:
    return fight.nearest_target(ship, word, lambda other: BANDS.index(fight.range(ship, other)))


def those_that_can(ships: list[Ship], check: Callable[[Ship], None]) -> list[Ship]:
    def passed(ship: Ship) -> Ship:
        check(ship)
        return ship

    return from_those_that_can(ships, passed)


def require_control(ship: Ship) -> None:
    if ship.ionized:
        raise Refusal(f"{ship.name} is ionized: this round it holds, and cannot push, evade or fire.")


def require_drives(ship: Ship) -> None:
    require_control(ship)
    if "drives" in ship.systems_out:
        raise Refusal(f"{ship.name} has lost its drives, and can only hold.")


def require_task(ship: Ship, task: Task) -> None:
    if task == "push":
        require_drives(ship)
    if task == "jump" and ship.cannot_jump:
        raise Refusal(f"{ship.name} cannot jump: it {ship.cannot_jump}.")
    if task == "repair" and ship.damage == "none":
        raise Refusal(f"{ship.name} has no damage to repair.")
    if ship.task_holder(task) is None:
        raise Refusal(f"Nobody able is at {ship.name}'s {SKILL_STATION[TASK_SKILL[task]]} station.")


def require_gunner(ship: Ship, person: Crew, weapon: str | None) -> None:
    if not ship.weapons_of(person) or (weapon and weapon not in person.stations):
        raise Refusal(f"{person.name} ({ship.name}) is not at {weapon or 'a weapon'}.")
    if not person.able:
        raise Refusal(f"{person.name} ({ship.name}) is {person.condition}.")


def require_mounts(ship: Ship) -> None:
    manned = {(order.weapon, order.by) for order in ship.orders.shots if order.weapon and order.times}
    for weapon, gunners in Counter(weapon for weapon, by in manned if ship.person(by).able).items():
        if gunners > ship.mounts(weapon):
            room = (
                "is one battery; split it instead" if ship.capital else f"has {counted(ship.mounts(weapon), 'mount')}"
            )
            raise Refusal(f"{gunners} gunners cannot all fire {ship.name}'s {weapon}: it {room}.")
