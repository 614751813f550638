"""Orders to gunners: targets, weapons and how many shots."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from starcombat_tui.engine.commands import Command, order_command
from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.rules.d6.scenario import MOST_SHOTS
from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.standing.declare import armed_orders, usual_weapons
from starcombat_tui.rules.d6.standing.fight import AnyFight
from starcombat_tui.rules.d6.standing.legality import require_control, require_gunner, require_mounts, those_that_can
from starcombat_tui.rules.d6.standing.orders import Share, ShotOrder
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.roster.combatant import names, still_fighting

NewOrders = dict[str, list[ShotOrder]]
"""For each gunner whose orders change, all of their orders."""


def _fire_orders(fight: AnyFight, ship: AnyShip, gunner: str) -> str:
    """A gunner's standing orders, in a few words."""
    phrases = []
    for order in armed_orders(ship):
        if order.by == gunner:
            target = order.target or ship.orders.target
            shares = "".join(f", {share.guns} guns → {fight.ships[share.target].name}" for share in order.split)
            phrases.append(
                f"{order.weapon} ×{order.times} → {fight.ships[target].name if target else 'nobody'}{shares}"
            )
    return "; ".join(phrases) or "holds fire"


def _give(
    fight: AnyFight,
    who: str,
    change: Callable[[AnyShip, str | None], NewOrders],
    *,
    adding: bool,
    besides: bool = False,
) -> None:
    ids, crew, _ = fight.subject(who)
    changes: dict[str, NewOrders] = {}

    def plan(ship: AnyShip) -> None:
        if adding:
            require_control(ship)
        if crew:
            require_gunner(ship, ship.person(crew), None)
        elif not ship.gunners:
            raise Refusal(f"{ship.name} has no manned weapon.")
        changes[ship.id] = change(ship, crew)

    ships = those_that_can(fight.these(ids), plan)
    for ship in ships:
        changed = changes[ship.id]
        ship = _with_orders(ship, changed)
        require_mounts(ship)
        fight.redeclare(ship, changed, adding=adding, besides=besides)
    first = fight.ships[ships[0].id]
    for text, group in groupby(changes[first.id], lambda gunner: _fire_orders(fight, first, gunner)):
        gunners = [first.person(name) for name in group]
        label = names(ships) if len(first.crew) == 1 else f"{', '.join(each.name for each in gunners)} ({names(ships)})"
        unchanged = all(each.shots == ships[0].person(each.name).shots for each in gunners)
        late = unchanged and not fight.declaring and first.orders != ships[0].orders
        fight.tell(ships, f"{label}: {text}{', from next round' if late else ''}.", "order")


def _with_orders(ship: AnyShip, changed: NewOrders) -> AnyShip:
    def spends(order: ShotOrder) -> bool:
        return bool(order.weapon and ship.weapon(order.weapon).needs_ammunition)

    old = ship.orders
    shots = [order for order in old.shots if order.by not in changed]
    resume = [order for order in old.resume if order.by not in changed]
    for gunner, orders in changed.items():
        shots += orders
        if ship.player and any(order.times for order in orders) and all(map(spends, orders)):
            earlier = [order for order in old.shots_by(gunner) if not spends(order)]
            resume += earlier or [each for each in old.resume if each.by == gunner]
    return replace(ship, orders=replace(old, shots=tuple(shots), resume=tuple(resume)))


def _manning(ship: AnyShip, crew: str | None, weapon: str) -> list[StandingCrew]:
    if crew:
        require_gunner(ship, ship.person(crew), weapon)
        return [ship.person(crew)]
    if not ship.at_station(weapon):
        raise Refusal(f"{ship.name}'s {weapon} has no gunner.")
    return ship.at_station(weapon)[: ship.seats(weapon)]


@order_command("target", "SHIP[.CREW] TARGET")
def target(fight: AnyFight, who: str, whom: str) -> None:
    """Turn one gunner on an enemy, or the whole ship: its course and all of its guns."""
    ids, crew, _ = fight.subject(who)
    if crew:

        def change(ship: AnyShip, _: str | None) -> NewOrders:
            chosen = fight.find_target(ship, whom).id
            own = None if chosen == ship.orders.target else chosen
            orders = ship.orders.shots_by(crew) or [ShotOrder(by=crew, times=0)]
            return {crew: [replace(order, target=own) for order in orders]}

        _give(fight, who, change, adding=False)
        return
    named = fight.these(ids)
    ships = still_fighting(fight.with_followers(named) if named[0].orders.move == "close" else named)
    for ship in ships:
        shots = tuple(replace(order, target=None, split=()) for order in ship.orders.shots)
        resume = tuple(replace(order, target=None) for order in ship.orders.resume)
        orders = replace(ship.orders, target=fight.find_target(ship, whom).id, shots=shots, resume=resume)
        fight.redeclare(replace(ship, orders=orders), [person.name for person in ship.gunners])
    fight.tell(ships, f"{names(ships)}: the target is {fight.find_target(ships[0], whom).name}.", "order")


