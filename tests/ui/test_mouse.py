"""Clicks and the wheel."""

import random

import pytest
from rich.cells import cell_len

from starcombat_tui.library.config import read_config
from starcombat_tui.library.locations import examples
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.storage.folders import fault_log
from starcombat_tui.ui.kit.clicks import click_at, clickable
from starcombat_tui.ui.kit.lines import columns, fit, side_by_side, text, tinted
from starcombat_tui.ui.kit.offer import OfferPage, Way
from starcombat_tui.ui.maps.hex_camera import ZOOMS, centred
from tests.ui.driver import Driver

EXAMPLES = [each.id for each in examples()]


def click_cell(gm, x, y):
    gm.pages.click(gm.pages.draw(*gm.size), x, y)
    assert not fault_log().exists(), fault_log().read_text()
    return gm


def click(gm, words):
    """On the last place that shows them."""
    y, line = [(y, line) for y, line in enumerate(gm.lines) if words in line][-1]
    return click_cell(gm, cell_len(line[: line.index(words)]), y)


def wheel(gm, notches):
    for _ in range(abs(notches)):
        gm.pages.wheel(1 if notches > 0 else -1)
    assert not fault_log().exists(), fault_log().read_text()
    return gm


def example_of(rules):
    return next(gm for gm in map(Driver.example, EXAMPLES) if gm.page.session.rules.name == rules)


def test_a_click_lasts_through_layout():
    marked = clickable(text("宇\ttoo long for it"), print)
    line = fit(side_by_side([tinted(columns([text("a"), marked], [2, 8]), "bar")], 14, [text("b")])[0], 20)
    assert [x for x in range(22) if click_at(line, x)] == list(range(3, 11))


@pytest.mark.parametrize(
    ("keys", "row"),
    [
        ("", "Set one up"),
        ("s", "A-wing"),
        ("n", "A-wing"),
        ("p n", "A-wing"),
        ("s e", "Hull"),
        ("n enter tab o", "Notes"),
    ],
)
def test_a_click_picks_a_row_and_opens_nothing(keys, row):
    gm = Driver().press(f"{keys} down down down")
    depth = len(gm.pages.stack)
    y = next(y for y, line in enumerate(gm.lines) if row in line[:32])
    assert row in click_cell(click_cell(gm, 8, y), 8, y).pointed
    assert len(gm.pages.stack) == depth


def test_a_long_list_holds_still_under_a_click():
    gm = Driver.example().press("ctrl+p").press("down " * 20)
    before = gm.lines[4][3:]
    assert click_cell(gm, 70, 4).lines[4] == f" ▸ {before}"


def test_a_click_goes_between_the_two_lists_of_the_set_up():
    gm = Driver().press("n").type("xw").press("enter")
    assert "remove" in click(gm, "players").text
    assert gm.pages.stack[-1] is click_cell(gm, 8, 3).pages.stack[-1]
    assert gm.pages.stack[-1].searching


def test_a_second_click_in_a_field_puts_the_cursor_there():
    gm = Driver().press("s e").type("Red Five").press("tab")
    assert "Red XFive" in click(click(gm, "Five"), "Five").type("X").text


def test_footer_and_divider_keys_are_pressed():
    gm = Driver.example()
    assert click(gm, "f flee").page.session.play.ships["falcon"].orders.move == "flee"
    assert click(gm, "undo").page.session.play.ships["falcon"].orders.move != "flee"
    assert "Improvise" in click(gm.press("F"), "! improvise").text


def test_each_of_two_keys_with_one_hint_is_its_own():
    gm = Driver.example().press("ctrl+p")
    assert click(gm, "↓ pick").pages.stack[-1].cursor.place == 1
    assert click(gm, "↑↓").pages.stack[-1].cursor.place == 0


def test_the_keys_of_the_page_below_are_not_typed_into_the_one_above():
    gm = Driver.example().press(":")
    assert click(click(gm, "m modifier"), "u undo").pages.stack[-1].editor.text == ""
    assert click(gm.type("wou"), "wound").pages.stack[-1].editor.text == "wound "


