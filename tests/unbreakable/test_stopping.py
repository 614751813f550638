"""A signal to stop, at the worst moment of starting up."""

import signal
import subprocess
import sys

import pytest

from tests.terminal import STARCOMBAT
from tests.unbreakable.process import launch, notes_in

# The real program, which is sent a signal as soon as one function has been called.
SIGNALLED = """
import signal, sys
from pkgutil import resolve_name
from starcombat_tui.cli import main
owner, name = resolve_name({owner!r}), {name!r}
usual = getattr(owner, name)
def signalled(*arguments, **options):
    result = usual(*arguments, **options)
    signal.raise_signal({number})
    return result
setattr(owner, name, signalled)
sys.exit(main())
"""
# Ctrl+C goes to the whole process group, here while a worker has yet to load.
INTERRUPTING_WORKER = """
import os, signal, sys
if "--multiprocessing-fork" in sys.orig_argv:
    os.killpg(0, signal.SIGINT)
"""


def signalled_after(function, stop):
    owner, _, name = function.rpartition(".")
    return [sys.executable, "-c", SIGNALLED.format(owner=owner, name=name, number=int(stop))]


def status_and_complaints(*command):
    ended = subprocess.run(
        command,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        start_new_session=True,
        # A shell has its background jobs ignore Ctrl+C, and the tests may be one.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    return ended.returncode, ended.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("function", ["starcombat_tui.cli.output.say", "socket.socketpair"])
def test_the_players_page_stops_quietly_once_it_has_given_its_address(function, stop):
    command = [*signalled_after(function, stop), "view", "--web", "--host", "127.0.0.1", "--port", "0"]
    assert status_and_complaints(*command) == (128 + stop, "")


def test_the_app_gives_back_a_terminal_that_it_has_only_just_taken(path):
    program = signalled_after("starcombat_tui.ui.kit.terminal.TerminalDriver.start_application_mode", signal.SIGTERM)
    with launch("tie-ambush", path, program) as terminal:
        assert terminal.wait_for_exit() == 128 + signal.SIGTERM
        assert terminal.is_restored
    assert notes_in(path) == []


def test_a_forecast_stops_quietly_while_its_workers_load(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(INTERRUPTING_WORKER, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert status_and_complaints(*STARCOMBAT, "forecast", "tie-ambush", "--fights", "1") == (130, "")
