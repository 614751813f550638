import random

import pytest

from starcombat_tui.library.ships import library_ship
from starcombat_tui.rules.platoon.action import HEADINGS
from starcombat_tui.session import Session
from starcombat_tui.ui.games.choose import set_up
from starcombat_tui.ui.games.platoon.line_up import PlatoonLineUp
from starcombat_tui.ui.sheets.platoon_form import sheet_form
from tests.players import open_display
from tests.random_play import KEYS
from tests.rules.platoon.ground import Ground, duel, field, leader, row, unit
from tests.ui.driver import Driver


def example(**options):
    return Driver.example("ridge-assault", **options)


def ground(driver):
    return Ground(driver.page.session)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_the_map_the_forces_and_the_nine_actions_are_all_in_view(size):
    driver = example(size=size).press("enter")
    wanted = [*driver.page.session.play.map.named, *HEADINGS, "▲3", "Bunkers", "5fp", "Battery D", "RE-ARM", "LAUNCH!"]
    assert [each for each in wanted if each not in driver.text] == []
    assert "no enemy is SPOTTED" in driver.text
    assert "spot      Sgt Varga" in driver.pointed and "74%" in driver.pointed


def test_sight_and_range_follow_the_unit_that_is_picked():
    driver = Driver(duel(at="z2", zones=row(0, 1, 0)).session)
    assert "╭z2┄" in driver.text and "┄r2╯" in driver.text
    assert "╭z0┄" in driver.press("down").text


def test_for_artillery_it_is_the_sight_of_its_spotters():
    table = field(
        leader("a", None, "artillery"), leader("a2", "z0", platoon="E"), leader("b", "z2"), zones=row(0, 1, 0)
    )
    shown = Driver(table.session).text
    assert "╭z1─" in shown and "╭z2┄" in shown


def test_the_last_action_of_a_turn_is_still_in_view_in_the_next():
    assert "b moves: reaches z2" in Driver(duel().play("pass a; move b z2").session).text


def test_an_order_is_its_key_a_target_and_enter():
    driver = example().press("enter s down down")
    assert "Lt Osei" in driver.pointed and "╔Orchard" in driver.text
    assert "no enemy is SPOTTED" in driver.press("escape f").lines[-4]
    driver.press("s s enter")
    assert ground(driver).open == ["Tank: defence, Camouflage"]


@pytest.mark.parametrize(("typed", "total"), [("-2", 0), ("+3", 5), ("1", 3), ("+-0+", 3)])
def test_fate_dice_are_typed_with_their_sign(typed, total):
    driver = Driver(duel({"player": True}).session).press("enter f enter").type(typed).press("enter")
    assert ground(driver).json["rolls"][-1]["total"] == total


def test_what_can_be_spent_is_listed_with_what_it_would_change():
    table = duel({"player": True, "aspects": ["Bold"]}).play("set a spin 1").roll("attack a b", -1, b=0)
    driver = Driver(table.session)
    assert "Let it stand" in driver.pointed and "miss" in driver.pointed
    assert "hit 1, box 1" in driver.press("down").pointed
    assert "hit 2, boxes 1–2" in driver.press("down").pointed
    assert "Out of ammo" in driver.press("right").pointed
    driver.press("enter enter")
    assert "moderate (−2)" in driver.press("down down").pointed
    assert list(ground(driver.press("enter")).platoon("B")["consequences"]) == ["moderate"]
    assert "−2⁺" in driver.text


def test_every_counter_is_shown():
    table = duel().play("set b ooc 2; set b spin 1; consequence b mild").act("attack a b", 0, b=0).play("activate B")
    shown = Driver(table.session).text
    assert [
        each for each in ("■□□□ S1 O2 Ar1", "−1⁺ 1 spin 2fp", "ACTED", "defence stands: Armour 1") if each not in shown
    ] == []
    assert "Shaken (mild, free tag)" in Driver(table.session).press("o").text


def test_tab_picks_who_acts_and_any_unit_can_pass():
    driver = example().press("tab enter tab p")
    assert (ground(driver).json["activated"], ground(driver)["howitzer"]["acted"]) == ("D", True)
    assert "Howitzer is not to act" in driver.press("down p").text


def test_the_arrows_go_through_the_platoons_that_can_activate_and_across_to_any_unit():
    driver = example()
    assert ["Guns" in driver.press(key).text.partition("▸ ")[2][:8] for key in ("down", "down", "up")] == [1, 0, 1]
    assert "D2 Howitzer" in driver.press("right").text
    assert ground(driver.press("enter")).json["activated"] == "D"


def test_a_small_terminal_explains_the_marks_that_are_in_its_list():
    driver = example()
    assert ["fp fate points" in driver.text, "□ morale" in driver.text, "O OOC" in driver.text] == [True, True, False]
    shown = driver.command("set warden ooc 1").command("set warden spotted 1").text
    assert [each for each in ("S SPOTTED", "O OOC", "c4 Missiles", "A Foot", "D Guns") if each not in shown] == []
    assert "! non-member" in driver.command("member missiles no").text
    assert "Ar2 standing defence" in driver.press("o end").text


def test_a_gun_is_shown_with_its_spotters():
    driver = example().command("set warden,levy ooc 1").press("down enter")
    assert "spotters: Missiles; OOC on Warden" in driver.text


def test_tab_completes_after_a_name_that_has_no_quotes():
    assert "varga" in example().press(":").type("spot Gun chief var").press("tab").lines[-2]


