"""Playing a fight again from a roll that has changed.

The commands since then are given again, and every total whose roll still exists is kept. If the change opens a roll
that nobody has made, the replay waits there. The state remembers which steps are left, and they follow the answer.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Generic, NamedTuple

from starcombat_tui.engine.commands import join
from starcombat_tui.engine.held_lists import RunsOut
from starcombat_tui.engine.list_commands import LIST_COMMANDS
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.play import Library, Moment
from starcombat_tui.engine.prompts import APP_ROLLS, OpenRoll, Pause, is_due
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.engine.ruleset import P, RuleSet
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import counted

REMARK = "remark"
"""What is stored as the command of a step that only tells of a replay."""

_ANSWERS = ("answer", "decline", "finish", "rolled", "forget")
_OUTCOMES = ("event", "harm", "minor")
_MOST_CHANGES = 12


class Past(NamedTuple):
    id: int
    command: Sequence[str]
    before: Moment
    after: Moment
    entries: Sequence[LogEntry]


class Replay(Generic[P]):
    def __init__(
        self,
        rules: RuleSet[P],
        head: int,
        play: P,
        left: Sequence[Past],
        load: Callable[[int], P],
        library: Library,
    ) -> None:
        """`left` are the steps that an earlier replay has yet to give."""
        self.rules, self.play, self._load, self._library = rules, play, load, library
        self.parent = head
        self.steps: list[tuple[P, Sequence[str]]] = []
        """The new line, from the parent on."""
        self.kept: dict[tuple[int, str], Roll] = {}
        self._left: list[Past] = []
        self._put_first(left)

    def branch(self, parent: int, since: Sequence[Past]) -> None:
        self.parent, self.play = parent, self._load(parent)
        self._put_first(since)

    def _put_first(self, steps: Sequence[Past]) -> None:
        self._left[:0] = steps
        self.kept |= {(each.round, each.roll.key): each.roll for step in steps for each in step.entries if each.roll}

    def give(self, words: Sequence[str], *, sure: bool = True) -> None:
        self.play = self.rules.apply(self.play, words, sure=sure, library=self._library, kept=self.kept)
        self.steps.append((self.play, words))

    def can_go_on(self) -> bool:
        return self._catch_up(self._left[0].before) or self.play.over

    def run(self, heading: str) -> None:
        """Go as far as can be gone, and end with a step that tells what has changed."""
        self.play = self._copy()
        self.play.unreplayed = ()
        given: list[Past] = []
        refused: list[Past] = []
        while self._left and self._catch_up(self._left[0].before):
            given.append(step := self._left.pop(0))
            if not self._give_again(step):
                refused.append(step)
        if given and not self._left:
            self._catch_up(given[-1].after)
        if self.play.over:
            refused, given, self._left = refused + self._left, given + self._left, []

        remark = self._remark(heading)
        for text in self._changes(given):
            remark.log(text, "gm", secret=True)
        for step in refused:
            if step.command[0] not in (*_ANSWERS, REMARK):
                remark.log(f"Not given again, as it no longer fits: {join(step.command)}.", "warning", secret=True)
        if self._left:
            text = f"That opens a new roll. Once it is answered, {counted(len(self._left), 'later step')} will follow."
            remark.log(text, "warning", secret=True)
        remark.unreplayed = tuple(step.id for step in self._left)

    def _copy(self) -> P:
        copy: P = self.rules.thaw(self.play.freeze())
        copy.prompts = list(self.play.prompts)
        return copy

    def _remark(self, text: str) -> P:
        remark = self._copy()
        remark.log(text, "gm", secret=True)
        self.steps.append((remark, [REMARK]))
        return remark

    def _give_again(self, step: Past) -> bool:
        name = step.command[0]
        if name == REMARK:
            self._remark(step.entries[0].text)
            return True
        # An answer belongs to its moment. What it gave is among the kept totals.
        passed = self.play.round > step.before[0] if name in ("finish", "rolled") else self.play.moment > step.before
        return (name in _ANSWERS and passed) or self._try(step.command)

    def _catch_up(self, moment: Moment) -> bool:
        """Pass the screens that the change has added. False if something new must be answered first."""
        while self.play.moment < moment:
            known = (
                ["answer", prompt.key, prompt.default if isinstance(prompt, Pause) else self._kept_answer(prompt.key)]
                for prompt in filter(is_due, self.play.prompts)
                if isinstance(prompt, Pause)
                or (isinstance(prompt, OpenRoll) and (self.play.round, prompt.key) in self.kept)
            )
            words = next(known, None)
            if words is None or not self._try(words):
                return False
        return True

    def _kept_answer(self, key: str) -> str:
        roll = self.kept[self.play.round, key]
        return roll.said or APP_ROLLS

    def _try(self, words: Sequence[str]) -> bool:
        try:
            self.give(words)
        except Refusal as refusal:
            # Passing over either would let a mending take a side off its list.
            if isinstance(refusal, RunsOut) or words[0] in LIST_COMMANDS:
                raise
            return False
        return True

    def _changes(self, given: Sequence[Past]) -> list[str]:
        old = [entry for step in given for entry in step.entries]
        new = [entry for play, _ in self.steps for entry in play.entries]
        before, after = Counter(_outcomes(old)), Counter(_outcomes(new))
        is_waiting = self._left or (given and self.play.waiting and self.play.moment < given[-1].after)
        pending = Counter(_not_reached(old, new) if is_waiting else ()) & (before - after)
        changes = [f"Now: {text}" for text in after - before]
        changes += [f"No longer: {text}" for text in before - after - pending]
        changes += [f"Open again: {text}" for text in pending]
        if len(changes) > _MOST_CHANGES:
            changes[_MOST_CHANGES:] = [f"And {counted(len(changes) - _MOST_CHANGES, 'more change')}."]
        return changes or ["No outcome changes so far." if is_waiting else "No outcome changes."]


def _outcomes(entries: Sequence[LogEntry]) -> list[str]:
    return [entry.text for entry in entries if entry.tone in _OUTCOMES]


def _not_reached(old: Sequence[LogEntry], new: Sequence[LogEntry]) -> list[str]:
    """The old outcomes beyond where a replay waits: past the last roll that both lines have, and its results."""
    made = {(each.round, each.roll.key): place for place, each in enumerate(new) if each.roll}
    for place, entry in reversed(list(enumerate(old))):
        if entry.roll and (again := made.get((entry.round, entry.roll.key))) is not None:
            direct = list(takewhile(lambda each: not each.roll, old[place + 1 :]))
            return _outcomes(old[place + 1 :])[min(len(_outcomes(direct)), len(_outcomes(new[again + 1 :]))) :]
    return _outcomes(old)
