import json
import random
import re
import time
from contextlib import closing, suppress
from functools import cache

import pytest

from starcombat_tui.engine.commands import join
from starcombat_tui.library.locations import examples, scenario_file
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from tests.random_play import random_command
from tests.terminal import STARCOMBAT, Terminal
from tests.unbreakable.process import SEED, launch, note, quit_cleanly, run

KILLS = 200
LINES = 40


@cache
def evening(example):
    """Lines to type, with a numbered note after each; and the state at every row of the journal that they make."""
    rng, session = random.Random(example), Session.start(scenario_file(example), SEED)
    lines, states, marks = [], {1: session.play.freeze()}, {}
    while len(lines) < LINES:
        words = rng.choice([["finish", "round"], ["undo"], *[random_command(rng, session)] * 4])
        if not join(words).isprintable():
            continue
        with suppress(Refusal):
            for each in (words, ["note", f"mark-{len(lines)}."]):
                session.do(each)
                states[session.encounter.mark().id] = session.play.freeze()
            marks[len(lines)] = session.encounter.mark().id
            lines.append(f":{join(words)}\r:note mark-{len(lines)}.\r")
    return lines, states, marks


def play_until_killed(terminal, path, lines, rng):
    if rng.random() < 0.2:
        # While the file is being made.
        while not any(path.parent.iterdir()) and not terminal.closed:
            terminal.read(0.0002)
        time.sleep(rng.uniform(0, 0.01))
    else:
        terminal.wait_for("undo")
        *earlier, last = lines[: rng.randint(1, len(lines))]
        for number, line in enumerate(earlier):
            terminal.send(line)
            if number == len(earlier) - 1 or rng.random() < 0.2:
                terminal.wait_for(f"Note: mark-{number}.")
        terminal.send(last)
        # Half are aimed at the middle of a save, which is when SQLite's rollback file is there.
        aimed, end = rng.random() < 0.5, time.perf_counter() + rng.uniform(0, 0.2)
        while time.perf_counter() < end and not (aimed and path.with_name(f"{path.name}-journal").exists()):
            terminal.read(0)
        time.sleep(rng.uniform(0, 0.0005))
    terminal.process.kill()
    terminal.wait_for_exit()


@pytest.mark.slow
def test_killed_at_a_random_moment_it_reopens_with_every_step_that_was_shown(example, long, tmp_path):
    lines, states, marks = evening(example)
    for number in range(-(-KILLS // len(examples())) if long else 1):
        path = tmp_path / str(number) / "fight.starcombat"
        path.parent.mkdir()
        with launch(example, path) as terminal:
            play_until_killed(terminal, path, lines if long else lines[:6], random.Random(f"{example} {number}"))
        if not path.exists():
            assert b"undo" not in terminal.output
            continue
        shown = [marks[int(mark)] for mark in re.findall(rb"Note: mark-(\d+)\.", terminal.output)]
        if long:
            assert json.loads(run("run", path, "--json").stdout)
            with Terminal([*STARCOMBAT, "open", path]) as terminal:
                terminal.wait_for("Where you left off")
        with closing(Session.open(path)) as session:
            row = session.encounter.mark().id
            assert row >= max(shown, default=1)
            assert session.play.freeze() == states[row]
            assert session.encounter.is_sound()
            assert not session.warning


@pytest.mark.slow
def test_a_killed_fight_is_free_to_be_played_on(path):
    with launch("tie-ambush", path) as terminal:
        terminal.wait_for("undo")
        note(terminal, "before")
    with Terminal([*STARCOMBAT, "open"]) as terminal:
        terminal.wait_for("Note: before")
        terminal.press("enter")
        note(terminal, "after")
        quit_cleanly(terminal)
