import multiprocessing

import pytest

from starcombat_tui.engine.account import Ending
from starcombat_tui.session.forecast import Forecast
from starcombat_tui.session.tally import Tally
from tests.table import duel, sheet, ship, start

ONE = {"shots": {"Lasers": 1}}


def forecast(table, fights=30, seed=1, workers=1):
    running = Forecast(table.session.rules, [table.session.play], fights, seed, workers)
    while running.running:
        running.collect(5)
    running.cancel()
    return running.tally.as_json()


def ending(table):
    rules = table.session.rules
    return rules.play_out(rules.thaw(table.session.play.freeze()), 50)


@pytest.mark.slow
def test_the_same_seed_gives_the_same_answer_on_any_number_of_cores():
    table = duel(ONE | {"player": True}, ONE)
    one, three, other = forecast(table), forecast(table, workers=3), forecast(table, seed=2, workers=2)
    assert one == three != other
    assert sum(one["wins"].values()) + one["undecided"] == pytest.approx(1)
    assert 0 < one["players_lose_a_ship"] == one["wins"]["B"] < 1


def test_a_forecast_is_the_real_engine():
    table = duel(ONE, ONE, seed=5)
    predicted = ending(table)
    while not table.json["over"]:
        table.round()
    assert (table.json["outcome"], table.json["round"]) == (
        f"The field is left to {predicted.winners[0]}.",
        predicted.rounds,
    )


def test_a_side_whose_enemies_all_escaped_wins():
    assert ending(duel({"move": "flee", "player": True}, at="long")) == Ending(("B",), 1, False, "escaped")


def test_a_fight_is_undecided_after_fifty_rounds():
    assert ending(duel()) == Ending((), 50, False)


def test_hidden_ships_take_part_from_the_round_that_they_are_due():
    killer = sheet(weapons=[{"name": "Lasers", "fire_control": "20D", "damage": "90D"}])
    assert ending(start(ship("a", "A", player=True), ship("b", "B", killer, arrives=4, **ONE))) == Ending(
        ("B",), 4, True, "beaten"
    )


def test_cancelling_ends_the_workers():
    table = duel()
    running = Forecast(table.session.rules, [table.session.play], 100_000, 1, 2)
    running.cancel()
    assert (running.running, multiprocessing.active_children()) == (False, [])


def test_margins_and_bars():
    tally = Tally(["A", "B"], has_players=False)
    for rounds in range(1, 101):
        tally.add(Ending(("A",) if rounds % 2 else (), rounds, False))
    assert tally.margin(50) == pytest.approx(0.096, abs=0.001)
    assert tally.margin(0) == pytest.approx(0.037, abs=0.001)
    assert tally.histogram(3) == [("1–34", 34), ("35–68", 34), ("69–100", 32)]
