"""Each side's own view, and reserves that leave no trace in it."""

import random
import re

import pytest

from starcombat_tui.players.building.view import players_view
from tests.players import open_display, their_report
from tests.rules.platoon.ground import field, leader, unit
from tests.rules.platoon.test_random_play import armies, legal_command
from tests.ui.driver import Driver

MARKINGS = ["a", "b", "ab", ""]
GUN = {"Indirect Fire": 3}


def shown(table, side):
    driver = Driver(size=(120, 40))
    open_display(driver.pages, table.session, side)
    return driver.text + their_report(table.session, side) + players_view(table.session, side).model_dump_json()


def heard(table, side):
    return [line.text for line in players_view(table.session, side).log]


def pair(players, *others, ann=None, bob=None, **scenario):
    one = leader("ann", "z0", player="a" in players, **ann or {})
    return field(one, leader("bob", "z2", player="b" in players, **bob or {}), *others, **scenario)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_a_side_sees_the_same_whoever_is_the_player_and_no_unit_that_it_has_not_spotted(seed):
    rng, ever = random.Random(seed), set()
    tables = [armies(random.Random(seed), players, settings={"dice": "table"}) for players in MARKINGS]
    for step in range(150):
        if (play := tables[0].session.play).over:
            break
        # What `next` spends depends on who runs the unit.
        while (words := legal_command(rng, play)) == ["next"]:
            pass
        for table in tables:
            table.session.do(words)
        ever |= {each.id for each in tables[0].session.play.roster if each.spotted or (each.aircraft and each.acted)}
        for side, other in ("ab", "ba") if step % 15 == 14 else ():
            (seen,) = {shown(table, side) for table in tables}
            assert set(re.findall(rf"{other}x\dx\dx", seen)) <= ever
            assert not re.search(rf"{other}y\dy", seen)
            assert all(each.figures for each in players_view(tables[0].session, side).ships if each.id[0] == side)
    assert step > 30


@pytest.mark.parametrize("players", MARKINGS)
def test_each_hears_its_own_half_of_a_search_and_of_a_jam(players):
    table = pair(players).act("spot ann bob", -2, bob=0).act("jam bob ann", +2, ann=0)
    ours, theirs = heard(table, "A"), heard(table, "B")
    assert {"ann looks, and sees nothing new.", "ann: OOC 2.", "Activated: A."} <= set(ours)
    assert {"bob jams blind.", "Activated: B."} <= set(theirs)
    assert [line[:12] for line in theirs if "4dF" in line] == ["bob: defence", "bob: jam, Si"]
    assert ("bob" in shown(table, "A"), "ann" in shown(table, "B")) == (False, False)


@pytest.mark.parametrize("players", MARKINGS)
def test_only_the_enemy_loses_sight_of_a_unit(players):
    table = pair(players, ann={"spotted": 1}).act("cover ann", +2)
    assert ("ann is lost from sight." in heard(table, "A"), heard(table, "B")[-1]) == (False, "ann is lost from sight.")
    assert ("lost from sight" in table.log) == ("a" not in players)


@pytest.mark.parametrize("players", MARKINGS)
def test_a_side_hears_what_it_has_paid_but_not_a_hidden_enemys_aspect(players):
    table = pair(players, bob={"aspects": ["Noisy"]}).roll("spot ann bob", -1, bob=0).play("invoke ann Noisy")
    assert (heard(table, "A")[-1], "Noisy" in shown(table, "A")) == ("ann spends a fate point: +2.", False)


@pytest.mark.parametrize("how", ["tag", "invoke"])
def test_using_a_prepared_position_does_not_tell_the_enemy_of_it(how):
    gun = leader("agun", None, "artillery", GUN, stunts=["Prepared positions"], platoon="G", prepared=["z2"], spotted=1)
    table = pair("b", gun, bob={"spotted": 1}).roll("attack agun bob", -2, bob=0).play(f"{how} agun Ranged")
    assert f"agun {how}s Ranged: +2." in heard(table, "A")
    assert "Ranged" not in shown(table, "B") + shown(table, None)


