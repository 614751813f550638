"""The checks that an order must pass in either edition, each with the reason that the GM is given."""

from collections import Counter
from collections.abc import Callable

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.crew import END_TASKS, SKILL_STATION
from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.standing.fight import T
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.roster.combatant import from_those_that_can
from starcombat_tui.words import counted


def those_that_can(ships: list[T], check: Callable[[T], None]) -> list[T]:
    def passed(ship: T) -> T:
        check(ship)
        return ship

    return from_those_that_can(ships, passed)


def require_control(ship: AnyShip) -> None:
    if ship.silenced:
        raise Refusal(f"{ship.name} {ship.silenced}.")


def require_holder(ship: AnyShip, task: str) -> None:
    if task == "jump" and ship.cannot_jump:
        raise Refusal(f"{ship.name} cannot jump: it {ship.cannot_jump}.")
    if ship.task_holder(task) is None:
        skill = {"push": "piloting", "raise": "shields", **END_TASKS}[task]
        raise Refusal(f"Nobody able is at {ship.name}'s {SKILL_STATION[skill]} station.")


def require_gunner(ship: AnyShip, person: StandingCrew, weapon: str | None) -> None:
    if not ship.weapons_of(person) or (weapon and weapon not in person.stations):
        raise Refusal(f"{person.name} ({ship.name}) is not at {weapon or 'a weapon'}.")
    if not person.able:
        raise Refusal(f"{person.name} ({ship.name}) is {person.condition}.")


def require_mounts(ship: AnyShip) -> None:
    manned = {(order.weapon, order.by) for order in ship.orders.shots if order.weapon and order.times}
    for weapon, gunners in Counter(weapon for weapon, by in manned if ship.person(by).able).items():
        if gunners > ship.seats(weapon):
            room = "is one battery; split it instead" if ship.capital else f"has {counted(ship.seats(weapon), 'mount')}"
            raise Refusal(f"{gunners} gunners cannot all fire {ship.name}'s {weapon}: it {room}.")
