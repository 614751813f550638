"""Typing and the mouse, as raw bytes to the real program."""

import pytest

from starcombat_tui.library.ships import library_ship

pytest.importorskip("termios")
from tests.terminal import STARCOMBAT, Terminal

MOUSE_ON, MOUSE_OFF = b"\x1b[?1000h", b"\x1b[?1000l"


def click(x, y):
    return f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m"


def test_a_burst_across_the_fields_of_a_form_arrives_whole():
    words = " ".join(f"word{number}" for number in range(60))
    with Terminal(STARCOMBAT) as terminal:
        terminal.wait_for("help")
        terminal.send(
            "sn"
            # A word jump, and typing that is undone.
            "Burst 宇 Boat\x1b[1;5Dq\x1aOld "
            "\t\t2D\t\t1D\t3D+1"
            + "\x1b[A" * 6
            + f"{words}\nsecond line\x1b[1;6Drow\x1b[200~\rthird\rfourth\rfifth\x1b[201~\r"
        )
        terminal.wait_for("Saved in")
    ship = library_ship("Burst 宇 Old Boat")
    assert (str(ship.speed), str(ship.maneuverability), str(ship.hull)) == ("2D", "1D", "3D+1")
    assert ship.notes == f"{words}\nsecond row\nthird\nfourth\nfifth"


def test_the_terminals_cursor_is_at_the_caret():
    with Terminal(STARCOMBAT) as terminal:
        terminal.wait_for("help")
        terminal.send("o宇宙 ab\x1b[D")
        terminal.wait_for(" ab")
        terminal.settle(0.5)
        row = next(y for y, line in enumerate(terminal.text.splitlines()) if "›" in line)
        assert (terminal._screen.cursor.x, terminal._screen.cursor.y) == (3 + 4 + 2, row)


def test_clicks_and_the_wheel_keep_their_place_among_keys():
    with Terminal(STARCOMBAT) as terminal:
        terminal.wait_for("help")
        ships = terminal.text.splitlines()[-1].index("s ships")
        terminal.send(click(ships, 23) + click(8, 5) + "\x1b[<65;9;9M" * 3 + "\x1b[<35;9;9M\x1b[A")
        terminal.wait_for("· 6 of")
        terminal.press("ctrl+q")
        assert terminal.wait_for_exit() == 0
        assert terminal.output.rfind(MOUSE_OFF) > terminal.output.rfind(MOUSE_ON) > 0


def test_with_the_mouse_off_the_terminal_keeps_it(home):
    home.mkdir(exist_ok=True)
    (home / "config.yaml").write_text("mouse: false\n", encoding="utf-8")
    with Terminal(STARCOMBAT) as terminal:
        terminal.wait_for("help")
        assert MOUSE_ON not in terminal.output
