"""Exact chances, counted in whole numbers."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb

from starcombat_tui.dice.code import DieCode


@lru_cache(maxsize=256)
def ways_to_roll(dice: int, sides: int = 6) -> tuple[int, ...]:
    """How many ways there are to roll each sum, from the lowest up."""
    ways = [1]
    for _ in range(dice):
        running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return tuple(ways)


def outcomes(code: DieCode) -> list[tuple[int, int]]:
    """Each total with the number of ways to roll it, out of 6 ** dice."""
    return list(enumerate(ways_to_roll(code.dice), start=code.lowest))


@lru_cache(maxsize=1024)
def at_least(code: DieCode, needed: int) -> Fraction:
    return Fraction(sum(ways_to_roll(code.dice)[max(0, needed - code.lowest) :]), 6**code.dice)


def leads_by(code: DieCode, other: DieCode, margin: int) -> Fraction:
    """The chance that one roll is at least `margin` above another."""
    # A die taken away is spread like a die added, less seven.
    return at_least(DieCode(code.dice + other.dice, code.pips - other.pips - 7 * other.dice), margin)


def plain_at_least(dice: int, needed: int) -> Fraction:
    """Each 3 or more is a success, with no wild die."""
    return Fraction(sum(comb(dice, hits) * 2**hits for hits in range(max(0, needed), dice + 1)), 3**dice)


@lru_cache(maxsize=4096)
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


@lru_cache(maxsize=4096)
def prime_leads_by(dice: int, other: int, margin: int, floor: int = 0) -> float:
    """That one Prime roll is at least `margin` above another, which counts as no less than `floor`."""
    # Past twenty 6s in a row, what is left out is too small for a float to hold.
    exactly = (prime_at_least(other, each) - prime_at_least(other, each + 1) for each in range(other + 22))
    return float(sum(share * prime_at_least(dice, max(each, floor) + margin) for each, share in enumerate(exactly)))


def different_at_least(dice: int, needed: int) -> Fraction:
    """That so many d10 show at least this many different faces."""
    ways = [1] + [0] * 10
    for _ in range(dice):
        ways = [seen * ways[seen] + (11 - seen) * ways[seen - 1] if seen else 0 for seen in range(11)]
    return Fraction(sum(ways[max(0, needed) :]), 10**dice)


def d10_target(skill: int) -> int:
    return 7 if skill else 9


@lru_cache(maxsize=4096)
def d10_at_least(dice: int, needed: int, skill: int, target: int = 0) -> Fraction:
    """Momentum: skill points lift the nearest dice to the target."""
    if needed <= 0:
        return Fraction(1)
    target = target or d10_target(skill)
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
    return Fraction(sum(ways_to_roll(4, 3)[max(0, needed - skill + 4) :]), 3**4)
