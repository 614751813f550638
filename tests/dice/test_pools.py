from fractions import Fraction
from itertools import combinations, product

import pytest

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.odds import prime_leads_by
from starcombat_tui.dice.pools import Fate, Prime, PrimeExtra, TenFaces, Tens
from starcombat_tui.refusal import Refusal


def thrown(pool, *faces):
    left = list(faces)
    shown = pool.throw(lambda dice, sides: tuple(left.pop(0) for _ in range(dice)))
    assert not left
    return pool.score(shown)


@pytest.mark.parametrize(
    ("faces", "successes"),
    [((2, 3, 5, 6, 1), 2), ((2, 3, 5, 6, 6, 6, 2), 5), ((1, 2, 2, 1, 1), 0), ((3, 3, 3, 3, 6, 1), 5)],
)
def test_the_wild_die(faces, successes):
    assert thrown(Prime(DieCode(5, 2)), *faces) == successes


def every_throw(dice):
    """With its chance. A run of 6s is cut off where it no longer matters."""
    for plain in product(range(1, 7), repeat=dice - 1):
        for sixes in range(14):
            for last in range(1, 6):
                yield (*plain, *[6] * sixes, last), Fraction(1, 6 ** (dice + sixes))


@pytest.mark.parametrize("dice", [1, 2, 3])
def test_prime_odds_are_those_of_the_real_throw(dice):
    pool = Prime(DieCode(dice))
    for needed in range(6):
        counted = sum(chance for faces, chance in every_throw(dice) if thrown(pool, *faces) >= needed)
        assert float(pool.chance(needed)) == pytest.approx(float(counted), abs=1e-9)


def test_one_prime_roll_against_another():
    own, other = ([(Prime(DieCode(n)).score(faces), float(p)) for faces, p in every_throw(n)] for n in (2, 1))
    counted = sum(p * q for (mine, p), (theirs, q) in product(own, other) if mine >= max(1, theirs) + 1)
    assert prime_leads_by(2, 1, 1, floor=1) == pytest.approx(counted, abs=1e-8)


def test_a_character_points_die_is_not_wild():
    assert [thrown(PrimeExtra(DieCode(1)), face) for face in range(1, 7)] == [0, 0, 1, 1, 1, 1]


@pytest.mark.parametrize(("faces", "skill", "successes"), [((3, 6, 7, 8, 8), 3, 4), ((1, 1, 3, 7, 10), 20, 3)])
def test_skill_lifts_dice_to_the_target(faces, skill, successes):
    assert Tens(DieCode(5, skill), 7).score(faces) == successes


@pytest.mark.parametrize(("skill", "target"), [(0, 9), (0, 10), (2, 7), (5, 8), (9, 9)])
def test_skill_is_spent_in_the_best_way_and_the_odds_agree(skill, target):
    pool, scores = Tens(DieCode(3, skill), target), []
    for faces in product(range(1, 11), repeat=3):
        picks = (pick for size in range(4) for pick in combinations(faces, size) if 1 not in pick)
        best = max(len(pick) for pick in picks if sum(max(0, target - face) for face in pick) <= skill)
        assert pool.score(faces) == best
        scores.append(best)
    for needed in range(5):
        assert pool.chance(needed) == Fraction(sum(score >= needed for score in scores), 1000)


def test_different_faces():
    pool = TenFaces(DieCode(3))
    assert [pool.chance(needed) for needed in (1, 2, 3, 4)] == [1, Fraction(99, 100), Fraction(72, 100), 0]


@pytest.mark.parametrize(
    ("dice", "words", "read"),
    [
        (3, ["3", "7", "10"], (2, (3, 7, 10))),
        (3, ["370"], (2, (3, 7, 10))),
        (3, ["3710"], (2, (3, 7, 10))),
        (3, ["3,7,10"], (2, (3, 7, 10))),
        (3, ["2"], (2, None)),
        (3, ["0"], (0, None)),
        (1, ["10"], (1, (10,))),
        (1, ["0"], (1, (10,))),
        (1, ["=0"], (0, None)),
        (2, ["10"], (1, (1, 10))),
    ],
)
def test_d10_are_read_as_the_table_calls_them(dice, words, read):
    pool = Tens(DieCode(dice, 1), 7)
    (said,) = pool.results(words, "gunnery", range(0))
    assert (pool.read(said), pool.doubt(said)) == (read, None)


def test_slips_are_doubted_or_refused():
    assert "3 dice, not 2" in Tens(DieCode(3), 9).doubt("37")
    assert "do not add them up" in Prime(DieCode(5)).doubt("17")
    with pytest.raises(Refusal, match="0 to 10"):
        Tens.results(["3", "11"], "gunnery", range(0))


def test_fate_dice_are_called_without_the_skill():
    pool = Fate(DieCode(0, 3))
    assert (pool.read("-1"), pool.read("++-0")) == ((2, None), (4, (1, 1, -1, 0)))
    assert "without the skill" in pool.doubt("6")
