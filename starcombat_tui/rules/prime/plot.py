"""A move as it is typed, and what it comes to on the chart."""

import re
from itertools import groupby
from typing import NamedTuple

from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.hexes.chart import LEVELS, level_of
from starcombat_tui.rules.hexes.geometry import FACINGS, Hex, read_facing, read_hex
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.speeds import ROUGH, piloting_terms, share
from starcombat_tui.words import counted, quoted

AWAY = "away"
"""The plot of a ship that leaves the fight."""
_MOST_TURNS = 60


class Allowance(NamedTuple):
    least: int
    most: int
    turns: int | None
    """None is any number."""


class Flight(NamedTuple):
    end: Hex
    facing: int
    hexes: int
    terrain: int
    turns: int = 0
    extra_turns: int = 0
    trail: tuple[Hex, ...] = ()


def allowance(ship: Ship) -> Allowance:
    most = ship.hexes_at(ship.speed)
    most = share(most, 2) if ship.sortie.missed == 2 else most
    return Allowance(0 if ship.speed == "cautious" else share(most, 2), most, ship.turn_number(ship.speed))


def read_steps(text: str) -> str:
    """A letter for each step. A number is always hexes forward: 3 L 2, F3 L F2 and FFFLFF are one path."""
    tidy = re.sub("forward|left|right", lambda found: found[0][0], text.lower()).replace(",", " ")
    words = re.findall(r"[0-9]+|\S", re.sub("f ?([0-9]+)|([0-9]+) ?f", r" \1\2 ", tidy))
    if not words or not all(re.fullmatch("[flr]|[0-9]{1,4}", word) for word in words):
        raise Refusal(f"{quoted(text)} is not a path. Write hexes and turns, like 3 L 2 R R 1.")
    steps = "".join("F" * int(word) if word.isdigit() else word.upper() for word in words)
    if len(steps) - steps.count("F") > _MOST_TURNS:
        raise Refusal(f"That is past the limit of {_MOST_TURNS} turns in a move.")
    return steps


def spelled(steps: str) -> str:
    runs = ((letter, len(list(run))) for letter, run in groupby(steps))
    return " ".join(str(length) if letter == "F" else " ".join(letter * length) for letter, length in runs) or "0"


def barred(fight: Fight, ship: Ship, place: Hex) -> str | None:
    if fight.chart.blocked(place):
        return f"{place} is an obstacle."
    if ship.sortie.missed and fight.chart.level(place) > max(ship.sortie.braved, ROUGH - 1):
        return f"{place} is worse terrain than {ship.name} rolled for."
    return None


def walked(fight: Fight, ship: Ship, steps: str) -> Flight:
    """A path, or the start of one. An illegal step is refused with its reason."""
    chart, (_, most, free_turns) = fight.chart, allowance(ship)
    _require_hexes(ship, steps.count("F"), 0, most)
    here, facing, trail = ship.at, ship.facing, []
    for step in steps:
        if step != "F":
            facing = (facing + (1 if step == "R" else -1)) % 6
        elif reason := barred(fight, ship, here := here.step(facing)):
            raise Refusal(reason)
        else:
            trail.append(here)
    turns = len(steps) - len(trail)
    extra = _extra_turns(ship, 0 if free_turns is None else turns - free_turns)
    terrain = max(map(chart.level, trail), default=1)
    return Flight(here, facing, len(trail), terrain, turns, extra, tuple(trail))


def _require_hexes(ship: Ship, hexes: int, least: int, most: int) -> None:
    why = f"at {ship.speed} speed" + (", with half its move lost" if ship.sortie.missed == 2 else "")
    if hexes > most:
        raise Refusal(f"{ship.name} can fly only {counted(most, 'hex', 'hexes')} {why}.")
    if hexes < least:
        raise Refusal(f"{ship.name} must fly at least {counted(least, 'hex', 'hexes')} {why}, and that is {hexes}.")


def _extra_turns(ship: Ship, extra: int) -> int:
    if extra > 0 and ship.sortie.missed:
        turns = counted(ship.turn_number(ship.speed) or 0, "turn")
        raise Refusal(f"{ship.name} has failed its roll, so it has only its Turn Number: {turns}.")
    return max(0, extra)


