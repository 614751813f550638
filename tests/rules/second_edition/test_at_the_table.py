"""The second edition's screens, as a GM uses them: totals called early, wild 1s, and combined fire."""

import pytest

from starcombat_tui.players.building.view import players_view
from tests.players import open_display
from tests.rules.second_edition.skirmish import FREIGHTER, a_first, duel, ship
from tests.table import fight
from tests.ui.driver import Driver

SHOOTER = {"player": True, "target": "b", "shots": {"Lasers": 1}, "move": "close"}
NO_POINTS = [{"name": "Ria", "gunnery": "4D", "character_points": 0, "stations": ["pilot", "Lasers"]}]


def said(gm):
    return " ".join(gm.text.split())


def at_the_shot(crew=NO_POINTS):
    """It has 6D, and needs 10."""
    return Driver(duel(SHOOTER | {"crew": crew}, distance=3).play(a_first()).until("actions").session)


def called_ahead():
    """The enemy fires first, and a's shot of 6D waits while a is asked about a dodge."""
    table = duel(SHOOTER | {"evade": "ask"}, {"target": "a", "shots": {"Lasers": 1}}, distance=3)
    table.play("rolled a initiative 2; rolled b initiative 12; rolled b gunnery 7").until("actions")
    gm = Driver(table.session).press("down").type("24").press("enter")
    assert "24 is waiting" in gm.text
    return gm


def gunnery(gm):
    return [
        (roll["pool"], roll["total"]) for roll in gm.table.json["rolls"] if roll["ship"] + roll["kind"] == "agunnery"
    ]


def test_a_total_called_ahead_stands_while_its_dice_do():
    assert gunnery(called_ahead().press("n")) == [("6D", 24)]


def test_it_is_asked_for_again_once_they_have_changed():
    gm = called_ahead().type("20").press("enter n")
    assert gunnery(gm) == [] and "was 24 on 6D" in gm.pointed
    assert "24 was rolled on 6D, but the gunnery roll is now 5D" in said(gm)
    assert gunnery(gm.type("19").press("enter")) == [("5D", 19)]
    gm.command("mend a evasion 21")
    assert gunnery(gm) == [("5D", 19)]


def test_so_is_one_given_with_rolled():
    gm = called_ahead().command("forget").command("rolled a gunnery 24").type("20").press("enter n")
    assert gunnery(gm) == [] and "was 24 on 6D" in gm.pointed


def test_finishing_the_round_keeps_it_and_says_so():
    gm = called_ahead().type("20").press("F")
    assert gunnery(gm) == [("5D", 24)] and "24 was rolled on 6D" in said(gm)


def test_w_drops_the_1_and_the_die_that_is_named():
    gm = at_the_shot().type("15w")
    assert "15w" in gm.text and "HIT" not in gm.text
    assert "3-6 answer" in gm.text and "y yes" not in gm.text
    assert "It cannot be 2. Press 3, 4, 5 or 6" in gm.press("2").text
    assert "drops 15 to 10." in gm.press("4").table.log and "HIT" in gm.text


def test_w_needs_a_total():
    assert "Type the total first" in at_the_shot().press("w").text


@pytest.mark.parametrize("key", ["enter", "w"])
def test_a_wild_1_outlasts_a_warning(key):
    gm = at_the_shot().type("35w")
    assert "cannot make 35 with a wild 1" in gm.text
    assert "wild 1 drops 35" in gm.press(key).table.log


@pytest.mark.parametrize(("total", "result"), [("22", "HIT"), ("11", "miss")])
def test_the_die_is_not_asked_for_if_the_result_is_the_same(total, result):
    gm = at_the_shot().type(f"{total}w")
    assert "highest" not in gm.text and result in gm.text and "comes to the same" in gm.table.log


def test_it_is_if_a_character_point_could_make_up_the_miss():
    assert "highest other die" in at_the_shot([NO_POINTS[0] | {"character_points": 2}]).type("11w").text


@pytest.mark.parametrize(("hull", "is_asked"), [(24, False), (11, True)])
def test_for_damage_it_depends_on_the_hull_roll(hull, is_asked):
    table = at_the_shot().table.play(f"rolled b hull {hull}; rolled a damage 16w; rolled a gunnery 20")
    assert any("highest" in each for each in table.open) == is_asked


def test_a_rams_row_keeps_what_it_needed():
    table = duel({"player": True, "crew": NO_POINTS, "target": "b", "move": "close", "speed": "cruising"}, distance=2)
    gm = Driver(table.play(a_first("ram a")).until("actions").session)
    assert "needs 20" in gm.pointed and players_view(table.session).open_rolls[0].needs == 20
    gm.type("15").press("enter")
    assert "needs 20" in next(line for line in gm.lines if "the ram" in line or "closes on" in line)


def test_mending_does_not_call_a_result_gone_while_it_is_only_open():
    gm = at_the_shot([NO_POINTS[0] | {"character_points": 2}])
    gm.table.play("rolled b hull 4; rolled a damage 30; rolled a gunnery 20")
    gm.command("mend a gunnery 9")
    assert "Open again:" in gm.text and "No longer" not in gm.text


def test_the_round_summary_has_the_harm_from_before_f():
    gm = at_the_shot()
    gm.table.play("rolled b hull 10; rolled b system 1; rolled a damage 20; rolled a gunnery 20")
    assert "HEAVY" in gm.press("F").page.message[0]
    assert "no harm was done" in gm.command("shots a 0").press("F").text


