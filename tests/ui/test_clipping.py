"""The driver's check of every screen can fail, and the lines that it has caught stay whole."""

import pytest

from starcombat_tui.ui.kit.actions import Registry
from starcombat_tui.ui.kit.lines import block, columns, pointed, side_by_side, text
from starcombat_tui.ui.kit.pages import Page
from tests.rules.momentum import test_momentum as momentum
from tests.rules.platoon.ground import field, leader, unit
from tests.rules.prime import dogfight
from tests.table import duel, sheet
from tests.ui.driver import Driver


def showing(line_for, size=(80, 24)):
    class OneLine(Page):
        registry = Registry([])

        def draw(self, width, height):
            return block([line_for(width)], height)

    driver = Driver(size=size)
    driver.pages.push(OneLine(driver.pages))
    return driver


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize(
    "line_for",
    [
        pytest.param(lambda width: text("x" * (width - 3) + "lost"), id="the screen"),
        pytest.param(lambda width: text("宇" * (width // 2 - 1) + "lost"), id="wide letters"),
        pytest.param(lambda width: text("x" * (width - 4) + "lost "), id="the last letter"),
        pytest.param(lambda width: pointed(text("x" * (width - 6) + "lost"), width, True), id="the cursor's row"),
        pytest.param(lambda width: side_by_side([text("soon lost")], 8, [text("beside")])[0], id="a pane"),
    ],
)
def test_words_that_run_off_an_edge_fail_the_test_that_drew_them(line_for, size):
    with pytest.raises(AssertionError, match=r"(?s)Clipped.*lost"):
        _ = showing(line_for, size).text


def test_a_full_line_and_a_cell_that_is_cut_on_purpose_pass():
    assert showing(lambda width: text("x" * width)).lines[0] == "x" * 80
    assert showing(lambda width: columns([text("Millennium Falcon")], [8])).lines[0].rstrip() == "Millenn…"


def test_the_narrowest_card_has_the_hyperdrive():
    table = duel({"model": sheet(hull="4D+1", shields="none", hyperdrive="none")})
    assert "hyper none" in Driver(table.session, size=(120, 40)).text


def test_a_long_question_leaves_room_for_its_answer():
    table = duel({"shots": {"Lasers": 1}}, {"player": True}).play(f"rename b {'Wanderer' * 7}")
    table.play("rolled a gunnery 99; rolled a damage 20; rolled b hull 10; rolled b system 4").until("damage")
    assert Driver(table.session).pointed.rstrip().endswith("Lasers")


def test_a_platoons_consequences_outlast_the_names_of_its_strays():
    strays = [unit(name, "z4", platoon="a") for name in ("a-mortar-section", "a-missile-section", "a-sappers")]
    table = field(leader("a", "z0", platoon="a"), *strays, leader("b", "z2"))
    assert "fate point" in Driver(table.session).pointed


def test_all_that_a_momentum_ship_has_put_by_is_shown():
    shticks = [{"name": "Steady hand", "roll": "gunnery", "dice": 1, "uses": 1}]
    table = momentum.acting(momentum.duel({"sheet": {"shticks": shticks}})).play("fortune a 1; shtick a steady")
    assert "1 Fortune, Steady hand" in Driver(table.session).text


def test_a_units_card_has_its_type_however_long_its_name():
    table = field(leader("a-militia-command-post", "z0"), leader("b", "z2")).until("act")
    assert "infantry leader" in Driver(table.session, size=(120, 40)).text


def test_a_first_edition_card_has_every_station_and_the_wound():
    gm = Driver(duel().play("wound a").session).press("i")
    assert all(words in gm.text for words in ("Tractor", "wounded, and out for this round"))


def test_why_a_shot_is_dropped_outlasts_the_names():
    table = duel({"shots": {"Lasers": 1}, "player": True}, {"shots": {"Lasers": 1}, "player": True})
    table.play("rename b Corellian-corvette").until("fire").play("wound a")
    assert "no shot: the gunner is wounded, and out for this round" in Driver(table.session).text


def test_a_prime_shot_shows_all_its_parts_and_where_it_strikes():
    table = dogfight.duel({"shots": {"Lasers": 2}, "player": True}, {"at": "3030"})
    table.play("rename a Millennium-Falcon; rename b Interplanetary-mail-shuttle; wound a; fly a 0; fly b 0")
    table.play("rolled a initiative 3").until("fire")
    assert "medium range 3" in " ".join(Driver(table.session).text.split())
    assert "on its front" in Driver(table.play("next").session).text
