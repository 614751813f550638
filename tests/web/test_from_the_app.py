import socket
import subprocess
import sys

import pytest
import segno

from starcombat_tui.web.qr import qr_rows
from tests.ui.driver import Driver
from tests.web.serving import address_in, eventually, fetch, is_listening, keep_to_loopback


@pytest.fixture
def gm(start):
    settings = keep_to_loopback()
    gm = Driver(start("tie-ambush"))
    gm.root = f"http://127.0.0.1:{settings.port}/"
    yield gm
    gm.pages.close()


def shows(gm, address, words):
    return eventually(lambda: (gm.pages.tick(), words in fetch(address)[1])[1])


def test_nothing_listens_until_asked_and_every_header_says_while_it_does(gm):
    assert (is_listening(gm.root), "phones" in gm.lines[0]) == (False, False)
    address = address_in(gm.press("Q").text)
    assert all(row in gm.text for row in qr_rows(address))
    assert shows(gm, address, "TIE ambush")
    assert all(gm.press(keys).lines[0].rstrip().endswith("phones") for keys in ("enter", "l", "escape q", "s"))
    gm.press("q Q s enter")
    assert (is_listening(gm.root), "phones" in gm.lines[0]) == (False, False)


def test_it_shows_the_fight_that_is_open_and_not_the_one_played_last(gm, start):
    start("ridge-assault").do(["finish", "round"])
    address = address_in(gm.press("Q").text)
    assert shows(gm, address, "TIE ambush")
    gm.press("enter q")
    gm.pages.stack[0].play(start("momentum-duel"))
    assert shows(gm, address, "Momentum duel")


def test_a_side_is_served_once_it_has_been_shown_and_new_keys_shut_everyone_out(gm):
    everyone, rebels, empire = (address_in(gm.press(key).text) for key in ("Q", "tab", "tab"))
    assert (shows(gm, rebels, "for Rebels"), shows(gm, empire, "for Empire")) == (True, True)
    assert shows(gm, address_in(gm.press("K").text), "TIE ambush")
    assert eventually(lambda: {fetch(each)[0] for each in (everyone, rebels, empire)} == {404})


def test_a_port_in_use_is_said_and_another_can_be_taken(gm):
    with socket.create_server(("127.0.0.1", int(gm.root[17:-1]))):
        assert "is in use" in gm.press("Q").text
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        address = address_in(gm.press("p ctrl+u").type(str(port)).press("enter").text)
    assert (f":{port}/" in address, shows(gm, address, "TIE ambush")) == (True, True)


def test_the_qr_code_is_the_addresses_and_the_longest_fits_the_screen():
    address = f"http://192.168.100.100:65535/{'k' * 20}/"
    rows = qr_rows(address)
    dark = [[int(cell not in light) for cell in row] for row in rows for light in ("█▀", "█▄")]
    assert [row[2:-2] for row in dark[2:-3]] == [list(row) for row in segno.make_qr(address, error="L").matrix]
    assert len(rows) <= 19


def test_the_app_loads_no_server_library():
    code = (
        "import sys, starcombat_tui.ui.app, starcombat_tui.ui.fight.page, starcombat_tui.cli.view; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"aiohttp", "jinja2", "segno", "pypdfium2"} & set(loaded)


def test_an_address_that_would_tell_too_much_comes_with_a_warning(gm):
    assert "You run this side" in gm.press("Q tab tab").text
    assert "secrets of every side" in gm.press("enter").command("control tie-1 player").press("Q").text
