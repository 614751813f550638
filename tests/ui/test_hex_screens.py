import re

import pytest

from starcombat_tui.storage.folders import reports_folder
from tests.players import open_display, their_report
from tests.rules.prime.dogfight import duel, sheet, ship
from tests.ui.driver import Driver


def plotting(a=None, **scenario):
    table = duel({"speed": "cruising"} | (a or {}), {"at": "3025"}, **scenario)
    return Driver(table.play("rolled a initiative 0; rolled b initiative 3").until("move").session)


def test_the_map_has_numbered_hexes_sides_facings_stacks_and_terrain():
    chart = {"hexes": {"difficult": ["3140"]}, "obstacles": ["2940"]}
    gm = Driver(duel(None, None, ship("b2", at="3038", facing="NE"), map=chart).session)
    assert all(each in gm.text for each in ("↑Aa", "2Bb+", "██"))
    text = gm.press("Z Z").text
    assert all(each in text for each in ("/3039\\", "/Aa↑ \\", "Bb↓", "BB↗", "▒▒▒4", "████", "2 front"))


def test_a_path_is_plotted_with_the_arrows_and_shows_what_is_left():
    gm = plotting().press("up up left 3 down")
    assert all(each in gm.text for each in ("2 L 2", "Hexes 4 of 4–8, 4 left", "Turns 1 of 4, 3 left", "No roll"))
    assert "Manoeuvre 7D needs 3" in gm.press("left left left left").text
    assert "can fly only 8 hexes" in gm.press("5").text
    gm.press("right down down down enter")
    assert (gm.table["a"]["hex"], gm.table["a"]["facing"]) == ("2837", "NW")


def test_an_illegal_step_says_why():
    assert "3038 is an obstacle" in plotting(map={"obstacles": ["3038"]}).press("up up").text
    assert "must fly at least 4" in plotting().press("up enter").text


def test_tab_hands_the_arrows_to_the_ships_and_back():
    gm = plotting().press("tab down")
    assert gm.page.cursor.ship == "b"
    assert "Path  1 " in gm.press("tab up").text


def test_ships_and_terrain_are_placed_on_the_whole_map():
    gm = Driver(duel().session).press("o 1 2 1 4 ] enter right t t down x escape")
    chart = gm.page.session.play.chart
    assert (gm.table["a"]["hex"], gm.table["a"]["facing"]) == ("1214", "NE")
    assert (chart.hexes, chart.obstacles) == ({"difficult": ("1314",)}, ("1315",))


def test_a_fight_with_no_map_is_played_by_keys():
    gm = plotting({"shots": {"Lasers": 1}}, map="none").press("down right h")
    assert "Hexes 7 of 4–8" in gm.text
    assert "moderate terrain 3 + extra turns 1" in gm.text
    gm.command("rolled a piloting 4").press("enter enter enter 1 1 left")
    assert "11 front, hits its back" in gm.pointed
    assert gm.press("enter").table.rolls("a", "gunnery") == ["5D vs 3"]


def test_record_sheets_are_shown_and_printed():
    gm = Driver.example("prime-dogfight")
    assert "All-Out   16–32  2" in gm.press("i").text
    gm.press("escape P")
    (path,) = reports_folder().iterdir()
    assert path.read_text(encoding="utf-8").count("Turn No.") == 5


@pytest.mark.parametrize(("example", "model"), [("prime-dogfight", "slave-i"), ("momentum-duel", "bastion-monitor")])
def test_a_hidden_ship_leaves_no_trace_for_the_players(example, model):
    shown = []
    for script in ("note nothing", f"add {model} Ambushers hidden; place {model} 1416; note nothing"):
        gm = Driver.example(example)
        gm.table.play(script).round()
        open_display(gm.pages, gm.page.session)
        shown.append((gm.text, their_report(gm.page.session)))
    assert shown[0] == shown[1]
    assert "↗" in shown[0][0] or "↙" in shown[0][0]


def test_a_momentum_round_by_keys():
    gm = Driver.example("momentum-duel").command("rolled gannet speed 0 0 0").command("rolled gannet speed 0 0 0")
    gm.press("3 6 7 8 8 enter enter 1 5 9 enter 2 4 enter 6 0 enter enter")
    assert "4 successes to spend" in gm.text
    assert "● · ·»· ● ·»· · ●»·" in gm.text
    assert "Momentum 1 NE → 2 NE 1 N" in gm.press("right up").text
    gm.press("enter enter + +")
    assert "7d10+3" in gm.pointed
    gm.press("0 enter [")
    assert "1 hex, braked" in gm.text
    assert gm.press("enter").table["lantern"]["successes"] == 1


@pytest.mark.parametrize(
    ("keys", "first", "second", "rules"),
    [("down enter", "xw", "3 tie f", "d6-prime"), ("down down enter", "lan", "2 midge", "momentum")],
)
def test_both_games_are_set_up_from_the_keyboard(keys, first, second, rules):
    gm = Driver().press(f"g {keys}").type(first).press("enter tab e").press("down " * 6).type("0914").press("enter tab")
    gm.type(second).press("enter tab o down").type("20x20").press("down down").type("1010+1").press("enter enter")
    ships = list(gm.table.json["ships"].values())
    assert (gm.table.json["rules"], ships[0]["hex"], len({each["hex"] for each in ships})) == (
        rules,
        "0914",
        len(ships),
    )
    assert len(gm.page.session.play.chart.features) == 7