def test_a_side_has_all_its_units_in_full_even_if_the_gm_runs_some():
    view = players_view(pair("a", unit("amy")).session, "A")
    assert [(each.id, each.own) for each in view.ships] == [("ann", True), ("amy", True)]


def test_its_labels_and_platoons_are_its_own_affair():
    table = pair("a", unit("bo", spotted=1)).play("label bo Thirsty; assign bo Rearguard")
    for secret in ("Thirsty", "Rearguard"):
        assert [secret in " ".join(heard(table, side)) for side in ("B", "A", None)] == [True, False, False]


def test_allies_hear_of_each_other_but_not_each_others_rolls():
    table = pair("b", leader("cy", "z5"), allies=[["A", "C"]]).act("maneuver ann z0")
    assert [line[:13] for line in heard(table, "C") if line.startswith("ann")] == ["ann maneuvers"]


def test_a_goal_does_not_count_units_that_are_not_spotted():
    table = pair("a", unit("bo", count=3), goals=[{"side": "A", "text": "Rout them", "stop": ["bo"]}])
    assert [players_view(table.session, side).goals[0].progress for side in "AB"] == ["", "0 of 3"]


def test_a_side_sees_an_aspect_that_the_enemy_has_put_on_its_card():
    table = pair("b", leader("bgun", None, "artillery", platoon="G")).act("maneuver ann battery-c-1 Signals")
    assert [each.name for each in table.seen.picture.aspects] == ["Static"]


def reserves(**entry):
    gun = leader("agun", None, "artillery", GUN, stunts=["Prepared positions"], platoon="Guns", hidden=True)
    return [gun | entry, unit("amy", hidden=True, count=2)]


def test_a_reserve_brings_its_fate_points_and_prepared_zones_when_it_first_comes_in():
    table = pair("a", *reserves(prepared=["z5", "z6"]))
    assert shown(table.play("set agun spin 1"), None) == shown(pair("a"), None)
    assert table.play("reveal amy-1").platoon("A")["fate"] == 3
    assert table.play("status amy-1 hidden; reveal amy").platoon("A")["fate"] == 4
    assert (table.play("reveal agun").platoon("C")["fate"], table.zone("z5")["aspects"]) == (2, {"Ranged": 1})


def test_with_secret_letters_no_letter_or_number_tells_of_a_reserve_or_an_enemy():
    ours = [leader("ann", "z0", player=True), unit("al"), leader("aaron", None, "artillery", platoon=None)]
    enemy, more = leader("bob", "z4"), leader("bill", "z5", platoon="More")
    plain = field(*ours, enemy, secret_letters=True, name="Raid")
    crowded = field(more, *reserves(), *ours, enemy, secret_letters=True, name="Raid", defender="B")
    assert [each.token for each in players_view(crowded.session, "B").picture.units] == ["A1", "B1"]
    crowded = field(*reserves(), *ours, more, enemy, secret_letters=True, name="Raid")
    for table in (plain, crowded):
        table.play("add rifle-squad A; add rifle-command A; assign al Scouts")
    assert shown(crowded, "A") == shown(plain, "A")


def test_with_them_a_reserve_takes_the_next_letter_and_number_as_it_comes_in():
    table = pair("a", *reserves(zone="card 2"), secret_letters=True)
    assert (table["bob"]["platoon"], table["agun"]["zone"]) == ("N", "Battery ZC 2")
    table.play("reveal agun; reveal amy-2")
    assert (table["agun"]["zone"], table.platoon("B")["name"]) == ("Battery B 2", "Guns")
    assert [each.token for each in table.seen.picture.units] == ["A1", "A2", "B1"]
    assert table.play("set a2 ooc 1")["amy-2"]["ooc"] == 1


def test_without_them_letters_follow_the_scenario():
    table = field(*reserves(), leader("ann", "z0"), leader("bob", "z4"))
    assert [table[each]["platoon"] for each in ("agun", "ann", "bob")] == ["A", "B", "C"]
