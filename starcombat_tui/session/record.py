"""The record of a fight's dice lists: every number that was ever taken, and every one that was given back."""

import unicodedata
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from starcombat_tui.dice.lists import DICE, Die
from starcombat_tui.engine.codec import load_entries
from starcombat_tui.engine.list_commands import LIST_COMMANDS
from starcombat_tui.engine.log import Entry
from starcombat_tui.engine.play import Moment
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.engine.supply import Supply
from starcombat_tui.refusal import Refusal
from starcombat_tui.session.session import Session
from starcombat_tui.storage.encounter import Step
from starcombat_tui.words import printable

TITLE = "Dice record:"
HOLDS, USED, TAKEN, BACK, UNLISTED, CHECKSUM = "holds", "used", "taken", "given back", "no list", "Checksum:"


class Event(NamedTuple):
    verb: str
    words: str
    moment: Moment = ()
    roll: Roll | None = None


def moment_of(entry: Entry, before: Moment) -> Moment:
    """A step may run on into the next round."""
    return before if entry.round == before[0] else (entry.round, 1)


def events(session: Session) -> list[Event]:
    """The journal is followed from its start, so what was undone is here as well as what stands."""
    encounter, recorder = session.encounter, _Recorder(session)
    line: dict[int, Step] = {}
    found: list[Event] = []
    for _, head in encounter.journal():
        fresh: list[int] = []
        shared: int | None = head
        while shared is not None and shared not in line and shared not in fresh:
            fresh.append(shared)
            shared = encounter.parent(shared)
        while line and next(reversed(line)) != shared:
            _, step = line.popitem()
            found += recorder.leave(step, next(reversed(line), step.id))
        for step in encounter.steps(fresh[::-1]):
            found += recorder.enter(step, first=not line)
            line[step.id] = step
    return found


class _Recorder:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.held: dict[str, str] = {}
        self.used: dict[tuple[str, Die], int] = {}

    def enter(self, step: Step, first: bool) -> Iterator[Event]:
        rolls = self._rolls(step, TAKEN)
        if first or _changes_lists(step):
            yield from self._lists(step.id, rolls)
        yield from self._counted(rolls, 1)

    def leave(self, step: Step, parent: int) -> Iterator[Event]:
        yield from self._counted([each for each in self._rolls(step, BACK)[::-1] if each.verb == BACK], -1)
        if _changes_lists(step):
            yield from self._lists(parent, [])

    def _rolls(self, step: Step, verb: str) -> list[Event]:
        with self.session.encounter.reading():
            entries = load_entries(step.entries)
        found = []
        for entry in entries:
            if (roll := entry.roll) and roll.faces != () and roll.ship:
                moment, word = moment_of(entry, step.before), self.session.rules.round_word
                when = f"{word} {entry.round}" + (f", impulse {moment[1]}" if has_impulses(self.session) else "")
                purpose = ", ".join([f"{when}: {roll.who}: {roll.what}", *roll.changes])
                if roll.place:
                    found.append(Event(verb, f"{roll.citation} {purpose}", moment, roll))
                else:
                    found.append(Event(UNLISTED, f"{purpose}: {roll.shown}", moment))
        return found

    def _counted(self, rolls: list[Event], sign: int) -> Iterator[Event]:
        for event in rolls:
            if event.roll and (place := event.roll.place):
                key = place.holder, place.die
                self.used[key] = self.used.get(key, 0) + sign * len(event.roll.faces or ())
            yield event

    def _lists(self, step: int, rolls: list[Event]) -> Iterator[Event]:
        """How the lists stood before a step's own rolls, where that is news."""
        supplies: dict[str, Supply] = self.session.load(step).supplies
        for holder in dict.fromkeys([*self.held, *supplies]):
            supply = supplies.get(holder, Supply(holder=holder))
            held = " ".join(f"{each.sheet.fingerprint}/{each.player + 1}" for each in supply.sources)
            if self.held.get(holder, "") != held:
                self.held[holder] = held
                yield Event(HOLDS, f"[{holder}] {held or 'nothing'}{' (practice)' * supply.practice}")
            for die in DICE:
                places = [each.roll.place for each in rolls if each.roll and each.roll.place]
                own = [place.number - 1 for place in places if (place.holder, place.die) == (holder, die)]
                used = min(own, default=supply.used(die))
                if self.used.get((holder, die), 0) != used:
                    self.used[holder, die] = used
                    yield Event(USED, f"[{holder}] {die} {used}")


def _changes_lists(step: Step) -> bool:
    return bool(step.command) and step.command[0] in LIST_COMMANDS


def has_impulses(session: Session) -> bool:
    return session.rules.name == "tournament"


def checksum(text: str) -> str:
    """Of the letters and digits alone, so that a mail program may break the lines where it likes."""
    return sha256("".join(filter(str.isalnum, unicodedata.normalize("NFC", text))).encode()).hexdigest()[:32]


def record(session: Session) -> str:
    """For after the game: it holds numbers that were given back, and may yet be used."""
    found = events(session)
    if not any(event.verb == HOLDS for event in found):
        raise Refusal(f"{session.name} has no dice lists.")
    lines = [f"{TITLE} {session.name}", *(f"{event.verb:<11}{event.words}" for event in found)]
    body = "\n".join(map(printable, lines))
    return f"{body}\n{CHECKSUM} {checksum(body)}\n"
