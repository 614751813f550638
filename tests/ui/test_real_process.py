import subprocess
import sys
from contextlib import closing

import pytest

from starcombat_tui.session import Session
from tests.ui.driver import Driver

pytest.importorskip("termios")
from tests.terminal import STARCOMBAT, Terminal


def test_a_burst_of_keys_is_saved_as_shown_and_reopens_after_a_kill(tmp_path):
    path = tmp_path / "fight.starcombat"
    with Terminal([*STARCOMBAT, "new", "tie-ambush", "--seed", "2", "--save", str(path)]) as terminal:
        terminal.wait_for("undo")
        terminal.send("F:note Fu [/]\r\r\r23\r\x1b[B17\r")
        terminal.wait_for("17 miss")
    slowly = Driver.example().press("F").command("note Fu [/]").press("enter enter 2 3 enter down 1 7 enter")
    with closing(Session.open(path, write=False)) as saved:
        assert saved.log() == slowly.page.session.log()

    with Terminal([*STARCOMBAT, "open"]) as terminal:
        terminal.wait_for("Where you left off")
        terminal.wait_for("Note: Fu [/]")
        terminal.send("u")
        terminal.wait_for("17 miss")
        terminal.send("qq")
        assert terminal.wait_for_exit() == 0


def test_the_home_screen_loads_no_rules():
    code = "import sys, starcombat_tui.ui.app as app; app.open_pages().draw(80, 24); print('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "False\n"
