"""What a fight leaves to the party, and what the party screen does to it."""

import json
import random
import shutil
from contextlib import closing

import pytest

from starcombat_tui.session import Session
from starcombat_tui.storage.saved import find_fight
from starcombat_tui.ui.pages import opening
from tests.campaign.evenings import adventure, party, scene, worn_party, write
from tests.random_play import KEYS
from tests.table import Table
from tests.ui.driver import Driver


def wear():
    ship, pilot = party().ship("x-wing"), party().character("pilot")
    return ship.damage, ship.ammo, pilot.wounds, pilot.force_points


def next_fight(gm):
    return gm.press("n enter").type("tie f").press("enter enter")


def test_a_new_fight_takes_the_party_as_the_last_one_left_it():
    gm = worn_party()
    assert wear() == ("heavy", {"Torpedoes": 2}, 1, 2)
    assert "X-wing (heavy damage), Pilot wounded" in gm.text
    pilot = next_fight(gm).page.session.play.ships["x-wing"].crew[0]
    assert (gm.table["x-wing"]["damage"], gm.table["x-wing"]["ammo"], pilot.wounds, pilot.force_points) == wear()
    assert len(party().ships) == 1


def test_the_party_follows_an_undo_and_outlives_its_fight():
    gm = worn_party()
    with closing(Session.open(find_fight(None))) as session:
        Table(session).play("undo; undo; undo")
    gm.press("f X")
    assert wear() == ("heavy", None, 0, 3)


def test_the_party_follows_a_mended_total():
    gm = next_fight(worn_party().press("p f q"))
    gm.table.play("evade x-wing never; shields x-wing never; rolled x-wing gunnery 1").hit(15, 10, "tie", "x-wing")
    assert party().ship("x-wing").damage == "heavy"
    gm.table.play("mend x-wing hull 24")
    assert party().ship("x-wing").damage == gm.table["x-wing"]["damage"] != "heavy"


def test_the_party_follows_a_fight_that_is_saved_elsewhere(tmp_path):
    gm = worn_party().press("enter space ctrl+s").type(str(tmp_path / "other")).press("enter")
    gm.command("damage x-wing severe")
    assert party().ship("x-wing").damage == "severe"


def test_playing_a_copy_of_its_fight_changes_nothing(call, tmp_path):
    worn_party()
    assert call(f"run {find_fight(None)} --save copy.starcombat --script -", "damage x-wing severe")[0] == 0
    assert party().ship("x-wing").damage == "heavy"


def test_an_old_fight_changes_the_party_only_when_asked():
    gm = worn_party()
    old = find_fight(None)
    next_fight(gm).command("damage x-wing severe").press("q")
    opening.reopen(gm.pages, old)
    assert "went on to another fight" in gm.text
    gm.press("space").command("damage x-wing light").press("V")
    assert party().ship("x-wing").damage == "severe"
    gm.press("F")
    assert party().ship("x-wing").damage == "light"
    gm.press("u")
    assert party().ship("x-wing").damage == "severe"


def test_a_repair_stands_when_the_last_fight_is_opened_again():
    gm = worn_party().press("p x")
    assert "Astromech: 7D needs 20" in gm.text
    assert "the repair fails" in gm.press("1 9 enter").text
    assert "now has light damage" in gm.press("x 2 0 enter").text
    gm.press("q enter space").command("note more").press("q")
    assert party().ship("x-wing").damage == "light"


@pytest.mark.parametrize(
    ("keys", "after"),
    [
        ("r", ("heavy", None, 1, 2)),
        ("f", ("none", None, 1, 2)),
        ("down h", ("heavy", {"Torpedoes": 2}, 0, 2)),
        ("a tab 2 enter", ("heavy", {"Torpedoes": 2}, 1, 4)),
    ],
)
def test_each_change_is_saved_at_once_and_can_be_undone_in_a_later_sitting(keys, after):
    worn_party().press(f"p {keys}")
    assert wear() == after
    gm = Driver().press("p u")
    assert wear() == ("heavy", {"Torpedoes": 2}, 1, 2)
    gm.press("U")
    assert wear() == after


def test_a_skill_falls_back_on_its_attribute_and_a_raise_costs_its_dice():
    gm = Driver().press("p c").type("Ilo").press("tab tab tab tab tab").type("3D+2").press("tab tab tab tab 7 enter")
    assert str(party().character("ilo").skill("con")) == "3D+2"
    gm.press("+").type("con").press("enter enter")
    assert (str(party().character("ilo").skill("con")), party().character("ilo").character_points) == ("4D", 4)


def test_the_app_rolls_for_one_who_is_absent_and_for_nobody_else():
    def in_hand():
        gm.command("check x-wing.pilot piloting 10").command("check x-wing.astromech repair 10")
        waiting = [row.crew for row in gm.page.due]
        gm.press("u u")
        return waiting

    gm = next_fight(worn_party().press("p down t q"))
    assert "The app rolls for Pilot" in gm.text
    assert in_hand() == ["Astromech"]
    assert "The table rolls for Pilot again" in gm.press("V down t q").text
    assert in_hand() == ["Pilot", "Astromech"]


