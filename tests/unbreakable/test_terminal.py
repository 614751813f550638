"""What real terminals send and do, as raw bytes and signals."""

import os
import signal

import pytest

from starcombat_tui.storage.folders import fault_log
from tests.terminal import STARCOMBAT, Terminal
from tests.unbreakable.process import note, notes_in, playing, quit_cleanly, run

SHIFT = "\x1b[57441;2u"
# The locks, and Shift, Ctrl, Alt, Cmd and the rest on both sides, as the kitty protocol reports them.
MODIFIERS = "".join(f"\x1b[{code}{held}u" for code in (57358, 57360, *range(57441, 57455)) for held in ("", ";2", ";9"))


@pytest.mark.slow
def test_a_bare_modifier_leaves_a_field_to_be_typed_over():
    with Terminal(STARCOMBAT) as terminal:
        terminal.wait_for("help")
        terminal.send("nxw\r\to")
        terminal.wait_for("Opening range")
        terminal.send(f"{MODIFIERS}{SHIFT}\x1b[103;2;71uX\x1b[127;2unat")
        terminal.wait_for("Gnat")
        assert " Gnat " in terminal.text


@pytest.mark.slow
def test_a_bare_modifier_does_not_close_the_recap(path):
    run("run", "tie-ambush", "--save", path, script="finish round")
    with Terminal([*STARCOMBAT, "open", path]) as terminal:
        terminal.wait_for("Where you left off")
        terminal.send(MODIFIERS)
        terminal.settle(0.5)
        assert "Where you left off" in terminal.text


@pytest.mark.parametrize("pause", [0, 0.3])
@pytest.mark.slow
def test_a_latin_1_byte_swallows_no_key(path, pause):
    with playing("tie-ambush", path) as terminal:
        for keys in (b":note \xe9", b"29 \xff", b"and \xc3", b"\xa9\r"):
            terminal.send(keys)
            terminal.settle(pause)
        terminal.wait_for("Note: ")
        quit_cleanly(terminal)
    assert notes_in(path) == ["29 and é"]


@pytest.mark.parametrize("unread", ["", "?" * 400], ids=["idle", "drawing"])
@pytest.mark.slow
def test_with_its_terminal_gone_and_no_signal_it_ends_and_frees_the_fight(path, unread):
    with playing("tie-ambush", path, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as terminal:
        note(terminal, "one")
        terminal.send(unread)
        terminal.hang_up()
        assert terminal.process.wait(30) == 128 + signal.SIGHUP
    assert run("run", path, script="note two").returncode == 0
    assert notes_in(path) == ["one", "two"]
    assert not fault_log().exists()


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP])
@pytest.mark.slow
def test_after_a_stop_the_screen_is_drawn_again_and_keys_work(path, stop):
    with playing("tie-ambush", path) as terminal:
        for words in ("one", "two"):
            terminal.settle(0.2)
            terminal.process.send_signal(stop)
            os.waitpid(terminal.process.pid, os.WUNTRACED)
            terminal.settle(0.1)
            terminal.clear()
            terminal.process.send_signal(signal.SIGCONT)
            terminal.wait_for("TIE ambush")
            terminal.wait_for("undo")
            note(terminal, words)
        quit_cleanly(terminal)
        assert terminal.is_restored
    assert notes_in(path) == ["one", "two"]