def flight_of(fight: Fight, ship: Ship, plot: str) -> Flight:
    """A whole move: a path, a hex to be put on, or with no map just its figures."""
    words = plot.split()
    if not fight.state.mapped:
        return _on_the_mat(fight, ship, words)
    if words[:1] and words[0].lower() == "to":
        return _placed(fight, ship, words[1:])
    flight = walked(fight, ship, read_steps(plot))
    least, most, _ = allowance(ship)
    # A ship with a rock dead ahead may stop short of its least.
    _require_hexes(ship, flight.hexes, 0 if barred(fight, ship, flight.end.step(flight.facing)) else least, most)
    return flight


def _figures(ship: Ship, words: list[str], usual: Flight) -> Flight:
    """Any of a number of hexes, +N for extra turns, and a terrain."""
    flight = usual
    for word in words:
        if word.startswith("+"):
            extra = whole_number(word, "The number of extra turns", 0, _MOST_TURNS)
            flight = flight._replace(extra_turns=_extra_turns(ship, extra) if ship.speed != "cautious" else 0)
        elif word[:1].isdigit():
            flight = flight._replace(hexes=whole_number(word, "The number of hexes"))
    if terrain := " ".join(word for word in words if word[:1] != "+" and not word[:1].isdigit()):
        flight = flight._replace(terrain=level_of(pick(terrain, LEVELS, "a terrain")))
    return flight


def _on_the_mat(fight: Fight, ship: Ship, words: list[str]) -> Flight:
    least, most, _ = allowance(ship)
    flight = _figures(ship, words, Flight(ship.at, ship.facing, most, fight.chart.base))
    _require_hexes(ship, flight.hexes, least, most)
    return flight


def _placed(fight: Fight, ship: Ship, words: list[str]) -> Flight:
    """The GM has flown the miniature, so the path is taken on trust."""
    end, chart = read_hex(words[0] if words else ""), fight.chart
    if chart.blocked(end):
        raise Refusal(f"{end} is an obstacle.")
    faced = bool(words[1:]) and words[1].upper() in FACINGS
    hexes = max(ship.at.distance(end), allowance(ship).least)
    usual = Flight(end, read_facing(words[1]) if faced else ship.facing, hexes, chart.level(end))
    return _figures(ship, words[1 + faced :], usual)


def cut_down(fight: Fight, ship: Ship, plot: str) -> str:
    """What is left of a plot after a failed roll: no extra turns, and no more hexes than the ship now has."""
    _, most, turns = allowance(ship)
    words = [word for word in plot.split() if not word.startswith("+")]
    if not fight.state.mapped:
        return " ".join(str(min(most, int(word))) if word.isdigit() else word for word in words) or str(most)
    if plot.lower().startswith("to "):
        return " ".join(words)
    kept = ""
    for step in read_steps(plot):
        hexes = kept.count("F")
        kept += step if (hexes < most if step == "F" else turns is None or len(kept) - hexes < turns) else ""
    return spelled(kept)


def piloting_roll(fight: Fight, ship: Ship, flight: Flight) -> Roll | None:
    """None if the move needs none, or has had its one. With nobody steering, only difficult terrain calls for it."""
    terms = piloting_terms(ship.speed, flight.terrain, flight.extra_turns, fight.state.all_out_always_two)
    if not terms or ship.sortie.missed or (ship.unsteered and flight.terrain < ROUGH):
        return None
    what = "manoeuvre" if flight.extra_turns else "piloting"
    if ship.pilot is None:
        own = ship.code_parts("maneuverability", ship.sheet.maneuverability, ship.lost("maneuverability"))
        return fight.dice("piloting", ship, "piloting, with no pilot", own, against=terms)
    return fight.dice("piloting", ship, what, ship.flying_parts(ship.pilot), by=ship.pilot.name, against=terms)


def coasting(fight: Fight, ship: Ship) -> tuple[Flight, Hex | None]:
    """Straight ahead with nobody steering, and the obstacle that stops it, if one does."""
    parts = 4 if ship.spinning else 2 if ship.sortie.missed == 2 else 1
    hexes, chart = 0 if ship.held else share(ship.hexes_at(ship.speed), parts), fight.chart
    if not fight.state.mapped:
        return Flight(ship.at, ship.facing, hexes, chart.base if hexes else 1), None
    end, rock = chart.clear_run(ship.at, Hex().step(ship.facing, hexes))
    trail = tuple(ship.at.along(ship.at.to(end)))
    return Flight(end, ship.facing, len(trail), max(map(chart.level, trail), default=1), trail=trail), rock
