"""The record of a fight's dice lists: every number that was ever taken, and every one that was given back."""

import unicodedata
from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from starcombat_tui.dice.lists import DICE, Die
from starcombat_tui.engine.codec import load_entries
from starcombat_tui.engine.held_lists import HeldLists, ListSheet
from starcombat_tui.engine.list_commands import LIST_COMMANDS
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.play import Moment
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.session.session import Session
from starcombat_tui.storage.rows import Step
from starcombat_tui.words import printable

TITLE = "Dice record:"
CHECKSUM = "Checksum:"
HOLDS, USED, TAKEN, BACK, UNLISTED = "holds", "used", "taken", "given back", "no list"
TOLD, WITHDRAWN = "told", "withdrawn"
_UNDONE = {TAKEN: BACK, TOLD: WITHDRAWN}


class Event(NamedTuple):
    verb: str
    words: str
    moment: Moment = ()
    roll: Roll | None = None
    sheets: tuple[ListSheet, ...] = ()


def moment_of(entry: LogEntry, before: Moment) -> Moment:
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
        logged = self._logged(step)
        if first or _changes_lists(step):
            yield from self._lists(step.id, logged)
        yield from self._counted(logged, 1)

    def leave(self, step: Step, parent: int) -> Iterator[Event]:
        undone = [each._replace(verb=_UNDONE[each.verb]) for each in self._logged(step)[::-1] if each.verb in _UNDONE]
        yield from self._counted(undone, -1)
        if _changes_lists(step):
            yield from self._lists(parent, [])

    def _logged(self, step: Step) -> list[Event]:
        with self.session.encounter.reading():
            entries = load_entries(step.entries)
        # A moderator's ruling decides which roll gets which number. The lists have their own lines.
        rulings = self.session.rules.has_impulses and bool(step.command) and not _changes_lists(step)
        found = []
        for entry in entries:
            moment, word = moment_of(entry, step.before), self.session.play.round_word
            when = f"{word} {entry.round}" + (f", impulse {moment[1]}" if self.session.rules.has_impulses else "")
            if (roll := entry.roll) and roll.faces != () and roll.ship:
                purpose = ", ".join([f"{when}: {roll.who}: {roll.what}", *roll.changes])
                if roll.place:
                    found.append(Event(TAKEN, f"{roll.citation} {purpose}", moment, roll))
                else:
                    found.append(Event(UNLISTED, f"{purpose}: {roll.shown}", moment))
            elif rulings and not entry.secret and entry.tone != "heading":
                found.append(Event(TOLD, f"{when}: {entry.text}", moment))
        return found

    def _counted(self, rolls: list[Event], sign: int) -> Iterator[Event]:
        for event in rolls:
            if event.roll and (place := event.roll.place):
                key = place.holder, place.die
                self.used[key] = self.used.get(key, 0) + sign * len(event.roll.faces or ())
            yield event

    def _lists(self, step: int, rolls: list[Event]) -> Iterator[Event]:
        """How the lists stood before a step's own rolls, where that is news."""
        supplies: dict[str, HeldLists] = self.session.load(step).supplies
        for holder in dict.fromkeys([*self.held, *supplies]):
            supply = supplies.get(holder, HeldLists(holder=holder))
            held = " ".join(f"{each.sheet.fingerprint}/{each.player + 1}" for each in supply.sources)
            if self.held.get(holder, "") != held:
                self.held[holder] = held
                words = f"[{holder}] {held or 'nothing'}{' (practice)' * supply.practice}"
                yield Event(HOLDS, words, sheets=tuple(each.sheet for each in supply.sources))
            for die in DICE:
                places = [each.roll.place for each in rolls if each.roll and each.roll.place]
                own = [place.number - 1 for place in places if (place.holder, place.die) == (holder, die)]
                used = min(own, default=supply.used(die))
                if self.used.get((holder, die), 0) != used:
                    self.used[holder, die] = used
                    yield Event(USED, f"[{holder}] {die} {used}")


def _changes_lists(step: Step) -> bool:
    return bool(step.command) and step.command[0] in LIST_COMMANDS


def sheets_held(session: Session) -> list[ListSheet]:
    """All that the record names, those that an undo took away among them."""
    return list({sheet.fingerprint: sheet for event in events(session) for sheet in event.sheets}.values())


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
