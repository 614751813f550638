"""A fight's rules, its file and its present state. Every step is saved before it is returned, if it can be."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from starcombat_tui.engine.codec import dump_entries
from starcombat_tui.engine.commands import join
from starcombat_tui.engine.common_commands import NothingToDo
from starcombat_tui.engine.forms import Form
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.prompts import Pause, is_due
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.library.config import read_config
from starcombat_tui.library.lookup import look_up
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.registry import rule_set
from starcombat_tui.session import mending
from starcombat_tui.session.reader import Recent, StepReader
from starcombat_tui.session.replay import Past, Replay
from starcombat_tui.storage.database import Damaged
from starcombat_tui.storage.encounter import Encounter
from starcombat_tui.storage.rows import Step, Summary
from starcombat_tui.storage.saved import backups_ahead, sound_backups
from starcombat_tui.words import counted

_MOST_STEPS_LOST = 30
_CHECKED_WHOLE = 512 * 1024
"""A file up to this size is checked throughout as it is opened. In a longer one, damage shows when it is read."""

HISTORY_COMMANDS = {
    "undo": ("", "Take back one step."),
    "redo": ("", "Take an undone step again."),
    **{each.name: (each.usage, each.summary) for each in mending.COMMANDS.values()},
}
"""The commands that work on the fight's past, with their usage and summary."""

P = TypeVar("P", bound=Play[Any], default=Play[Any], covariant=True)


FollowUp = Callable[[P], Sequence[str] | None]
"""The next command that is to be given by itself, if there is one."""


class StepResult(NamedTuple):
    """What a command did: new log entries, or for one that writes none, a sentence."""

    entries: Sequence[LogEntry] = ()
    message: str = ""
    replayed: bool = False
    """The entries tell what a mending has changed."""
    undid: bool = False


def fresh_seed() -> int:
    return secrets.randbits(48)


def set_up(scenario_file: Path, seed: int) -> tuple[str, RuleSet[Any], Play[Any]]:
    """A scenario's name, its rules, and the start of its fight."""
    # Reopening a fight reads no YAML, and is quicker without it.
    from starcombat_tui.library.scenarios import scenario_document

    # A fault in the config is its own, and not that of the first ship to be looked up.
    read_config()
    document = scenario_document(scenario_file)
    rules = document.rules()
    scenario: Any = document.read(rules.scenario_form)
    with document.located():
        return scenario.name, rules, started(rules, scenario, seed, scenario_file.parent)


def started(rules: RuleSet[Any], scenario: Form, seed: int, folder: Path | None = None) -> Play[Any]:
    play: Play[Any] = rules.start(scenario, seed, cache(partial(look_up, beside=folder)))
    return play


