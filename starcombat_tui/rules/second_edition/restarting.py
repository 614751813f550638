"""Repairs aboard a ship that its faults have left dead in space. It has no actions, so they come as the round ends."""

from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.ship import DEAD
from starcombat_tui.rules.second_edition import repairs, tasks
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.ship import Ship


def can_restart(ship: Ship) -> bool:
    return ship.adrift and ship.status == DEAD and ship.repairable


def restart_roll(fight: Fight, ship: Ship) -> Roll | None:
    """By the best mechanic aboard, whatever their station. None if nobody has the dice."""
    able = [each for each in ship.crew if each.able and ship.dice_left(each, "repair") >= 1]
    if not (best := max(able, key=lambda each: ship.dice_left(each, "repair"), default=None)):
        return None
    what, parts = f"repair {repairs.next_repair(ship)}", ship.skill_parts(best, "repair")
    against = repairs.repair_terms(ship, under_fire=True)
    return fight.dice("repair", ship, what, parts, by=best.name, about=f"{ship.id}/restart", against=against)


def order(fight: Fight, ship: Ship, wanted: bool, system: str | None) -> None:
    ship = ship.with_orders(restart=wanted, repair_first=system)
    at_once = f"To have it fly again now, give: restore {ship.id}"
    if wanted and fight.over:
        raise Refusal(f"The fight is over, so {ship.name} is repaired on the party screen, or after play-on. {at_once}")
    if wanted and not restart_roll(fight, ship):
        raise Refusal(f"Nobody able aboard {ship.name} has 1D of repair left. {at_once}")
    fight.put(ship)
    words = f"repair of its {repairs.next_repair(ship)} at the end of each round" if wanted else "no repair"
    fight.tell([ship], f"{ship.name}: {words}.", "order")


def run(fight: Fight) -> None:
    for ship in [each for each in fight.roster if each.orders.restart and can_restart(each)]:
        roll, done = restart_roll(fight, ship), f"restart/{ship.id}"
        if roll and done not in fight.answers and (made := fight.skill_roll(roll)):
            fight.first_time(done)
            if made.succeeded:
                tasks.mend(fight, fight.ships[ship.id])
            else:
                fight.tell_aboard(ship, f"{ship.name}: the repair fails.")
            if fight.ships[ship.id].in_fight:
                fight.tell([ship], f"{ship.name} is under way again.", "event")
