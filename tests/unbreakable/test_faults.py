import signal
import sys

import pytest

from starcombat_tui.cli import FAULT
from starcombat_tui.storage.folders import fault_log
from tests.unbreakable.process import launch, note, notes_in, playing

SECRET = "the pilot is a spy"
# The real program, with one method that raises once its trigger file is there.
BROKEN = """
import os, sys
from pkgutil import resolve_name
from starcombat_tui.cli import main
owner, name = resolve_name({owner!r}), {name!r}
usual = getattr(owner, name)
def broken(*arguments, **options):
    notes = os.environ["SECRET"]
    if os.path.exists("trigger"):
        raise KeyError(notes)
    return usual(*arguments, **options)
setattr(owner, name, broken)
sys.exit(main())
"""


def broken(method):
    owner, _, name = f"starcombat_tui.{method}".rpartition(".")
    return {"program": [sys.executable, "-c", BROKEN.format(owner=owner, name=name)], "env": {"SECRET": SECRET}}


@pytest.mark.parametrize(
    "method", ["engine.ruleset.RuleSet.settle", "storage.encounter.Encounter._note", "ui.fight.page.FightPage.refresh"]
)
@pytest.mark.slow
def test_a_fault_in_one_command_leaves_the_fight_as_it_was_and_the_app_running(path, method):
    with playing("tie-ambush", path, **broken(method)) as terminal:
        note(terminal, "one")
        (trigger := path.with_name("trigger")).touch()
        terminal.send(":note two\r")
        terminal.wait_for("has a fault here")
        trigger.unlink()
        terminal.press("escape")
        note(terminal, "three")
        terminal.send("uu")
        terminal.wait_for("Undone: Note: one")
        terminal.send("UU")
        terminal.wait_for("Redone: Note: three")
    assert notes_in(path) == ["one", "three"]
    assert SECRET.encode() not in terminal.output
    assert "KeyError" in fault_log().read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "method", ["ui.kit.canvas.Canvas.render_lines", "ui.kit.canvas.Canvas.redraw", "ui.kit.pages.Pages.tick"]
)
@pytest.mark.slow
def test_a_real_crash_restores_the_terminal_prints_no_secrets_and_is_logged(path, method):
    with playing("tie-ambush", path, **broken(method)) as terminal:
        note(terminal, "one")
        path.with_name("trigger").touch()
        terminal.send("?")
        assert terminal.wait_for_exit() == FAULT
        assert terminal.is_restored
    assert str(fault_log()).encode() in terminal.output
    assert not any(words in terminal.output for words in (SECRET.encode(), b"Traceback"))
    assert "KeyError" in fault_log().read_text(encoding="utf-8")
    assert notes_in(path) == ["one"]


def test_a_crash_before_the_screen_prints_no_secrets(path):
    path.with_name("trigger").touch()
    with launch("tie-ambush", path, **broken("engine.ruleset.RuleSet.settle")) as terminal:
        assert terminal.wait_for_exit() == FAULT
    assert not any(words in terminal.output for words in (SECRET.encode(), b"Traceback"))
    assert "KeyError" in fault_log().read_text(encoding="utf-8")


@pytest.mark.slow
def test_asked_to_stop_it_restores_the_terminal(path):
    with playing("tie-ambush", path) as terminal:
        note(terminal, "one")
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 128 + signal.SIGTERM
        assert terminal.is_restored