class Session(Generic[P]):
    play: P

    def __init__(self, rules: RuleSet[P], encounter: Encounter) -> None:
        self.rules = rules
        self.encounter = encounter
        self.name = encounter.about("name")
        self.head = 0
        self.warning = ""
        """What the GM must be told as the fight is first shown."""
        self._reader = StepReader(rules, encounter)
        self._recent: Recent = []
        self._lost = 0
        """How many of a file's last steps a reader cannot read."""

    @classmethod
    def start(cls, scenario_file: Path, seed: int | None = None) -> "Session":
        return cls.begin(*set_up(scenario_file, fresh_seed() if seed is None else seed))

    @classmethod
    def begin(cls, name: str, rules: RuleSet[Any], play: Play[Any]) -> "Session":
        """A new fight, in memory until `save_as`."""
        session = Session(rules, Encounter.in_memory(name, rules.name))
        session._store(None, [(play, [])], "the start")
        return session

    @classmethod
    def open(cls, path: Path, *, write: bool = True) -> "Session":
        encounter = Encounter.open(path, write=write)
        try:
            name = encounter.about("rules")
            try:
                rules = rule_set(name)
            except Refusal as refusal:
                raise Refusal(f"{path}: {refusal}") from None
            session = cls(rules, encounter)
            session._open_latest_sound_step(path)
            if not write and (ahead := next(backups_ahead(path), None)):
                lacks = f"A backup ({ahead.position}) has steps that this file lacks. Opening the fight offers it."
                session.warning = f"{session.warning} {lacks}".strip()
        except Exception:
            encounter.close()
            raise
        return session

    def _open_latest_sound_step(self, path: Path) -> None:
        encounter = self.encounter
        here = mark = encounter.mark()
        for lost in count():
            try:
                self._go(mark.head, self._reader.proved_play(mark.head))
                break
            except Damaged:
                if mark.undo is None or mark.undo >= mark.id or lost == _MOST_STEPS_LOST:
                    raise
                mark = encounter.mark(mark.undo)
        checked = not encounter.read_only and path.stat().st_size <= _CHECKED_WHOLE
        # What is left of a file is played on only if no backup is as far on.
        if (lost or (checked and not encounter.is_sound())) and any(
            backup.played >= mark.at for backup in sound_backups(path)
        ):
            raise Damaged(path, "some of its steps cannot be read")
        if lost:
            self.warning = f"The last {counted(lost, 'step')} cannot be read, so this is the one before."
            if encounter.read_only:
                self._lost = lost
            else:
                encounter.retrace("undo", here, mark)

    def follow(self) -> bool:
        """For a reader: catch up with whoever is playing. True if anything has changed."""
        head = self.encounter.mark().head
        if head == self.head:
            return False
        self._go(head, self._reader.proved_play(head))
        self._lost = 0
        return True

    def save_as(self, path: Path) -> None:
        """Carry on in a new file. If a new fight's first file cannot be written, it is played in memory."""
        self.encounter.save_as(path, or_in_memory=self.encounter.path is None)
        if self._lost:
            self._lost = 0
            self.return_to(self.head)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """A fault that comes after a step has been stored takes the step back."""
        mark, was = self.encounter.mark(), (self.head, self.play, self._recent)
        try:
            yield
        except Exception:
            if self.play is not was[1]:
                self.encounter.repeat(mark)
                self.head, self.play, self._recent = was
            raise

    def close(self) -> None:
        self.encounter.close()

    def do(
        self, words: Sequence[str], *, sure: bool = False, instead: bool = False, then: FollowUp[P] | None = None
    ) -> StepResult:
        """Apply one command. With `instead` it takes the place of the last one. One undo takes back all of `then`."""
        self.encounter.require_writable()
        name = words[0].lower()
        if name in ("undo", "redo"):
            if len(words) > 1:
                raise Refusal(f"{name} takes nothing after it. It is one step each time.")
            return self._retrace(name)
        if name in mending.COMMANDS:
            return self._mend(words, sure)
        parent = (self.encounter.parent(self.head) if instead and not self.play.unreplayed else None) or self.head
        before = self.play if parent == self.head else self.load(parent)
        try:
            play = self.rules.apply(before, words, sure=sure, library=look_up, others=HISTORY_COMMANDS)
        except NothingToDo as nothing:
            return StepResult(message=str(nothing))
        words, label = _recorded(before, words, play.entries)
        if self.play.unreplayed:
            return self._resume(words, label, sure)
        steps = [(play, words)]
        while then and (more := then(play)):
            steps.append((play := self.rules.apply(play, more, sure=True, library=look_up), more))
        self._store(parent, steps, label, instead=parent != self.head)
        return StepResult([entry for each, _ in steps for entry in each.entries])

    def return_to(self, step: int) -> None:
        """Go back to an earlier step. That is one step itself, so undo comes forward again."""
        play, recent = self.load(step), self._reader.recent(step, self._recent)
        self.encounter.go_to(step, f"the return to {play.round_word} {play.round}")
        self.head, self.play, self._recent = step, play, recent

    def history(self) -> list[Past]:
        """Every step that stands, the oldest first. It is whole, or refused."""
        if self._lost:
            cause = f"its last {counted(self._lost, 'step')} cannot be read; open the fight to carry on from before"
            raise Damaged(self.encounter.path, cause)
        return self._reader.history(self.head)

    def log(self) -> list[LogEntry]:
        return [entry for step in self.history() for entry in step.entries]

    def recent(self, most: int) -> list[LogEntry]:
        """The last entries, at a cost that does not grow with the fight."""
        found: list[LogEntry] = []
        for _, entries in reversed(self._recent):
            found[:0] = entries[-most:]
            if len(found) >= most:
                break
        return found[-most:]

    def this_round(self) -> list[LogEntry]:
        """The entries so far. The whole log is read only if the round is longer than the steps at hand."""
        entries = [entry for _, each in self._recent for entry in each]
        if not any(entry.round < self.play.round for entry in entries) and self.encounter.parent(self._recent[0][0]):
            entries = self.log()
        return [entry for entry in entries if entry.round == self.play.round]

    @property
    def latest(self) -> Sequence[LogEntry]:
        """The entries of the step that the fight stands on."""
        return self._recent[-1][1]

    def as_json(self) -> dict[str, Any]:
        return self.rules.as_json(self.play, self.log())

    def load(self, number: int) -> P:
        return self._reader.play(number)

    def _retrace(self, way: str) -> StepResult:
        here = self.encounter.mark()
        there = here.undo if way == "undo" else here.redo
        if there is None:
            return StepResult(message=f"There is nothing to {way}.")
        mark = self.encounter.mark(there)
        play, recent = self.load(mark.head), self._reader.recent(mark.head, self._recent)
        self.encounter.retrace(way, here, mark)
        self.head, self.play, self._recent = mark.head, play, recent
        return StepResult(
            message=f"Undone: {here.label}" if way == "undo" else f"Redone: {mark.label}", undid=way == "undo"
        )

    def _replay(self) -> Replay[P]:
        left = self._reader.past(self.encounter.steps(self.play.unreplayed))
        return Replay(self.rules, self.head, self.play, left, self.load, look_up)

    def _mend(self, words: Sequence[str], sure: bool) -> StepResult:
        replay = self._replay()
        name, *arguments = self.rules.phrased(self.play, words)
        mending.COMMANDS[name.lower()](mending.Mending(replay, self.history(), sure), arguments)
        told = replay.steps[-1][0].entries
        self._store(replay.parent, replay.steps, told[0].text)
        return StepResult(told, replayed=True)

    def _resume(self, words: Sequence[str], label: str, sure: bool) -> StepResult:
        """A command while a replay waits. If it lets the replay go on, the two are one step."""
        replay = self._replay()
        replay.give(words, sure=sure)
        answered = replay.can_go_on()
        if answered:
            replay.run("The rest of the mending has followed.")
        self._store(replay.parent, replay.steps, label)
        return StepResult(replay.steps[-1][0].entries, replayed=answered)

    def _go(self, number: int, play: Any) -> None:
        self.head, self.play, self._recent = number, play, self._reader.recent(number, self._recent)

    def _store(
        self, parent: int | None, plays: Sequence[tuple[P, Sequence[str]]], label: str, instead: bool = False
    ) -> None:
        steps = []
        sheets: dict[str, str] = {}
        for play, words in plays:
            state, used = self.rules.codec.dump(play.freeze())
            phase = "over" if play.over else play.phase
            summary = Summary(play.round, phase, self.rules.sides(play), play.moment, play.round_word)
            steps.append((Step(0, list(words), (), summary, dump_entries(play.entries)), state))
            sheets |= used
        ids = self.encounter.append(parent, steps, self.rules.version, sheets, label, instead=instead)
        self._recent = self._recent + [(number, play.entries) for number, (play, _) in zip(ids, plays, strict=True)]
        self._reader.remember(ids[-1], plays[-1][0])
        self._go(ids[-1], plays[-1][0])


def _recorded(before: Play[Any], words: Sequence[str], entries: Sequence[LogEntry]) -> tuple[Sequence[str], str]:
    """A command as it is stored, and what undo calls it. `next` is stored as the answer that it gave."""
    name = words[0].lower()
    for prompt in before.prompts:
        if name == "next" and is_due(prompt):
            label = f"next ({prompt.label})" if isinstance(prompt, Pause) else prompt.label
            return ["answer", prompt.key, prompt.default], label
        if name == "answer" and prompt.key == words[1]:
            return [name, *words[1:]], f"{prompt.label} {words[2]}"
    spoken = entries and entries[0].tone in ("order", "gm") and name != "finish"
    return [name, *words[1:]], entries[0].text if spoken else join(words)
