"""What a campaign keeps of the edition that it plays, and of wounds that the editions count differently."""

import pytest

from starcombat_tui.campaign.campaigns import current_campaign
from tests.campaign.evenings import party
from tests.table import fight
from tests.ui.driver import Driver


def start(gm, game, ship="x-w"):
    """`game` is the keys that open its set-up from the home screen."""
    return gm.press(game).type(ship).press("enter").type("tie f").press("enter enter")


def test_it_remembers_the_last_edition_that_its_party_played():
    assert current_campaign().edition() == "d6-1e"
    gm = start(Driver(), "g enter").press("q")
    assert current_campaign().edition() == "d6-2e"
    assert start(gm, "n").table.json["rules"] == "d6-2e"
    assert start(gm.press("q"), "g enter").table.json["rules"] == current_campaign().edition() == "d6-1e"


def test_an_example_does_not_change_it():
    Driver.example("convoy-raid").press("F q")
    assert current_campaign().edition() == "d6-1e"


@pytest.mark.parametrize(
    ("results", "level", "health", "in_the_first"),
    [
        ("wounded", 1, "wounded", "wounded"),
        ("wounded wounded", 2, "wounded twice", "wounded"),
        ("incapacitated", 3, "incapacitated", "incapacitated"),
        ("mortal", 4, "mortally wounded", "incapacitated"),
        ("killed", 5, "killed", "incapacitated"),
    ],
)
def test_the_party_keeps_all_five_levels_of_wound(results, level, health, in_the_first):
    gm = start(Driver(), "g enter")
    for result in results.split():
        gm.command(f"wound x-wing.pilot {result}")
    gm.press("q")
    assert (party().character("pilot").wounds, party().character("pilot").health) == (level, health)
    assert start(gm, "n").table["x-wing"]["wounds"]["Pilot"] == health
    pilot = start(gm.press("q"), "g enter").page.session.play.ships["x-wing"].person("Pilot")
    assert pilot.wound_track.condition(pilot.wounds) == in_the_first
    gm.press("F q")
    assert party().character("pilot").health == health


def test_healing_goes_down_the_second_editions_track():
    gm = start(Driver(), "g enter").command("wound x-wing.pilot mortal").press("q p down")
    healths = [gm.press("h") and party().character("pilot").health for _ in range(4)]
    assert healths == ["incapacitated", "wounded twice", "wounded", ""]


@pytest.mark.parametrize(
    ("rules", "given", "condition"),
    [
        ("d6-1e", 2, "incapacitated"),
        ("d6-1e", "wounded twice", "wounded"),
        ("d6-1e", "killed", "incapacitated"),
        ("d6-2e", 2, "wounded twice"),
        ("d6-2e", "mortally wounded", "mortally wounded"),
    ],
)
def test_a_scenarios_wounds(rules, given, condition):
    ships = [{"id": "a", "ship": "x-wing", "player": True, "wounds": {"Pilot": given}}, {"ship": "tie-fighter"}]
    assert fight({"rules": rules, "ships": ships}).session.play.ships["a"].person("Pilot").condition == condition
