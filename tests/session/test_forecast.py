import json
import multiprocessing

import pytest

from starcombat_tui.engine.account import Ending
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.session import Session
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


@pytest.mark.parametrize(
    ("goals", "expected"),
    [
        ([{"side": "A", "text": "Hold", "survive": 3}], Ending(("A",), 3, False, "won")),
        ([{"side": "A", "text": "Stop it", "stop": "b", "within": 2}], Ending(("B",), 2, False, "beaten")),
        ([{"side": "A", "text": "Only the GM can say"}], Ending((), 50, False, "undecided")),
    ],
)
def test_a_side_wins_by_its_goals(goals, expected):
    assert ending(duel({"player": True}, goals=goals)) == expected


def test_getting_away_is_a_win_if_that_was_the_goal():
    goals = [{"side": "A", "text": "Run", "escape": "a"}]
    assert ending(duel({"move": "flee", "player": True}, at="long", goals=goals)).players_fate == "won"


def test_a_ship_that_pirates_hold_is_captured_and_not_lost():
    beam = sheet(weapons=[{"name": "Beam", "kind": "tractor", "fire_control": "20D", "damage": "40D"}])
    pirate = {"id": "b", "ship": beam, "side": "B", "tactics": "pirate"}
    found = ending(start(ship("a", "A", player=True), pirate))
    assert (found.winners, found.players_fate, found.players_lost_a_ship) == (("B",), "captured", False)


@pytest.mark.parametrize(
    ("lost", "won", "verdict"),
    [(0, 100, "easy"), (10, 90, "fair"), (0, 10, "hard"), (20, 80, "hard"), (50, 50, "grim"), (90, 5, "deadly")],
)
def test_the_verdict(lost, won, verdict):
    tally = Tally(["A", "B"], has_players=True)
    for number in range(100):
        tally.add(Ending(("A",), 1, number < lost, "won" if number < won else "beaten"))
    assert tally.verdict == verdict


def test_a_platoon_is_at_risk_of_defeat_and_not_of_losing_a_unit():
    session = Session.start(scenario_file("ridge-assault"), 1)
    running = Forecast(session.rules, [session.play], 12, 1, 1)
    while running.running:
        running.collect(5)
    running.cancel()
    assert running.tally.undecided == 0
    assert 0 < running.tally.at_risk == running.tally.wins["Militia"] < running.tally.ships_lost


def test_the_players_are_flown_by_the_odds_and_keep_the_orders_that_they_were_given():
    ships = [
        {"id": "a", "ship": "x-wing", "player": True},
        {"id": "c", "ship": "x-wing", "player": True, "orders": {"target": "wall"}},
    ]
    table = start(*ships, {"id": "wall", "ship": sheet(hull="40D")}, {"id": "soft", "ship": sheet(hull="1D")})
    rules, play = table.session.rules, table.session.play
    rules.take_the_players_seats(play)
    rules.settle(play)
    assert [play.ships[each].orders.target for each in "ac"] == ["soft", "wall"]


def test_vary_gives_a_forecast_for_each_number(call):
    status, out, _ = call("forecast smugglers-run --scene 3 --vary tie=0-2 --fights 4 --seed 1 --json")
    counts = json.loads(out)["counts"]
    assert (status, list(counts), {each["fights"] for each in counts.values()}) == (0, ["0", "1", "2"], {4})
    assert "can be varied" in call("forecast tie-ambush --vary barge=1-2")[2]
    assert call("forecast tie-ambush --vary tie=1-99")[0] == 2
