"""How standing orders carry on once their target is lost, or their round of ammunition is over."""

from collections.abc import Collection, Hashable, Sequence
from typing import Any

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.standing.fight import AnyFight
from starcombat_tui.rules.d6.standing.orders import StandingOrders
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.roster.combatant import names


def pass_on_orders(fight: AnyFight, ships: Sequence[AnyShip], away_from: Collection[str] | None = None) -> None:
    """Orders whose target is no longer flying pass to the nearest enemy that is. `away_from` limits which do."""
    nearest: dict[Hashable, str | None] = {}
    turned: dict[str, list[AnyShip]] = {}
    for ship in ships:
        orders = ship.orders
        named = {orders.target}
        for order in orders.shots:
            if order.target or order.split:
                named |= {order.target or orders.target, *(share.target for share in order.split)}
        lost = {target for target in named if _is_lost(fight, ship, target, away_from)}
        if not lost:
            continue
        if ship.vantage not in nearest:
            nearest[ship.vantage] = next((enemy.id for enemy in fight.enemies(ship)), None)
        new = nearest[ship.vantage]
        if new and orders.target in lost - {None}:
            turned.setdefault(new, []).append(ship)
        fight.put(replace(ship, orders=_turned(orders, lost, new)))
    for target, group in turned.items():
        fight.tell(group, f"{names(group)}: the target is now {fight.ships[target].name}.", "order")


def _is_lost(fight: AnyFight, ship: AnyShip, target: str | None, away_from: Collection[str] | None) -> bool:
    if target is None:
        return True
    other = fight.ships[target]
    return not (other.active and fight.opposed(ship, other)) and (away_from is None or target in away_from)


def _turned(orders: StandingOrders, lost: set[str | None], new: str | None) -> StandingOrders:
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


def without_spent_ammunition(ship: AnyShip) -> Any:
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
