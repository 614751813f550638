import re

import pytest

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from tests.players import their_report
from tests.table import Table, fight

ALL = ["pilot", "guns", "sensors", "engineering"]
ACE = {"name": "Ace", "stations": ALL, "piloting": 3, "gunnery": 3, "engineering": 1, "stat": 4}
GUN = {"name": "Gun", "stat": 4, "multiplier": 3}


def ship(name, at, *, sheet=None, **entry):
    model = {"name": name, "precision": 5, "speed": 3, "move": 2, "hit_points": 20, "weapons": [GUN], "crew": [ACE]}
    orders = {"move": "hold", "fire": False, "dodge": "never", "spend": "never"} | entry.pop("orders", {})
    return {"id": name, "side": name, "at": at, "ship": model | (sheet or {}), "orders": orders, **entry}


def duel(a=None, b=None, **scenario):
    ships = [ship("a", **{"at": "3040"} | (a or {})), ship("b", **{"at": "3440"} | (b or {}))]
    return fight({"rules": "momentum", "ships": ships, **scenario})


def acting(table, phases="2 5", theirs="10 10", successes=3):
    """On to the first action."""
    table.play(f"rolled a piloting ={successes}; rolled a speed {phases}; rolled b speed {theirs}; next")
    return table.play("next") if table.json["phase"] == "speed" else table


def test_a_move_is_drifted_after_phases_3_6_and_9():
    table = acting(duel(), "2 2").play("move a 2 N")
    places = [table["a"]["hex"]] + [table.play("next")["a"]["hex"] for _ in range(3)]
    assert (places, table["a"]["momentum"], table["a"]["counter"]) == (["3038", "3036", "3034", "3032"], "2 N", "3030")


def test_an_opposite_move_brings_it_to_rest():
    table = acting(duel()).play("move a 2 N; next; move a 2 S").round()
    assert (table["a"]["hex"], table["a"]["momentum"]) == ("3038", "0")


def test_successes_shorten_one_drift_and_leave_the_momentum():
    table = acting(duel({"momentum": "5 N"}), "10 10").play("brake a 2; next")
    assert (table["a"]["hex"], table["a"]["successes"], table["a"]["momentum"]) == ("3039", 1, "5 N")
    assert table.refuses("brake a 2", "has 1 success left").play("next")["a"]["hex"] == "3034"


def test_shifting_the_counters_changes_nothing_between_the_ships():
    plain, shifted = (duel({"momentum": "4 N"}, {"momentum": "6 N"}) for _ in range(2))
    shifted.play("shift counters 4 S")
    assert (shifted["a"]["momentum"], shifted["b"]["momentum"]) == ("0", "2 N")
    assert [plain.round().range() for _ in range(2)] == [shifted.round().range() for _ in range(2)]


def test_shifting_the_ships_takes_the_counters_along_and_an_obstacle_forbids_it():
    table = duel({"momentum": "4 N"}).play("shift ships 5 S")
    assert (table["a"]["hex"], table["a"]["counter"], table["b"]["hex"]) == ("3045", "3041", "3445")
    table.play("terrain obstacle 0101").refuses("shift ships 1 N", "obstacle").refuses("shift counters 1 N", "obstacle")


@pytest.mark.parametrize(
    ("answer", "place", "momentum"), [("keep", "3038", "5 N"), ("halt", "3038", "0"), ("through", "3035", "5 N")]
)
def test_a_drift_stops_before_an_obstacle_and_asks(answer, place, momentum):
    table = acting(duel({"momentum": "5 N"}, map={"obstacles": ["3037"]}), "10 10").play("next")
    assert (table["a"]["hex"], table.open) == ("3038", ["a has stopped before an obstacle. What now?"])
    table.play(f"answer obstacle/3/a {answer}")
    assert (table["a"]["hex"], table["a"]["momentum"]) == (place, momentum)


def test_a_move_is_limited_and_goes_around_obstacles():
    table = acting(duel(map={"obstacles": ["3039"]}))
    table.refuses("move a 3 S", "can move 2").refuses("move a 1 N", "is an obstacle").refuses("move a 2 N", "around")
    assert table.refuses("move b 1 N", "no action just now").play("move a to 3139")["a"]["momentum"] == "1 N 1 NE"


def test_speed_is_half_the_better_stat_and_duplicates_give_nothing():
    table = acting(duel({"sheet": {"crew": [ACE | {"speed": 5}]}}), "7 2 7")
    assert (table.rolls("a", "speed"), table.rolls("b", "speed")) == (["3d10"], ["2d10"])
    assert (table["a"]["actions"], table.json["phase_number"]) == ({"Ace": [2, 7]}, 2)


