"""Exact chances, counted in whole numbers."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb

from starcombat_tui.dice.code import DieCode


@lru_cache(maxsize=256)
def _ways(dice: int, sides: int = 6) -> tuple[int, ...]:
    """How many ways there are to roll each sum, from the lowest up."""
    ways = [1]
    for _ in range(dice):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return tuple(ways)


def outcomes(code: DieCode) -> list[tuple[int, int]]:
    """Each total with the number of ways to roll it, out of 6 ** dice."""
    return list(enumerate(_ways(code.dice), start=code.lowest))


def at_least(code: DieCode, needed: int) -> Fraction:
    return Fraction(sum(_ways(code.dice)[max(0, needed - code.lowest) :]), 6**code.dice)


def leads_by(code: DieCode, other: DieCode, margin: int) -> Fraction:
    """The chance that one roll is at least `margin` above another."""
    # A die taken away is spread like a die added, less seven.
    return at_least(DieCode(code.dice + other.dice, code.pips - other.pips - 7 * other.dice), margin)


def prime_at_least(dice: int, needed: int) -> Fraction:
    """D6 Prime: each 3 or more is a success, and one of the dice is wild."""
    if needed <= 0 or dice == 0:
        return Fraction(needed <= 0)

    def wild_adds(more: int) -> Fraction:
        if more < 0:
            return Fraction(1)
        return Fraction(5, 6) if more == 0 else Fraction(2, 3) / 6 ** (more - 1)

    plain = dice - 1
    return sum(
        (Fraction(comb(plain, hits) * 2**hits, 3**plain) * wild_adds(needed - hits) for hits in range(plain + 1)),
        Fraction(),
    )


def d10_at_least(dice: int, needed: int, skill: int) -> Fraction:
    """Momentum: skill points lift the nearest dice to the target, which is 7, or 9 with no skill."""
    if needed <= 0:
        return Fraction(1)
    target = 7 if skill else 9
    # Deal the dice to the faces from the best down, until enough of them have been paid for.
    short = Counter({(0, 0): 1})
    enough = 0
    for cost, faces, worse in [(0, 11 - target, target - 1), *((c, 1, target - 1 - c) for c in range(1, target - 1))]:
        still_short: Counter[tuple[int, int]] = Counter()
        for (dealt, spent), ways in short.items():
            for number in range(dice - dealt + 1):
                paid = spent + cost * min(number, needed - dealt)
                if paid > skill:
                    break
                deals = ways * comb(dice - dealt, number) * faces**number
                if dealt + number >= needed:
                    enough += deals * worse ** (dice - dealt - number)
                else:
                    still_short[dealt + number, paid] += deals
        short = still_short
    return Fraction(enough, 10**dice)


def fate_at_least(skill: int, needed: int) -> Fraction:
    """Four Fate dice plus a skill."""
    return Fraction(sum(_ways(4, 3)[max(0, needed - skill + 4) :]), 3**4)
