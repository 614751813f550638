"""Adventures in the app."""

import shutil

import pytest
import yaml

from starcombat_tui.campaign.outline import outline
from starcombat_tui.ui.pages import opening
from tests.campaign.evenings import TIES, adventure, go_to, party, scene, worn_party, write
from tests.ui.driver import Driver

OWN_X_WING = {"ship": "x-wing", "side": "Rebels", "player": True}


def page_of(path):
    gm = Driver(size=(120, 40))
    opening.open_adventure(gm.pages, path)
    return gm


def names(path):
    return "".join(each.name for each in outline(path).scenes)


def test_a_campaign_by_keys_alone(home, tmp_path, monkeypatch):
    gm = Driver().press("p n").type("stock").press("enter").type("Rusty Mynock").press("enter")
    for name, skill in (("Kara", "piloting"), ("Dex", "gunnery"), ("Zed", "repair"), ("Mira", "con")):
        gm.press("c").type(name).press("tab " * 8 + "2 " + "tab " * 4).type(skill).press("tab").type("5D")
        gm.press("enter enter")
    gm.press("n").type("x-w").press("enter enter c").type("Jax").press("enter a enter q")
    go_to(gm, "New adventure").press("enter").type("The job").press("enter")
    for name, enemy in (("Customs", "cus"), ("Asteroids", "2 tie f"), ("Blockade", "3 tie i")):
        gm.press("n").type(name).press("enter").type(enemy).press("enter enter")
    gm.press("down enter")
    assert gm.page.session.name == "Customs"
    for line in ("damage rusty severe", "wound dex", "force kara", "end"):
        gm.command(line)
    assert "next scene: Asteroids" in gm.text
    gm.press("ctrl+q")

    go_to(Driver().press("p"), "Mira").press("+").type("con").press("enter ctrl+q")
    monkeypatch.setenv("STARCOMBAT_HOME", str(shutil.move(home, tmp_path / "other laptop")))

    gm = Driver().press("enter")
    ships = gm.page.session.play.ships
    freighter = ships["rusty-mynock"]
    assert (gm.page.session.name, list(ships)[:2], len(ships)) == ("Asteroids", ["rusty-mynock", "x-wing"], 4)
    assert (freighter.aboard, ships["x-wing"].aboard) == (("Kara", "Dex", "Zed", "Mira"), ("Jax",))
    assert (freighter.damage, freighter.person("Dex").wounds, freighter.person("Kara").force_points) == ("severe", 1, 1)
    assert str(freighter.sheet.crew_by_name["Mira"].skill("con")) == "5D+1"


def test_a_newcomer_starts_a_fight_with_one_enter():
    assert Driver().press("enter").page.session.name == "The customs stop"


def test_the_home_screen_puts_the_gms_own_things_first(home):
    worn_party().pages.close()
    adventure(home)
    write(home / "scenarios" / "2-asteroids.yaml", **scene("Among the rocks", notes="Pirates wait.\nMore."))
    text = Driver(size=(100, 50)).text
    order = [
        "Continue",
        "Next scene",
        "The party",
        "3 scenes.",
        "2 B",
        "Among the rocks",
        "Pirates wait.",
        "TIE ambush",
    ]
    assert sorted(order, key=text.index) == order


def test_the_end_of_a_fight_leads_to_the_next_scene_by_way_of_repairs(home):
    gm = worn_party()
    adventure(home)
    gm = Driver().press(">").command("end").press("V")
    assert "Next scene: B" in gm.text
    gm.press("f >")
    assert (gm.page.session.name, gm.table["x-wing"]["damage"]) == ("B", "none")


def test_scenes_are_skipped_and_taken_in_any_order(home):
    worn_party()
    path = adventure(home, *map(scene, "ABCD"))
    assert page_of(path).press("down down s up enter").page.session.name == "B"
    assert [Driver().press(">").page.session.name for _ in range(2)] == ["D", "A"]
    assert "No scene is waiting" in Driver().press(">").text


def test_scenes_are_moved_removed_and_brought_back_with_what_was_played(home):
    worn_party()
    path = adventure(home)
    page_of(path).press("enter q")
    gm = page_of(path).press("up ] ]")
    assert (names(path), "round 1" in gm.pointed) == ("BCA", True)
    assert (gm.press("X") and names(path), gm.press("u") and names(path)) == ("BC", "BCA")
    assert "round 1" in go_to(gm, " A ").pointed


def test_editing_a_scene_keeps_its_links_and_does_not_double_the_party(home):
    worn_party()
    path = adventure(home, scene("A", {"party": "x-wing"}))
    page_of(path).press("e tab down + enter enter")
    (written,) = yaml.safe_load(path.read_text())["scenes"]
    assert ([each.get("party") for each in written["ships"]], written["ships"][1]["count"]) == (["x-wing", None], 3)
    assert [ship.name for ship in party().ships] == ["X-wing"]


