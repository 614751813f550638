"""A forecast: the real engine plays a fight many times, on every core."""

import multiprocessing
import os
import pickle
import threading
import zlib
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from starcombat_tui.engine.account import Ending
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.registry import rule_set
from starcombat_tui.session.tally import Tally
from starcombat_tui.session.workers import start_worker

USUAL_FIGHTS = 500
MOST_FIGHTS = 1_000_000
MOST_ROUNDS = 50


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Forecast:
    """Runs in worker processes from the moment that it is made. `collect` never has to wait for them."""

    def __init__(
        self,
        rules: RuleSet[Any],
        plays: Sequence[Play[Any]],
        fights: int,
        seed: int,
        workers: int | None = None,
        *,
        as_ordered: bool = False,
    ) -> None:
        """So many fights from each of the plays, which take turns, so that all have a first answer soon."""
        if rules.no_forecast:
            raise Refusal(rules.no_forecast)
        self.tallies = [_tally(rules, play) for play in plays]
        self.tally, self.fights = self.tallies[0], fights
        copies = [rules.thaw(play.freeze()) for play in plays]
        for each in [] if as_ordered else copies:
            rules.take_the_players_seats(each)
        # Small, so that starting a worker does not wait for it to be read.
        state = zlib.compress(pickle.dumps([each.freeze() for each in copies]))
        workers = min(fights, workers or cores())
        # Not Connection, since on Windows they are of another class.
        self._pipes: list[Any] = []
        self._workers = []
        for first in range(workers):
            inbox, outbox = multiprocessing.Pipe(duplex=False)
            self._workers.append(start_worker(_work, rules.name, state, seed, range(first, fights, workers), outbox))
            outbox.close()
            self._pipes.append(inbox)

    @property
    def running(self) -> bool:
        return bool(self._pipes)

    @property
    def played(self) -> int:
        """From every one of the plays."""
        return self.tallies[-1].fights

    def collect(self, patience: float = 0) -> None:
        ready = wait(self._pipes, patience) if self._pipes else []
        for pipe in [each for each in self._pipes if each in ready]:
            try:
                while pipe.poll():
                    which, *ending = pipe.recv()
                    self.tallies[which].add(Ending(*ending))
            except (EOFError, OSError):
                self._pipes.remove(pipe)
                pipe.close()
                if not self._pipes and self.played < self.fights:
                    raise Refusal(f"A worker stopped, so the forecast has only {self.played} fights.") from None

    def cancel(self) -> None:
        for worker in self._workers:
            worker.kill()
            worker.join()
        while self._pipes:
            self._pipes.pop().close()


def _tally(rules: RuleSet[Any], play: Play[Any]) -> Tally:
    account = rules.account(play)
    sides = list(dict.fromkeys(ship.side for ship in account.ships))
    has_players = any(ship.player for ship in account.ships)
    return Tally(sides, has_players, account.ship_word, account.round_word, rules.expects_losses)


def _work(rules_name: str, state: bytes, seed: int, numbers: range, outbox: Connection) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(10)
    rules, starts = rule_set(rules_name), pickle.loads(zlib.decompress(state))
    with suppress(BrokenPipeError):
        for number, (which, start) in ((number, each) for number in numbers for each in enumerate(starts)):
            play = rules.thaw(start)
            play.seed = seed * MOST_FIGHTS + number
            outbox.send((which, *rules.play_out(play, MOST_ROUNDS)))


def _end_with_parent() -> None:
    """A worker would otherwise outlive an app that is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
