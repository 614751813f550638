"""A forecast: the real engine plays a fight many times, on every core."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import zlib
from contextlib import redirect_stderr, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from starcombat_tui.engine.account import Ending
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.registry import rule_set
from starcombat_tui.session.tally import Tally

USUAL_FIGHTS = 500
MOST_FIGHTS = 1_000_000
MOST_ROUNDS = 50


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Forecast:
    """Runs in worker processes from the moment that it is made. `collect` never has to wait for them."""

    def __init__(self, rules: RuleSet[Any], play: Play[Any], fights: int, seed: int, workers: int | None = None):
        if rules.no_forecast:
            raise Refusal(rules.no_forecast)
        account = rules.account(play)
        sides = list(dict.fromkeys(ship.side for ship in account.ships))
        self.tally = Tally(sides, any(ship.player for ship in account.ships), account.ship_word, account.round_word)
        self.fights = fights
        # Small, so that starting a worker does not wait for it to be read.
        state = zlib.compress(pickle.dumps(play.freeze()))
        workers = min(fights, workers or cores())
        context = multiprocessing.get_context("spawn")
        # Not Connection, since on Windows they are of another class.
        self._pipes: list[Any] = []
        self._workers = []
        for first in range(workers):
            inbox, outbox = context.Pipe(duplex=False)
            worker = context.Process(
                target=_work, args=(rules.name, state, seed, range(first, fights, workers), outbox), daemon=True
            )
            # The first spawn hands its helper our standard error, which the app has swapped for one with no file.
            with redirect_stderr(sys.__stderr__):
                worker.start()
            outbox.close()
            self._pipes.append(inbox)
            self._workers.append(worker)

    @property
    def running(self) -> bool:
        return bool(self._pipes)

    def collect(self, patience: float = 0) -> None:
        ready = wait(self._pipes, patience) if self._pipes else []
        for pipe in [each for each in self._pipes if each in ready]:
            try:
                while pipe.poll():
                    self.tally.add(Ending(*pipe.recv()))
            except (EOFError, OSError):
                self._pipes.remove(pipe)
                pipe.close()
                if not self._pipes and self.tally.fights < self.fights:
                    raise Refusal(f"A worker stopped, so the forecast has only {self.tally.fights} fights.") from None

    def cancel(self) -> None:
        for worker in self._workers:
            worker.kill()
            worker.join()
        while self._pipes:
            self._pipes.pop().close()


def _work(rules_name: str, state: bytes, seed: int, numbers: range, outbox: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)
    rules, start = rule_set(rules_name), pickle.loads(zlib.decompress(state))
    with suppress(BrokenPipeError):
        for number in numbers:
            play = rules.thaw(start)
            play.seed = seed * MOST_FIGHTS + number
            outbox.send(tuple(rules.play_out(play, MOST_ROUNDS)))


def _end_with_parent() -> None:
    """A worker would otherwise outlive an app that is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
