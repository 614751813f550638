"""The piloting segment, and the turn of the round that leads into it."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.standing.declare import trimmed
from starcombat_tui.rules.d6.standing.passing_on import pass_on_orders, without_spent_ammunition
from starcombat_tui.rules.first_edition import formations, points
from starcombat_tui.rules.first_edition.declare import declared
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ship import Ship


def run(fight: Fight) -> None:
    for ship in fight.these(fight.touched):
        crew = fight.declarations.of(ship, lambda each: trimmed(declared(each)).crew)
        fight.put(replace(ship, crew=crew))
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
    orders = without_spent_ammunition(ship) if ship.player else ship.orders
    crew = tuple([person.rested() for person in ship.crew])
    if orders is ship.orders and crew == ship.crew and not (ship.ionized or ship.ionized_for):
        return ship
    ionized_for = max(0, ship.ionized_for - 1)
    return replace(ship, ionized=ship.ionized_for > 0, ionized_for=ionized_for, orders=orders, crew=crew)
