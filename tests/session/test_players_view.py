"""The players' view as data, for all of them and for one side."""

import json
import os
from contextlib import closing

import pytest

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.players.building.view import players_view
from starcombat_tui.players.feed import Feed
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import newest_file
from tests.players import open_display, their_report
from tests.rules.platoon.ground import field, leader
from tests.storage.test_encounters import saved
from tests.table import duel, sheet, ship, start
from tests.ui.driver import Driver

FIRING = {"player": True, "shots": {"Lasers": 1}}


def test_an_open_roll_has_the_total_needed_and_not_the_evasion_in_it():
    table = duel(FIRING, {"evade": "always"}).play("rolled b evasion 17").until("fire")
    (roll,) = players_view(table.session).open_rolls
    assert (roll.dice, roll.needs) == ("6D", 27)
    assert "17" not in players_view(table.session).model_dump_json(exclude={"open_rolls": {0: {"chance"}}})


def test_ids_come_from_names_so_that_they_tell_nothing():
    twins = [ship(key, "B") | {"name": name} for key, name in (("trap-2", "Barge"), ("decoy", "Barge!"))]
    view = players_view(start(ship("a", "A", player=True), *twins).session)
    assert [each.id for each in view.ships] == ["a", "barge", "barge_2"]
    assert view.picture.lanes[0].bands[0].ships == ("barge", "barge_2")


def test_each_side_has_its_own_figures_rolls_and_orders():
    table = duel(FIRING | {"model": sheet(hull="7D")}, FIRING | {"model": sheet(hull="9D")})
    session = table.play("move a flee").until("fire").session
    for side, other, hull, not_hull in (("A", "B", "7D", "9D"), ("B", "A", "9D", "7D")):
        view, report = players_view(session, side.lower()), their_report(session, side)
        assert [(each.side, each.own, bool(each.crew)) for each in view.ships if each.side == other] == [
            (other, False, False)
        ]
        assert {each.ship for each in view.open_rolls} == {side.lower()}
        assert {each.text[0] for each in view.log if each.tone == "roll"} <= {side.lower()}
        assert [each.tone for each in view.log].count("order") == (side == "A")
        assert (f"hull {hull}" in report, f"hull {not_hull}" in report) == (True, False)
    assert [each.own for each in players_view(session).ships] == [True, True]


def test_a_side_does_not_hear_the_rolls_that_the_other_players_have_made():
    session = duel(FIRING, FIRING).round("rolled a gunnery 6; rolled b gunnery 7").session
    heard = {side: [each.text[0] for each in players_view(session, side).log if each.tone == "roll"] for side in "AB"}
    assert heard == {"A": ["a"], "B": ["b"]}


def test_a_side_that_the_gm_runs_sees_its_ships_but_not_the_hidden_ones():
    session = start(ship("a", "A", player=True), ship("b", "B"), ship("lurker", "B", hidden=True)).session
    assert [(each.id, each.own) for each in players_view(session, "B").ships] == [("a", False), ("b", True)]
    assert session.play.ships["a"].player


def test_two_platoon_players_do_not_see_each_others_unspotted_units():
    table = field(leader("ann", "z0", player=True), leader("bob", "z4", player=True)).play("move ann z1; move bob z3")
    for side, own, other in (("A", "ann", "bob"), ("B", "bob", "ann")):
        told = players_view(table.session, side).model_dump_json()
        assert (f"{own} moves" in told, other in told) == (True, False)


def test_an_enemy_units_marked_boxes_are_seen_but_not_how_many_it_has_left():
    table = field(leader("a", "z0", player=True), leader("b", "z2", spotted=1)).play("hit b 1")
    ours, theirs = players_view(table.session).picture.units
    assert ("□" in ours.morale, theirs.morale) == (True, "■")


def test_a_side_that_is_not_there_is_refused():
    with pytest.raises(Refusal, match="not a side in this fight"):
        players_view(duel().session, "Hutts")


def test_the_display_waits_when_the_next_fight_lacks_its_side(monkeypatch):
    monkeypatch.setattr("starcombat_tui.players.feed._LOOK_AROUND_EVERY", 0)
    players = Driver()
    open_display(players.pages, None, "Hutts")
    Driver().press("down enter")
    players.pages.tick()
    assert "Waiting for a fight with the side Hutts" in players.text


def test_the_display_turns_to_a_fight_that_is_played_and_not_to_one_whose_file_is_touched(monkeypatch):
    monkeypatch.setattr("starcombat_tui.players.feed._LOOK_AROUND_EVERY", 0)
    older, newer = saved(scenario=scenario_file("asteroid-chase")), saved()
    with closing(Feed(Session.open(newer, write=False), follow_latest=True)) as feed:
        os.utime(newer, (0, 0))
        feed.look()
        assert (newest_file(), feed.view.name) == (older, "TIE ambush")
        with closing(Session.open(older)) as session:
            session.do(["note", "played on"])
        feed.look()
        assert feed.view.name == "Asteroid chase"


@pytest.mark.parametrize("example", ["tie-ambush", "prime-dogfight", "ridge-assault"])
def test_the_json_has_no_path_time_or_random_id(call, tmp_path, example):
    printed = []
    for name in ("one", "other"):
        session = Session.start(scenario_file(example), 5)
        session.save_as(tmp_path / f"{name}.starcombat")
        session.close()
        status, out, _ = call(f"view {name}.starcombat --json")
        printed.append((status, json.loads(out)))
    assert printed[0] == printed[1]
    assert printed[0][0] == 0


def test_the_gms_report_takes_no_side(call):
    status, _, error = call("export anything --side A")
    assert (status, "--side goes with --players" in error) == (1, True)
