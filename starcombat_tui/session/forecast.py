"""A forecast: the real engine plays a fight many times, on every core."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import zlib
from collections import Counter
from contextlib import redirect_stderr, suppress
from dataclasses import dataclass, field
from math import sqrt
from multiprocessing.connection import Connection, wait
from typing import Any

from starcombat_tui.engine.account import Ending
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import rule_set

USUAL_FIGHTS = 500
MOST_FIGHTS = 1_000_000
MOST_ROUNDS = 50


@dataclass
class Tally:
    """Counts only, so the order in which the workers report makes no difference."""

    sides: list[str]
    has_players: bool
    ship_word: str = "ship"
    round_word: str = "round"
    fights: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    undecided: int = 0
    ships_lost: int = 0
    lengths: Counter[int] = field(default_factory=Counter)

    def add(self, ending: Ending) -> None:
        self.fights += 1
        self.wins.update(ending.winners)
        self.undecided += not ending.winners
        self.ships_lost += ending.players_lost_a_ship
        self.lengths[ending.rounds] += 1

    def share(self, count: int) -> float:
        return count / self.fights if self.fights else 0.0

    def margin(self, count: int) -> float:
        """How far the truth may be, 19 times in 20. Wilson's interval, which is honest near 0% and 100%."""
        if not self.fights:
            return 1.0
        z2, share = 1.96**2 / self.fights, self.share(count)
        centre = (share + z2 / 2) / (1 + z2)
        return abs(centre - share) + sqrt(z2 * share * (1 - share) + z2 * z2 / 4) / (1 + z2)

    def chances(self) -> list[tuple[str, int]]:
        rows = [(f"Win for {side}", self.wins[side]) for side in self.sides] + [("Undecided", self.undecided)]
        return rows + ([(f"Players lose a {self.ship_word}", self.ships_lost)] if self.has_players else [])

    def histogram(self, most_bars: int) -> list[tuple[str, int]]:
        """The fights' lengths in rounds, in as few equal bands as fit."""
        first, last = min(self.lengths, default=1), max(self.lengths, default=0)
        step = max(1, -((first - last - 1) // max(1, most_bars)))
        bands = [range(low, min(last, low + step - 1) + 1) for low in range(first, last + 1, step)]
        return [
            (f"{band[0]}–{band[-1]}" if len(band) > 1 else str(band[0]), sum(self.lengths[each] for each in band))
            for band in bands
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "fights": self.fights,
            "wins": {side: self.share(self.wins[side]) for side in self.sides},
            "undecided": self.share(self.undecided),
            "margins": {side: self.margin(self.wins[side]) for side in self.sides},
            "players_lose_a_ship": self.share(self.ships_lost),
            "rounds": {str(length): self.share(self.lengths[length]) for length in sorted(self.lengths)},
        }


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