def test_a_saved_set_up_links_to_the_party(home):
    worn_party().press("n enter").type("tie f").press("enter tab S enter")
    (path,) = (home / "scenarios").iterdir()
    assert yaml.safe_load(path.read_text())["ships"][0] == {"party": "x-wing", "side": "Players"}


def test_a_scenario_of_the_gms_own_makes_a_party(home):
    write(home / "scenarios" / "first.yaml", **scene("First", OWN_X_WING))
    go_to(Driver(), "First").press("enter").command("damage x-wing light")
    assert [(ship.id, ship.damage) for ship in party().ships] == [("x-wing", "light")]


@pytest.mark.parametrize(
    ("key", "damage", "written"), [("enter", "heavy", False), ("w", "heavy", True), ("a", "none", False)]
)
def test_an_older_scenario_offers_the_link(home, key, damage, written):
    worn_party()
    path = write(home / "scenarios" / "old.yaml", **scene("Frozen", OWN_X_WING))
    gm = go_to(Driver(), "Frozen").press("enter")
    assert "X-wing (heavy damage" in gm.text
    assert (gm.press(key).table["x-wing"]["damage"], "party:" in path.read_text()) == (damage, written)
    assert len(party().ships) == 1


@pytest.mark.parametrize(
    ("key", "flying"), [("enter", ["Y-wing"]), ("r", ["X-wing", "Y-wing"]), ("1", ["A-wing", "Y-wing"])]
)
def test_a_destroyed_ship_is_named_and_there_is_a_choice(home, key, flying):
    gm = worn_party().press("enter space").command("damage x-wing destroyed").press("q p")
    for model in ("y-w", "a-w"):
        gm.press("n").type(model).press("enter tab i enter")
    path = adventure(home, scene("A", {"party": "x-wing"}, {"party": "y-wing"}))
    before, gm = path.read_text(), Driver().press(">")
    assert "X-wing is destroyed." in gm.text
    ships = gm.press(key).table.json["ships"].values()
    assert ([each["name"] for each in ships if each["player"]], path.read_text()) == (flying, before)


@pytest.mark.parametrize(("wanted", "words"), [("all", "The party has no ship."), ("heron", 'no ship "heron"')])
def test_a_ship_that_is_gone_can_be_made_on_the_way_in(home, wanted, words):
    adventure(home, scene("A", {"party": wanted}))
    gm = Driver().press(">")
    assert words in gm.text
    gm.press("p n").type("x-w").press("enter").type("Heron").press("tab i enter >")
    assert gm.table["heron"]["player"]


def test_the_bundled_adventure_carries_its_own_crew_and_never_touches_the_gms():
    gm = worn_party()
    before = party()
    go_to(gm, "An adventure of").press("enter").command("damage gadfly heavy").command("end").press("V >")
    assert (gm.page.session.name, gm.table["gadfly"]["damage"]) == ("Pirates in the belt", "heavy")
    go_to(gm.press("q"), "An adventure of").press("enter R R enter")
    assert (gm.page.session.name, gm.table["gadfly"]["damage"]) == ("The customs stop", "none")
    assert party() == before


def test_a_scene_may_be_of_any_game_or_a_file_beside_the_adventure(home):
    worn_party()
    write(home / "adventures" / "beside.yaml", **scene("Beside"))
    adventure(home, "ridge-assault", "beside.yaml")
    gm = Driver().press(">").command("end").press("V >")
    assert (gm.page.session.name, gm.table["x-wing"]["damage"]) == ("Beside", "heavy")


def test_one_report_covers_the_adventure_and_keeps_its_secrets(home):
    worn_party()
    hidden = TIES | {"id": "lurker", "name": "Lurker", "hidden": True}
    path = adventure(home, scene("Arrival", {"party": "all"}, hidden), scene("Chase"), scene("Betrayal"))
    Driver().press(">").command("end").press("V > ctrl+q")
    page_of(path).press("E")
    ours, theirs = ((home / "reports" / name).read_text() for name in ("the-job.md", "the-job-players.md"))
    for words in ("# The job", "\n## Arrival", "\n## Chase", "\n### Round 1", "heavy damage"):
        assert words in ours and words in theirs
    assert [(words in ours, words in theirs) for words in ("Lurker", "Betrayal")] == [(True, False)] * 2


@pytest.mark.parametrize("own_party", [{}, {"party": {"ships": [{"ship": "x-wing"}]}}])
def test_your_place_follows_a_file_that_is_renamed(home, own_party):
    worn_party()
    path = write(home / "adventures" / "job.yaml", name="Job", scenes=[scene("A"), scene("B")], **own_party)
    Driver().press(">").command("damage x-wing severe").press("ctrl+q")
    path.rename(path.with_name("other.yaml"))
    gm = Driver().press(">")
    assert (gm.page.session.name, gm.table["x-wing"]["damage"]) == ("B", "severe")
