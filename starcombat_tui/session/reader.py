"""Turning an encounter's stored steps back into play. Whatever makes no sense in them is damage, never a fault."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Generic

from pydantic import ValidationError

from starcombat_tui.engine.codec import NewerVersion, load_entries, sheet_reader
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.ruleset import P, RuleSet
from starcombat_tui.refusal import Refusal
from starcombat_tui.session.replay import REMARK, Past
from starcombat_tui.storage.database import Damaged
from starcombat_tui.storage.encounter import Encounter
from starcombat_tui.storage.rows import Step, require_modest_numbers

_RECENT_STEPS, _RECENT_ENTRIES = 60, 400

_STEPS_AT_HAND = 4

Recent = list[tuple[int, Sequence[LogEntry]]]
"""The last steps with their log entries, the oldest first."""


class StepReader(Generic[P]):
    def __init__(self, rules: RuleSet[P], encounter: Encounter) -> None:
        self._rules = rules
        self._encounter = encounter
        self._sheets = sheet_reader(encounter.sheet)
        self._at_hand: dict[int, P] = {}

    def remember(self, number: int, play: P) -> None:
        """Most undos go back a step or two, and need not read them again."""
        self._at_hand.pop(number, None)
        self._at_hand[number] = play
        if len(self._at_hand) > _STEPS_AT_HAND:
            del self._at_hand[next(iter(self._at_hand))]

    def play(self, number: int) -> P:
        play = self._at_hand.get(number) or self._read(number)
        self.remember(number, play)
        return play

    def _read(self, number: int) -> P:
        version, state = self._encounter.state(number)
        with self._making_sense():
            frozen = self._rules.codec.load(state, version, self._sheets)
            require_modest_numbers(state, self._rules.thaw(frozen).seed)
            play: P = self._rules.look(frozen)
        return play

    def proved_play(self, number: int) -> P:
        """A state can have the right shape and still name a ship that is not there. Describing it finds that out."""
        play = self.play(number)
        with self._making_sense():
            self._rules.account(play)
            self._rules.as_json(play, ())
        return play

    def history(self, number: int) -> list[Past]:
        """Every step that led to this one. The journal must agree, or a damaged link would skip some of the log."""
        encounter = self._encounter
        with encounter.reading():
            steps = encounter.history(number)
            journal = encounter.journal()
            done = [(row, head) for row, (action, head) in enumerate(journal, start=1) if action == "do"]
            rows = {before + 1: row for (_, before), (row, _) in pairwise(done)}
            for parent, step in pairwise(each.id for each in steps):
                row = rows.get(step)
                usual = journal[row - 2][1] if row else step - 1
                if parent != usual and not (row and self._branches(row)):
                    raise Damaged(encounter.path, "some of its steps are missing")
        return self.past(steps)

    def _branches(self, row: int) -> bool:
        """Only a step that takes the place of the last, or a mending, starts from further back."""
        mark = self._encounter.mark(row)
        return mark.undo != row - 1 or self._encounter.steps([mark.head])[0].command == [REMARK]

    def past(self, steps: Sequence[Step]) -> list[Past]:
        with self._encounter.reading():
            return [
                Past(each.id, each.command, each.before, each.summary.moment, load_entries(each.entries))
                for each in steps
            ]

    def recent(self, number: int, already_read: Recent) -> Recent:
        known = dict(already_read)
        steps = self._encounter.lineage(number, _RECENT_STEPS)[::-1]
        stored = self._encounter.entries([step for step in steps if step not in known])
        recent: Recent = []
        found = 0
        with self._encounter.reading():
            for step in steps:
                recent.append((step, known[step] if step in known else load_entries(next(stored))))
                found += len(recent[-1][1])
                if found >= _RECENT_ENTRIES:
                    break
        return recent[::-1]

    @contextmanager
    def _making_sense(self) -> Iterator[None]:
        path = self._encounter.path
        with self._encounter.reading():
            try:
                yield
            except NewerVersion as refusal:
                raise Refusal(f"{path}: {refusal}") from None
            except Damaged:
                raise
            except ValidationError as error:
                # Pydantic wraps the refusal of a changed sheet.
                cause = error.errors()[0].get("ctx", {}).get("error")
                raise (cause if isinstance(cause, Damaged) else error) from None
            except Refusal as refusal:
                raise Damaged(path, "a step breaks its rules") from refusal
