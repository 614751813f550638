"""A round must cost no more than the players' own totals and choices, and one Enter a screen."""

import random

import pytest

from starcombat_tui.engine.prompts import Choice
from tests.table import start
from tests.ui.driver import Driver


def blockade(seed):
    return Driver(
        start(
            {"id": "falcon", "ship": "millennium-falcon", "side": "Rebels", "player": True},
            {"id": "red", "ship": "x-wing", "side": "Rebels", "player": True},
            {"id": "tie", "ship": "tie-fighter", "count": 6, "side": "Empire"},
            {"id": "frigate", "ship": "customs-frigate", "side": "Empire", "orders": {"target": "red"}},
            at="long",
            seed=seed,
        ).session
    )


def ambush(seed):
    return Driver.example(seed=seed)


def raid(seed):
    return Driver.example("convoy-raid", seed)


@pytest.mark.parametrize("fight", [ambush, blockade, raid])
def test_a_round_is_one_key_when_the_app_rolls_everything(fight):
    gm = fight(1)
    assert [gm.press("F").table.json["round"] for _ in range(3)] == [2, 3, 4]
    assert gm.pressed == 3


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("fight", [ambush, blockade, raid])
def test_a_round_with_the_players_dice(fight, seed):
    gm, rng = fight(seed), random.Random(seed)
    session = gm.page.session
    while not session.play.over and session.play.round <= 8:
        this_round, gm.pressed = session.play.round, 0
        screens, theirs, totals = set(), 0, 0
        while session.play.round == this_round and not session.play.over:
            screens.add(gm.page.view.place)
            prompt = gm.page.row and gm.page.row.prompt
            if not prompt:
                gm.press("enter")
            elif isinstance(prompt, Choice) or (prompt.optional and rng.random() < 0.3):
                theirs += 1
                gm.press("y" if isinstance(prompt, Choice) else "n")
            else:
                assert session.play.is_players(prompt.roll.ship)
                total = str(sum(rng.randint(1, 6) for _ in range(prompt.roll.pool.dice)) + prompt.roll.pool.pips)
                theirs, totals = theirs + len(total) + 1, totals + 1
                gm.type(total).press("enter")
        assert len(screens) <= (6 if fight is raid else 4)
        assert gm.pressed <= theirs + len(screens)
        made = [entry.roll for entry in session.log() if entry.roll and entry.round == this_round]
        assert [roll.faces for roll in made if session.play.is_players(roll.ship)] == [None] * totals
