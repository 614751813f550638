import pytest

from tests.table import duel, ship, start

ONE = {"shots": {"Lasers": 1}}


def test_codes_are_overruled():
    table = duel(ONE).play("code b hull 7D+1; code a lasers damage 1D; code a lasers fire 5D; code a.pilot gunnery 6D")
    table.round("code a.pilot bargain 3D; check a bargain 5; rolled a gunnery 30")
    assert [table.rolls(*each.split()) for each in ("a gunnery", "a damage", "b hull", "a check")] == [
        ["11D vs 10"],
        ["1D"],
        ["7D+1"],
        ["3D vs 5"],
    ]
    table.refuses("code a warp 9D", "not a code of a").refuses("code a hull big", "not a die code")


def test_ammunition_is_overruled():
    assert duel().play("ammo a torp 9")["a"]["ammo"] == {"Torpedoes": 9}


def test_a_hit_from_no_weapon_lands_at_once_in_any_segment():
    table = duel({"player": True}).play("rolled a impact 20; hit a 6D a mine")
    assert (table.open, table.json["phase"]) == (["a: hull against a mine"], "piloting")
    assert table.play("rolled a hull 10; rolled a system 2")["a"]["damage"] == "severe"
    assert table.play("rolled b impact 30; rolled b hull 4; hit b 6D").json["over"]


def test_a_free_roll_is_logged_for_the_gm_and_is_new_each_time():
    table = duel().play("roll 20D+1 luck; roll 20D+1 luck")
    first, second = (entry for entry in table.session.log() if entry.roll)
    assert (first.secret, first.roll.faces != second.roll.faces, table.json["rolls"][0]["ship"]) == (True, True, None)


def test_renaming_keeps_ids_and_targets():
    table = start(ship("a", "A", target="b-2", **ONE), ship("b", "B", count=2)).play(
        "rename b Black; rename b-2 Dark Lord"
    )
    assert [each["name"] for each in table.json["ships"].values()] == ["a", "Black 1", "Dark Lord"]
    assert "a → Dark Lord" in table.round("rolled a gunnery 6").log


def test_a_ship_that_changes_sides_is_no_longer_fired_on_by_its_new_friends():
    table = (
        start(ship("a", "A", **ONE), ship("b", "B", count=2, **ONE))
        .play("side b-1 a")
        .round("rolled a gunnery 1; rolled b gunnery 1 1")
    )
    assert [entry.roll.what[10:] for entry in table.session.log() if entry.roll] == ["b 2", "b 2", "a"]
    assert table.play("side b-2 A").json["outcome"] == "The field is left to A."


def test_allies_win_together_and_a_neutral_side_takes_no_part():
    ships = ship("a", "A", **ONE), ship("c", "C"), ship("n", "N", **ONE), ship("b", "B")
    table = start(*ships, allies=["a", "c"], neutral="N")
    assert table.json["ranges"] == {
        "a": {"b": "short"},
        "c": {"b": "short"},
        "n": {},
        "b": {"a": "short", "c": "short"},
    }
    assert table.hit(30, 4).json["outcome"] == "The field is left to A and C."
    assert not table.play("hostile N").json["over"]
    assert table.play("neutral N").json["over"]
    assert not table.play("hostile A C").json["over"]
    assert table.play("ally C A").json["over"]


@pytest.mark.parametrize(
    ("word", "status"),
    [("surrender", "surrendered"), ("dock", "docked"), ("board", "boarded"), ("withdraw", "withdrawn")],
)
def test_a_ship_can_stand_down_and_come_back(word, status):
    table = duel(ONE, ONE).play(f"status b {word}")
    assert (table["b"]["status"], table.json["over"]) == (status, True)
    assert len(table.round("status b flying; rolled a gunnery 1; rolled b gunnery 1").json["rolls"]) == 2


def test_handing_a_ship_to_the_players_hands_them_its_dice():
    assert duel(ONE).play("control a players").until("fire").open == ["a: Lasers at b"]


def test_a_scenario_can_carry_a_ships_condition():
    worn = {
        "damage": "severe",
        "knocked_out": "drives, Ion",
        "shields_lost": 1,
        "ammo": {"torpedoes": 1},
        "wounds": {"Pilot": 1},
    }
    table = start(ship("a", "A", **ONE) | worn, ship("b", "B")).round("rolled a gunnery 1")
    assert (table["a"]["knocked_out"], table["a"]["codes"]["shields"], table["a"]["ammo"]) == (
        ["drives", "Ion"],
        "0D",
        {"Torpedoes": 1},
    )
    assert table.rolls("a", "gunnery") == ["4D vs 10"]
