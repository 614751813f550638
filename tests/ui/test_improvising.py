"""Each improvisation by its keys, which are counted; and the rolls that cost none."""

import pytest

from tests.table import ship, start
from tests.ui.driver import Driver

MOST_KEYS = 8
PICK = {"Han": "right", "Luke": "right right right", "": ""}


def played(gm, keys):
    """Words in capitals are free text or totals, which are not counted."""
    counted = 0
    for key in keys.split():
        if len(key) > 1 and key.isupper():
            gm.type(key.lower().replace("_", " "))
        else:
            gm.press(key)
            counted += 1
        assert gm.text
    assert gm.pages.stack[-1] is gm.page, gm.text
    return counted


@pytest.mark.parametrize(
    ("picked", "keys", "said"),
    [
        ("Han", "! s p m enter enter", "Han (Falcon) is to roll piloting"),
        ("Han", "z p space v h 4 l 1", "is to roll piloting"),
        ("Han", "z p 1 enter n f", "is to roll piloting"),
        ("", "z p D t DAZZLED enter g", "Han (Falcon) is to roll piloting"),
        ("Luke", "z o CON enter e e enter", "Luke (Falcon) is to roll con"),
        ("Han", "! j enter", "is to roll piloting for jamming"),
        ("", "! e enter", "for sensor sweep"),
        ("", "! l tab enter", "for lure"),
        ("", "! r enter", "for ramming"),
        ("Luke", "! c 1", "Luke aims at the drives of TIE 1"),
        ("", "! c 2 1", "Leia aims at the drives"),
        ("", "! w 1 2", "Han is now at Quad lasers, and Luke at pilot and navigator"),
        ("Luke", "! m o COMMS enter", "Luke (Falcon) is now at comms"),
        ("Luke", "! m s 1 1", "Luke leaves Falcon for TIE 1"),
        ("", "! a LANDO enter 5 7", "lando is aboard Falcon, at copilot"),
        ("", "! t 2 ON_FIRE enter", "Falcon: on fire, for 2 rounds"),
        ("Luke", "! t enter SHAKEN enter", "Luke (Falcon): shaken."),
        ("", "! n SPICE_IN_THE_HOLD enter", "Note on Falcon: spice in the hold"),
        ("", "! d TRADER enter", "The players see Falcon as trader"),
        ("", "! g 1 GET_AWAY enter", "A goal for Rebels: get away"),
    ],
)
def test_an_improvisation_takes_at_most_eight_keys(picked, keys, said):
    gm = Driver.example().command("range falcon tie short").press(PICK[picked])
    assert played(gm, keys) <= MOST_KEYS
    assert said in gm.table.log


@pytest.mark.parametrize(
    ("keys", "said"), [("! b 3_GOOD_AIM enter", "+3 for good aim"), ("! p 5", "+5 for a Character")]
)
def test_so_does_adding_to_the_roll_that_was_just_made(keys, said):
    gm = Driver.example().command("points on").command("check han piloting 20").type("18").press("enter")
    assert played(gm, keys) <= MOST_KEYS
    assert said in gm.table.log and gm.table.log.count("piloting: success")


@pytest.mark.parametrize(
    ("word", "found"),
    [
        *(("stunt", "stunt"), ("trick", "stunt"), ("jam", "jam"), ("scan", "sweep"), ("called", "aim")),
        *(("engines", "aim"), ("asteroid", "lure"), ("ram", "ram"), ("bonus", "bonus"), ("swap", "swap")),
        *(("passenger", "aboard"), ("condition", "tag"), ("disguise", "alias"), ("objective", "goal")),
    ],
)
def test_the_palette_finds_it_by_a_gms_word(word, found):
    matches = Driver.example().press("ctrl+p").type(word).pages.stack[-1].matches
    assert found in [each.id for each in matches[:3]]


def test_the_odds_show_before_the_roll():
    gm = Driver.example().press("z p")
    assert "moderate 15 99%" in gm.text
    assert "Han rolls 7D (piloting 6D + maneuverability 1D), against TIE 1's 6D" in gm.press("v").text


@pytest.mark.parametrize("name", ["prime-dogfight", "momentum-duel", "ridge-assault"])
def test_the_other_games_have_tags_and_goals_by_the_same_keys(name):
    gm = Driver.example(name)
    played(gm, "! t enter SMOKE enter ! g 1 WIN_IT enter")
    assert "smoke" in gm.text and "win it" in gm.lines[1]


