import json

import pytest

from starcombat_tui.library.search import listings, search
from tests.campaign.evenings import go_to
from tests.ui.driver import Driver


def set_up(*ships):
    gm = Driver().press("n")
    for words in ships:
        gm.type(words).press("enter")
    return gm


def test_an_x_wing_meets_three_ties_within_25_keys():
    gm = set_up("x-w", "3 tie f").press("enter")
    assert gm.pressed <= 25
    assert {key: each["player"] for key, each in gm.table.json["ships"].items()} == {
        "x-wing": True,
        "tie-fighter-1": False,
        "tie-fighter-2": False,
        "tie-fighter-3": False,
    }
    assert "PILOTING" in gm.lines[0]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("xw", "x-wing"),
        ("tie", "tie-fighter"),
        ("tie f", "tie-fighter"),
        ("tie/fc", "tie-fc"),
        ("falc", "millennium-falcon"),
        ("isd", "imperial-star-destroyer"),
        ("star des", "imperial-star-destroyer"),
        ("Z95", "z-95-headhunter"),
        ("corvete", "corellian-corvette"),
        ("lamdba", "lambda-shuttle"),
    ],
)
def test_the_search_forgives(query, found):
    assert search([each for each in listings() if each.sheets == "d6"], query)[0].id == found


def test_the_search_shows_a_preview_and_a_number_can_be_a_name():
    assert "Ghtroc 720" in set_up().type("720").pointed
    assert "Ion cannons" in set_up().type("b-w").text


def test_one_side_cannot_start():
    assert "needs two sides" in set_up("x-w").press("tab enter").text


def test_sides_counts_players_range_and_settings_are_set_by_keys():
    gm = set_up("x-w", "y-w", "tie f", "cus").press("tab h up + + up p o").type("Raid").press("tab l tab a tab y enter")
    gm.press("down e tab").type("Pirates").press("tab tab tab tab tab s enter enter")
    state = gm.table.json
    assert [(each["side"], each["player"], each["status"]) for each in state["ships"].values()] == [
        *[("Players", True, "flying")] * 2,
        *[("Pirates", False, "flying")] * 3,
        ("Enemy", False, "hidden"),
    ]
    assert (state["ranges"]["x-wing"]["customs-frigate"], state["ranges"]["x-wing"]["tie-fighter-1"]) == (
        "long",
        "short",
    )
    assert (gm.page.session.name, gm.page.session.play.state.simultaneous_fire) == ("Raid", True)


def test_a_form_checks_as_it_is_typed_and_keeps_nothing_that_is_wrong():
    gm = set_up("x-w").press("tab c tab").type("5X")
    assert '"5X" is not a die code' in gm.text
    assert "Crew of" in gm.press("enter").lines[0]
    assert "Esc again" in gm.press("escape").text
    assert "crew" not in gm.press("escape").pages.stack[-1].entry


def test_a_set_up_is_saved_as_a_scenario_that_starts_the_same_fight(home, call):
    gm = set_up("x-w", "2 tie i").press("tab e tab tab tab tab tab 2 enter S enter")
    (path,) = (home / "scenarios").iterdir()
    assert json.loads(call(f"run {path} --json")[1]) == gm.press("enter").table.json
    assert gm.page.session.name[:20] in gm.press("q").text


def test_an_example_can_be_changed_before_it_starts():
    gm = Driver().press("down down down e tab down down down down down X enter")
    assert "avenger" not in gm.table.json["ships"]
    assert gm.press("F").table.json["round"] == 2


def test_the_forecast_runs_only_when_asked_fills_in_and_can_be_stopped():
    gm = set_up("x-w", "3 tie f").press("tab F")
    forecast = gm.pages.stack[-1].forecast
    assert "playing" in gm.text
    while not forecast.tally.fights:
        forecast.collect(5)
    assert all(words in gm.text for words in ("Win for Players", "±", "Players lose a ship", "█"))
    gm.press("q")
    assert not forecast.running


def test_goals_and_cues_are_set_by_keys_and_outlive_a_ship_that_they_name():
    gm = set_up("x-w", "3 tie f", "cus").press("tab G").type("Clear the way").press("tab tab").type("stop").press("tab")
    assert "not a ship" in gm.type("tie fihgter").press("enter").text
    gm.press("ctrl+u").type("TIE fighter, customs frigate").press("down down").type("2").press("tab").type(
        "Reinforcements!"
    )
    gm.press("enter X enter")
    assert "Clear the way 0 of 3" in gm.lines[1]
    assert "Reinforcements!" in gm.press("F").text


def test_new_enemies_get_sensible_tactics_and_the_players_none():
    gm = set_up("x-w", "2 tie f", "space barge", "nebulon", "y-w").press("tab p up t enter")
    characters = [each.tactics and each.tactics.character for each in gm.page.session.play.roster]
    assert characters == [None, "patrol", "patrol", "freighter", None, None]


@pytest.mark.parametrize("keys", ["n", "g enter"])
def test_the_target_shots_and_reactions_are_set_by_keys_and_go_before_tactics(keys):
    gm = (
        Driver()
        .press(keys)
        .type("x-w")
        .press("enter")
        .type("y-w")
        .press("enter tab p tab")
        .type("tie f")
        .press("enter tab e")
    )
    go_to(gm, "First target").type("y").press("tab 2 tab n enter enter")
    play = gm.page.session.play
    tie = play.ships["tie-fighter"]
    assert (play.target_of(tie), tie.crew[0].shots_declared, tie.orders.evade) == ("y-wing", 2, "never")


def test_the_chart_of_numbers_fills_in_and_enter_takes_one():
    gm = set_up("x-w", "2 tie f").press("tab V")
    forecast = gm.pages.stack[-1].forecast
    while not forecast.played:
        forecast.collect(5)
    assert "2 now" in gm.pointed and "±" in gm.pointed
    assert "TIE fighter ×4" in gm.press("down down enter").pointed
    assert not forecast.running
