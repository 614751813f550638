"""A ship that its faults have stopped, in the fight and in the party afterwards."""

import pytest

from starcombat_tui.rules.d6.condition import Condition
from tests.campaign.evenings import adventure, go_to, party, scene
from tests.rules.second_edition.skirmish import FREIGHTER, duel, ship
from tests.ui.driver import Driver

DEAD = "dead in space"
FOUR_MOVES = "fault a light 6; fault a light 6; fault a heavy 6"


def stopped(script):
    """Its side has another ship, so the fight goes on."""
    table = duel({"model": FREIGHTER}, None, ship("a2")).play(script)
    assert table["a"]["status"] == DEAD
    return table


def test_ionize_0_clears_dead_controls_and_takes_the_fight_up_again():
    table = duel().play("knockout a controls")
    assert table.json["over"]
    assert (table.play("ionize a 0")["a"]["status"], table.json["over"]) == ("flying", False)


def test_ionize_0_gives_back_no_moves():
    assert "but still dead in space" in stopped(FOUR_MOVES).play("ionize a 0").log


@pytest.mark.parametrize(("script", "needs"), [("knockout a controls", 30), (FOUR_MOVES, 40)])
def test_its_crew_repair_what_stops_it_at_the_end_of_each_round(script, needs):
    table = stopped(f"{script}; knockout a hyperdrive").round()
    assert table.rolls("a", "repair") == []
    assert table.round(f"repair a; rolled a repair {needs - 1}")["a"]["status"] == DEAD
    assert table.round(f"rolled a repair {needs}").round()["a"]["status"] == "flying"
    assert table.rolls("a", "repair") == [f"6D vs {needs}"] * 2
    assert table["a"]["knocked_out"] == ["hyperdrive"]


def test_x_orders_the_repair_and_calls_it_off():
    gm = go_to(Driver(stopped("knockout a controls").session), "dead")
    assert "x orders Odo to repair controls" in gm.text
    assert "6D needs 30" in gm.press("x").text and "x calls it off" in " ".join(gm.text.split())
    assert gm.press("x F").table.rolls("a", "repair") == []


@pytest.mark.parametrize("script", [FOUR_MOVES, "fault a severe 1"])
def test_a_refusal_names_restore_which_works(script):
    table = stopped(script).refuses("ionize a 1", "restore a").refuses("move a flee", "restore a")
    assert table.play("restore a")["a"]["status"] == "flying"


def test_no_repair_is_ordered_once_the_fight_is_over():
    duel().play(FOUR_MOVES).refuses("repair a", "fight is over.*restore a")


def stranded_party():
    gm = Driver().press("g enter").type("millennium").press("enter").type("tie f").press("enter enter")
    for line in ("light 6", "light 6", "heavy 6"):
        gm.command(f"fault millennium {line}")
    return gm.press("q")


def test_the_party_shows_it_with_its_moves_summed():
    gm = stranded_party()
    assert "Millennium Falcon (dead in space)" in gm.text
    assert "Dead in space, 4 Moves lost." in gm.press("p").text
    assert "dead in space" in gm.press("e").lines[0] and "4 Moves lost" in gm.text
    go_to(gm, "Faults").press("right enter")
    assert party().ships[0].described("d6-2e") == ""


def test_a_new_fight_asks_first_and_a_repair_settles_it():
    gm = stranded_party().press("n enter").type("tie f").press("enter")
    assert DEAD in gm.text
    assert "Millennium Falcon is dead in space, and would take no part" in gm.press("enter").text
    gm.press("enter x").type("30").press("enter")
    assert "now is undamaged" in gm.text
    assert not gm.press("q enter").table.json["over"]


def test_a_fight_can_be_started_anyway():
    gm = stranded_party().press("n enter").type("tie f").press("enter enter s")
    assert gm.table.json["over"] and "starts dead in space" in gm.text


def test_a_scene_asks_too(home):
    stranded_party()
    adventure(home, scene("A", rules="d6-2e"))
    gm = go_to(Driver(), "The job").press("enter enter >")
    assert "would take no part" in gm.text
    assert not gm.press("enter f >").table.json["over"]


@pytest.mark.parametrize(
    ("rules", "lost", "words"),
    [
        ("d6-2e", "move", DEAD),
        ("d6-2e", "drives", DEAD),
        ("d6-prime", "move", "unable to move"),
        ("d6-1e", "drives", "unable to move"),
        ("d6-prime", "controls", ""),
    ],
)
def test_only_this_edition_calls_it_dead_in_space(rules, lost, words):
    assert Condition(faults=[{"lost": lost, "amount": 4}]).harm(rules) == words
