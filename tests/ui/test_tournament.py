import re

from starcombat_tui.library.dice_lists import list_files
from starcombat_tui.session import Session
from starcombat_tui.session.dice_audit.verifying import verify_files
from starcombat_tui.storage.folders import reports_folder, scenarios_folder
from tests.lists.layouts import SHEET
from tests.players import open_display
from tests.rules.tournament.games import dealt, game, used
from tests.ui.driver import Driver


def struck(driver):
    return [words for line in driver.pages.draw(*driver.size) for words, role in line if "struck" in role]


def test_a_volley_from_the_keyboard_shows_its_order_before_it_takes_a_number():
    driver = Driver(game().session).press("down f 2 enter up f left left space right space space 4 enter")
    assert re.findall(r"(\S+ \S+) +→ Raider at \d +takes Blue D6 #(\d)", driver.text) == [
        *[("phaser-1 A", "1"), ("photon B", "2"), ("phaser-3 #7", "3"), ("phaser-3 #1", "4")]
    ]
    assert (used(driver.table), struck(driver)) == ((0, 0), [])
    driver.press("enter")
    assert struck(driver) == ["5", "3", "6", "2"]
    assert "D6   4 left" in driver.text
    assert struck(driver.press("L")) == ["5", "3", "6", "2"]


def test_the_screen_says_which_shots_need_no_roll_and_why():
    driver = Driver.example("tournament-duel").press("f down down 1 enter")
    assert "no roll: certain kill" in driver.text
    assert "at least 4, and 4 kills a type-I drone" in driver.text
    driver.press("tab n").type("a cloak").press("enter")
    assert "takes Blue D6 #1 ruled needed" in driver.text
    assert driver.press("h").table.json["volley"] == []


def test_the_range_is_offered_again_and_damage_goes_to_whoever_was_fired_on():
    driver = Driver(game().session).press("f enter")
    assert "Type the range first." in driver.text
    driver.press("4 enter f enter enter d 2 enter")
    assert dealt(driver.table)[1:3] == [("photon B", 3), ("damage allocation on Raider, 1 of 2", 8)]


def test_a_list_that_would_run_out_says_so_and_one_key_makes_another():
    driver = Driver(game(keys={"used_d6": 7}).session).press("f a 3 enter")
    assert "Blue needs 6 of D6 and has 1" in driver.text
    assert "Nothing was taken" in driver.press("enter").text
    assert used(driver.press("L n escape enter").table) == (13, 1)


def test_the_report_and_the_record_are_written_and_check_out():
    driver = Driver.example("tournament-duel").press("j 5 enter f a 3 enter enter R")
    assert driver.lines[1].startswith("Tournament duel: turn 1, impulse 5")
    driver.press("w tab w escape L v")
    assert "All of it agrees." in driver.text
    driver.press("escape w")
    assert len(list(reports_folder().glob("*.txt"))) == 2
    (folder,) = reports_folder().glob("*-dice")
    assert verify_files(sorted(folder.glob("list-*")), [], folder / "record.txt").faults == []


def new_game():
    driver = Driver().press("g")
    while "Tournament" not in driver.pointed:
        driver.press("down")
    return driver.press("enter")


def fill(driver, *values):
    for value in values:
        driver.type(value).press("tab")
    return driver.press("enter")


def test_a_game_is_set_up_from_the_keyboard_with_new_lists():
    driver = new_game()
    assert "No unit has weapons yet" in driver.press("enter").text
    assert list_files() == []
    fill(driver.press("a"), "Kestrel", "3", "150", "", "photon A-D, ph-1 1-6")
    fill(driver.press("down t"), "", "", "IV")
    driver.press("S enter enter")
    (lists,) = list_files()
    assert driver.table.json["units"]["drone-1"]["really"] == "type-IV drone"
    assert driver.table.json["players"]["Red"] == {
        "practice": False,
        **{die: {"used": 0, "left": 100} for die in ("d6", "2d6")},
    }
    assert re.search("Fingerprint: (.*)", lists.read_text())[1] in driver.press("R").text
    assert Session.start(next(scenarios_folder().iterdir())).as_json() == driver.table.json


def test_a_game_is_taken_over_on_a_pasted_list():
    driver = Driver().press("d")
    driver.pages.paste(SHEET.replace("\n", "\r"))
    assert "Blue Captain (FED)  8 numbers of D6, 8 of 2D6" in driver.text
    driver = new_game()
    fill(driver.press("e"), "", list_files()[0].stem, "", "3", "5")
    fill(driver.press("a"), "Kestrel", "3", "150", "", "photon A")
    fill(driver.press("o"), "", "4", "12").press("enter")
    assert [total for _, total in dealt(driver.command("roll blue d6 x").command("roll blue 2d6 y").table)] == [2, 5]
    assert "Turn 4" in driver.lines[0]


