"""Starting the real program, and reading what it has left behind."""

import subprocess
from contextlib import closing, contextmanager

from starcombat_tui.session import Session
from starcombat_tui.storage.folders import fault_log
from tests.terminal import STARCOMBAT, Terminal

SEED = 2


def run(*words, script="", typed="", **options):
    command = [*STARCOMBAT, *map(str, words), *(["--script", "-"] if script else [])]
    return subprocess.run(command, input=script or typed, capture_output=True, encoding="utf-8", timeout=60, **options)


def launch(example, path, program=STARCOMBAT, **options):
    return Terminal([*program, "new", example, "--seed", SEED, "--save", path], **options)


@contextmanager
def playing(example, path, **options):
    with launch(example, path, **options) as terminal:
        terminal.wait_for("undo")
        yield terminal


def note(terminal, words):
    terminal.send(f":note {words}\r")
    terminal.wait_for(f"Note: {words}")


def quit_cleanly(terminal):
    terminal.press("ctrl+q")
    assert terminal.wait_for_exit() == 0, terminal.text
    assert not fault_log().exists(), fault_log().read_text(encoding="utf-8")


def fight_in(path):
    with closing(Session.open(path, write=False)) as session:
        assert not session.warning
        return fight_of(session)


def fight_of(session):
    return session.encounter.journal(), session.play.freeze(), session.log()


def notes_in(path):
    return [entry.text.removeprefix("Note: ") for entry in fight_in(path)[2] if entry.text.startswith("Note: ")]
