from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from starcombat_tui.dice import odds
from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.seeded import faces
from starcombat_tui.dice.wild_odds import wild_at_least, wild_leads_by

codes = st.builds(DieCode, st.integers(0, 12), st.integers(0, 5))


def die(code):
    return code.dice @ icepool.d6 + code.pips


@given(codes, st.integers(-3, 80))
def test_sums_agree_with_icepool(code, needed):
    assert odds.at_least(code, needed) == die(code).probability(">=", needed)


@given(codes, codes, st.integers(-20, 20))
def test_contests_agree_with_icepool(one, other, margin):
    assert odds.leads_by(one, other, margin) == (die(one) - die(other)).probability(">=", margin)


@pytest.mark.parametrize("dice", [1, 2, 5])
def test_prime_agrees_with_icepool(dice):
    further = icepool.Die([0, 0, 1, 1, 1, 1 + icepool.Again], again_depth=10)
    wild = icepool.Die([-1, 0, 1, 1, 1, 1 + further])
    successes = (dice - 1) @ icepool.Die([0, 0, 1, 1, 1, 1]) + wild
    for needed in range(1, 9):
        assert odds.prime_at_least(dice, needed) == successes.probability(">=", needed)


@pytest.mark.parametrize("skill", [0, 1, 3, 7, 20])
def test_d10_agrees_with_counting_every_roll(skill):
    def successes(roll):
        left, found = skill, 0
        for face in sorted(roll, reverse=True):
            cost = max(0, (7 if skill else 9) - face)
            if face > 1 and cost <= left:
                left, found = left - cost, found + 1
        return found

    tally = Counter(map(successes, product(range(1, 11), repeat=4)))
    for needed in range(6):
        assert odds.d10_at_least(4, needed, skill) == Fraction(
            sum(n for got, n in tally.items() if got >= needed), 10**4
        )


def test_fate_agrees_with_counting_every_roll():
    totals = [sum(roll) + 2 for roll in product((-1, 0, 1), repeat=4)]
    for needed in range(-4, 9):
        assert odds.fate_at_least(2, needed) == Fraction(sum(total >= needed for total in totals), 81)


def test_seeded_dice_are_even_and_depend_on_seed_and_identity():
    tally = Counter(face for number in range(3000) for face in faces(1, str(number), 10))
    assert sorted(tally) == [1, 2, 3, 4, 5, 6]
    assert sum((seen - 5000) ** 2 / 5000 for seen in tally.values()) < 20.5  # chi-squared, 5 degrees, p = 0.001
    assert faces(1, "x", 20) == faces(1, "x", 20) != faces(2, "x", 20) != faces(2, "y", 20)


@cache
def wild(code, drops):
    def score(plain, first):
        return sum(plain) - max(plain, default=0) if drops and first == 1 else sum(plain) + first

    if not code.dice:
        return die(code)
    first = icepool.d6.explode(depth=24)
    return icepool.map(score, icepool.d6.pool(code.dice - 1).expand(), first, star=False) + code.pips


@given(st.builds(DieCode, st.integers(0, 6), st.integers(0, 3)), st.integers(-3, 60), st.booleans())
def test_the_wild_die_agrees_with_icepool(code, needed, drops):
    assert wild_at_least(code, needed, drops) == wild(code, drops).probability(">=", needed)


@pytest.mark.parametrize("drops", [True, False])
@pytest.mark.parametrize(("one", "other", "margin"), [("5D", "4D+1", 0), ("1D", "3D", -4), ("4D", "+12", 9)])
def test_one_wild_roll_against_another_agrees_with_icepool(one, other, margin, drops):
    codes = DieCode.parse(one), DieCode.parse(other)
    exact = (wild(codes[0], drops) - wild(codes[1], drops)).probability(">=", margin)
    assert wild_leads_by(*codes, margin, drops) == pytest.approx(float(exact), abs=1e-12)
