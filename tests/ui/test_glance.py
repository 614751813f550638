"""With long names and three sides, at 80×24, nothing that matters is lost without a sign."""

import re

import pytest

from starcombat_tui.reports.for_gm import gm_report
from tests.table import sheet, ship, start
from tests.ui.driver import Driver

FIRE = {"shots": {"Lasers": 1}, "move": "close"}


def three_sides(*more):
    ships = [
        ship("own", "Rebels", player=True, target="carrack", **FIRE) | {"name": "Rusty Mynock"},
        ship("carrack", "Empire", sheet(scale="capital"), target="own", **FIRE) | {"name": "Carrack Light Cruiser"},
        ship("tie", "Empire", count=4, target="own", **FIRE) | {"name": "TIE"},
        ship("raider", "Black Sun", target="carrack", **FIRE) | {"name": "Corsair of the Outer Rim"},
    ]
    return Driver(start(*ships, *more).play("damage own severe; ionize own 2 now").session)


def roster(gm):
    return "\n".join(gm.lines[1 : next(n for n, line in enumerate(gm.lines) if line.startswith("─"))])


def test_every_word_of_a_name_a_state_and_an_order_is_there():
    shown = roster(three_sides()).split("\n", 1)[1]
    words = set(re.findall(r"[\w–]+", shown))
    assert words.issuperset(["SEVERE", "ionized", "Mynock", "Carrack", "Light", "Cruiser", "1–4", "Corsair", "Rim"])
    assert re.findall(r"\S+…", shown) == ["Black…"]


def test_ships_that_there_is_no_room_for_are_named():
    gm = three_sides(*(ship(f"escort{n}", "Black Sun") for n in range(8)))
    assert re.search(r"↓ \d+ more: escort", roster(gm))
    assert re.search(r"↑ \d+ more: Rusty Mynock", roster(gm.press("up")))


def test_a_shot_keeps_who_and_at_whom_and_scale_says_what_to_ask_for():
    gm = three_sides().press("enter")
    assert "Ask for a plain 6D, with no skill" in gm.text
    assert "Cruiser → Rusty Mynock, " in gm.text


def test_the_end_keeps_the_gms_sentence_apart_and_reports_nothing_that_lasts_a_round():
    gm = Driver.example().command("shots luke 2").command("end They got away")
    assert "They got away" in [line.strip() for line in gm.lines]
    assert "actions" not in gm_report(gm.page.session).split("## Round")[0]


def test_a_range_column_has_its_whole_head_where_there_is_room():
    driver = three_sides()
    driver.size = 200, 45
    assert re.search("Orders +To Rusty Mynock", driver.text)


@pytest.mark.parametrize("example", ["tie-ambush", "convoy-raid"])
def test_a_new_round_does_not_begin_with_the_cursor_on_a_wreck(example):
    driver = Driver.example(example)
    page = driver.page
    wreck = next(ship.id for ship in page.session.play.active if not ship.player)
    driver.command(f"damage {wreck} destroyed")
    while wreck not in page.view.group.ships:
        driver.press("down")
    driver.press("F")
    assert page.session.play.round == 2
    assert page.session.play.ships[page.cursor.ship].in_fight
