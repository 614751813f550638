"""Checking the numbers in a record, or in the players' reports, against their lists."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from starcombat_tui.dice.lists import Die, ListPosition
from starcombat_tui.engine.held_lists import HeldLists, ListSheet, Source
from starcombat_tui.engine.list_commands import die_of, is_anothers, whose
from starcombat_tui.refusal import Refusal
from starcombat_tui.session.dice_audit.record import BACK, CHECKSUM, HOLDS, TAKEN, TITLE, UNLISTED, USED, checksum
from starcombat_tui.words import counted, quoted

_PLACE = r"\s+(?P<die>2?D6)\s+#(?P<place>\d{1,7})(?:-(?P<last>\d{1,7}))?\s+=\s+(?P<faces>[\d\s]{1,4000})\]"
_CITED = re.compile(rf"\[(?P<holder>(?:[^\[\]=]|\[[^\[\]]{{0,200}}\]){{1,250}}?){_PLACE}")
_MOVED = re.compile(rf"^({TAKEN}|{BACK}) +\[(?P<holder>(?s:.){{1,250}}?){_PLACE}", re.M)
_HOLDS = re.compile(rf"^{HOLDS} +\[(.{{1,200}})\]((?:\s+[0-9a-f]{{64}}/[1-9]\d{{0,5}})+|\s+nothing)", re.M)
_USED = re.compile(rf"^{USED} +\[(.{{1,200}})\] (2?D6) (\d{{1,7}})$", re.M)


def check_of(text: str, sheets: Sequence[ListSheet]) -> "_Record | _Reports":
    if re.search(f"^{TITLE}", text, re.M) or _HOLDS.search(text):
        return _Record(text, sheets)
    # An export is Markdown, with its brackets escaped.
    return _Reports(html.unescape(re.sub(r"\\(.)", r"\1", text)), sheets)


class _Check:
    def __init__(self, text: str, sheets: Sequence[ListSheet]) -> None:
        self.text, self.sheets = text, sheets

    def line_at(self, start: int) -> int:
        return self.text.count("\n", 0, start) + 1

    @staticmethod
    def cited(found: re.Match[str]) -> tuple[ListPosition, tuple[int, ...]]:
        place = ListPosition(" ".join(found["holder"].split()), die_of(found["die"]), int(found["place"]))
        return place, tuple(int(face[:9]) for face in found["faces"].split())

    def compared(self, found: re.Match[str], supply: HeldLists) -> Iterator[tuple[int, str]]:
        place, faces = self.cited(found)
        numbers = supply.numbers(place.die)
        if int(found["last"] or place.number) != place.number + len(faces) - 1:
            yield found.start(), f"{place.span(1)} is followed by too many numbers, or too few."
        for number, face in enumerate(faces, start=place.number):
            there = numbers[number - 1] if 0 < number <= len(numbers) else "no such place"
            if face != there:
                yield found.start(), f"{place.holder} {place.die} #{number} is {face} here, and the list has {there}."


class _Record(_Check):
    """Played through: each number must be the list's, and the next unused one."""

    def __init__(self, text: str, sheets: Sequence[ListSheet]) -> None:
        super().__init__(text, sheets)
        self.supplies: dict[str, HeldLists] = {}
        self.lost: set[str] = set()
        """Those whose lists cannot be found, so that one fault does not become hundreds."""
        self.reported: set[str] = set()
        self.practising: set[str] = set()
        self.strangers = [sheet for sheet in sheets if sheet.fingerprint not in text]
        self.tally: Counter[str] = Counter()
        self.marks: list[str] = []

    def faults(self) -> Iterator[tuple[int, str]]:
        lines = [found for each in (_HOLDS, _USED, _MOVED) for found in each.finditer(self.text)]
        for found in sorted(lines, key=lambda found: found.start()):
            if found.re is _MOVED:
                yield from self._moved(found)
            elif found.re is _HOLDS:
                self._holds(found)
            else:
                self._used(found)
        for sheet in self.strangers:
            yield 0, f"No list of this game has the fingerprint {sheet.fingerprint}. It is another, or was changed."
        whole = re.search(rf"^({TITLE}.*)^{CHECKSUM}\s+(\w+)", self.text, re.M | re.S)
        if not whole or checksum(whole[1]) != whole[2]:
            end = whole.end(1) if whole else len(self.text.rstrip())
            yield end, "The record has been changed or cut since it was written."

    def _holds(self, found: re.Match[str]) -> None:
        holder, sources = found[1], []
        self.lost.discard(holder)
        for mark, player in re.findall(r"(\w{64})/(\d+)", found[2]):
            # A list that has been changed is still compared, to show where.
            sheet = next(iter([each for each in self.sheets if each.fingerprint == mark] or self.strangers), None)
            if sheet and int(player) <= len(sheet.players):
                sources.append(Source(sheet, int(player) - 1))
            else:
                self.lost.add(holder)
        before = self.supplies.get(holder, HeldLists(holder=holder))
        if tuple(sources[: len(before.sources)]) != before.sources and holder not in self.practising:
            self.marks.append(f"{holder} had a list taken away by an undo.")
        for source in sources:
            if source not in before.sources and is_anothers(source, holder):
                self.marks.append(f"{holder} was given the list of {quoted(source.lists.name)}.")
        if self.text.startswith(" (practice)", found.end()):
            self.practising.add(holder)
        else:
            self.practising.discard(holder)
        self.supplies[holder] = replace(before, sources=tuple(sources))

    def _used(self, found: re.Match[str]) -> None:
        holder, die, used = found[1], die_of(found[2]), int(found[3])
        self.supplies[holder] = self.supplies.get(holder, HeldLists(holder=holder)).with_used(die, used)
        self.marks.append(f"With no roll, the count of numbers used from {holder} {die} was set to {used}.")

    def _moved(self, found: re.Match[str]) -> Iterator[tuple[int, str]]:
        place, faces = self.cited(found)
        supply, taken = self.supplies.get(place.holder, HeldLists(holder=place.holder)), found[1] == TAKEN
        due = supply.used(place.die) + 1 - (0 if taken else len(faces))
        if place.number != due:
            yield found.start(), f"{place.span(len(faces))} is out of its turn: #{due} was due."
        if place.holder in self.lost and place.holder not in self.reported:
            self.reported.add(place.holder)
            yield found.start(), f"{place.holder} played from a list that is not among those given."
        if place.holder not in self.lost:
            yield from self.compared(found, supply)
        self.supplies[place.holder] = supply.with_used(place.die, place.number - 1 + len(faces) * taken)
        self.tally[found[1]] += len(faces)

    def findings(self) -> list[str]:
        found = [f"The record takes {counted(self.tally[TAKEN], 'number')}, each in its turn and as the list has it."]
        if self.tally[BACK]:
            found.append(f'Of those, {self.tally[BACK]} went back by an undo or a mending: see its lines "{BACK}".')
        if unlisted := len(re.findall(f"^{UNLISTED} ", self.text, re.M)):
            found.append(f'It has {counted(unlisted, "roll")} from no list: see its lines "{UNLISTED}".')
        return found + self.marks + [f"{holder} played from a practice list." for holder in sorted(self.practising)]