def test_players_act_first_and_an_action_can_be_held():
    table = duel(None, {"player": True}).play("rolled b piloting =0")
    assert acting(table, "2 5", "2 10").open == ["b: an action in phase 2"]
    table.refuses("hold b 2", "from 3 to 10").play("hold b 5; pass a")
    assert (table.open, table["b"]["actions"]) == (["b: an action in phase 5"], {"Ace": [5, 10]})
    table.play("pass b; pass a").refuses("hold b", "past phase 10")


@pytest.mark.parametrize(
    ("skill", "distance", "target"), [(3, 8, 7), (3, 9, 8), (3, 16, 8), (3, 17, 9), (3, 32, 9), (0, 8, 9), (0, 17, 10)]
)
def test_the_target_rises_with_range(skill, distance, target):
    table = acting(duel({"sheet": {"crew": [ACE | {"gunnery": skill}]}}, {"at": f"30{40 - distance:02}"})).play(
        "fire a"
    )
    assert [entry.roll.target for entry in table.session.log() if entry.roll and entry.roll.kind == "gunnery"] == [
        target
    ]


def test_there_is_no_fire_past_32():
    acting(duel(None, {"at": "3007"})).refuses("fire a b", "33 hexes is past 32")


def test_damage_is_successes_times_the_multiplier_and_damage_control_restores_two_each():
    table = acting(duel(), "2 2", "4 5").play("rolled a gunnery 1 4 7 9; fire a")
    assert table["b"]["hit_points"] == 11
    assert table.play("rolled b repair 6 7 1 2; repair b")["b"]["hit_points"] == 15
    assert table.play("rolled b repair =4; repair b")["b"]["hit_points"] == 20
    assert table.rolls("b", "repair") == ["4d10+1"] * 2


def test_a_dodge_costs_the_next_action_and_cancels_successes():
    table = acting(duel(None, {"orders": {"dodge": "always"}}), "1 2", "8 8")
    table.play("rolled a gunnery =3; rolled b dodge =2; fire a")
    assert (table["b"]["hit_points"], table["b"]["actions"]) == (17, {"Ace": []})
    assert (table.play("rolled a gunnery =3; fire a")["b"]["hit_points"], table.rolls("b", "dodge")) == (8, ["5d10+3"])


@pytest.mark.parametrize(("hit_points", "dodges"), [(12, 1), (13, 0)])
def test_the_tracker_dodges_when_a_quarter_of_the_hit_points_left_is_at_stake(hit_points, dodges):
    table = acting(duel(None, {"hit_points": hit_points, "orders": {"dodge": "auto"}}), "1 2", "8 8")
    assert len(table.play("rolled a gunnery =1; fire a").rolls("b", "dodge")) == dodges


def test_a_disabled_ship_drifts_on():
    third = ship("c", "1010") | {"side": "b"}
    table = fight(
        {"rules": "momentum", "ships": [ship("a", "3040"), ship("b", "3440", momentum="1 N", hit_points=3), third]}
    )
    acting(table).play("rolled a gunnery =1").until("action")
    while table.open != ["a: an action in phase 2"]:
        table.play("next")
    table.play("fire a b").round()
    assert (table["b"]["status"], table["b"]["hex"], table.json["over"]) == ("disabled", "3437", False)


def test_fortune_dice_cannot_take_a_pool_past_twice_the_stat():
    table = (
        acting(duel({"dice": "table"}), successes=5).play("fire a; fortune a 4").refuses("fortune a", "twice the stat")
    )
    table.play("rolled a gunnery =0")
    assert (table.rolls("a", "gunnery"), table["a"]["successes"]) == (["8d10+3 vs 1"], 1)
    assert table.round()["a"]["successes"] == 0


def test_each_set_of_weapons_has_one_gunner_a_round():
    table = duel({"sheet": {"crew": [ACE, {"name": "Two", "stations": ["guns"]}]}, "player": True})
    table.play("rolled a.two speed 3 3; rolled a.ace speed 2 2; rolled a piloting =0; rolled b speed 0 0; next; next")
    table.play("rolled a gunnery =0; fire a").refuses("fire a.two", "Ace has that weapon").refuses(
        "move a 1 N", "not at the pilot"
    )


