"""Movement, from the lowest initiative up: the plot, its one piloting roll, and what a failure costs."""

from dataclasses import replace

from starcombat_tui.engine.prompts import Turn
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.prime import damage
from starcombat_tui.rules.prime.autopilot import suggested_plot
from starcombat_tui.rules.prime.declare import declared
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.plot import AWAY, Flight, cut_down, flight_of, piloting_roll
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.speeds import COLLISION_DICE, ROUGH, share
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
        _coast(fight, ship)
        return True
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
    pilot = ship.person(roll.crew or "")
    fight.answers[f"tried/{ship.id}"] = ship.sortie.plot or ""
    fight.turns += 1
    ship = ship.with_sortie(plot=None, missed=missed, braved=flight.terrain)
    if missed < SPIN:
        shaken = replace(pilot, shaken=pilot.shaken + (1 if missed == 1 else 3), shaken_next=missed - 1)
        fight.put(ship.with_person(shaken))
        cost = "−1D this round" if missed == 1 else "half the move, −3D this round and −1D the next"
        fight.tell([ship], f"{ship.name} misses its roll by {missed}: {cost}.", "harm")
        return
    fight.put(replace(ship, spinning=2))
    fight.tell([ship], f"{ship.name} misses its roll by {missed} and SPINS: no actions this round or the next.", "harm")
    _coast(fight, fight.ships[ship.id])
    if missed > SPIN and flight.terrain >= ROUGH:
        fight.hits.append(
            Hit(key=f"collision/{ship.id}", target=ship.id, source="a collision", dice=COLLISION_DICE[ship.speed])
        )


def _coast(fight: Fight, ship: Ship) -> None:
    """Straight ahead, with nobody steering."""
    hexes = 0 if ship.held else share(ship.hexes_at(ship.speed), 4 if ship.spinning else 1)
    end, rock = ship.at, None
    if fight.state.mapped:
        end, rock = fight.chart.clear_run(ship.at, Hex().step(ship.facing, hexes))
        hexes = ship.at.distance(end)
    trail = tuple(ship.at.along(ship.at.to(end)))
    _arrive(fight, ship, Flight(end, ship.facing, hexes, fight.chart.base, trail=trail), f"{ship.unsteered}, and goes")
    if rock:
        fight.log(
            f"{ship.name} stops short of the obstacle on {rock}. To have it crash, use hit.", "warning", secret=True
        )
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
