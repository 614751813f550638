"""The map of a dogfight, with the order of moving, whose turn it is, and what is left of the move."""

from contextlib import suppress
from dataclasses import replace

from starcombat_tui.engine.prompts import Turn
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.arcs import Sighting, mounts_bearing
from starcombat_tui.rules.d6.weapon_ranges import BANDS, range_of
from starcombat_tui.rules.hexes.scene import MapScene, Plotted, Range, WhoseTurn, for_players, map_scene
from starcombat_tui.rules.prime import plot
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.words import counted, percent


def moving_order(fight: Fight) -> dict[str, int]:
    """Each ship's place, from 1. Empty until initiative is rolled."""
    ships = [] if fight.over or fight.phase == "initiative" else fight.order[::-1]
    return {ship.id: place for place, ship in enumerate(ships, start=1)}


def scene(fight: Fight) -> MapScene:
    plain, order = map_scene(fight), moving_order(fight)
    markers = tuple(
        each._replace(order=order.get(each.ship), moved=each.ship in order and fight.ships[each.ship].sortie.moved)
        for each in plain.markers
    )
    return for_players(fight, replace(plain, markers=markers), _turn(fight), _range)


def _turn(fight: Fight) -> WhoseTurn | None:
    turn = next((each for each in fight.prompts if isinstance(each, Turn)), None)
    if turn and turn.crew:
        return WhoseTurn(turn.ship, fight.name_of(fight.ships[turn.ship], turn.crew), "fire")
    # A move is still its turn while the piloting roll is open.
    movers = fight.order[::-1] if fight.phase == "move" and not (fight.hits or fight.over) else []
    ship = next((each for each in movers if not each.sortie.moved), None)
    if ship is None:
        return None
    return WhoseTurn(ship.id, ship.name, "move", _move(fight, ship) if ship.player and not ship.unsteered else None)


def _move(fight: Fight, ship: Ship) -> Plotted:
    flight, given = plot.walked(fight, ship, ""), ship.sortie.plot or fight.draft
    with suppress(Refusal):
        is_placed = given.lower().startswith("to")
        flight = plot.flight_of(fight, ship, given) if is_placed else plot.walked(fight, ship, plot.read_steps(given))
    least, most, free = plot.allowance(ship)
    short, left = max(0, least - flight.hexes), max(0, most - flight.hexes)
    turns = None if free is None else max(0, free - flight.turns)
    facts = [
        f"{counted(left, 'hex', 'hexes')} left" + (f", at least {short}" if short else ""),
        "any turns" if turns is None else f"{counted(turns, 'turn')} left",
    ]
    if flight.extra_turns:
        facts[1] = counted(flight.extra_turns, "extra turn")
    if not ship.sortie.plot and (roll := plot.piloting_roll(fight, ship, flight)):
        roll = fight.modified(roll)
        facts.append(f"{roll.dice} needs {roll.difficulty} ({percent(roll.chance or 0)})")
    return Plotted(flight.trail, flight.end, flight.facing, left, tuple(facts), short, turns, flight.extra_turns)


def _range(ship: Ship, enemy: Ship) -> Range:
    """Its band is the best among the working weapons that bear."""
    there = ship.at.to(enemy.at)
    seen = Sighting(there.length, there.quarter(ship.facing))
    bearing = (name for name in ship.sheet.armament if not ship.weapon_fault(name) and mounts_bearing(ship, name, seen))
    bands = [band for name in bearing if (band := range_of(ship, name).band(seen.distance)) is not None]
    return Range(enemy.id, seen.distance, seen.arc, BANDS[min(bands)] if bands else "no shot")
