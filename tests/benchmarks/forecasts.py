"""A forecast's fights a second, in this checkout and in another."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from starcombat_tui.library.locations import scenario_file
from tests.benchmarks.timing import Result

CHECKOUT = Path(__file__).resolve().parents[2]
FIGHTS_A_TURN = {"tie-ambush": 20, "fleet-action": 1}
TURNS = 20
"""In each pass. They are short, since a machine's speed drifts even by the CPU's clock."""


@contextmanager
def player(example, checkout, *flown):
    """A function from seeds to the CPU seconds that the checkout takes to play them."""
    command = [sys.executable, Path(__file__).with_name("playing.py"), scenario_file(example), *flown]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(checkout)}, **pipes) as process:
        package = process.stdout.readline().strip()
        assert Path(package).parent == checkout, f"the Starcombat in {checkout} was not the one that started"

        def seconds(seeds):
            print(*seeds, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield seconds


def rates(ways, example, turns):
    size = FIGHTS_A_TURN[example]
    with ExitStack() as stack:
        players = [stack.enter_context(player(example, *way)) for way in ways]
        times = [[seconds(range(turn * size, (turn + 1) * size)) for seconds in players] for turn in range(turns)]
    return [turns * size / sum(own) for own in zip(*times, strict=True)]


def fights_a_second(bench):
    for example in FIGHTS_A_TURN:
        ways = [(CHECKOUT,), (CHECKOUT, "players"), (CHECKOUT, "players", "enemies")]
        plain, aces, everyone, *other = rates(
            ways + [(bench.other,)] * bool(bench.other), example, bench.passes * TURNS
        )
        work = f"Fights a second on one core: {example}"
        if other:
            yield Result(work, plain, *other, 2, "/s", at_least=True)
        else:
            yield f"{work:<46}{plain:7.1f} /s  (--against FOLDER compares another checkout)"
        yield Result("  a fight with the players flown as aces", 1000 / aces, 1000 / plain, 1.5, "ms")
        yield Result("  and with the Empire as patrols", 1000 / everyone, 1000 / plain, 1.5, "ms")
