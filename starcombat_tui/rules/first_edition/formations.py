"""Ships that fly as one: they share their ranges and make one speed roll."""

from collections.abc import Hashable

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.standing.orders import Move
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import names


def stance(ship: Ship) -> Move:
    return "hold" if ship.stuck else ship.orders.move


def formations(fight: Fight) -> list[list[Ship]]:
    """Every ship, grouped as it would fly now. One that has other orders, or cannot move, is by itself."""
    alike: dict[Hashable, list[Ship]] = {}
    roster = fight.roster
    for ship in roster:
        course = ship.id if ship.stuck else (ship.formation, ship.side, ship.status, ship.orders.move, ship.orders.push)
        alike.setdefault(course, []).append(ship)
    groups = list(alike.values())
    # Closing on one of a formation is closing on all, so one formation's split can split its pursuers.
    while len(groups) < len(roster):
        place = {ship.id: number for number, group in enumerate(groups) for ship in group}
        chasing: dict[Hashable, list[Ship]] = {}
        for ship in roster:
            quarry = place.get(ship.orders.target or "") if ship.orders.move == "close" else None
            chasing.setdefault((place[ship.id], quarry), []).append(ship)
        if len(chasing) == len(groups):
            break
        groups = list(chasing.values())
    return groups


def regroup(fight: Fight) -> list[list[Ship]]:
    """Make the dropping out final. Until this, an order given by mistake can simply be given back."""
    groups = formations(fight)
    split_up(fight, groups)
    return [[fight.ships[ship.id] for ship in group] for group in groups]


def split_up(fight: Fight, groups: list[list[Ship]]) -> None:
    """Give each of the `formations` a number of its own."""
    if len({group[0].formation for group in groups}) == len(groups):
        return
    by_number: dict[int, list[list[Ship]]] = {}
    for group in groups:
        by_number.setdefault(group[0].formation, []).append(group)
    for parts in by_number.values():
        for group in sorted(parts, key=_stays_first)[1:]:
            detach(fight, group)
            if group[0].active:
                fight.tell(group, f"Out of formation: {names(group)}.")


def _stays_first(group: list[Ship]) -> tuple[bool, bool, int]:
    return not group[0].active, bool(group[0].stuck), -len(group)


def detach(fight: Fight, group: list[Ship]) -> None:
    number = fight.new_formation()
    for ship in group:
        fight.put(replace(fight.ships[ship.id], formation=number))
    for ship in fight.roster:
        if ship.orders.escort and fight.ships[ship.orders.escort].formation != ship.formation:
            fight.put(ship.with_orders(escort=None))


def with_escorts(fight: Fight, ships: list[Ship]) -> list[Ship]:
    """The ships, and all that follow their course."""
    found = {ship.id: ship for ship in ships}
    while more := {ship.id: ship for ship in fight.roster if ship.orders.escort in found and ship.id not in found}:
        found |= more
    return list(found.values())


def join(fight: Fight, ship: Ship, leader: Ship) -> Ship:
    """The ship in the leader's formation, at its ranges and on its course. Its gunners keep their targets."""
    for other in fight.ships.values():
        fight.set_range([ship], [other], fight.range(leader, other))
    own, led = ship.orders, leader.orders
    target = led.target if led.move == "close" else own.target
    shots = own.shots
    if target != own.target:
        shots = tuple(replace(order, target=order.target or own.target) for order in shots)
    orders = replace(own, move=led.move, target=target, push=led.push, shots=shots, escort=leader.id)
    return replace(ship, formation=leader.formation, orders=orders)


def slowest(group: list[Ship]) -> Ship:
    return min(group, key=lambda ship: ship.speed.mean)
