"""The shared D6 rules, with parameters that no bundled game uses."""

from dataclasses import dataclass, replace

import pytest

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Part, Roll, Term
from starcombat_tui.rules.d6.initiative import Initiative, highest_first
from starcombat_tui.rules.d6.margins import MarginTable
from starcombat_tui.rules.d6.points import CharacterPoints
from starcombat_tui.rules.d6.scale import scale_gap
from starcombat_tui.rules.d6.wounds import WoundTrack
from starcombat_tui.rules.first_edition.crew import Crew
from tests.table import duel


@pytest.mark.parametrize(("margin", "step"), [(-1, None), (0, 0), (3, 0), (4, 1), (12, 2), (13, 3), (16, 4), (99, 4)])
def test_a_margin_table_can_have_wide_steps(margin, step):
    assert MarginTable((0, 4, 9, 13, 16)).step(margin) == step


def test_a_wound_track_can_be_longer():
    @dataclass(frozen=True, kw_only=True)
    class Hardy(Crew):
        wound_track = WoundTrack(("wounded", "wounded twice", "incapacitated"), incapacitating=3)

    person = Hardy(name="Ace", stations=(), wounds=2)
    assert (person.condition, person.dice_left(DieCode(5))) == ("wounded twice", 3)
    assert (person.wounded().wounded().condition, person.wounded().rested().able) == ("incapacitated", False)


def test_scale_is_a_difference_of_dice():
    ship, other = duel().session.play.roster
    walker = ship.weapon("Lasers").model_copy(update={"scale": "walker"})
    station = replace(other, sheet=other.sheet.model_copy(update={"scale": "death star"}))
    assert (scale_gap(ship, walker, other), scale_gap(ship, ship.weapon("Lasers"), station)) == (2, 18)


def test_initiative_can_be_another_skill_that_wounds_lower():
    play = duel().play("force a; wound a").session.play
    ship = play.ships["a"]
    roll = Initiative("perception", force_helps=False, wounds_count=True).roll(play, ship, ship.crew[0])
    assert str(roll.pool) == "1D"
    totals = {"late": None, "low": 2, "tied": 5, "ours": 5}
    assert highest_first(totals, totals.get, wins_ties=lambda name: name == "ours") == ["ours", "tied", "low", "late"]


def test_character_points_can_be_summed_dice():
    play = duel({"player": True}).play("rolled a check 4").session.play
    play.called[0] = replace(play.called[0], kind="points")
    points = CharacterPoints(die="sum", most=1, most_on={}, can_make_up=lambda roll, short, left: True)
    made = Roll(key="k", kind="check", ship="a", crew="Pilot", who="", what="", parts=(Part("skill", 3),), total=9)
    assert points.offered_on(play, replace(made, against=(Term("easy", 9),))).total == 9
    assert points.offered_on(play, replace(made, against=(Term("moderate", 15),))).total == 13
    assert play.ships["a"].crew[0].spent_points