def test_each_lane_of_the_display_has_its_own_distances():
    gm = Driver.example("convoy-raid", size=(120, 45))
    gm.command("distance gold hauler 7")
    open_display(gm.pages, gm.page.session)
    red, gold = gm.text.split("From Gold")
    assert "24 left of Red" in red and "7 ahead of Gold" in gold and "of Red" not in gold


def test_the_crew_line_follows_the_cursor():
    gm = Driver.example("convoy-raid")
    assert "Gold actions: Issa" in gm.press("down").text
    assert "Grey 1–2 actions:" in gm.press("down").text


def test_the_orders_panel_has_the_shield_order():
    assert "shields: ask me, for 1D back" in Driver.example("convoy-raid").press("A b").text


def test_it_says_why_a_gunner_no_longer_fires():
    gm = Driver.example("convoy-raid").command("knockout red Lasers")
    assert "no shot: Lasers knocked out w picks Torpedoes" in said(gm)
    assert "Torpedoes (" in gm.press("w").text


def big_ships():
    ships = [{"ship": "millennium-falcon", "player": True}, {"ship": "imperial-star-destroyer"}]
    return Driver(fight({"rules": "d6-2e", "ships": ships}, seed=3).session)


def test_long_names_leave_room_for_what_matters():
    gm = big_ships()
    assert "Quad lasers → Destroyer" in gm.text and "if dodged" in gm.text
    assert "The target is Imperial Star Destroyer." in said(gm.press("z"))
    gm.press("escape").command("rolled imperial initiative 20").press("enter 3 enter enter")
    assert "Top gunner → Destroyer, Quad lasers" in gm.text and "Destroyer (" in gm.text
    gm.press("n n")
    assert "Destroyer → Falcon, Turbolasers" in gm.text and "· destroyed " in gm.text


def test_combined_fire_is_ordered_with_a_leader_and_rolled_when_the_orders_end():
    gm = big_ships().press("! f")
    assert "Leader: Pilot. Gunners: Top gunner and Belly gunner" in gm.text
    gm.press("right d")
    assert "Co-pilot leads combined fire" in gm.text and gm.table.rolls("millennium-falcon", "check") == []
    gm.command("rolled millennium check 15").press("enter enter")
    assert "+2 to damage, if all 2 can reach the target." in gm.table.log
    assert len(gm.press("F").table.rolls("millennium-falcon", "gunnery")) == 1
    assert "Top gunner fires for all 2, with +2 to damage." in gm.table.log


def test_it_can_be_called_off_and_lapses_with_its_shots():
    assert "leads combined" not in big_ships().press("! f enter ! f 1").text.replace("leads no", "")
    gm = big_ships().press("! f enter").command("shots millennium 0").press("enter")
    assert "Pilot leads no combined fire" in gm.table.log


def test_a_lone_gunner_combines_with_others_who_have_the_same_target():
    wing = ship("a2", target="b", shots={"Lasers": 1})
    gm = Driver(duel(SHOOTER | {"crew": NO_POINTS}, None, wing).session)
    assert "Gunners: Ria and Pilot (a2)" in gm.press("! f").text
    assert "needs two gunners" in Driver(duel(SHOOTER).session).press("! f").text


def test_the_words_for_a_sensor_roll():
    assert "is to roll sensors to identify." in duel({"model": FREIGHTER}).play("sensors a scan identify b").log


def test_the_words_for_a_full_dodge():
    table = duel({"target": "b", "shots": {"Lasers": 1}}, {"full_dodge": True}, distance=3)
    assert "b makes a full dodge" in Driver(table.play(a_first()).until("actions").session).text


def test_the_points_that_are_spent_on_a_roll_share_a_row():
    gm = at_the_shot([NO_POINTS[0] | {"character_points": 2}]).type("6").press("enter 1 enter 2 enter")
    assert "Character Point 1D +1 +2" in said(gm)


def test_a_captive_that_is_alongside_is_drawn_no_nearer():
    table = duel({"target": "b", "shots": {"Tractor": 1}}, {"submit": True}, distance=0)
    table.round("rolled a gunnery 20; rolled a damage 20; rolled b hull 10").round()
    assert "does not resist the beam, and is held alongside" in table.log


def after_a_wild_1_with_no_question():
    """Its hit leaves a damage roll of 5D open."""
    return at_the_shot().type("22w")


@pytest.mark.parametrize(("typed", "total"), [("514", 14), ("14", 14), ("59", 9), ("25", 25), ("514+2", 16)])
def test_the_other_die_typed_from_habit_stays_out_of_the_next_total(typed, total):
    table = after_a_wild_1_with_no_question().type(typed).press("enter").table
    assert [roll["total"] for roll in table.json["rolls"] if roll["kind"] == "damage"] == [total]


def test_it_leaves_the_box_once_the_total_is_typed():
    assert " 14_" in after_a_wild_1_with_no_question().type("514").pointed


def test_by_itself_it_is_queried():
    gm = after_a_wild_1_with_no_question().press("5 enter")
    assert "needed no other die" in gm.text and gm.table.rolls("a", "damage") == []
    assert gm.press("enter").table.rolls("a", "damage") == ["5D"]


def test_with_no_roll_open_it_is_passed_over():
    assert "needed no other die" in at_the_shot().type("11w4").text
