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
def player(checkout, example):
    """A function from seeds to the CPU seconds that the checkout takes to play them."""
    command = [sys.executable, Path(__file__).with_name("playing.py"), scenario_file(example)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(checkout)}, **pipes) as process:
        package = process.stdout.readline().strip()
        assert Path(package).parent == checkout, f"the Starcombat in {checkout} was not the one that started"

        def seconds(seeds):
            print(*seeds, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield seconds


def rates(checkouts, example, turns):
    size = FIGHTS_A_TURN[example]
    with ExitStack() as stack:
        players = [stack.enter_context(player(checkout, example)) for checkout in checkouts]
        times = [[seconds(range(turn * size, (turn + 1) * size)) for seconds in players] for turn in range(turns)]
    return [turns * size / sum(own) for own in zip(*times, strict=True)]


def fights_a_second(bench):
    for example in FIGHTS_A_TURN:
        work = f"Fights a second on one core: {example}"
        ours, *other = rates([CHECKOUT, bench.other] if bench.other else [CHECKOUT], example, bench.passes * TURNS)
        if other:
            yield Result(work, ours, *other, 2, "/s", at_least=True)
        else:
            yield f"{work:<46}{ours:7.1f} /s  (--against FOLDER compares another checkout)"
