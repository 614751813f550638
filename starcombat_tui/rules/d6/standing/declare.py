"""Turning standing orders to fire into this round's shots."""

from collections import defaultdict
from collections.abc import Collection

from starcombat_tui.engine.frozen import replace
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.standing.fight import T
from starcombat_tui.rules.d6.standing.orders import Shot, ShotOrder
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.words import counted


def usual_weapons(ship: AnyShip, gunner: StandingCrew) -> list[str]:
    """The gunner's working weapons that need no ammunition."""
    weapons = ship.weapons_of(gunner)
    return [name for name in weapons if not ship.weapon_fault(name) and not ship.weapon(name).needs_ammunition]


def armed_orders(ship: AnyShip) -> list[ShotOrder]:
    """The orders to fire that have a gunner and a mount, each with its weapon named."""
    crew = {person.name: person for person in ship.crew}
    manned: dict[tuple[str, str], None] = {}
    taken: defaultdict[str, int] = defaultdict(int)
    armed: dict[int, ShotOrder] = {}
    # Orders that name a weapon have the first call on its mounts.
    for place, order in sorted(enumerate(ship.orders.shots), key=lambda pair: pair[1].weapon is None):
        gunner = crew[order.by]
        if not order.times or gunner.incapacitated:
            continue
        for weapon in [order.weapon] if order.weapon else usual_weapons(ship, gunner):
            if weapon in gunner.stations and ((order.by, weapon) in manned or taken[weapon] < ship.seats(weapon)):
                taken[weapon] += (order.by, weapon) not in manned
                manned[order.by, weapon] = None
                armed[place] = order if order.weapon else replace(order, weapon=weapon)
                break
    return [armed[place] for place in sorted(armed)]


def ordered_shots(
    ship: AnyShip, gunner: StandingCrew, armed: list[ShotOrder], keep: Collection[str] = ()
) -> tuple[Shot, ...]:
    """`keep` names weapons whose shots still count though they have failed since they were declared."""
    shots: list[Shot] = []
    for order in armed:
        target = order.target or ship.orders.target
        if order.by == gunner.name and order.weapon and target and not ship.silenced:
            failed = order.weapon not in keep and ship.weapon_fault(order.weapon)
            shots += [] if failed else [Shot(order.weapon, target, order.split)] * order.times
    return tuple(shots)


def trimmed(ship: T) -> T:
    """Standing orders that have become too much for someone, after a wound, are cut from the last."""
    for person in ship.crew:
        left = person
        while skill := ship.sunk_skill(left):
            hopeless = [task for task in left.tasks if ship.dice_left(left, left.task_skills[task], -left.count) < 1]
            if left.shots and not (hopeless and skill != "gunnery"):
                left = replace(left, shots=left.shots[:-1])
            else:
                dropped = (hopeless or left.tasks)[-1]
                left = replace(left, tasks=tuple(task for task in left.tasks if task != dropped))
        if left is not person:
            ship = ship.with_person(left)
    return ship


def refuse_overload(ship: AnyShip, person: StandingCrew) -> None:
    skill = ship.sunk_skill(person)
    if skill is None:
        return
    who = f"{person.name} ({ship.name})"
    if not person.able:
        raise Refusal(f"{who} is {person.condition}.")
    load = counted(person.count, "action") + " and a wound" * person.wounds
    raise Refusal(f"{who} cannot do that: with {load}, {skill} {ship.skill(person, skill)} would be below 1D.")


def shots_less(shots: tuple[Shot, ...], taken: tuple[Shot, ...], *, loosely: bool = False) -> tuple[Shot, ...]:
    """`loosely`, a shot that has no twin takes away one with its weapon, or failing that the first."""
    left = list(shots)
    strays = []
    for shot in taken:
        if shot in left:
            left.remove(shot)
        else:
            strays.append(shot)
    for shot in strays[: len(left)] if loosely else ():
        left.remove(next((each for each in left if each.weapon == shot.weapon), left[0]))
    return tuple(left)
