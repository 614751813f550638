from contextlib import closing

import pytest
from starcombat_tui.session.party import Party

from starcombat_tui.library.locations import own_scenarios
from starcombat_tui.library.search import listings, search
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import find_fight
from tests.table import Table
from tests.ui.driver import Driver


def set_up(*ships):
    gm = Driver().press("n")
    for words in ships:
        gm.type(words).press("enter")
    return gm


def worn_party():
    gm = set_up("x-w", "tie f").press("tab up c tab tab tab tab tab tab tab 3 enter enter")
    for line in ("damage x-wing heavy", "wound x-wing.pilot earlier", "ammo x-wing torp 2", "force x-wing.pilot"):
        gm.command(line)
    return gm.press("q")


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


def test_a_set_up_is_saved_as_a_scenario_that_starts_the_same_fight():
    gm = worn_party().press("n enter").type("2 tie i").press("enter tab e tab tab tab tab tab 2 enter S enter")
    (path,) = own_scenarios().values()
    with closing(Session.start(path, 1)) as session:
        assert session.as_json() == gm.press("enter").table.json
    assert path.stem in gm.press("q").text


def test_an_example_can_be_changed_before_it_starts():
    gm = Driver().press("down down e tab down down down down down X enter")
    assert "avenger" not in gm.table.json["ships"]
    assert gm.press("F").table.json["round"] == 2


def test_the_party_is_offered_as_the_last_fight_left_it_or_fresh():
    gm = worn_party().press("n")
    assert "heavy damage" in gm.text
    gm.press("enter").type("tie f").press("enter enter")
    pilot = gm.page.session.play.ships["x-wing"].crew[0]
    assert (gm.table["x-wing"]["damage"], gm.table["x-wing"]["ammo"], pilot.wounds, pilot.force_points) == (
        "heavy",
        {"Torpedoes": 2},
        1,
        2,
    )
    gm.press("q n enter").type("tie f").press("enter tab up f enter")
    pilot = gm.page.session.play.ships["x-wing"].crew[0]
    assert (gm.table["x-wing"]["damage"], gm.table["x-wing"]["ammo"], pilot.wounds, pilot.force_points) == (
        "none",
        {"Torpedoes": 6},
        0,
        3,
    )
    assert len(Party().members) == 1


def test_repairs_between_fights_are_rolled_there_and_kept():
    gm = worn_party().press("n enter tab x")
    assert "Astromech: 7D needs 20" in gm.text
    assert "the repair fails" in gm.press("1 9 enter").text
    assert "now has light damage" in gm.press("x 2 0 enter").text
    assert Party().members[0]["damage"] == "light"


def test_the_party_follows_an_undo_and_outlives_its_fight():
    gm = worn_party()
    with closing(Session.open(find_fight(None))) as session:
        Table(session).play("undo; undo; undo")
    gm.press("f X")
    assert {key: Party().members[0].get(key) for key in ("damage", "wounds")} == {"damage": "heavy", "wounds": None}


def test_a_ship_can_leave_the_party():
    worn_party().press("n enter tab Z")
    assert Party().members == []


def test_a_broken_party_file_is_named_and_left_alone(home):
    worn_party()
    (home / "party.yaml").write_text(broken := "ships: [{name: A, ship: x-wing, damage: lots}]")
    assert "party.yaml:1" in Driver(size=(200, 24)).press("n").text
    assert (home / "party.yaml").read_text() == broken


def test_the_forecast_runs_only_when_asked_fills_in_and_can_be_stopped():
    gm = set_up("x-w", "3 tie f").press("tab F")
    forecast = gm.pages.stack[-1].forecast
    assert "playing" in gm.text
    while not forecast.tally.fights:
        forecast.collect(5)
    assert all(words in gm.text for words in ("Win for Players", "±", "Players lose a ship", "█"))
    gm.press("q")
    assert not forecast.running


def test_a_namesake_from_the_library_does_not_replace_a_party_ship():
    worn_party().press("n").type("x-w").press("down enter").type("tie f").press("enter enter q")
    assert {member["name"]: member.get("damage") for member in Party().members} == {"X-wing": "heavy", "X-wing 2": None}


def test_a_party_ship_that_is_renamed_is_still_the_one_ship():
    worn_party().press("n enter tab e").type("Red 5").press("enter tab").type("tie f").press("enter enter q")
    assert {member["name"]: member.get("damage") for member in Party().members} == {"Red 5": "heavy"}
