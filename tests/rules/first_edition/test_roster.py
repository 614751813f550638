import pytest

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.refusal import Query
from starcombat_tui.session import Session
from tests.table import Table, duel, ship, start

ONE = {"shots": {"Lasers": 1}}


def test_numbers_are_never_used_twice_even_after_reopening(tmp_path):
    session = Session.start(scenario_file("tie-ambush"), 1)
    session.save_as(tmp_path / "fight")
    Table(session).play("remove tie-2; remove tie-4").session.close()
    table = Table(Session.open(tmp_path / "fight")).play("add tie-fighter empire")
    assert {key: each["name"] for key, each in table.json["ships"].items()} == {
        "falcon": "Falcon",
        "tie-1": "TIE 1",
        "tie-3": "TIE 3",
        "tie-5": "TIE 5",
    }
    assert table["tie-5"]["side"] == "Empire"


def test_a_single_ship_gains_no_number_and_a_second_one_does():
    table = duel().play("add z-95-headhunter B long; add z-95-headhunter B")
    assert [each["name"] for each in table.json["ships"].values()][2:] == ["Z-95 Headhunter", "Z-95 Headhunter 2"]
    assert table.range("a", "z-95-headhunter") == "long"


def test_names_with_numbers_and_dots_are_found():
    table = start(
        {"ship": "x-wing", "name": "Red 5", "side": "A"}, {"ship": "z-95-headhunter", "name": "Z-95 Mk.II", "side": "B"}
    )
    table.play('damage "red 5" heavy; wound "Z-95 Mk.II".pilot')
    assert table["red-5"]["damage"] == "heavy"
    assert "Pilot (Z-95 Mk.II) is wounded" in table.log


@pytest.mark.parametrize("removed", ["a-1", "a-2", "a-3", "c"])
def test_when_a_ship_is_removed_mid_segment_the_others_each_act_once(removed):
    table = start(ship("a", "A", count=3, player=True, target="b", **ONE), ship("b", "B"), ship("c", "B")).until("fire")
    table.round(f"rolled a-1 gunnery 6; remove {removed}; rolled a gunnery 6 6")
    fired = [roll["ship"] for roll in table.json["rolls"]]
    assert fired == [each for each in ("a-1", "a-2", "a-3") if each != removed or each == "a-1"]


def test_removing_the_only_enemy_ends_the_fight_and_adding_one_takes_it_up_again():
    table = duel(ONE | {"player": True}).until("fire").play("remove b")
    assert table.json["over"]
    table.play("add tie-fighter B")
    assert (table.json["phase"], table.json["round"], table.open) == ("fire", 1, ["a: b is gone. New target?"])


def test_a_hidden_ship_takes_no_part_and_keeps_the_fight_going():
    table = start(
        ship("a", "A", **ONE), ship("b", "B"), ship("c", "B", move="close", arrives=3, range="long", **ONE)
    ).hit(30, 4)
    table.refuses("target a c", "hidden").round()
    assert (table.json["over"], table["c"]["status"], table.range("a", "c")) == (False, "hidden", "long")
    assert "Due to arrive: c" in table.log
    assert not any("c" in entry.text.split() for entry in table.session.log() if not entry.secret)
    table.round("reveal c; rolled a gunnery 1; rolled c gunnery 1")
    assert table.rolls("c", "gunnery") == ["6D vs 15"]
    assert len(table.rolls("a", "gunnery")) == 2


def test_three_sides_fight_until_one_is_left():
    table = start(ship("a", "A", **ONE), ship("b", "B"), ship("c", "C"))
    assert not table.hit(30, 4).json["over"]
    assert table.hit(30, 4, on="c").json["outcome"] == "The field is left to A."


def test_the_gm_can_end_a_fight_or_play_on():
    table = duel(ONE).play("end They talk it over")
    assert (table.json["phase"], table.json["outcome"]) == ("over", "They talk it over")
    table.play("play-on").hit(30, 4).play("play-on").round().round()
    assert (table.json["over"], table.json["round"]) == (False, 3)


def test_the_gm_can_bring_a_ship_back():
    table = duel(ONE).hit(30, 4).play("damage b light")
    assert (table.json["over"], table["b"]["status"], table["b"]["damage"]) == (False, "flying", "light")


def test_the_limit_on_ships_holds_in_play():
    duel().refuses("add tie-fighter B 499", "limit of 500 ships").refuses(
        "add tie-fihgter B", 'Did you mean "tie-fighter"'
    )


@pytest.mark.parametrize("line", ["add tie-fighter hiden", "add tie-fighter Empier", "side falcon Empier"])
def test_a_side_that_looks_like_a_slip_is_queried(line):
    with pytest.raises(Query, match="would be a new side"):
        Session.start(scenario_file("tie-ambush"), 1).do(line.split())


def test_a_number_never_takes_a_name_past_the_limit():
    assert len(start(ship("a", "A", count=2) | {"name": "x" * 200}, ship("b", "B"))["a-2"]["name"]) == 200
