"""Movement, from the lowest initiative up: the plot, its one piloting roll, and what a failure costs."""

from dataclasses import replace

from starcombat_tui.engine.prompts import Turn
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.prime import damage
from starcombat_tui.rules.prime.autopilot import suggested_plot
from starcombat_tui.rules.prime.declare import declared
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.plot import AWAY, Flight, coasting, cut_down, flight_of, piloting_roll
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.speeds import COLLISION_DICE, ROUGH
from starcombat_tui.rules.prime.state import Attack, Hit
from starcombat_tui.words import counted

SPIN = 3
"""Missed by so much, a roll ends in a spin, and by more, perhaps in a collision."""


def run(fight: Fight) -> None:
    for ship in [] if fight.hits else fight.order[::-1]:
        while fight.ships[ship.id].active and not fight.ships[ship.id].sortie.moved:
            if not (_move(fight, fight.put(declared(fight.ships[ship.id]))) and damage.run(fight)):
                return


def _move(fight: Fight, ship: Ship) -> bool:
    """False while it waits for a plot or a roll."""
    if ship.unsteered:
        return _go_unsteered(fight, ship)
    plot = _standing_plot(fight, ship) or fight.ask(_turn(fight, ship))
    if plot is None:
        return False
    if plot.lower() == AWAY:
        fight.turns += 1
        fight.get_away(ship)
        return True
    flight = flight_of(fight, ship, plot)
    ship = fight.put(ship.with_sortie(plot=plot))
    if roll := piloting_roll(fight, ship, flight):
        made = fight.skill_roll(roll)
        if made is None:
            return False
        if not made.succeeded:
            _fail(fight, fight.ships[ship.id], flight, made)
            return True
    _arrive(fight, fight.ships[ship.id], flight, "flies")
    return True


def _go_unsteered(fight: Fight, ship: Ship) -> bool:
    flight, _ = coasting(fight, ship)
    if roll := piloting_roll(fight, ship, flight):
        # Nobody is asked to throw no dice.
        has_dice = roll.key in fight.rolls or fight.modified(roll).pool.dice > 0 or fight.is_called(roll)
        made = fight.skill_roll(roll) if has_dice else fight.throw(fight.modified(roll))
        if made is None:
            return False
        if not made.succeeded:
            _fail(fight, fight.ships[ship.id], flight, made)
            return True
    _coast(fight, fight.ships[ship.id])
    return True


def _standing_plot(fight: Fight, ship: Ship) -> str | None:
    plot = ship.sortie.plot
    try:
        if plot and plot != AWAY:
            flight_of(fight, ship, plot)
    except Refusal as refusal:
        fight.log(f"The path of {ship.name} no longer fits. {refusal}", "warning", secret=True)
        fight.put(ship.with_sortie(plot=None))
        return None
    return plot


def _turn(fight: Fight, ship: Ship) -> Turn:
    again = " again" if ship.sortie.missed else ""
    default = fight.answers.get(f"tried/{ship.id}", "")
    try:
        default = default and cut_down(fight, ship, default)
        flight_of(fight, ship, default or "?")
    except Refusal:
        default = suggested_plot(fight, ship)
    return Turn(f"move/{ship.id}/{ship.sortie.missed}", f"{ship.name}: plot the move{again}", default, ship.id)


def _fail(fight: Fight, ship: Ship, flight: Flight, roll: Roll) -> None:
    missed = max(1, (roll.difficulty or 0) - roll.result)
    fight.answers[f"tried/{ship.id}"] = ship.sortie.plot or ""
    fight.turns += 1
    ship = ship.with_sortie(plot=None, missed=missed, braved=flight.terrain)
    if missed < SPIN:
        costs = ["half the move"] if missed == 2 and not ship.spinning else []
        if roll.crew:
            pilot = ship.person(roll.crew)
            shaken = replace(pilot, shaken=pilot.shaken + (1 if missed == 1 else 3), shaken_next=missed - 1)
            ship = ship.with_person(shaken)
            costs.append("−1D this round" if missed == 1 else "−3D this round and −1D the next")
        fight.put(ship)
        fight.tell([ship], f"{ship.name} misses its roll by {missed}: {', '.join(costs) or 'no effect'}.", "harm")
        return
    ship = fight.put(replace(ship, spinning=2))
    fight.tell([ship], f"{ship.name} misses its roll by {missed} and SPINS: no actions this round or the next.", "harm")
    spin, _ = coasting(fight, ship)
    # Terrain that the map does not have is on the GM's own mat, where only their word counts.
    is_stated = not fight.state.mapped or (not flight.trail and flight.terrain > fight.chart.level(flight.end))
    collides = missed > SPIN and (flight if is_stated else spin).terrain >= ROUGH
    _coast(fight, ship, collides=collides)
    if collides:
        fight.hits.append(
            Hit(key=f"collision/{ship.id}", target=ship.id, source="a collision", dice=COLLISION_DICE[ship.speed])
        )


def _coast(fight: Fight, ship: Ship, *, collides: bool = False) -> None:
    """A move has one collision at most, so one that `collides` is offered no crash."""
    flight, rock = coasting(fight, ship)
    _arrive(fight, ship.with_sortie(obstacle=None if collides else rock), flight, f"{ship.unsteered}, and goes")
    if rock and not collides:
        offer = f"Use crash for {COLLISION_DICE[ship.speed]}D."
        fight.log(f"{ship.name} stops short of the obstacle on {rock}. {offer}", "warning", secret=True)
    if hold := ship.held:
        holder = fight.ships[hold.ship]
        seen = fight.sighting(holder, ship)
        key = f"hold/{ship.id}"
        beam = Attack(
            key=key, ship=hold.ship, by=hold.by, weapon=hold.weapon, target=ship.id, sighting=seen, guns=hold.guns
        )
        fight.hits.append(Hit(key=key, target=ship.id, source=holder.name, attack=beam))


def _arrive(fight: Fight, ship: Ship, flight: Flight, verb: str) -> None:
    crew = tuple(replace(each, done=(*each.done, "move")) if "move" in each.tasks else each for each in ship.crew)
    trail = (ship.at, *flight.trail) if flight.trail else ()
    ship = replace(ship, at=flight.end, facing=flight.facing, crew=crew)
    ship = fight.put(ship.with_sortie(plot=None, moved=True, hexes=flight.hexes, trail=trail))
    fight.turns += 1
    where = f", to {ship.position}" if fight.state.mapped else ""
    if flight.hexes or not ship.unsteered:
        fight.tell([ship], f"{ship.name} {verb} {counted(flight.hexes, 'hex', 'hexes')} at {ship.speed} speed{where}.")
    if fight.state.mapped and flight.hexes and not fight.chart.holds(ship.at):
        fight.log(f"{ship.name} is off the map. If it has got away, set its status.", "warning", secret=True)
