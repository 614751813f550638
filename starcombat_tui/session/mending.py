"""Changing a roll that has been made.

The fight branches just before the roll, and the commands since then are given again. Every total whose roll still
exists is kept. If the change opens a roll that nobody has made, the replay stops there and the later totals wait.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from starcombat_tui.dice.seeded import faces
from starcombat_tui.engine.commands import Command, command, join
from starcombat_tui.engine.log import Entry
from starcombat_tui.engine.play import Library, Moment, Play
from starcombat_tui.engine.prompts import YES, Pause
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.engine.table import Called
from starcombat_tui.refusal import Query, Refusal, pick, whole_number
from starcombat_tui.words import counted, listed

_VERDICTS = {"hit": True, "success": True, "miss": False, "failure": False}
_OUTCOMES = ("event", "harm", "minor")
_MOST_CHANGES = 12


class Past(NamedTuple):
    id: int
    command: Sequence[str]
    moment: Moment
    """Where the fight stood after it."""
    entries: Sequence[Entry]


class Made(NamedTuple):
    """A roll in the log, and the place of its step in the history."""

    place: int
    round: int
    roll: Roll


def made_rolls(history: Sequence[Past]) -> list[Made]:
    """In order. A roll's number is its place in this list, from 1."""
    return [
        Made(place, entry.round, entry.roll)
        for place, step in enumerate(history)
        for entry in step.entries
        if entry.roll
    ]


@dataclass
class Bench:
    """What a mending works with, and the new line of steps that it leaves."""

    rules: RuleSet[Any]
    play: Play[Any]
    history: Sequence[Past]
    load: Callable[[int], Play[Any]]
    library: Library
    sure: bool
    parent: int = 0
    steps: list[tuple[Play[Any], Sequence[str]]] = field(default_factory=list)

    def find(self, words: Sequence[str]) -> Made:
        """A roll by its number in the log, or the latest of a ship's by its kind."""
        rolls = made_rolls(self.history)
        if not rolls:
            raise Refusal("No roll has been made yet.")
        if len(words) == 1:
            return rolls[whole_number(words[0], "A roll's number in the log", 1, len(rolls)) - 1]
        if len(words) != 2:
            raise Refusal("Name the roll by its number in the log, or by its ship and kind, like: falcon.luke gunnery")
        ships, crew, label = self.play.subject(words[0])
        kind = pick(words[1], self.rules.kinds, "a kind of roll")
        for made in reversed(rolls):
            if made.roll.kind == kind and made.roll.ship in ships and crew in (None, made.roll.crew):
                return made
        raise Refusal(f"{label} has made no {kind} roll. To give a total ahead of its roll, use rolled.")


@command("mend", "ROLL… TOTAL")
def mend(bench: Bench, *words: str) -> None:
    """Correct a total, and keep what was entered since. ROLL is its number in the log, or SHIP[.CREW] KIND."""
    made = bench.find(words[:-1])
    possible = bench.rules.kinds.get(made.roll.kind, range(10_000))
    total = whole_number(words[-1], "The total", possible[0], possible[-1])
    if not bench.sure and (doubt := bench.play.doubt(made.roll, total)):
        raise Query(doubt)
    _replay(bench, made, replace(made.roll, total=total, faces=None, verdict=None), f"mended from {made.roll.total}")


@command("reroll", "ROLL…")
def reroll(bench: Bench, *words: str) -> None:
    """Have the app roll it again. For a player's own second roll, use mend."""
    made = bench.find(words)
    roll = made.roll
    shown = faces(bench.play.seed, f"{made.round}/{roll.key}/again/{len(roll.changes)}", roll.pool.dice)
    again = replace(roll, total=sum(shown) + roll.pool.pips, faces=shown, verdict=None)
    _replay(bench, made, again, f"re-rolled from {roll.total}")


@command("overrule", "ROLL… hit|miss")
def overrule(bench: Bench, *words: str) -> None:
    """Make a roll succeed or fail, whatever its total."""
    made = bench.find(words[:-1])
    verdict = _VERDICTS[pick(words[-1], _VERDICTS, "a verdict")]
    if made.roll.difficulty is None:
        raise Refusal(f"A {made.roll.kind} roll meets another, so it has no hit or miss. Mend its total instead.")
    _replay(bench, made, replace(made.roll, verdict=verdict), f"ruled a {'success' if verdict else 'failure'}")


