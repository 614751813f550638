"""The easiest path to a hex and a facing, for a miniature that has been flown there by hand."""

from contextlib import suppress
from functools import cache
from heapq import heappop, heappush
from itertools import product

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.geometry import STEPS, Hex
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.plot import allowance, barred, walked
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.speeds import piloting_terms

_MOST_PLACES = 100_000
"""A search gives up after so many, which only a maze or a move of hundreds of hexes can need."""


def easiest_steps(fight: Fight, ship: Ship, end: Hex, facing: int) -> str | None:
    """The legal path with the easiest piloting roll, and of those the fewest turns. None if none is found."""
    chart, found = fight.chart, []
    for worst in sorted({chart.base, *filter(None, chart.features.values())}):
        if (steps := _fewest_turns(fight, ship, end, facing, worst)) is not None:
            with suppress(Refusal):
                flight = walked(fight, ship, steps)
                terms = piloting_terms(ship.speed, flight.terrain, flight.extra_turns, fight.state.all_out_always_two)
                found.append((sum(term.value for term in terms), flight.turns, flight.terrain, steps))
    return min(found)[-1] if found else None


def _hexes_to(fight: Fight, ship: Ship, end: Hex, worst: int, most: int) -> dict[Hex, int]:
    """From each hex that a path could enter, by way of no worse terrain."""

    def is_open(place: Hex, left: int) -> bool:
        is_near = ship.at.distance(place) + left <= most
        return is_near and fight.chart.level(place) <= worst and not barred(fight, ship, place)

    found = {end: 0} if is_open(end, 0) else {}
    edge = set(found)
    for left in range(1, most + 1):
        around = {here.plus(step) for here in edge for step in STEPS}
        edge = {place for place in around if place not in found and is_open(place, left)}
        found |= dict.fromkeys(edge, left)
        if len(found) > _MOST_PLACES:
            break
    return found


def _fewest_turns(fight: Fight, ship: Ship, end: Hex, last: int, worst: int) -> str | None:
    """A* over the hex, the facing and the hexes flown, since a move has a least length as well as a most."""
    least, most, _ = allowance(ship)
    least = 0 if barred(fight, ship, end.step(last)) else least
    left = _hexes_to(fight, ship, end, worst, most)
    queue = [(0, 0, 0, "", ship.at, ship.facing)]
    seen: set[tuple[Hex, int, int]] = set()
    while queue and len(seen) < _MOST_PLACES:
        _, _, flown, steps, here, facing = heappop(queue)
        if (here, facing, flown) in seen:
            continue
        seen.add((here, facing, flown))
        if (here, facing) == (end, last) and flown >= least:
            return steps
        ways = [("L", here, (facing - 1) % 6, flown), ("R", here, (facing + 1) % 6, flown)]
        if flown + 1 + left.get(ahead := here.step(facing), most) <= most:
            ways.append(("F", ahead, facing, flown + 1))
        for step, there, way, hexes in ways:
            turns = len(steps) + 1 - hexes + _least_turns(_sector(there.to(end).turned(-way)), (last - way) % 6)
            heappush(queue, (turns, max(left.get(there, 0), least - hexes), hexes, steps + step, there, way))
    return None


def _sector(there: Hex) -> int | None:
    """In twelfths, clockwise from dead ahead: even along a row of hexes, and odd between two rows."""
    for facing in range(6):
        q, r = there.turned(-facing)
        if q >= 0 and -r - q > 0:
            return 2 * facing + (q > 0)
    return None


@cache
def _least_turns(sector: int | None, last: int) -> int:
    """In open space: the ship must swing far enough to both sides to cover that sector, and end on that facing."""
    return min(
        right - left + min(right - end - left, right + end - left)
        for left, right in product(range(-5, 1), range(6))
        for end in range(left, right + 1)
        if end % 6 == last and (sector is None or right - left > 3 or (sector - 2 * left) % 12 <= 2 * (right - left))
    )
