"""A wound takes a die from what a person may attempt, as well as from the roll."""

import pytest

from tests import table as first_edition
from tests.rules.prime import dogfight

GAMES = [pytest.param(first_edition, id="d6-1e"), pytest.param(dogfight, id="d6-prime")]


def mechanic(game, dice, **options):
    pilot = {"name": "Ace", "piloting": "4D", "repair": f"{dice}D", "stations": ["pilot", "repair"]}
    return game.duel({"model": game.sheet(crew=[pilot]), **options})


@pytest.mark.parametrize("game", GAMES)
def test_a_wound_bars_a_skill_of_one_die_and_leaves_one_of_two(game):
    mechanic(game, 1).play("check a.ace repair 3")
    mechanic(game, 1).play("wound a earlier").refuses("check a.ace repair 3", "less than 1D of repair")
    assert mechanic(game, 2).play("wound a earlier; check a.ace repair 3").rolls("a", "check") == ["1D vs 3"]


def test_a_wound_cuts_the_shots_that_a_gunner_can_take():
    def shots(script):
        table = first_edition.duel({"shots": {"Lasers": 4}}, {"model": first_edition.sheet(hull="50D")})
        return table.round(script).rolls("a", "gunnery")

    assert (shots(""), shots("wound a earlier")) == (["3D vs 10"] * 4, ["3D vs 10"] * 3)


def test_a_declared_repair_is_dropped_if_a_wound_leaves_it_no_die():
    table = mechanic(first_edition, 1, damage="light", player=True).play("repair a").until("end")
    table.round("wound a earlier")
    assert (table.rolls("a", "repair"), "no repair, repair is below 1D" in table.log) == ([], True)
