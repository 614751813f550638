"""The first screen of a round, on which its speeds and actions are settled."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.standing.declare import trimmed
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.second_edition import combined, tactics
from starcombat_tui.rules.second_edition.declare import with_actions, with_speed
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.pace import course_of, is_out_of_range, planned_speed
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.speeds import SPEEDS


def run(fight: Fight) -> None:
    tactics.run(fight)
    for ship in fight.these(fight.touched):
        if _runs_for_it(ship):
            fight.put(ship.with_orders(move="flee"))
            fight.tell([ship], f"{ship.name} has no gun to fight with, and flees.", "order")
    last: tuple[Ship, Ship] | None = None
    for ship in fight.roster:
        # The speed that the tracker picks turns on what other ships do.
        is_stale = ship.in_fight and not ship.orders.speed and ship.sortie.speed != planned_speed(fight, ship)
        if ship.id in fight.touched or is_stale:
            paced = with_speed(fight, ship)
            # One of a squadron can stand for those after it.
            if not (last and _are_alike(paced, last[0])):
                last = paced, trimmed(with_actions(fight, paced))
            fight.put(replace(paced, crew=last[1].crew))
    fight.touched.clear()


def _are_alike(ship: Ship, other: Ship) -> bool:
    return ship.sheet is other.sheet and replace(ship, id=other.id, name=other.name, number=other.number) == other


def _runs_for_it(ship: Ship) -> bool:
    if ship.player or ship.orders.own_course or ship.orders.move != "close" or not ship.active:
        return False
    return all(each.kind not in ("laser", "ion") or ship.weapon_fault(each.name) for each in ship.sheet.weapons)


def leave(fight: Fight) -> None:
    for speed in () if fight.quiet else SPEEDS:
        if ships := [ship for ship in fight.active if ship.pace == speed != ship.speed]:
            fight.tell(ships, f"{names(ships)}: speed is now {speed}.", "minor")
    for ship in fight.roster:
        started = None
        if ship.active and course_of(fight, ship).move == "flee" and is_out_of_range(fight, ship):
            started = {each.id: fight.distance(ship, each) for each in fight.enemies(ship)}
        if ship.in_fight:
            fight.put(replace(ship, speed=ship.pace, sortie=replace(ship.sortie, speed=None, head_start=started)))
    fight.phase = "initiative"
    combined.begin_those_ordered(fight)