def test_a_compel_is_a_question_under_the_cursor():
    driver = example().press("enter C").type("halt old").press("enter")
    assert "Will Warden halt (Old grudges)?" in driver.pointed
    assert ground(driver.press("n")).platoon("C")["fate"] == 4


def test_a_maneuver_asks_for_its_aspect():
    driver = example().command("dice all app").command("rolled warden maneuver +4").press("enter e enter ctrl+u")
    assert ground(driver.type('Wire, "new"').press("enter")).zone("Ridge")["aspects"]['Wire, "new"'] == 1


def test_zones_are_made_and_joined_from_the_keyboard():
    driver = (
        example().press("Z up n").type("Quarry").press("enter + space right down j p p a").type("Dogs").press("enter")
    )
    assert ground(driver).zone("Quarry") == {"altitude": 1, "borders": {"Orchard": 0, "Farm": 2}, "aspects": {}}
    assert "Dogs" in ground(driver).zone("Farm")["aspects"]
    assert "Dogs" not in ground(driver.press("u")).zone("Farm")["aspects"]


def test_a_map_that_does_not_fit_says_what_is_beyond_it():
    zones = row(*[0] * 12)
    zones["zones"][0]["neighbours"] = ["z2"]
    shown = Driver(duel(zones=zones).session).text
    assert "▸ 8 zones" in shown and "z0 ── z2" in shown


def test_a_crowded_zone_runs_its_tokens_together():
    table = field(leader("a", "Farm"), unit("a2", count=5), leader("b", "Ford"), zones="kestrel-ridge")
    assert "a123456" in Driver(table.session).text


def test_the_display_shows_only_what_is_spotted():
    driver = example().command("set missiles spotted 2")
    open_display(driver.pages, driver.page.session)
    assert "#1 Missiles" in driver.text and "Lt Osei" in driver.text
    assert [each for each in ("Warden", "Levy", "Battery", "Garrison", "Ranged", "c4") if each in driver.text] == []


def new_fight():
    driver, started = Driver(), []
    set_up(driver.pages, "platoon", started.append)
    for query in ("rifle com", "2 rifle sq", "strike", "militia com", "militia sq"):
        driver.type(query).press("enter")
    return driver, started


def test_a_fight_is_set_up_from_the_keyboard():
    driver, started = new_fight()
    driver.type("map tan").press("enter tab z z enter")
    table = Ground(started[0])
    assert [(each["side"], each["fate"]) for each in table.json["platoons"].values()] == [("Players", 5), ("Enemy", 3)]
    assert "Militia" not in started[0].name
    assert "Tannery" in table.json["zones"] and table["militia-squad"]["zone"] == "Weir"
    started[0].close()


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        ("draw", "Map: draw a new one"),
        ("tannery", "Map: tannery-bridge"),
        ("settings", "Settings"),
        ("start", "Start the fight"),
        ("scenario", "Save as a scenario"),
        ("forecast", "Forecast"),
        ("sa", "Sappers"),
    ],
)
def test_the_search_finds_any_row_that_was_on_the_screen(typed, row):
    assert row in new_fight()[0].type(typed).pointed


def test_secret_letters_are_a_setting():
    driver, started = new_fight()
    driver.type("sett").press("enter down down down down down right enter enter")
    platoons = Ground(started[0]).json["platoons"]
    assert {letter: each["name"] for letter, each in platoons.items()} == {"A": "Platoon A", "N": "Platoon N"}
    started[0].close()


def test_a_unit_that_breaks_the_rules_is_told_why_and_can_be_kept(home):
    driver, _ = new_fight()
    driver.type("new").press("enter").type("Giants").press("down down down down down").type("6").press("enter")
    assert "Its skill ranks are 6" in driver.text
    assert "not by the book" in driver.press("n enter").text
    driver.press("tab S enter")
    (saved,) = (home / "scenarios").iterdir()
    assert "Giants is kept as written" in Ground(Session.start(saved)).log


def test_a_map_is_drawn_before_the_fight():
    driver, started = new_fight()
    driver.type("map dr").press("enter right n").type("East").press("enter escape tab enter")
    assert Ground(started[0]).zone("Centre")["borders"] == {"East": 0}
    started[0].close()


def test_artillery_after_other_troops_starts_a_battery():
    driver, _ = new_fight()
    assert "Platoon 3 · no leader" in driver.type("howitzer").press("enter").text
    assert "no leader" not in driver.type("battery com").press("enter").text


def test_a_battery_supports_the_unit_before_it_and_takes_no_leader_of_infantry():
    line_up = PlatoonLineUp()
    for key in ("rifle-command", "rifle-squad", "howitzer", "militia-command", "militia-squad"):
        line_up.add(key)
    found = [(each["platoon"][-1], bool(each.get("player"))) for each in line_up.ships]
    assert found == [("1", True), ("1", True), ("2", True), ("3", False), ("3", False)]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_random_keys_never_fault_while_setting_up(seed):
    rng, (driver, started) = random.Random(seed), new_fight()
    page = driver.press("tab").pages.stack[-1]
    for _ in range(300):
        key = rng.choice([*KEYS, *"tzcZeo" * 4])
        if driver.pages.stack[-1] is not page or key not in ("escape", "F", "enter"):
            driver.press("escape" if key == "q" else key.replace(" ", "space"))
        assert len(driver.lines) == 24
    assert not started


def test_the_form_gives_back_the_sheet_that_it_was_given():
    driver, kept, sheet = Driver(), [], library_ship("battery-command")
    driver.pages.push(sheet_form(driver.pages, "Edit", sheet, kept.append))
    driver.press("enter")
    assert kept[0].body == sheet.body