def test_shticks():
    shticks = [
        {"name": "Aim", "roll": "gunnery", "dice": 2, "uses": 1, "per": "round"},
        {"name": "Burn", "move": 2, "uses": 1},
        {"name": "Slick", "roll": "piloting", "dice": 1},
        {"name": "Chaff", "note": "Three blips.", "uses": 1},
    ]
    table = acting(duel({"sheet": {"shticks": shticks}, "at": "3050"}), "1 2")
    table.play("shtick a aim; rolled a gunnery =0; fire a").refuses("shtick a aim", "used up for this round")
    table.refuses("move a 4 N", "can move 2").play("shtick a burn; move a 4 N; shtick a chaff; momentum a 0").round()
    table.play("shtick a aim").refuses("shtick a burn", "used up for this fight").refuses("shtick a slick", "always on")
    assert (table.rolls("a", "gunnery"), table.rolls("a", "piloting")) == (["6d10+3 vs 1"], ["6d10+3"])
    assert "Three blips." in table.log


def test_a_check_takes_no_action():
    table = duel({"sheet": {"sensors": 6}}).play("rolled a sensors 9 9 8 7 1 1; check a sensors")
    assert ("a, sensors: 2 successes." in table.log, table.json["phase"]) == (True, "piloting")


@pytest.mark.parametrize("seed", range(4))
def test_the_example_ends_by_itself(seed):
    table = Table(Session.start(scenario_file("momentum-duel"), seed))
    for _ in range(20):
        table.round()
    assert table.json["over"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"ship": "x-wing"}, "is for the D6 rules"),
        ({"ship": "midge-skiff", "hit_points": 11}, "at most 10"),
        ({"ship": "midge-skiff", "momentum": "3 east"}, "not a course"),
        ({"ship": "midge-skiff", "at": "6101"}, "off the map"),
    ],
)
def test_a_bad_scenario_says_why(entry, cause):
    with pytest.raises(Refusal, match=cause):
        fight({"rules": "momentum", "ships": [entry]})


def test_going_through_never_ends_inside_an_obstacle():
    table = acting(duel({"momentum": "3 N"}, map={"obstacles": ["3036-3037"]}), "10 10")
    assert table.play("next; answer obstacle/3/a through")["a"]["hex"] == "3035"


def test_a_latecomer_has_the_phases_that_are_left():
    table = acting(duel({"orders": {"move": "hold"}}), "5 5").play("add midge-skiff b hidden")
    table.play("rolled midge-skiff speed 1 4 5 9; reveal midge-skiff")
    assert table["midge-skiff"]["actions"] == {"Pilot": [5, 9]}


@pytest.mark.parametrize(("move", "left", "place"), [("2 S", 3, "3042"), ("1 S", 2, "3041")])
def test_braking_that_is_not_needed_is_given_back(move, left, place):
    table = acting(duel({"momentum": "2 N"})).play(f"brake a 1; move a {move}")
    table = table.play("next") if table.json["phase"] == "drift" else table
    assert (table.json["phase_number"], table["a"]["successes"], table["a"]["hex"]) == (5, left, place)


def test_only_the_spare_part_of_it_is():
    table = acting(duel({"momentum": "4 N"})).play("brake a 2; move a 2 S; next")
    assert (table["a"]["successes"], table["a"]["hex"]) == (2, "3042")


def two_pilots(**entry):
    table = duel({"sheet": {"crew": [ACE, ACE | {"name": "Bo"}]}} | entry)
    return table.play("rolled a.ace speed 1 1; rolled a.bo speed 2 4; rolled b speed 2 2; next")


def test_one_person_flies_a_ship_in_a_round():
    table = two_pilots().play("move a 1 N").refuses("move a 1 N", "Ace is flying a this round, so Bo cannot")
    table.round().play("rolled a.ace speed 9 9; rolled a.bo speed 1 1; rolled b speed 9 9; next; move a 1 N")
    assert table["a"]["momentum"] == "2 N"


@pytest.mark.parametrize("script", ["pass a", "move a 1 N; station a.ace guns", "move a 1 N; remove a.ace"])
def test_the_other_pilot_flies_it_if_the_first_does_not_or_has_left(script):
    assert "NE" in two_pilots().play(f"{script}; move a.bo 2 NE")["a"]["momentum"]


def test_the_other_pilot_cannot_dodge():
    table = two_pilots(orders={"dodge": "always"}).play("move a 1 N; pass a; rolled b gunnery =2; fire b")
    assert (table.rolls("a", "dodge"), table["a"]["hit_points"]) == ([], 14)


def test_the_log_has_the_phases_and_tells_only_the_gm_their_crews_names():
    table = two_pilots().play("move a 1 N; rolled a gunnery =1; fire a; pass b").round()
    headings = [entry.text for entry in table.session.log() if entry.tone == "heading"]
    assert headings[:5] == ["Round 1", "Phase 1", "Phase 2", "Drift after phase 3", "Phase 4"]
    assert all(each in table.log for each in ("a Ace: speed", "(by Ace)", "a Bo: Gun at b", "(by Bo: 1"))
    assert not re.search("Ace|Bo", their_report(table.session))