def test_the_example_can_be_changed_before_it_starts():
    driver = Driver()
    while "Tournament duel" not in driver.pointed:
        driver.press("down")
    assert "practice lists" in driver.press("e").text
    assert "shuttle" not in driver.press("down down X enter").table.json["units"]


def test_lists_are_made_shown_and_verified_from_the_home_screen():
    driver = Driver().press("d n").type("Ann, Bo").press("enter")
    (path,) = list_files()
    promised = re.search("[0-9a-f]{64}", driver.text)[0]
    assert "100 numbers" in driver.press("enter").text
    assert "All of it agrees." in driver.press("escape v").type(promised).press("enter").text
    path.write_text(path.read_text().replace("Player: Bo", "Player: Cy"))
    assert "FAILED" in driver.press("escape v enter").text
    driver.press("escape").pages.paste("D6\n5\n7\n")
    assert "The paste:3: D6 makes 1 to 6, not 7." in driver.text


def broadsides():
    driver = Driver.example("tournament-duel").command("fire kestrel all marauder 4")
    return driver.command("fire marauder A-C,1-4,5x4,6,7 kestrel 4")


def test_a_long_volley_shows_all_of_both_players_shots_and_tab_shows_each():
    driver = broadsides()
    assert re.findall(r"takes (\w+ 2?D6 #[\d-]+)", driver.text) == [
        *("Blue D6 #1", "Blue D6 #2-4", "Blue D6 #5-10", "Blue D6 #11-12"),
        *("Red D6 #1-2", "Red 2D6 #1", "Red D6 #3-6", "Red D6 #7-10", "Red D6 #11-12"),
    ]
    assert "photon B " in driver.press("tab down").pointed
    totals = [str(total) for _, total in dealt(driver.press("tab enter").table)]
    for text in (driver.text, on_display(driver)):
        assert re.search(rf"ph-1 #1-6 +→ Marauder at 4 +{' '.join(totals[4:10])} +Blue D6 #5-10", text)
        assert re.search(rf"gatling #5 ×4 +→ Kestrel at 4 +{' '.join(totals[19:23])} +Red D6 #7-10", text)


def on_display(driver):
    other = Driver()
    open_display(other.pages, driver.page.session)
    return other.text


def test_every_number_of_both_players_allocations_is_on_the_screen():
    driver = broadsides().press("enter").command("allocate marauder 27").command("allocate kestrel 95")
    totals = [total for what, total in dealt(driver.table) if "allocation" in what]
    for text in (driver.text, on_display(driver)):
        rows = re.findall(r"^ +\d+-\d+ ([ \d·]+)$", text, re.M)
        assert [int(each) for row in rows for each in re.findall(r"\d+", row)] == totals


def test_a_gatlings_shots_are_marked_at_once_and_a_phaser_fires_as_a_phaser_3():
    driver = Driver.example("tournament-duel").press("down down f left left left space")
    assert "[5×4]" in driver.text
    driver.press("space 2 enter f left left left left p enter")
    assert [(shot["weapon"], shot["as"]) for shot in driver.table.json["volley"]] == [
        *[("phaser-1 #4", "phaser-3"), *[("gatling #5", None)] * 3]
    ]


def test_all_passes_over_what_has_fired_this_turn_and_firing_it_is_queried():
    driver = Driver(game().session).press("f 4 enter enter enter f a 4 enter")
    assert "phaser-1 A" not in [shot["weapon"] for shot in driver.table.json["volley"]]
    assert "already fired this turn, in impulse 1" in driver.press("f enter").text
    assert driver.press("enter").table.json["volley"][0]["weapon"] == "phaser-1 A"


def test_the_unit_form_shows_dice_and_queries_an_unknown_weapon_and_an_unmarked_shuttle():
    driver = fill(new_game().press("a"), "Boat", "6", "2", "", "HB A, zapper B, ESG C, ph-3 1")
    for shown in ("2D6 +HB A", r"D6\? +zapper B", "No roll +ESG C", "not a known weapon", "No kill of this shuttle"):
        assert re.search(shown, driver.text)
    driver.press("enter enter")
    assert driver.table.json["units"]["boat"]["dice"] == ["2d6", "d6", None, "d6"]
    assert not re.search("not a known|not marked", driver.table.log)


def test_the_unit_form_changes_a_units_player():
    driver = fill(new_game().press("a"), "Kestrel", "3", "150", "", "photon A").press("e up up r enter")
    assert "Kestrel" in driver.pointed
    assert [unit["player"] for unit in driver.press("enter").table.json["units"].values()] == ["Red"]
