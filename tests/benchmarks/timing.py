"""The stopwatches. Whatever is compared takes turns, so that a busy machine slows all alike."""

import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.terminal import Terminal

BARE = [sys.executable, Path(__file__).with_name("bare.py")]
LAUNCHES, PRESSES = 3, 24
"""In each pass."""
QUIET = 0.05


class Result(NamedTuple):
    work: str
    measured: float
    against: float
    target: float
    unit: str = "ms"
    at_least: bool = False

    def __str__(self):
        ratio = self.measured / self.against
        met = ratio >= self.target if self.at_least else ratio <= self.target
        figures = "".join(
            f"{each:7.{1 if self.unit != '×' else 2}f} {self.unit:<2}" for each in (self.measured, self.against)
        )
        target = f"{'≥' if self.at_least else '≤'} {self.target:g}"
        return f"{self.work:<46}{figures}{ratio:8.2f}  {target:<7}{'met' if met else 'MISSED'}"


class Keys(NamedTuple):
    command: Sequence
    timed: Sequence[str]
    """Pressed in turn."""
    lead: Sequence[str] = ()
    """Those that lead to the screen."""
    back: Sequence[str] = ()
    """Pressed after each, and not timed."""
    presses: int = PRESSES
    env: dict | None = None


BARE_KEY = Keys(BARE, ["x"])


def until(terminal, words):
    """When the words were written. The screen is not parsed, which would add to the time."""
    start = len(terminal.output)
    while arrived := terminal.read(60):
        if words.encode() in terminal.output[start:]:
            return arrived
    raise AssertionError(f"never saw {words!r} in:\n{terminal.text}")


def repaint(terminal, key):
    """Milliseconds from a key to the last byte of its repaint."""
    sent = time.perf_counter()
    terminal.press(key)
    first = terminal.read(60)
    assert first, f"{key} changed nothing in:\n{terminal.text}"
    return ((terminal.settle(QUIET) or first) - sent) * 1000


@dataclass(frozen=True)
class Bench:
    folder: Path
    passes: int
    size: tuple[int, int]
    other: Path | None = None
    """A checkout to compare with this one."""

    def medians(self, measure, works, turns=1):
        """`measure` yields figures for one work."""
        found = [[] for _ in works]
        for _ in range(self.passes * turns):
            for figures, work in zip(found, works, strict=True):
                figures += measure(work)
        return [median(figures) for figures in found]

    def launch(self, command, env=None):
        with Terminal(command, self.size, env) as terminal:
            yield (until(terminal, "help") - terminal.started) * 1000

    def launches(self, *commands):
        return self.medians(self.launch, commands, LAUNCHES)

    def ready(self, keys):
        terminal = Terminal(keys.command, self.size, keys.env)
        until(terminal, "help")
        terminal.press(*keys.lead)
        terminal.settle(0.7)
        return terminal

    def pressed(self, terminal, keys):
        for press in range(keys.presses):
            yield repaint(terminal, keys.timed[press % len(keys.timed)])
            for key in keys.back:
                repaint(terminal, key)

    def keys(self, *works):
        def measure(keys):
            with self.ready(keys) as terminal:
                yield from self.pressed(terminal, keys)

        return self.medians(measure, works)

    def memory(self, *works):
        """Resident megabytes, once the keys have been pressed."""

        def measure(keys):
            with self.ready(keys) as terminal:
                for key in keys.timed:
                    repaint(terminal, key)
                yield resident(terminal.process.pid)

        return self.medians(measure, works)


def resident(pid):
    status = Path(f"/proc/{pid}/status")
    if status.exists():
        return int(status.read_text(encoding="utf-8").partition("VmRSS:")[2].split()[0]) / 1024
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024
