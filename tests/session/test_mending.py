import pytest

from starcombat_tui.engine.commands import split
from starcombat_tui.refusal import Query
from starcombat_tui.session import Session
from tests.table import Table, duel, sheet, ship, start

GUNNER = {"player": True, "shots": {"Lasers": 1}}


def totals(table, kind):
    return [roll["total"] for roll in table.json["rolls"] if roll["kind"] == kind]


def test_a_mended_total_keeps_those_entered_since_and_one_undo_takes_it_back():
    table = duel(GUNNER, {"model": sheet(hull="9D")}).until("fire")
    table.play("rolled a gunnery 20; next; rolled a damage 6; next; note later; next; rolled a gunnery 7")
    before = table.json
    table.play("mend a damage 30")
    assert (totals(table, "gunnery"), totals(table, "damage")) == ([20, 7], [30])
    assert totals(table, "hull") == [roll["total"] for roll in before["rolls"] if roll["kind"] == "hull"]
    assert (table.json["round"], table.json["phase"], "Note: later" in table.log) == (2, "fire", True)
    after = table.json
    assert table.play("undo").json == before
    assert table.play("undo; redo; redo").json == after


def test_a_hit_that_becomes_a_miss_loses_its_damage_and_says_so():
    table = (
        duel(GUNNER).until("fire").play("rolled b hull 10; rolled a gunnery 20; next; rolled a damage 10; next; next")
    )
    table.play("rolled a gunnery 8; mend 1 9")
    assert (table["b"]["damage"], totals(table, "gunnery"), totals(table, "damage")) == ("none", [9, 8], [])
    assert (table.json["round"], table.json["phase"]) == (2, "fire")
    assert "No longer: b, hit by a: HEAVY." in table.log


def test_a_miss_that_becomes_a_hit_waits_for_the_new_roll_and_then_catches_up(tmp_path):
    table = duel(GUNNER, {"model": sheet(hull="20D")}).until("fire")
    table.play("rolled a gunnery 9; next; range a b medium; next; rolled a gunnery 8; rename b Bee; mend 1 19")
    assert (table.open, table.json["round"]) == (["a: damage to b"], 1)
    table.session.save_as(tmp_path / "fight")
    table.session.close()
    table = Table(Session.open(tmp_path / "fight")).play("note still waiting; rolled a damage 5")
    assert (totals(table, "gunnery"), table.range(), table["b"]["name"]) == ([19, 8], "medium", "Bee")
    assert (table.json["round"], table.json["phase"]) == (2, "fire")
    assert table.play("undo").open == ["a: damage to b"]


def test_a_mended_total_stays_mended_while_a_later_mending_waits():
    table = duel(GUNNER, {"player": True, "shots": {"Lasers": 1}}).until("fire")
    table.play("rolled a gunnery 30; rolled b gunnery 20; next; rolled a hull 4; rolled b damage 5")
    table.play("rolled a damage 5; rolled b hull 20; mend a hull 24; next; mend a gunnery 6; mend a gunnery 30")
    table.play("rolled a damage 5; rolled b hull 20")
    assert (totals(table, "hull"), table["a"]["damage"], table.json["round"]) == ([20, 24], "light", 2)


def test_a_mending_leaves_the_gms_own_rolls_alone_though_it_parts_a_formation():
    table = start(ship("a", "A", shots={"Lasers": 1}), ship("b", "B", count=2)).hit(5, 10, on="b-1")
    table.play("hit b-2 1D; check a piloting 5; roll 9D")
    before = table.json["rolls"][3:]
    assert table.play("mend 1 6").json["rolls"][1:] == before


def test_what_no_longer_fits_is_listed():
    table = start(ship("a", "A", shots={"Lasers": 1}), ship("b", "B"), ship("c", "B")).hit(10, 10)
    assert "no longer fits: move b flee" in table.play("move b flee; mend a damage 30").log


def test_a_mending_passes_the_screens_that_it_adds_for_the_gms_ships():
    table = duel({"player": True, "evade": "always"}, {"shots": {"Lasers": 1}}).play(
        "rolled b gunnery 20; rolled b damage 5; dice a app hull"
    )
    table.until("fire").play("rolled a evasion 30; next; mend a evasion 6")
    assert (table.json["round"], table.json["phase"], table["a"]["damage"]) == (2, "piloting", "light")


def test_an_earlier_mending_survives_a_later_one_before_it():
    table = duel({"shots": {"Lasers": 2}}, {"model": sheet(hull="50D")}).round().play("mend 4 6")
    assert table.json["rolls"][3]["total"] == 6
    table.play("mend 1 29")
    assert [table.json["rolls"][place]["total"] for place in (0, 3)] == [29, 6]


def test_a_mending_can_end_the_fight_or_take_its_end_back():
    table = duel({"shots": {"Lasers": 1}}).hit(10, 10).round("rolled a gunnery 6")
    assert (table.play("mend a damage 30").json["over"], table.json["round"]) == (True, 1)
    assert not table.play("mend a damage 10").json["over"]


def test_each_reroll_is_new_and_leaves_the_other_rolls_alone():
    table = start(ship("a", "A", count=2, shots={"Lasers": 1}), ship("b", "B", sheet(hull="50D"))).round()
    other, seen = totals(table, "gunnery")[1], set()
    for _ in range(6):
        table.play("reroll a-1 gunnery")
        seen.add(next(entry.roll.faces for entry in table.session.log() if entry.roll))
        assert totals(table, "gunnery")[1] == other
    assert len(seen) == 6


def test_a_hit_or_a_miss_is_overruled_whatever_the_total():
    table = duel({"shots": {"Lasers": 1}}).round("rolled a gunnery 6").play("overrule a gunnery hit")
    assert (totals(table, "gunnery"), len(totals(table, "damage"))) == ([6], 1)
    table.refuses("overrule a damage miss", "no hit or miss")
    assert totals(table.play("overrule a gunnery miss"), "damage") == []


def test_what_cannot_be_mended():
    table = duel({"shots": {"Lasers": 1}}).refuses("mend 1 5", "No roll has been made").round("rolled a gunnery 6")
    table.refuses("mend 2 7", "from 1 to 1").refuses("mend b gunnery 7", "has made no gunnery roll")
    with pytest.raises(Query, match="makes 6 to 36"):
        table.session.do(split("mend 1 99"))


def test_any_step_can_be_returned_to_and_undo_comes_forward_again():
    table = duel().round().round().round()
    table.session.return_to(table.session.history()[1].id)
    assert table.json["round"] == 2
    assert table.play("undo").json["round"] == 4
    assert table.play("redo; note another way; undo; undo").json["round"] == 4


def test_the_apps_dice_are_thrown_again_if_a_mending_changes_their_pool():
    def dice_thrown():
        (hull,) = (each.roll for each in table.session.log() if each.roll and each.roll.kind == "hull")
        return hull.pool.dice, len(hull.faces)

    table = duel({"shots": {"Lasers": 1}}, {"shields": "always"})
    table.round("rolled a gunnery 30; rolled b shields 24; rolled a damage 5")
    assert dice_thrown() == (6, 6)
    table.play("mend b shields 4")
    assert dice_thrown() == (4, 4)