class _Reports(_Check):
    """They may be only some of the game's, so each number is checked by itself."""

    def __init__(self, text: str, sheets: Sequence[ListSheet]) -> None:
        super().__init__(text, sheets)
        self.seen: dict[tuple[str, Die], set[int]] = {}

    def faults(self) -> Iterator[tuple[int, str]]:
        supplies: dict[str, HeldLists] = {}
        for found in _CITED.finditer(self.text):
            place, faces = self.cited(found)
            if place.holder not in supplies:
                supplies[place.holder] = self._supply(place.holder, found)
            self.seen.setdefault((place.holder, place.die), set()).update(
                range(place.number, place.number + len(faces))
            )
            yield from self.compared(found, supplies[place.holder])
        if not supplies:
            yield 0, "It has no numbers to check. In a record or a report they look like [Blue D6 #4 = 2]."

    def _supply(self, holder: str, found: re.Match[str]) -> HeldLists:
        """The files in the order that they were given, and of each the lists that bear the name."""
        sources = []
        for sheet in self.sheets:
            try:
                sources.append(Source(sheet, whose(sheet, holder, named=len(self.sheets) > 1)))
            except Refusal:
                continue
        if not sources:
            raise Refusal(f"No list that was given bears the name {quoted(holder)}. Check against the record instead.")
        return HeldLists(holder=holder, sources=tuple(sources))

    def findings(self) -> list[str]:
        found = [f"The reports give {counted(sum(map(len, self.seen.values())), 'number')}, each as the list has it."]
        for (holder, die), places in self.seen.items():
            if missing := sorted(set(range(min(places), max(places))) - places):
                found.append(f"They pass over {counted(len(missing), 'number')}, from {holder} {die} #{missing[0]} on.")
        return found
