"""A fight in play: its rules, its file and its present state. Every step is stored before it is returned."""

import secrets
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from starcombat_tui.engine.codec import NewerVersion, dump_entries, load_entries, sheet_reader
from starcombat_tui.engine.commands import join
from starcombat_tui.engine.log import Entry
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.prompts import Pause, is_due
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.engine.table_commands import NothingToDo
from starcombat_tui.library.document import Document
from starcombat_tui.library.ships import library_ship
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import rule_set
from starcombat_tui.storage.encounter import Damaged, Encounter, Step, Summary

_RECENT_STEPS = 60


class Report(NamedTuple):
    """What a command did: new log entries, or for one that writes none, a sentence."""

    entries: Sequence[Entry] = ()
    message: str = ""


class Session:
    def __init__(self, rules: RuleSet[Any], encounter: Encounter) -> None:
        self.rules = rules
        self.encounter = encounter
        self.name = encounter.about("name")
        self.head = 0
        self.play: Any = None
        self.warning = ""
        """Set if the fight could not be opened on its last step."""
        self._sheets = sheet_reader(lambda digest: self.encounter.sheet(digest))
        self._recent: list[tuple[int, Sequence[Entry]]] = []

    @classmethod
    def start(cls, scenario_file: Path, seed: int | None = None) -> "Session":
        """A new fight, in memory until `save_as`."""
        document = Document(scenario_file, "scenario")
        rules = document.rules()
        scenario: Any = document.read(rules.scenario_form)
        with document.located():
            play = rules.start(scenario, secrets.randbits(48) if seed is None else seed, cache(library_ship))
        session = cls(rules, Encounter.in_memory(scenario.name, rules.name))
        session._store(play, None, [], "the start")
        return session

    @classmethod
    def open(cls, path: Path, *, write: bool = True) -> "Session":
        encounter = Encounter.open(path, write=write)
        try:
            name = encounter.about("rules")
            try:
                session = cls(rule_set(name), encounter)
            except Refusal as refusal:
                raise Refusal(f"{path}: {refusal}") from None
            session._open_latest_sound_step()
        except Refusal:
            encounter.close()
            raise
        return session

    def _open_latest_sound_step(self) -> None:
        head = self.encounter.head()
        try:
            self._go(head, self._load(head))
        except Damaged:
            parent = self.encounter.parent(head)
            if parent is None:
                raise
            self._go(parent, self._load(parent))
            self.warning = "The last step is damaged, so this is the one before it."

    def save_as(self, path: Path) -> None:
        """Carry on in a new file."""
        copy = self.encounter.copy_to(path)
        self.encounter.close()
        self.encounter = copy

    def close(self) -> None:
        self.encounter.close()

    def do(self, words: Sequence[str], *, sure: bool = False, instead: bool = False) -> Report:
        """Apply one command. With `instead` it takes the place of the last one."""
        if words[0].lower() in ("undo", "redo"):
            if len(words) > 1:
                raise Refusal(f"{words[0]} takes nothing after it. It is one step each time.")
            return self._undo() if words[0].lower() == "undo" else self._redo()
        parent = (self.encounter.parent(self.head) if instead else None) or self.head
        before = self.play if parent == self.head else self._load(parent)
        try:
            play = self.rules.apply(before, words, sure=sure, library=library_ship)
        except NothingToDo as nothing:
            return Report(message=str(nothing))
        self._store(play, parent, words, _label(before, words, play.entries))
        return Report(play.entries)

    def log(self) -> list[Entry]:
        """Every entry that stands."""
        return [entry for _, entries in self._history(-1) for entry in entries]

    def recent(self, most: int) -> list[Entry]:
        """The last entries, at a cost that does not grow with the fight."""
        found: list[Entry] = []
        for _, entries in reversed(self._recent):
            found[:0] = entries[-most:]
            if len(found) >= most:
                break
        return found[-most:]

    @property
    def latest(self) -> Sequence[Entry]:
        """The entries of the step that the fight stands on."""
        return self._recent[-1][1]

    def as_json(self) -> dict[str, Any]:
        return self.rules.as_json(self.play, self.log())

    def _undo(self) -> Report:
        step = self.encounter.step(self.head)
        if step.parent is None:
            return Report(message="There is nothing to undo.")
        play = self._load(step.parent)
        self.encounter.move_head("undo", step.parent)
        self._go(step.parent, play)
        return Report(message=f"Undone: {step.label}")

    def _redo(self) -> Report:
        child = self.encounter.latest_child(self.head)
        if child is None:
            return Report(message="There is nothing to redo.")
        play = self._load(child)
        self.encounter.move_head("redo", child)
        self._go(child, play)
        return Report(message=f"Redone: {self.encounter.step(child).label}")

    def _load(self, number: int) -> Play[Any]:
        step = self.encounter.step(number)
        try:
            with self.encounter.reading():
                play: Play[Any] = self.rules.look(self.rules.codec.load(step.state, step.version, self._sheets))
        except NewerVersion as refusal:
            raise Refusal(f"{self.encounter.path}: {refusal}") from None
        return play

    def _go(self, number: int, play: Play[Any]) -> None:
        self.head, self.play = number, play
        known = dict(self._recent)
        self._recent = self._history(_RECENT_STEPS, known)

    def _history(self, most: int, known: dict[int, Sequence[Entry]] | None = None) -> list[tuple[int, Sequence[Entry]]]:
        with self.encounter.reading():
            rows = self.encounter.history(self.head, most)
            return [(step, known[step] if known and step in known else load_entries(stored)) for step, stored in rows]

    def _store(self, play: Play[Any], parent: int | None, words: Sequence[str], label: str) -> None:
        state, sheets = self.rules.codec.dump(play.freeze())
        summary = Summary(play.round, "over" if play.over else play.phase, self.rules.sides(play))
        step = Step(0, parent, list(words), label, summary, self.rules.version, dump_entries(play.entries), state)
        self.head, self.play = self.encounter.append(step, sheets), play
        earlier = [each for each in self._recent[1 - _RECENT_STEPS :] if each[0] <= (parent or 0)]
        self._recent = [*earlier, (self.head, play.entries)]


def _label(before: Play[Any], words: Sequence[str], entries: Sequence[Entry]) -> str:
    """What undo and redo call a step."""
    name = words[0].lower()
    for prompt in before.prompts:
        if name == "next" and is_due(prompt):
            return f"next ({prompt.label})" if isinstance(prompt, Pause) else prompt.label
        if name == "answer" and prompt.key == words[1]:
            return f"{prompt.label} {words[2]}"
    return entries[0].text if entries and entries[0].tone in ("order", "gm") and name != "finish" else join(words)
