"""The speed and the path that the tracker suggests. It takes no extra turn, and so no roll that it can avoid."""

from functools import lru_cache
from heapq import nsmallest
from itertools import product, takewhile
from typing import NamedTuple

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.weapon_ranges import range_of
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.plot import AWAY, allowance, barred, spelled, walked
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.speeds import Speed, piloting_terms

_LOOKED_AT = 25
"""How many of the best places have their paths walked, if the very best meet rocks or rough terrain."""


class _Path(NamedTuple):
    """For a ship at the origin that faces north."""

    steps: str
    end: Hex
    facing: int
    turns: int


def _flees(ship: Ship) -> bool:
    return ship.stance == "flee" or not any(ship.usual_weapons(gunner) for gunner in ship.crew)


def suggested_speed(fight: Fight, ship: Ship) -> Speed:
    quarry = fight.quarry(ship)
    if quarry is None or ship.stance == "hold":
        return ship.last_speed
    if _flees(ship):
        return "fast"
    return "fast" if fight.distance(ship, quarry) > 2 * ship.sheet.space + 12 else "cruising"


def suggested_plot(fight: Fight, ship: Ship) -> str:
    quarry = fight.quarry(ship)
    least, most, free_turns = allowance(ship)
    is_clear = (fight.distance(ship, enemy) > _longest_reach(enemy) for enemy in fight.enemies(ship))
    if quarry and _flees(ship) and all(is_clear):
        return AWAY
    if not fight.state.mapped:
        return str(most)
    paths = _paths(least, most, 3 if free_turns is None else min(free_turns, 5))
    cost = _Pursuit(fight, ship, quarry).cost if quarry and ship.stance != "hold" else _holding
    best: tuple[float, str] | None = None
    for path in nsmallest(_LOOKED_AT, paths, key=cost) if fight.chart.features else [min(paths, key=cost)]:
        try:
            flight = walked(fight, ship, path.steps)
        except Refusal:
            continue
        rough = sum(term.value for term in piloting_terms(ship.speed, flight.terrain, 0))
        boxed_in = fight.chart.clear_run(flight.end, Hex().step(flight.facing, least))[1] is not None
        price = cost(path) + 3 * rough + 4 * boxed_in
        if best is None or price < best[0]:
            best = price, path.steps
    return spelled(best[1] if best else _any_way(fight, ship, sorted(paths, key=cost)))


def _any_way(fight: Fight, ship: Ship, paths: list[_Path]) -> str:
    for path in paths:
        try:
            walked(fight, ship, path.steps)
        except Refusal:
            continue
        return path.steps
    ahead = (ship.at.step(ship.facing, hexes + 1) for hexes in range(allowance(ship).most))
    return "".join("F" for _ in takewhile(lambda place: not barred(fight, ship, place), ahead))


def _longest_reach(ship: Ship) -> int:
    return max((range_of(ship, name).long for name in ship.sheet.armament if not ship.weapon_fault(name)), default=0)


def _holding(path: _Path) -> float:
    return 10 * path.turns - len(path.steps)


def _turn(rights: int) -> str:
    return "R" * rights or "L" * -rights


@lru_cache(maxsize=256)
def _paths(least: int, most: int, turns: int) -> list[_Path]:
    """A spread of paths that turn at the start, once on the way, and at the end: one to each place and facing."""
    found: dict[tuple[Hex, int], _Path] = {}
    lengths = {least + (most - least) * third // 3 for third in range(4)}
    swings = [each for each in product(range(-3, 4), range(-2, 3), range(-3, 4)) if sum(map(abs, each)) <= turns]
    for first, middle, last in sorted(swings, key=lambda each: sum(map(abs, each))):
        for length in sorted(lengths):
            for before in sorted({length // 3, length * 2 // 3}) if middle else [length]:
                end = Hex().step(first, before).step(first + middle, length - before)
                steps = _turn(first) + "F" * before + _turn(middle) + "F" * (length - before) + _turn(last)
                facing = (first + middle + last) % 6
                found.setdefault((end, facing), _Path(steps, end, facing, len(steps) - length))
    return list(found.values())


class _Pursuit:
    """How good a place is against one enemy, seen from the ship as it starts."""

    def __init__(self, fight: Fight, ship: Ship, quarry: Ship) -> None:
        ahead = 0 if quarry.sortie.moved or quarry.unsteered else allowance(quarry).least
        self.quarry = ship.at.to(quarry.at.step(quarry.facing, ahead)).turned(-ship.facing)
        self.quarry_facing = quarry.facing - ship.facing
        self.middle = ship.at.to(fight.chart.middle).turned(-ship.facing)
        self.edge = min(fight.chart.corner) // 2
        self.flees = _flees(ship)
        weapons = [name for gunner in ship.crew for name in ship.usual_weapons(gunner)]
        self.arcs = {arc for name in weapons for arc in ship.mounts(name)}
        self.short = max((range_of(ship, name).short for name in weapons), default=0)
        self._places: dict[Hex, tuple[float, Hex]] = {}

    def cost(self, path: _Path) -> float:
        if path.end not in self._places:
            self._places[path.end] = self._place(path.end)
        cost, there = self._places[path.end]
        arc = there.quarter(path.facing)
        if self.flees:
            return cost + (arc != "back") * 3 + path.turns / 10
        bears = arc in self.arcs or "turret" in self.arcs
        return cost + (not bears) * 12 + (arc == "back") * 2 + (arc != "front") + path.turns / 10

    def _place(self, end: Hex) -> tuple[float, Hex]:
        there = end.to(self.quarry)
        if self.flees:
            return -there.length, there
        exposure = {"front": 3, "back": 0}.get(self.quarry.to(end).quarter(self.quarry_facing), 1)
        astray = max(0, end.distance(self.middle) - self.edge)
        # Sharing a hex lets every gun bear, the enemy's too.
        return max(0, there.length - self.short) + 5 * (not there.length) + exposure + astray / 2, there
