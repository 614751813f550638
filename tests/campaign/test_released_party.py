"""fixtures/party is a data folder as the first release left it. It is never remade."""

import json
import shutil
from contextlib import closing

import pytest

from starcombat_tui.session import Session
from tests.campaign.evenings import party
from tests.table import FIXTURES, Table
from tests.ui.driver import Driver


@pytest.fixture
def old(home):
    return shutil.copytree(FIXTURES / "party", home) / "party.yaml"


def play_on(home, script):
    with closing(Session.open(home / "encounters" / "patrol.starcombat")) as session:
        Table(session).play(script)


def test_it_opens_whole_and_the_file_is_kept(old, call):
    before = old.read_bytes()
    found = json.loads(call("party --json")[1])
    (ship,), (pilot, droid) = found["ships"], found["characters"]
    assert (ship["id"], ship["name"], ship["damage"], ship["ammo"]) == ("x-wing", "X-wing", "heavy", {"Torpedoes": 2})
    assert (pilot["id"], pilot["wounds"], pilot["force_points"], pilot["skills"]["gunnery"]) == ("pilot", 1, 2, "4D+2")
    assert (droid["ship"], droid["stations"]) == ("x-wing", ["navigator", "repair"])
    assert party().ships[0].sheet.notes == "The Alliance's all-round fighter."
    assert old.read_bytes() == before


@pytest.mark.parametrize("read_first", [False, True])
def test_it_still_follows_its_last_fight_though_the_folder_has_moved(old, home, read_first):
    assert not read_first or party().ships[0].damage == "heavy"
    play_on(home, "damage x-wing severe; wound x-wing.astromech")
    assert (party().ships[0].damage, party().character("astromech").wounds) == ("severe", 1)


def test_another_fight_with_that_files_name_is_not_followed(old, home):
    old.write_text(old.read_text().replace("seed: ", "seed: 1"))
    play_on(home, "damage x-wing severe")
    assert party().ships[0].damage == "heavy"


def test_it_opens_without_its_last_fight(old, home):
    shutil.rmtree(home / "encounters")
    assert "X-wing (heavy damage), Pilot wounded" in Driver().text


def test_a_broken_file_is_named_and_left_alone(old):
    old.write_text(broken := "ships: [{name: A, ship: x-wing, damage: lots}]")
    assert "party.yaml:1" in Driver(size=(200, 24)).press("p").text
    assert old.read_text() == broken


def test_a_later_change_to_the_old_file_is_not_passed_over_in_silence(old, call):
    party()
    old.write_text(old.read_text().replace("heavy", "light"))
    assert "no longer read" in call("party")[2]