def test_two_campaigns_have_a_party_each(call):
    gm = worn_party().press("p C enter").type("Sundays").press("enter")
    assert party().members == {}
    assert "Sundays" in gm.press("q").text
    ships = {name: json.loads(call(f"party --json --campaign {name}")[1])["ships"] for name in ("sundays", "main")}
    assert (ships["sundays"], [each["id"] for each in ships["main"]]) == ([], ["x-wing"])


def test_two_apps_keep_each_others_changes():
    one, other = worn_party().press("p down e tab").type("Sam"), Driver().press("p down")
    other.press("h up r")
    one.press("enter")
    assert (party().character("pilot").player, *wear()) == ("Sam", "heavy", None, 0, 2)


def test_prime_takes_the_same_party_and_spends_its_character_points(home, call):
    worn_party().press("p a 5 enter")
    path = write(home / "prime.yaml", **scene("Hexes", rules="d6-prime"))
    gm = Driver()
    opening.start(gm.pages, path)
    assert gm.table["x-wing"]["damage"] == "heavy"
    gm.press("r").command("check x-wing.pilot piloting 1").press("0 enter 1 enter")
    assert sorted(each.character_points for each in party().characters) == [4, 5]
    gm.press("u")
    assert [each.character_points for each in party().characters] == [5, 5]


def test_someone_who_changes_ship_in_a_fight_stays_there(home):
    worn_party().press("p n").type("y-w").press("enter enter q")
    adventure(home)
    Driver().press(">").command("transfer x-wing.astromech y-wing repair")
    droid = party().character("astromech")
    assert (droid.ship, droid.stations) == ("y-wing", ("repair",))


def test_a_villain_is_kept_and_is_no_part_of_the_whole_party(home, call):
    worn_party().press("p n").type("slave").press("enter tab i enter v")
    path = write(home / "hunt.yaml", **scene("Hunt", {"party": "all"}, {"party": "slave-i", "side": "Empire"}))
    out = call(f"run {path} --json --save hunt.starcombat --script -", "damage slave-i light")[1]
    assert [each["player"] for each in json.loads(out)["ships"].values()] == [True, False, False, False]
    assert party().ship("slave-i").damage == "light"


def test_a_namesake_from_the_library_does_not_replace_a_party_ship():
    worn_party().press("n").type("x-w").press("down enter").type("tie f").press("enter enter q")
    assert {ship.name: ship.damage for ship in party().ships} == {"X-wing": "heavy", "X-wing 2": "none"}


def test_the_data_folder_can_be_moved_in_the_middle_of_a_fight(home, tmp_path, monkeypatch):
    worn_party().pages.close()
    monkeypatch.setenv("STARCOMBAT_HOME", str(shutil.move(home, tmp_path / "other laptop")))
    Driver().press("enter space").command("damage x-wing severe")
    assert party().ship("x-wing").damage == "severe"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("size", [(80, 24), (60, 18)])
def test_random_keys_never_fault_the_party_or_an_adventure(home, seed, size):
    worn_party().pages.close()
    rng, path = random.Random(seed), adventure(home)
    keys = [key for key in KEYS if key not in ("/", "~", "F", " ", "ctrl+c", "ctrl+q")] + ["enter", "escape"] * 8
    for sitting in range(8):
        gm = Driver(size=size)
        opening.open_adventure(gm.pages, path)
        gm.press("p" * (sitting % 2))
        for key in rng.choices(keys, k=50):
            assert not gm.pages.stack or gm.text
            gm.press(key)
        gm.pages.close()
    assert party().summary == Driver().press("p").pages.stack[-1].party.summary


def test_a_slip_and_its_undo_leave_a_refit_standing():
    gm = worn_party().press("enter space V f q").command("damage x-wing severe").press("V q")
    assert party().ship("x-wing").damage == "severe"
    gm.press("u")
    assert party().ship("x-wing").damage == "none"


def test_a_hit_in_the_first_edition_repairs_no_fault_from_prime(home, call):
    worn_party().press("p f")
    path = adventure(home, scene("Hexes", rules="d6-prime"), scene("Bands"))
    call(f"run {path} --scene 1 --save a --script -", "fault x-wing light 1\nfault x-wing light 2")
    faults = party().ship("x-wing").faults
    call(f"run {path} --scene 2 --save b --script -", "damage x-wing heavy\nknockout x-wing hyperdrive")
    ship = party().ship("x-wing")
    assert (len(faults), ship.faults, ship.damage, ship.knocked_out) == (2, faults, "heavy", ("hyperdrive",))


def test_the_letters_that_find_a_library_ship_find_the_partys_first():
    assert "party" in worn_party().press("n").type("xw").pointed


def test_someone_who_is_left_behind_is_named(home):
    worn_party().press("p down down m up enter")
    adventure(home)
    assert "Left behind, with no ship here: Astromech" in Driver().press(">").text
