"""One evening at the table, with the real program in two terminals and keys alone."""

import json
import subprocess

import pytest

pytest.importorskip("termios")
from tests.terminal import STARCOMBAT, Terminal

DOWN, UP, BACK_TAB = "\x1b[B", "\x1b[A", "\x1b[Z"


def call(*arguments):
    return subprocess.run([*STARCOMBAT, *arguments], capture_output=True, encoding="utf-8", check=True).stdout


@pytest.mark.slow
def test_a_whole_evening(home):
    def state():
        (path,) = (home / "encounters").glob("*-v-tie-fighter.starcombat")
        return json.loads(call("run", str(path), "--json"))

    def press(keys, then):
        gm.send(keys)
        gm.wait_for(then)

    with Terminal(STARCOMBAT) as gm:
        gm.wait_for("help")
        press(f"nstock\r\tcKara\t6D\t\t\t5D{BACK_TAB * 4}{DOWN}Dex{DOWN}Zed\t\t\t\t\t6D\trep\r", "Kara, Dex, Z")
        # Every roll is typed, so that the evening goes the same way each time.
        press("eDawn Runner\ro\t\tt\r\t4 tie f\rcus\r\th\r", "PILOTING")
        with Terminal([*STARCOMBAT, "view"]) as players:
            players.wait_for("Dawn Runner")
            press(f"{DOWN}-e{UP}\r\r", "FIRE 1")
            press("10\r13\r", "13 miss")
            players.wait_for("SHORT")
            assert "Customs" not in players.text
            assert "Customs" not in call("export", "Dawn Runner v TIE fighter", "--players")

            press("\rv", "Into the fight: Customs frigate")
            players.wait_for("Customs")
            press(":damage dawn-runner heavy\r", "HEAVY")
            press("M\r16\r", "mended from 13")
            assert [roll["total"] for roll in state()["rolls"]] == [10, 16]
            press(f"{DOWN * 2}-{UP * 2}j\r\r", "FIRE 1")
            press("11\r", "needs 21")
            before = state()
            gm.process.kill()

            with Terminal([*STARCOMBAT, "open"]) as gm:
                gm.wait_for("Where you left off")
                press(" ", "needs 21")
                assert state() == before
                press("7\r\r", "hasty jump")
                press("20\r\r", "The fight is over")
                players.wait_for("escaped")
                assert (state()["ships"]["dawn-runner"]["status"], state()["over"]) == ("escaped", True)

                press("qn", "heavy damage")
                press("\rtie b\r\r", "PILOTING")
                for words in ("HEAVY", "Dawn Runner actions: Kara 0 · Dex 1 · Zed 0"):
                    gm.wait_for(words)
                players.wait_for("TIE bomber")

    first_round, second = (
        call("export", "Dawn Runner v TIE fighter", "--players").split("## Round 1")[1].split("## Round 2")
    )
    assert ("Customs" in first_round, "Customs" in second) == (False, True)


@pytest.mark.slow
def test_forecast_workers_are_spawned_inside_the_app_and_end_when_it_is_killed():
    with Terminal(STARCOMBAT) as gm:
        gm.wait_for("help")
        gm.send("n9 x-w\r9 tie i\r\tF")
        gm.wait_for("Win for")
        gm.process.kill()
        # The terminal closes only once every process that holds it has gone.
        while gm.read(30):
            pass
        assert gm.closed
