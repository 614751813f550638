"""Time keys in the real program, beside the barest Textual app: python -m tests.benchmarks.keys

A key's time runs from writing it to the terminal until the last byte of its repaint.
"""

import os
import sys
import tempfile
import time
from statistics import median

from tests.terminal import STARCOMBAT, Terminal

PASSES = 5
PRESSES = 24
QUIET = 0.06
DOWN = "\x1b[B"
BARE = [sys.executable, "-m", "tests.benchmarks.bare"], "", ["x"]
FIGHT = [*STARCOMBAT, "new", "tie-ambush", "--seed", "2"]

# Each has its command, the keys that lead to its screen, and the keys that are timed in turn.
WORK = {
    "Bare Textual app": BARE,
    "Move the cursor": (FIGHT, "\r\r", [DOWN]),
    "Give an order, saving included": (FIGHT, "", ["f", "c"]),
    "Roll and undo, saving included": (FIGHT, "\r\r", ["r", "u"]),
    "Change of segment": (FIGHT, "", ["\r", "\r", "u", "u"]),
}


def repaints(command, lead, keys, size):
    with Terminal(command, size) as terminal:
        terminal.wait_for("help")
        terminal.send(lead)
        while terminal.read(1):
            pass
        for press in range(PRESSES):
            sent = time.perf_counter()
            terminal.send(keys[press % len(keys)])
            done = terminal.read(5)
            while later := terminal.read(QUIET):
                done = later
            yield done - sent


def main():
    for size in ((80, 24), (120, 40)):
        times = {name: [] for name in WORK}
        for _ in range(PASSES):
            for name, work in WORK.items():
                times[name] += repaints(*work, size)
        bare = median(times["Bare Textual app"])
        print(f"{size[0]}×{size[1]}")
        for name, found in times.items():
            print(f"  {name:<34}{median(found) * 1000:6.1f} ms{median(found) / bare:6.1f}×")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["STARCOMBAT_HOME"] = home
        main()