def test_a_goal_is_always_in_view_and_the_fight_can_end_on_it():
    goals = [{"text": "Stop it", "stop": "b"}, {"side": "B", "text": "Hold on", "survive": 3}]
    gm = Driver(start(ship("a", "A", player=True), ship("b", "B"), ship("c", "B"), goals=goals).session)
    assert "Stop it 0 of 1" in gm.lines[1] and "B: Hold on 2 rounds left" in gm.press("F").lines[1]
    assert "Goal met: Stop it" in gm.command("status b surrendered").text
    assert gm.press("Y e").table.json["outcome"] == "Goal met, for A: Stop it"


def test_a_cue_shows_in_its_round_and_the_notes_are_one_key_away():
    scene = {"cues": {2: "A call goes out."}, "notes": "First line.\nSecond line.\nThird line."}
    gm = Driver(start(ship("a", "A", player=True), ship("b", "B"), **scene).session)
    assert "A call" not in gm.text
    assert "A call goes out." in gm.press("F").text
    assert "Third line." in gm.press("F Y").text


def under_fire(gunnery="4D", **ours):
    gunner = [{"name": "Gunner", "gunnery": gunnery, "stations": ["pilot", "Lasers"]}]
    crew = [{"name": "Ann", "stations": ["pilot"]}, {"name": "Bo", "shields": "6D", "stations": ["shields"]}]
    enemies = ship("b", "B", count=4, target="a", shots={"Lasers": 1}, crew=gunner)
    own = ship("a", "A", player=True, crew=crew, shields="ask", **ours)
    return Driver(start(own, enemies, at="long").session).press("enter")


def test_each_question_about_the_shields_says_which_shot_it_is():
    gm = under_fire()
    assert "shot 1 of 4" in gm.pointed and "shot 2 of 4" in gm.press("n").pointed
    gm.press("s 3 enter")
    assert "shot 3 of 4" in gm.pointed and "?" not in gm.pointed


def test_nobody_is_asked_to_shield_against_shots_that_cannot_hit():
    gm = under_fire("1D")
    assert (gm.page.due, gm.table.rolls("a", "shields")) == ([], [])
    assert gm.press("u").table.json["phase"] == "piloting"


def hopeless_shot():
    own = ship("a", "A", player=True, target="b", shots={"Lasers": 1})
    table = start(own, ship("b", "B", evade="always")).play("rolled b evasion 36")
    return Driver(table.session).press("enter")


def test_a_roll_that_cannot_hit_is_marked_and_costs_no_key():
    gm = hopeless_shot()
    assert "cannot hit" in gm.text and not gm.page.row
    assert gm.press("enter").table.json["round"] == 2


def test_the_player_may_roll_it_all_the_same():
    gm = hopeless_shot().type("21").press("enter")
    assert (gm.table.json["rolls"][-1]["total"], gm.table.json["round"]) == (21, 1)


def test_a_check_hides_no_order_and_leaves_one_cursor():
    gm = Driver.example().press("right right right").command("check luke con 10")
    assert gm.text.count("▸") == 1 and gm.text.count("Quad lasers → TIE 1") == 2


def test_a_click_picks_a_ship_a_person_or_a_roll_and_the_wheel_stops_at_the_ends():
    def click(words):
        y = next(number for number, line in enumerate(gm.lines) if words in line)
        gm.pages.click(gm.pages.draw(*gm.size), gm.lines[y].index(words), y)
        return gm.page.cursor.ship, gm.page.cursor.crew

    gm = Driver.example()
    assert (click("Leia"), click("TIE 1–4")) == (("falcon", "Leia"), ("tie-1", None))
    gm.pages.wheel(1)
    assert gm.page.cursor.ship == "tie-1"
    gm.pages.wheel(-1)
    assert gm.page.cursor.ship == "falcon"
    gm.press("enter enter")
    assert (click("Leia →"), gm.page.row.crew) == (("falcon", "Leia"), "Leia")


def test_the_cursor_goes_to_a_stunt_though_another_roll_is_open():
    gm = Driver.example().press("enter enter z p m enter enter")
    assert "piloting stunt" in gm.pointed


def test_what_follows_a_stunt_is_refused_where_it_is_typed():
    gm = Driver.example().press("z p m o").type("knockout tie-1 warp core").press("enter")
    assert "What follows" in gm.text and "not a system" in gm.text


def test_the_gm_sees_why_and_for_how_long_an_order_stands():
    gm = Driver.example().press("down K p")
    assert "Patrol: sharing the targets out." in gm.text
    assert "Your orders (course) stand until K Enter." in gm.press("h").text
    assert "Your orders" not in gm.press("K enter").text


def test_one_key_forecasts_from_the_present_state():
    gm = Driver.example().command("damage tie-1,tie-2,tie-3 destroyed").press("enter enter")
    before = gm.page.session.play.freeze()
    forecast = gm.press("%").pages.stack[-1].forecast
    while not forecast.played:
        forecast.collect(5)
    assert "For the players this is" in gm.text
    assert gm.press("q").page.session.play.freeze() == before
