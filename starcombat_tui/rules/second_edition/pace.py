"""The course and the speed that a ship's orders come to."""

from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import MODERATE
from starcombat_tui.rules.second_edition.ship import Course, Ship
from starcombat_tui.rules.second_edition.speeds import Speed, slower, toward, units_at


def course_of(fight: Fight, ship: Ship) -> Course:
    """That of its next move."""
    orders = ship.orders
    if ship.frozen:
        was = ship.course or orders
        return Course("flee" if was.move == "flee" else "hold", was.target)
    move = "close" if rams(ship) else orders.move
    target = fight.ships.get(orders.target or "")
    has_quarry = target and target.present and fight.opposed(ship, target)
    return Course("hold" if move == "close" and not has_quarry else move, orders.target)


def rams(ship: Ship) -> bool:
    """Once the orders have ended, only a ram that was declared counts."""
    return ship.orders.ram and (bool(ship.sortie.speed) or any("ram" in each.tasks_to_come for each in ship.crew))


def gap_of(ship: Ship) -> int:
    return 0 if rams(ship) else ship.gap


def is_out_of_range(fight: Fight, ship: Ship) -> bool:
    """Of every enemy's working weapons."""
    return all(fight.distance(ship, each) > each.reach for each in fight.active if fight.opposed(ship, each))


def _auto_speed(fight: Fight, ship: Ship) -> Speed:
    move, target = course_of(fight, ship)
    if fight.state.terrain > MODERATE or move == "hold":
        return "cruising"
    if move == "flee":
        chasers = (each for each in fight.active if each.speed == "all-out" and fight.opposed(ship, each))
        is_chased = any(course_of(fight, each) == ("close", ship.id) for each in chasers)
        return "all-out" if is_chased or is_out_of_range(fight, ship) else "high"
    quarry, space = fight.ships[target or ""], ship.sheet.space
    flees = quarry.active and quarry.orders.move == "flee" and not (quarry.held or quarry.spinning)
    distance = fight.distance(ship, quarry) + units_at(quarry.speed, quarry.sheet.space) * flees
    if flees and not ship.orders.ram and distance - units_at("high", space) > max(ship.reach, ship.gap):
        return "all-out"
    return "high" if distance - space > gap_of(ship) else "cruising"


def can_dodge_fully(ship: Ship) -> bool:
    return not ship.stuck and ship.speed != "all-out" and ship.pilot is not None


def planned_speed(fight: Fight, ship: Ship) -> Speed:
    """One that makes no move, or cannot steer, keeps the speed that it has."""
    if not ship.active or ship.stuck or not ship.pilot or (ship.orders.full_dodge and can_dodge_fully(ship)):
        return ship.speed
    wanted = ship.orders.speed or ("high" if ship.orders.full_dodge else _auto_speed(fight, ship))
    return slower(toward(ship.speed, wanted), ship.top_speed)
