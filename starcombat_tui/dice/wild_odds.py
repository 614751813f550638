"""Chances for summed dice of which one is wild: its 6 counts, and is rolled again.

If its first roll is a 1 and `drops` is set, it and the highest other die are dropped. Otherwise the 1 counts.
"""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.odds import outcomes, ways_to_roll

_MOST_SIXES = 21
"""What lies past so many 6s in a row is too small for a float to hold."""


@lru_cache(maxsize=256)
def _without_highest(dice: int) -> Counter[int]:
    """The ways to roll each sum of so many dice, less their highest."""
    ways: Counter[int] = Counter() if dice else Counter({0: 1})
    for highest in range(1, 7) if dice else ():
        up_to, below = ways_to_roll(dice, highest), ways_to_roll(dice, highest - 1) if highest > 1 else ()
        for place, number in enumerate(up_to):
            ways[dice + place - highest] += number - (below[place] if place < len(below) else 0)
    return ways


def _after_a_one(dice: int, drops: bool) -> list[tuple[int, int]]:
    return list(_without_highest(dice - 1).items()) if drops else outcomes(DieCode(dice - 1, 1))


@lru_cache(maxsize=4096)
def wild_at_least(code: DieCode, needed: int, drops: bool = True) -> Fraction:
    needed -= code.pips
    if not code.dice or needed <= 0:
        return Fraction(needed <= 0)
    # All is counted out of one number of throws, which allows for the longest run of 6s that could be needed.
    depth = needed // 6 + 1
    ways = 6**depth * sum(number for total, number in _after_a_one(code.dice, drops) if total >= needed)
    for total, number in outcomes(DieCode(code.dice - 1)):
        sixes, rest = divmod(max(2, needed - total) - 1, 6)
        ways += number * (6 - rest) * 6 ** (depth - sixes)
    return Fraction(ways, 6 ** (code.dice + depth))


@lru_cache(maxsize=256)
def _shares(dice: int, drops: bool) -> dict[int, float]:
    """The chance of each total."""
    if not dice:
        return {0: 1.0}
    shares: dict[int, float] = {}
    for total, number in _after_a_one(dice, drops):
        shares[total] = number / 6**dice
    for total, number in outcomes(DieCode(dice - 1)):
        share = number / 6**dice
        for wild in range(2, 6 * _MOST_SIXES):
            if wild % 6:
                shares[total + wild] = shares.get(total + wild, 0) + share / 6 ** (wild // 6)
    return shares


@lru_cache(maxsize=256)
def _tails(dice: int, drops: bool) -> list[float]:
    """The chance of each total or more, from 0."""
    shares = _shares(dice, drops)
    tails = [0.0]
    for total in range(max(shares), -1, -1):
        tails.append(min(1.0, tails[-1] + shares.get(total, 0)))
    return tails[::-1]


@lru_cache(maxsize=16384)
def wild_leads_by(code: DieCode, other: DieCode, margin: int, drops: bool = True, floor: int = 0) -> float:
    """That one roll is at least `margin` above another, which counts as no less than `floor`.

    A total that is known is a code with only pips.
    """
    tails, shares = _tails(code.dice, drops), _shares(other.dice, drops)
    needs = ((max(floor, total + other.pips) + margin - code.pips, share) for total, share in shares.items())
    return min(1.0, sum(share * tails[max(0, min(len(tails) - 1, needed))] for needed, share in needs))
