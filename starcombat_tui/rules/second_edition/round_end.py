"""The end of a round: countdowns, tails that are lost, ships that get away, and the turn to the next."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6 import holds
from starcombat_tui.rules.d6.margins import count_down
from starcombat_tui.rules.d6.standing.passing_on import pass_on_orders, without_spent_ammunition
from starcombat_tui.rules.roster.combatant import DESTROYED, ESCAPED
from starcombat_tui.rules.second_edition import injuries, restarting, salvos
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.movement import TAIL_DISTANCE
from starcombat_tui.rules.second_edition.pace import is_out_of_range
from starcombat_tui.rules.second_edition.ship import Orders, Ship, Sortie


def run(fight: Fight) -> None:
    for ship in fight.roster:
        if ship.status != DESTROYED and ship.status != ESCAPED:
            injuries.cling_to_life(fight, ship)
    restarting.run(fight)
    if fight.waiting or not fight.first_time("round end"):
        return
    for ship in fight.roster:
        if ship.doom:
            count_down(fight, ship, ship.present)
    for ship in [each for each in fight.active if _gets_away(fight, each)]:
        fight.put(replace(ship, status=ESCAPED))
        fight.record(f"escape/{ship.id}", ship, ship.name, "is out of every enemy's range", "ESCAPES", gravity="grave")
        fight.tell([ship], f"{ship.name} outruns its pursuers, and escapes.", "harm")
    for ship in fight.active:
        quarry = fight.ships.get(ship.tailing or "")
        if quarry and not (ship.sortie.moved and quarry.active and fight.distance(ship, quarry) <= TAIL_DISTANCE):
            fight.put(replace(ship, tailing=None))
            fight.tell([ship, quarry], f"{ship.name} is no longer on the tail of {quarry.name}.", "minor")
    holds.review(fight)


def has_news(fight: Fight) -> bool:
    return bool(fight.rolls or fight.deeds or "doom" in fight.answers)


def _gets_away(fight: Fight, ship: Ship) -> bool:
    started = ship.sortie.head_start
    if not (started and ship.sortie.moved and ship.course and ship.course.move == "flee") or ship.held:
        return False
    enemies = fight.enemies(ship)
    none_gained = all(each.id in started and fight.distance(ship, each) >= started[each.id] for each in enemies)
    return bool(enemies) and none_gained and is_out_of_range(fight, ship)


def next_round(fight: Fight) -> None:
    salvos.lapse(fight)
    fight.new_round()
    fight.phase, fight.turns = "orders", 0
    fight.state = replace(fight.state, order=(), winner=None, action=0, salvos=())
    for ship in fight.roster:
        fight.put(_rested(ship))
    fight.announce_round()
    pass_on_orders(fight, fight.active)


def _rested(ship: Ship) -> Ship:
    orders: Orders = without_spent_ammunition(ship) if ship.player else ship.orders
    # An order that was given too late for this round has not had its round yet.
    tasks = {task for person in ship.crew for task in person.tasks}
    if orders.ram or orders.raise_shields or orders.repair:
        orders = replace(
            orders,
            ram=orders.ram and "ram" not in tasks and ship.sortie.late_ram,
            raise_shields=orders.raise_shields and "raise" not in tasks,
            repair=orders.repair and ship.repairable,
        )
    return replace(
        ship.a_round_later(),
        orders=orders,
        crew=tuple([person.rested() for person in ship.crew]),
        in_use=ship.in_use and ship.still_reloading,
        sortie=Sortie(),
    )