@order_command("shots", "SHIP[.CREW] NUMBER")
def shots(fight: AnyFight, who: str, number: str) -> None:
    """Set how many shots a gunner, or each gunner, fires. +1 and -1 change the number, and 0 holds fire."""
    amount = whole_number(number, "The number of shots", -MOST_SHOTS, MOST_SHOTS)
    relative = number[0] in "+-"

    def change(ship: AnyShip, crew: str | None) -> NewOrders:
        firing = {order.by for order in armed_orders(ship) if not ship.weapon_fault(order.weapon or "")}
        usual = [each for each in ship.gunners if usual_weapons(ship, each)]
        gunners = [ship.person(crew)] if crew else [each for each in ship.gunners if each.name in firing] or usual
        if not relative and not amount and not crew:
            gunners = ship.gunners
        gunners = gunners or ship.gunners[:1]
        if amount > 0:
            gunners = [each for each in gunners if each.able] or gunners
            require_gunner(ship, gunners[0], None)
        return {each.name: _with_times(ship, each, amount, relative) for each in gunners}

    _give(fight, who, change, adding=amount > 0)


def _with_times(ship: AnyShip, gunner: StandingCrew, amount: int, relative: bool) -> list[ShotOrder]:
    standing = ship.orders.shots_by(gunner.name)
    working = [each for each in standing if not (each.weapon and ship.weapon_fault(each.weapon))]
    orders = working or [ShotOrder(by=gunner.name, times=0)]
    ordered = sum(order.times for order in orders)
    # One more than is declared, which may be fewer than is ordered.
    present = min(ordered, len(gunner.shots)) if ship.active and ship.orders.target and not ship.silenced else ordered
    wanted = min(MOST_SHOTS, present + amount) if relative else amount
    if wanted < 0:
        raise Refusal(f"{gunner.name} ({ship.name}) is already holding fire.")
    if wanted and orders[-1].weapon is None and not usual_weapons(ship, gunner):
        weapons = ship.weapons_of(gunner)
        weapon = ship.working_weapon(next((name for name in weapons if not ship.weapon_fault(name)), weapons[0]))
        orders[-1] = replace(orders[-1], weapon=weapon)
    kept: list[ShotOrder] = []
    for place, order in enumerate(orders, start=1):
        times = wanted if place == len(orders) else min(order.times, wanted)
        wanted -= times
        if times or not kept:
            kept.append(replace(order, times=times))
    return kept


@order_command("weapon", "SHIP[.CREW] WEAPON")
def weapon(fight: AnyFight, who: str, word: str) -> None:
    """Change the weapon that a gunner fires."""

    def change(ship: AnyShip, crew: str | None) -> NewOrders:
        name = ship.working_weapon(word)
        changed = {}
        for gunner in _manning(ship, crew, name):
            old = ship.orders.shots_by(gunner.name)
            times = max(1, sum(order.times for order in old))
            changed[gunner.name] = [
                ShotOrder(by=gunner.name, weapon=name, times=times, target=old[0].target if old else None)
            ]
        return changed

    _give(fight, who, change, adding=True)


@order_command("fire", "SHIP[.CREW] WEAPON NUMBER [TARGET]")
def fire(fight: AnyFight, who: str, word: str, number: str, whom: str = "") -> None:
    """Order shots with one weapon at one target, and keep the gunner's other shots."""
    times = whole_number(number, "The number of shots", 0, MOST_SHOTS)

    def change(ship: AnyShip, crew: str | None) -> NewOrders:
        name = ship.working_weapon(word) if times else ship.find_weapon(word)
        chosen = fight.find_target(ship, whom).id if whom else ship.orders.target
        own = None if chosen == ship.orders.target else chosen
        changed = {}
        for gunner in _manning(ship, crew, name):
            new = ShotOrder(by=gunner.name, weapon=name, target=own, times=times)
            aims = {
                (each.weapon, each.target or ship.orders.target): each
                for each in armed_orders(ship)
                if each.by == gunner.name
            }
            new = replace(aims.get((name, chosen), new), times=times)
            changed[gunner.name] = list((aims | {(name, chosen): new}).values())
        return changed

    _give(fight, who, change, adding=times > 0, besides=True)


@order_command("split", "SHIP[.CREW] WEAPON [GUNS] [TARGET]")
def split(fight: AnyFight, who: str, word: str, number: str = "", whom: str = "") -> None:
    """Turn some guns of a capital ship's battery on another target. With no number, the battery is whole again."""
    if bool(number) != bool(whom):
        raise Refusal("Give both the number of guns and their target.")

    def change(ship: AnyShip, crew: str | None) -> NewOrders:
        name = ship.working_weapon(word)
        if ship.guns(name) < 2:
            raise Refusal(f"{ship.name}'s {name} is not a battery. Only a capital ship's guns fire together.")
        gunner = _manning(ship, crew, name)[0].name
        orders = [order for order in armed_orders(ship) if order.by == gunner]
        if all(order.weapon != name for order in orders):
            orders.append(ShotOrder(by=gunner, weapon=name))
        shares = {
            share.target: share.guns for order in orders if order.weapon == name and number for share in order.split
        }
        if number:
            shares[fight.find_target(ship, whom).id] = whole_number(number, "The number of guns")
        if sum(shares.values()) > ship.guns(name):
            raise Refusal(f"{ship.name}'s {name} has {ship.guns(name)} guns, not {sum(shares.values())}.")
        parts = tuple(Share(target, guns) for target, guns in shares.items() if guns)
        return {gunner: [replace(order, split=parts) if order.weapon == name else order for order in orders]}

    _give(fight, who, change, adding=True)


GUNNERY_COMMANDS: list[Command[AnyFight]] = [target, shots, weapon, fire, split]