def test_one_key_flies_the_gms_ships_up_to_a_player():
    gm = Driver.example("prime-dogfight").command("rolled tie initiative 0 0 0").press("5 enter 6 enter enter enter G")
    assert (gm.table.open, gm.table.log.count(" flies ")) == (["Red 1: plot the move"], 3)
    assert "The players' move" in gm.text


def test_a_failed_manoeuvre_offers_the_same_path_cut_down():
    gm = plotting().command("rolled a piloting 2").command("fly a 2 L L 2 R R R R 4")
    assert "Again  2 L L 2 R R " in gm.text


def test_a_placing_past_the_move_is_queried():
    gm = plotting().command("place a 3010")
    assert "3010 is 30 hexes away" in gm.text
    assert gm.press("enter").table["a"]["hex"] == "3010"


@pytest.mark.parametrize(("keys", "search"), [("down enter", "xw"), ("down down enter", "lan")])
def test_a_crew_and_a_first_order_are_changed_before_the_fight(keys, search):
    gm = Driver().press(f"g {keys}").type(search).press("enter").type(search).press("enter tab up c").type("Odile")
    gm.press("enter e").press("down " * 8).press("f enter")
    assert "flee · " in gm.pointed
    assert "Odile" in gm.pointed
    ours = gm.press("enter").page.session.play.roster[0]
    assert (ours.aboard[0], ours.stance) == ("Odile", "flee")


def test_the_ships_are_listed_in_their_order_with_those_that_have_moved():
    gm = Driver(duel(None, {"shots": {"Lasers": 1}, "player": True}).session)
    gm.command("rolled a initiative 3").press("0 enter enter enter")

    def listed():
        return [line.partition("│")[2][1:5] for line in gm.lines[2:4]]

    assert listed() == ["1 Bb", "2 Aa"]
    gm.command("fly b 0")
    assert listed() == ["1✓Bb", "2 Aa"]
    gm.command("fly a 0").press("enter")
    assert listed() == ["1✓Aa", "2 Bb"]


def test_a_placing_within_the_turn_number_says_what_it_took():
    gm = plotting().command("place a 3236 NE")
    assert "takes 5 hexes and 1 turn (Turn Number 4), in easy terrain" in gm.text
    assert (gm.table["a"]["hex"], gm.table.rolls("a", "piloting")) == ("3236", [])


@pytest.mark.parametrize("placing", [":place a 3036 S", ":fly a to 3036 S", "o3036]]]"])
@pytest.mark.parametrize(
    ("key", "place", "rolls"), [("enter", "3036", ["6D vs 3"]), ("t", "3036", []), ("escape", "3040", [])]
)
def test_a_placing_past_the_turn_number_offers_its_roll(placing, key, place, rolls):
    table = duel({"speed": "fast", "model": sheet(space=4, maneuverability="2D")}, {"at": "3025"})
    gm = Driver(table.play("rolled a initiative 0; rolled b initiative 3; rolled a piloting 5").until("move").session)
    gm.type(placing).press("enter")
    assert all(each in gm.text for each in ("3 turns (Turn Number 2)", "Manoeuvre 6D needs 3", "take it on trust"))
    gm.press(key)
    assert (gm.table["a"]["hex"], gm.table.rolls("a", "piloting")) == (place, rolls)
    assert gm.pages.stack[-1] is gm.page


def test_a_placing_beyond_rough_terrain_offers_its_roll_and_one_beyond_a_wall_has_no_path():
    assert "Piloting 7D needs 6" in plotting(map={"hexes": {"heroic": ["0138-6038"]}}).command("place a 3034").text
    gm = plotting(map={"obstacles": ["0138-6038"]}).command("place a 3034").press("enter")
    assert "No path to 3034 N was found" in gm.text
    assert gm.press("t").table["a"]["hex"] == "3034"


def test_a_spin_into_an_obstacle_offers_the_crash():
    gm = plotting(map={"obstacles": ["3038"]}).command("rolled a piloting 0").command("fly a R 4 R R R R R")
    assert "a met the obstacle on 3038: C crashes it, for 4D" in gm.text
    assert gm.press("C").table.rolls("a", "impact") == ["4D"]
    assert "crashes it" not in gm.text
    assert "No obstacle has stopped a ship" in gm.press("C").text


def at_the_helm():
    gm = Driver.example("momentum-duel").command("rolled gannet speed 0 0 0").command("rolled gannet speed 0 0 0")
    return gm.press("3 enter enter 1 5 9 enter 2 4 enter 6 0 enter enter")


@pytest.mark.parametrize(("key", "way"), list(enumerate(("N", "NE", "SE", "S", "SW", "NW"), start=1)))
def test_each_direction_has_a_key(key, way):
    assert f"moves 2 {way} to" in at_the_helm().press(f"{key} {key} enter").table.log


def test_a_course_is_typed():
    assert "moves 1 SE 1 S to" in at_the_helm().press("/").type("1s 1se").press("enter").table.log


def test_all_of_the_rounds_drifts_are_previewed():
    gm = at_the_helm().press("2")
    ends = re.search(r"Drifts ¹(\d+) after 3 · ²(\d+) after 6 · ³(\d+) after 9", gm.text).groups()
    assert all(gm.text.count(sign) == 2 for sign in "¹²³")
    table = gm.press("enter").command("stance lantern hold").table.round()
    assert tuple(re.findall(r"Lantern drifts 2 to (\d+)", table.log)) == ends
