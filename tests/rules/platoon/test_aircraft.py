"""A test for each line of the rules on aircraft."""

import pytest

from starcombat_tui.rules.platoon.action import HEADINGS
from tests.rules.platoon.ground import field, leader, row, unit


def sortie(zone=None, *others, stunts=(), **scenario):
    jet = unit("ajet", zone, "aircraft", {"Movement": 2, "Hand-to-Hand": 1}, stunts=stunts, aspects=["Fast"])
    flak = leader("b", "z3", skills={"Anti-air": 3}, spotted=1)
    return field(leader("a", "z0"), jet, flak, *others, zones=row(0, 0, 2, 0), **scenario)


def test_aircraft_start_on_launch():
    assert (sortie()["ajet"]["zone"], sortie()["ajet"]["track"]) == (None, 5)


@pytest.mark.parametrize(("dice", "box"), [(-4, 0), (0, 2), (2, 4), (3, 5), (4, 5)])
def test_they_move_along_the_six_boxes_by_movement_shifts(dice, box):
    assert sortie().play("set ajet track 0").act("rearm ajet", dice)["ajet"]["track"] == box


def test_one_that_starts_its_turn_on_launch_may_be_placed_in_any_zone():
    assert sortie().play("launch ajet z3")["ajet"]["zone"] == "z3"
    sortie().play("set ajet track 4").act("rearm ajet", +4).refuses("launch ajet z3", "it has acted")


def test_a_batterys_too():
    table = sortie(None, leader("bgun", None, "artillery", platoon="Guns")).play("launch ajet battery-c-1").rest()
    assert table.act("spot ajet bgun", +1, bgun=0)["bgun"]["spotted"] == 1


def test_that_ends_its_turn():
    assert sortie().play("launch ajet z3").refuses("attack ajet b", "it has acted")["ajet"]["acted"]


def test_on_the_track_it_does_nothing_else_and_is_safe():
    table = sortie().refuses("jam ajet b", "on the re-arm track").refuses("jam b ajet", "on the re-arm track")
    table.refuses("attack b ajet", "on the re-arm track")


def test_on_the_map_it_is_always_spotted_and_in_sight():
    table = sortie("z0").refuses("cover ajet", "always seen")
    assert [way.aim for way in table.offer("b", "attack").ways] == ["ajet"]


def test_it_may_do_anything_but_move():
    table = sortie("z3").play("set ajet ooc 1").refuses("move ajet z2", "an aircraft cannot move")
    legal = [each for each in HEADINGS if table.offer("ajet", each).ways]
    assert legal == ["attack", "interdict", "jam", "unjam", "maneuver", "spot"]


@pytest.mark.parametrize("order", ["attack ajet b", "jam ajet b", "maneuver ajet z1"])
def test_once_it_has_acted_there_it_goes_back_to_re_arm(order):
    jet = sortie("z3").act(order, -4)["ajet"]
    assert (jet["zone"], jet["track"], jet["spotted"]) == (None, 0, 0)


@pytest.mark.parametrize(("zone", "its", "theirs"), [("z3", "4dF+2", "4dF+2"), ("z1", "4dF+0", "4dF+0")])
def test_every_range_to_or_from_it_is_one_longer(zone, its, theirs):
    assert sortie(zone).act("attack ajet b", -4).pool("ajet", "attack") == its
    assert sortie(zone).act("attack b ajet", -4).pool("b", "attack") == theirs
    sortie(zone).refuses("attack ajet b hand", "too far")


def test_only_anti_air_can_attack_it():
    table = sortie("z2").refuses("attack b ajet direct", "only Anti-air")
    table.play("place a z2; set a spotted 1").refuses("attack b a anti-air", "only for aircraft")


def test_it_needs_no_leader_and_shares_a_platoons_fate_points_and_go():
    table = sortie("z3").play("hit a 9").roll("attack ajet b", -1, b=0)
    assert (table.json["activated"], table.platoon("A")["fate"]) == ("A", 3)
    assert table.play("invoke ajet Fast").platoon("A")["fate"] == 2


def test_it_holds_no_ground():
    table = sortie("z2").act("move b z1", +4)
    assert (table["b"]["zone"], table["b"]["spotted"]) == ("z1", 1)


def test_left_alone_it_flies_the_whole_cycle():
    table = sortie().play("modifier b attack -9 cowed for fight; modifier ajet attack -3 high for fight")
    for _ in range(6):
        table.play("boxes b; finish round")
    told = [
        word
        for line in table.log.splitlines()
        for word in ("launches", "goes back", "re-arms")
        if f"ajet {word}" in line
    ]
    assert list(dict.fromkeys(told)) == ["launches", "goes back", "re-arms"]
