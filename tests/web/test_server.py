import json
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from starcombat_tui.web import network
from starcombat_tui.web.server import MOST_CONNECTIONS
from starcombat_tui.web.settings import read_settings, settings_file
from tests.web.serving import connected, eventually, fetch, following, heard_until, served


def test_the_state_is_the_players_view_and_follows_the_fight(start, call):
    fight = start("tie-ambush")
    with served() as address:
        for _ in range(2):
            assert json.loads(fetch(f"{address}state.json")[1]) == json.loads(call("view --json")[1])
            fight.do(["finish", "round"])


def test_nothing_is_served_without_the_key_and_nothing_is_changed_with_it(start):
    start("tie-ambush")
    with served() as address:
        root, key = address.removesuffix("/").rsplit("/", 1)
        wrong = ["", "state.json", "page.css", f"{key[:-1]}/", f"{key}x/state.json", f"{key.upper()}/", "%C3%A9/", "/"]
        assert {fetch(f"{root}/{path}")[:2] for path in wrong} == {
            (404, "There is nothing here. Ask the GM for the address.\n")
        }
        assert fetch(f"{address}../../pyproject.toml")[0] == 404
        assert [fetch(address, method=each)[0] for each in ("POST", "PUT", "DELETE", "HEAD")] == [405, 405, 405, 200]
        status, page, headers = fetch(f"{root}/{key}")
        assert (status, "TIE ambush" in page, "default-src 'none'" in headers["Content-Security-Policy"]) == (200, 1, 1)


def test_the_address_lasts_until_the_key_is_changed(start):
    start("tie-ambush")
    with served() as first, following(first) as page:
        heard_until(page, "TIE ambush")
        with served() as again:
            assert again.split("/")[3] == first.split("/")[3]
        with served("--new-key") as renewed:
            assert fetch(renewed)[0] == 200
        assert eventually(lambda: fetch(first)[0] == 404)
        assert eventually(lambda: not page.recv(65536))
    assert settings_file().stat().st_mode & 0o077 == 0


def test_each_side_has_its_own_key_and_its_own_secrets(start):
    start("tie-ambush")
    with served("--side", "emp") as address:
        view = json.loads(fetch(f"{address}state.json")[1])
        assert (view["side"], "Chewie" in fetch(address)[1]) == ("Empire", False)
        for other in ("Rebels", None):
            assert fetch(address.replace(read_settings().key("Empire"), read_settings().key(other)))[0] == 404


def test_it_waits_for_a_fight_and_carries_on_to_the_next(start):
    with served() as address, following(address) as page:
        heard_until(page, "Waiting for a fight")
        assert fetch(f"{address}state.json")[1] == "null"
        for example, name in (("tie-ambush", "TIE ambush"), ("ridge-assault", "Ridge assault")):
            start(example)
            assert name in heard_until(page, name)


def test_past_its_limits_it_refuses_and_then_recovers(start):
    start("tie-ambush")
    with served() as address:
        assert fetch(address, headers={f"X-{each}": "x" * 3000 for each in "abc"})[0] == 431
        assert fetch(address + "x" * 9000)[0] == 400
        assert fetch(address, method="GET", data=b"x" * 10)[0] == 413
        with connected(address) as junk:
            junk.sendall(b"\x16\x03\x01 not HTTP\r\n\r\n")
            assert b" 400 " in junk.recv(100)
        with ExitStack() as crowd:
            for _ in range(MOST_CONNECTIONS):
                crowd.enter_context(connected(address))
            assert fetch(address)[:2] == (503, "Starcombat serves at most 100 connections at once.\n")
        assert eventually(lambda: fetch(address)[0] == 200)


@pytest.mark.slow
def test_a_connection_that_asks_for_nothing_is_dropped_and_a_page_is_not(start):
    fight = start("tie-ambush")
    with served() as address, following(address) as page, connected(address) as idle:
        with pytest.raises((ConnectionError, AssertionError)):
            heard_until(idle, "HTTP")
        fight.do(["rename", "falcon", "Kestrel"])
        assert "data: null" in heard_until(page, "Kestrel")


def test_a_port_that_cannot_be_had_is_named(call):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in call(f"view --web --host 127.0.0.1 --port {port}")[2]
    assert "from 0 to 65535" in call("view --web --host 127.0.0.1 --port 70000")[2]
    assert "go with --web" in call("view --port 1")[2]


def adapters(monkeypatch, **addresses):
    monkeypatch.delenv("STARCOMBAT_HOST")
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)


def test_no_network_is_said_plainly(call, monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", six=("::1", 0, 0))
    status, _, err = call("view --web")
    assert (status, "on no network" in err, "--host 127.0.0.1" in err) == (1, True, True)


def test_the_tables_wifi_is_preferred_to_tunnels_and_virtual_machines(monkeypatch):
    adapters(monkeypatch, docker0="172.17.0.1", utun3="192.168.9.2", eth0="169.254.3.3", wlan0="10.0.0.7")
    assert [network.usual_host(each) for each in (None, "192.168.9.2", "192.168.1.1")] == [
        "10.0.0.7",
        "192.168.9.2",
        "10.0.0.7",
    ]


def test_damaged_settings_are_not_replaced_in_silence(call):
    read_settings()
    settings_file().write_text('{"secret": ""}', encoding="utf-8")
    assert "players-page.json: This is damaged" in call("view --web --host 127.0.0.1 --port 0")[2]
