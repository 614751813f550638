"""A limit on the size of the process's files stands in for a full disk. Unlike permissions, it binds root too."""

import resource
import shutil

import pytest

from tests.terminal import STARCOMBAT, Terminal
from tests.unbreakable.process import fight_in, note, notes_in, playing, quit_cleanly, run

needs_prlimit = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit a running process")


def room(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def leave_room(terminal, size):
    resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def save_elsewhere(terminal, path):
    terminal.press("ctrl+s", str(path), "enter")
    terminal.wait_for("Saved as")
    assert "NOT SAVED" not in terminal.text


# With a little room, SQLite can begin a save and then neither finish it nor roll it back.
@needs_prlimit
@pytest.mark.parametrize("size", [0, 22_000])
@pytest.mark.slow
def test_when_the_disk_fills_play_goes_on_with_undo_and_is_saved_when_there_is_room(path, size):
    with playing("tie-ambush", path) as terminal:
        note(terminal, "one")
        note(terminal, "two")
        leave_room(terminal, size)
        note(terminal, "three")
        terminal.wait_for("NOT SAVED")
        terminal.wait_for("Not saved: the disk is full")
        terminal.send("uu")
        terminal.wait_for("Undone: Note: two")
        note(terminal, "four")
        leave_room(terminal, resource.RLIM_INFINITY)
        terminal.wait_for("being saved again")
    assert notes_in(path) == ["one", "four"]


@needs_prlimit
@pytest.mark.slow
def test_quitting_with_unsaved_steps_warns_first_and_the_file_keeps_the_rest(path):
    with playing("tie-ambush", path) as terminal:
        note(terminal, "kept")
        leave_room(terminal, 22_000)
        note(terminal, "lost")
        for keys in (["q"], ["ctrl+c"], ["ctrl+q", "ctrl+q"]):
            terminal.press(*keys)
            terminal.wait_for("If you leave now")
            terminal.press("escape")
            terminal.wait_for("NOT SAVED")
        terminal.press("ctrl+q", "X")
        assert terminal.wait_for_exit() == 0
    assert notes_in(path) == ["kept"]


@pytest.mark.slow
def test_with_no_folder_to_write_to_a_fight_starts_in_memory_and_is_saved_elsewhere(home, path):
    home.write_text("a file where the data folder should be", encoding="utf-8")
    with Terminal(STARCOMBAT) as terminal:
        terminal.wait_for("help")
        terminal.press("enter")
        terminal.wait_for("NOT SAVED")
        note(terminal, "one")
        terminal.press("ctrl+s", str(home / "x"), "enter")
        terminal.wait_for("It cannot be written")
        terminal.press("escape")
        save_elsewhere(terminal, path)
        note(terminal, "two")
        assert "open in another" in run("run", path, script="next").stderr
        quit_cleanly(terminal)
    assert notes_in(path) == ["one", "two"]


@pytest.mark.slow
def test_a_fight_that_is_opened_on_a_full_disk_says_so_before_any_key(path):
    run("run", "tie-ambush", "--save", path, script="note one")
    before = path.read_bytes()
    with Terminal([*STARCOMBAT, "open", path], preexec_fn=room(0)) as terminal:
        terminal.wait_for("Not saved: the disk is full")
        quit_cleanly(terminal)
    assert path.read_bytes() == before


@pytest.mark.slow
def test_a_fight_that_is_started_on_a_full_disk_leaves_no_half_file(path):
    with playing("tie-ambush", path, preexec_fn=room(5000)) as terminal:
        terminal.wait_for("NOT SAVED")
        terminal.press("q", "X", "q")
        assert terminal.wait_for_exit() == 0
    assert [each.name for each in path.parent.iterdir()] == ["home"]


def test_a_folder_that_goes_away_in_play_loses_nothing(path):
    stick = path.parent / "stick"
    with playing("tie-ambush", stick / path.name) as terminal:
        note(terminal, "one")
        shutil.rmtree(stick)
        stick.touch()
        note(terminal, "two")
        terminal.wait_for("NOT SAVED")
        save_elsewhere(terminal, path.parent)
        quit_cleanly(terminal)
    assert notes_in(path.parent / "tie-ambush.starcombat") == ["one", "two"]


@pytest.mark.slow
def test_with_no_screen_a_failed_save_is_an_error(path):
    refused = run("run", "tie-ambush", "--save", path, preexec_fn=room(5000))
    assert (refused.returncode, "cannot be written" in refused.stderr, path.exists()) == (1, True, False)
    run("run", "tie-ambush", "--save", path)
    refused = run("run", path, script="note on\n" * 50, preexec_fn=room(path.stat().st_size + 8192))
    line = int(refused.stderr.partition("line ")[2].partition(":")[0])
    assert (refused.returncode, "the disk is full" in refused.stderr) == (1, True)
    assert len(fight_in(path)[0]) == line
