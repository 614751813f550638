"""The page in a real browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from starcombat_tui.library.locations import examples
from starcombat_tui.web.settings import read_settings
from tests.terminal import STARCOMBAT, Terminal
from tests.web.serving import (
    address_in,
    eventually,
    fetch,
    following,
    heard_until,
    is_listening,
    keep_to_loopback,
    served,
)

pytestmark = pytest.mark.slow

PHONE, TELEVISION = {"width": 360, "height": 740}, {"width": 1920, "height": 1080}
AMBUSH = """
name: Quiet run
notes: SECRET-scene
cues: {1: SECRET-cue}
goals:
  - {side: Players, text: Hold out, survive: 9}
  - {side: Empire, text: SECRET-goal, secret: true}
ships:
  - {id: falcon, name: Falcon, ship: millennium-falcon, player: true, side: Players}
  - {name: Scout, ship: tie-fighter, side: Empire, notes: SECRET-note, crew: [{name: SECRET-pilot, stations: [pilot]}]}
  - {id: lurker, name: Nightjar, ship: tie-fighter, side: Empire, hidden: true}
"""


@pytest.fixture
def visit(browser):
    """Any fault in a page, any breach of its policy, and any request to another place fails the test."""
    pages, faults = [], []

    def visit(address, size=PHONE):
        pages.append(page := browser.new_page(viewport=size))
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page.goto(address)
        return page

    yield visit
    for page in pages:
        page.close()
    assert faults == []


def test_it_follows_a_fight_played_by_keys_through_a_reveal_and_a_restart(visit):
    keep_to_loopback()
    Path("quiet.yaml").write_text(AMBUSH, encoding="utf-8")
    with Terminal([*STARCOMBAT, "new", "quiet.yaml", "--seed", "2"]) as gm:
        gm.wait_for("undo")
        gm.press("Q")
        gm.wait_for("plain HTTP")
        address = address_in(gm.text)
        phone, tap = visit(address), following(address)
        expect(phone.get_by_role("heading", level=1)).to_have_text("Quiet run")
        phone.get_by_label("You are").select_option(label="Top gunner (Falcon)")
        gm.send("\r\r\r")
        expect(phone.locator(".seat:visible .next")).to_contain_text(
            re.compile(r"Quad lasers at Scout:\s+roll \d+D, needs \d+")
        )
        expect(phone.locator("#spoken")).to_contain_text("roll")
        gm.send(":note SECRET-aside\r:rename lurker Nightjar\rF")
        expect(phone.locator("#where")).to_contain_text("Round 2")
        replies = [heard_until(tap, "Round 2"), *(fetch(address + name)[1] for name in ("", "state.json"))]
        assert not re.search("SECRET|Nightjar|lurker", " ".join(replies))
        gm.send(":reveal lurker\r")
        expect(phone.get_by_role("img")).to_have_accessible_name(re.compile("Nightjar"))
        replies = [heard_until(tap, "Nightjar")]
        tap.close()
    # The app was killed, and had no chance to stop its server.
    expect(phone.get_by_role("status")).to_contain_text("Out of touch")
    assert eventually(lambda: not is_listening(address))
    with Terminal([*STARCOMBAT, "open"]) as gm:
        gm.wait_for("undo")
        gm.send("\r:rename falcon Kestrel\r")
        gm.wait_for("Kestrel")
        assert not is_listening(address)
        gm.press("Q")
        expect(phone.locator("#own")).to_contain_text("Kestrel")
        expect(phone.get_by_role("status")).to_be_empty()
        expect(phone.locator(".seat:visible")).to_have_count(1)
        assert "SECRET" not in " ".join([*replies, phone.content(), fetch(f"{address}state.json")[1]])
        gm.press("ctrl+q")
        assert (gm.wait_for_exit(), is_listening(address)) == (0, False)


def test_every_game_fits_a_phone_and_a_television(visit, start):
    with served() as address:
        phone, television = visit(address), visit(address, TELEVISION)
        for example in examples():
            start(example.id).do(["finish", "round"])
            for page, size in ((phone, PHONE), (television, TELEVISION)):
                expect(page.get_by_role("heading", level=1)).to_have_text(example.name)
                expect(page.locator("#picture svg, #picture table").first).to_be_visible()
                assert page.locator("html").evaluate("html => html.scrollWidth") <= size["width"], example.id
            expect(television.locator("#news")).to_be_in_viewport(ratio=1)
            expect(television.locator("#picture")).to_be_in_viewport(ratio=1)


def test_names_stay_text(visit, start):
    fight, name = start("tie-ambush"), "<img src=x>'</text>&amp;{{7*7}}"
    with served() as address:
        phone = visit(address)
        fight.do(["rename", "falcon", name])
        fight.do(["rename", "luke", '"><b id=x>'])
        expect(phone.locator("#own h3")).to_have_text(name)
        phone.get_by_label("You are").select_option(label=f'"><b id=x> ({name})')
        expect(phone.locator(".seat:visible")).to_have_count(1)
        fight.do(["rename", '"><b id=x>', "Wedge"])
        expect(phone.locator("#seat option:checked")).to_contain_text("Wedge")
        assert phone.locator("img, #x").count() == 0


def test_it_comes_back_after_the_phone_was_away_and_says_when_its_key_has_gone(visit, start):
    fight = start("tie-ambush")
    with served() as address:
        phone = visit(address)
        phone.locator("#own summary").click()
        phone.context.set_offline(True)
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(phone.get_by_role("status")).to_contain_text("Out of touch")
        fight.do(["rename", "luke", "Wedge"])
        phone.context.set_offline(False)
        expect(phone.locator("#own dt", has_text="Wedge")).to_be_visible()
        expect(phone.get_by_role("status")).to_be_empty()
        read_settings().with_new_keys().saved()
        expect(phone.get_by_role("status")).to_contain_text("no longer works")