def test_an_offer_is_taken_only_by_its_key():
    gm, taken = Driver(), []
    gm.pages.push(OfferPage(gm.pages, "Sure?", [], [Way("R", "wipe it", lambda: taken.append(1))]))
    assert "Wipe it" in click(click(gm, "Wipe it"), "Wipe it").pointed
    assert not taken
    click(gm, "R       Wipe")
    assert taken


@pytest.mark.parametrize("level", range(len(ZOOMS)))
def test_a_hex_is_found_where_it_is_drawn(level):
    camera = centred(level, [Hex.at(20, 20)], 80, 20)
    for place in (Hex.at(column, row) for column in range(17, 23) for row in range(18, 22)):
        x, y = camera.spot(place)
        if camera.zoom.outlined:
            assert {camera.hex_at(x + across, y + down) for across in (1, 2) for down in (0, 1)} == {place}
        else:
            assert camera.spot(camera.hex_at(x, y)) == (x, y)
            assert camera.hex_at(x, y, [place]) == place


def test_a_click_moves_the_cursor_of_the_hex_map():
    gm = example_of("d6-prime").press("o")
    page = gm.pages.stack[-1]
    there = Hex.at(page.at.q + 3, page.at.row - 2)
    click(gm, str(there))
    assert page.at == there
    wheel(gm, -200)
    assert page.at == Hex.at(there.q, 1)


@pytest.mark.parametrize("rules", ["d6-prime", "momentum"])
def test_a_click_on_the_map_of_a_fight_picks_the_ship(rules):
    gm = example_of(rules)
    gm.page.view.lens.chosen, gm.size = 3, (120, 40)
    assert gm.lines
    camera = gm.page.view.lens.camera
    spots = {camera.spot(each.at) for each in gm.page.view.map.markers if camera.shows([each.at])}
    x, y = min(spots - {camera.spot(gm.page.view.picked.at)})
    picked = click_cell(gm, x + camera.zoom.outlined, y + 1).page.view.picked
    assert camera.spot(picked.at) == (x, y)


def test_a_click_picks_a_unit_and_a_zone():
    gm = example_of("platoon")
    before = gm.page.cursor.ship
    below = next(y for y, line in enumerate(gm.lines) if "▸" in line[45:]) + 1
    assert click_cell(gm, 60, below).page.cursor.ship != before
    assert "▸" in gm.lines[below]
    page = gm.press("Z").pages.stack[-1]
    zone = page.scene().map.zones[1].name
    y = next(y for y, line in enumerate(gm.lines) if zone[:7] in line and y)
    click_cell(gm, gm.lines[y].index(zone[:7]), y)
    assert page.zone == zone


@pytest.mark.parametrize("keys", ["", "s", "n", "s e", "p n", "g", "? tab"])
def test_the_wheel_stops_at_the_ends(keys):
    gm = Driver().press(keys)
    top = wheel(gm, -5).text
    bottom = wheel(gm, 300).text
    assert top != bottom or keys == "? tab"
    assert wheel(gm, 1).text == bottom
    assert wheel(gm, -301).text == top


@pytest.mark.parametrize("example", EXAMPLES)
def test_neither_the_wheel_nor_a_click_on_a_row_or_a_map_changes_a_fight(example):
    rng = random.Random(1)
    for keys in ("", "enter", "F", "l", "ctrl+p", ":", "o", "Z"):
        gm = Driver.example(example).press(keys)
        head = gm.page.session.head
        for _ in range(25):
            click_cell(wheel(gm, rng.choice([-1, 1])), rng.randrange(5, 40), rng.randrange(14))
        assert gm.page.session.head == head


def test_the_config_turns_the_mouse_off(home):
    assert read_config().mouse
    home.mkdir(exist_ok=True)
    (home / "config.yaml").write_text("mouse: false\n", encoding="utf-8")
    assert not read_config().mouse
    (home / "config.yaml").write_text("mouse: maybe\n", encoding="utf-8")
    with pytest.raises(Refusal, match="true or false"):
        read_config()