_ALL: list[Command[Bench]] = [mend, reroll, overrule]
COMMANDS = {each.name: each for each in _ALL}


def _replay(bench: Bench, made: Made, roll: Roll, change: str) -> None:
    if not made.place:
        raise Refusal("That roll was part of setting up, and cannot be changed.")
    since = bench.history[made.place :]
    kept = {(each.round, each.roll.key): each.roll for each in made_rolls(since)}
    kept[made.round, roll.key] = replace(roll, changes=(*roll.changes, change))
    bench.parent = bench.history[made.place - 1].id
    replay = _Replay(bench, bench.load(bench.parent), kept)
    for earlier, step in zip(bench.history[made.place - 1 :], since, strict=False):
        replay.give(step, earlier.moment)
    replay.catch_up(since[-1].moment)

    play = replay.marker()
    play.log(f"{roll.who}: {roll.what}, is now {roll.total}, {change}.", "gm", secret=True)
    for text in _changes(since, bench.steps):
        play.log(text, "gm", secret=True)
    if waiting := replay.unused_totals():
        play.called += waiting
        play.log(
            f"The fight is back at a new roll, with {counted(len(waiting), 'later total')} kept.",
            "warning",
            secret=True,
        )
    if replay.dropped:
        play.log(f"Not given again: {listed(replay.dropped, most=6)}.", "warning", secret=True)
    bench.rules.settle(play)
    bench.steps.append((play, ["mend"]))


class _Replay:
    def __init__(self, bench: Bench, play: Play[Any], kept: dict[tuple[int, str], Roll]) -> None:
        self.bench, self.play, self.kept = bench, play, kept
        self.dropped: list[str] = []
        self.behind = False
        """A new roll or the fight's end has stopped the replay."""

    def marker(self) -> Play[Any]:
        """A step that changes nothing, to carry a line of the log."""
        play: Play[Any] = self.bench.rules.thaw(self.play.freeze())
        play.prompts, play.sure = list(self.play.prompts), True
        return play

    def give(self, step: Past, given_at: Moment) -> None:
        name = step.command[0]
        if name == "mend":
            play = self.marker()
            play.entries.append(step.entries[0])
            self._add(play, step.command)
            return
        self.catch_up(given_at)
        # Answers belong to their moment; what they gave is in the kept totals.
        answers = name in ("answer", "decline", "finish", "rolled", "forget")
        passed = self.play.round > given_at[0] if name in ("finish", "rolled") else self.play.moment > given_at
        if answers and (self.behind or passed):
            return
        if (self.behind and name != "note") or not self._apply(step.command):
            self.dropped += [] if answers else [join(step.command)]

    def catch_up(self, moment: Moment) -> None:
        """Pass the screens that the change has added."""
        while self.play.moment < moment and not self.behind:
            paused = any(isinstance(prompt, Pause) for prompt in self.play.prompts)
            self.behind = not (paused and self._apply(["answer", "pause", YES]))

    def unused_totals(self) -> list[Called]:
        if not self.behind or self.play.over:
            return []
        made = {(entry.round, entry.roll.key) for play, _ in self.bench.steps for entry in play.entries if entry.roll}
        made |= {(each.round or self.play.round, each.key or "") for each in self.play.called}
        return [
            Called.of(roll, roll.result, sure=True, round=number)
            for (number, key), roll in self.kept.items()
            if (number, key) not in made and number >= self.play.round and (roll.faces is None or roll.changes)
        ]

    def _apply(self, words: Sequence[str]) -> bool:
        try:
            play = self.bench.rules.apply(self.play, words, sure=True, library=self.bench.library, kept=self.kept)
        except Refusal:
            return False
        self._add(play, words)
        return True

    def _add(self, play: Play[Any], words: Sequence[str]) -> None:
        self.play = play
        self.bench.steps.append((play, words))


def _changes(old: Sequence[Past], new: Sequence[tuple[Play[Any], Sequence[str]]]) -> list[str]:
    before = Counter(entry.text for step in old for entry in step.entries if entry.tone in _OUTCOMES)
    after = Counter(entry.text for play, _ in new for entry in play.entries if entry.tone in _OUTCOMES)
    changes = [f"Now: {text}" for text in after - before] + [f"No longer: {text}" for text in before - after]
    more = len(changes) - _MOST_CHANGES
    return changes[:_MOST_CHANGES] + [f"And {counted(more, 'more change')}."] * (more > 0) or ["No outcome changes."]
