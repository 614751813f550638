"""The piloting segment, and the turn of the round that leads into it."""

from collections.abc import Collection

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.first_edition import formations, points
from starcombat_tui.rules.first_edition.declare import declared, trimmed
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.orders import Orders
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import names


def run(fight: Fight) -> None:
    for ship in fight.these(fight.touched):
        last = fight.declarations.get(ship.id)
        if last is None or last[0] != ship:
            last = fight.declarations[ship.id] = ship, trimmed(declared(ship))
        fight.put(last[1])
    fight.touched.clear()


def pause(fight: Fight) -> str:
    return "start the round"


def leave(fight: Fight) -> None:
    if not fight.quiet:
        _tell_of_cuts(fight)
    fight.phase = "speed"


def _tell_of_cuts(fight: Fight) -> None:
    for ship in fight.active:
        for person, wanted in zip(ship.crew, declared(ship).crew, strict=True):
            if person.able and person.count < wanted.count:
                text = f"{person.name} ({ship.name}) has the dice for {person.count} of {wanted.count} actions."
                fight.tell([ship], text, "order")


def next_round(fight: Fight) -> None:
    points.collect(fight)
    fight.new_round()
    fight.phase = "piloting"
    fight.state = replace(fight.state, moved=False, shifts=(), segment=0)
    fight.attacks.clear()
    fight.hits.clear()
    for ship in fight.roster:
        if (rested := _rested(ship)) is not ship or ship.in_fight:
            fight.put(rested)
    fight.announce_round()
    pass_on_orders(fight, fight.active)
    formations.regroup(fight)


def _rested(ship: Ship) -> Ship:
    """As it begins a round. The same object if nothing changes, as with most that are out of the fight."""
    orders = _without_spent_ammunition(ship) if ship.player else ship.orders
    crew = tuple([person.rested() for person in ship.crew])
    if orders is ship.orders and crew == ship.crew and not (ship.ionized or ship.ionized_for):
        return ship
    ionized_for = max(0, ship.ionized_for - 1)
    return replace(ship, ionized=ship.ionized_for > 0, ionized_for=ionized_for, orders=orders, crew=crew)


def pass_on_orders(fight: Fight, ships: list[Ship], away_from: Collection[str] | None = None) -> None:
    """Orders whose target is no longer flying pass to the nearest enemy that is. `away_from` limits which do."""
    nearest: dict[int, str | None] = {}
    turned: dict[str, list[Ship]] = {}
    for ship in ships:
        orders = ship.orders
        named = {orders.target}
        for order in orders.shots:
            if order.target or order.split:
                named |= {order.target or orders.target, *(share.target for share in order.split)}
        lost = {target for target in named if _is_lost(fight, ship, target, away_from)}
        if not lost:
            continue
        if ship.formation not in nearest:
            nearest[ship.formation] = next((enemy.id for enemy in fight.enemies(ship)), None)
        new = nearest[ship.formation]
        if new and orders.target in lost - {None}:
            turned.setdefault(new, []).append(ship)
        fight.put(replace(ship, orders=_turned(orders, lost, new)))
    for target, group in turned.items():
        fight.tell(group, f"{names(group)}: the target is now {fight.ships[target].name}.", "order")


def _is_lost(fight: Fight, ship: Ship, target: str | None, away_from: Collection[str] | None) -> bool:
    if target is None:
        return True
    other = fight.ships[target]
    return not (other.active and fight.opposed(ship, other)) and (away_from is None or target in away_from)


def _turned(orders: Orders, lost: set[str | None], new: str | None) -> Orders:
    target = new if orders.target in lost else orders.target
    own = None if new == target else new
    shots = tuple(
        replace(
            order,
            target=own if order.target and order.target in lost else order.target,
            split=tuple(
                share._replace(target=new) if share.target in lost and new else share
                for share in order.split
                if new or share.target not in lost
            ),
        )
        if order.target or order.split
        else order
        for order in orders.shots
    )
    return replace(orders, target=target, shots=shots)


def _without_spent_ammunition(ship: Ship) -> Orders:
    """On a players' ship, an order to fire ammunition lasts one round."""
    orders = ship.orders
    if not orders.resume and not any(
        order.weapon and ship.weapon(order.weapon).needs_ammunition for order in orders.shots
    ):
        return orders
    # An order given too late for this round has not had its round yet.
    declared_weapons = {(person.name, shot.weapon) for person in ship.crew for shot in person.shots}
    standing = tuple(
        order
        for order in orders.shots
        if not (order.weapon and ship.weapon(order.weapon).needs_ammunition)
        or (order.times and (order.by, order.weapon) not in declared_weapons and not ship.weapon_fault(order.weapon))
    )
    busy = {order.by for order in standing}
    return replace(
        orders,
        shots=standing + tuple(order for order in orders.resume if order.by not in busy),
        resume=tuple(order for order in orders.resume if order.by in busy),
    )
