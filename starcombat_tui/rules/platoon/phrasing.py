"""Reading the names in a command that have spaces and no quotes, such as `card 1` and `Direct Fire`.

Each way to share the words out among the command's slots has a cost, and the cheapest is meant. A word that is a whole
name costs nothing, so a line that makes sense word by word is read so.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from starcombat_tui.engine.commands import slot_of
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.membership import OUT_OF_AMMO
from starcombat_tui.rules.platoon.sheet import UnitSheet
from starcombat_tui.rules.platoon.skills import SKILLS
from starcombat_tui.rules.platoon.state import LARGEST_CARD
from starcombat_tui.words import folded

WHOLE, JOINED, COINED, LOOSE, MISFIT = 0, 1, 30, 100, 10_000
"""The costs: of one word that is a name, of several that are, of a new name, of a part of one, and of nonsense."""
MOST_WORDS = 12
"""In one name."""
PAST_ROLL = dict.fromkeys(("mend", "reroll", "overrule", "bonus"), "UNIT KIND [RESULT…]")
"""The usage of the commands that change a roll, where it is not named by its number."""
_UNITS = ("UNIT", "TARGET", "MEMBER", "PASSENGER", "STRAY")
_NUMBERS = ("NUMBER", "ACROSS", "DOWN", "PASS", "AMOUNT")
_TEXTS = ("NAME…", "LABEL…", "TEXT…", "OUTCOME…", "RESULT…", "OPTION…")
_NEW_ASPECTS = {("maneuver", "ASPECT"), ("maneuver", "SECOND")}


class _Names:
    """Those of a fight, folded. Most commands need few of them."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight

    @cached_property
    def units(self) -> set[str]:
        return {folded(name) for unit in self.fight.roster for name in (unit.id, unit.name, unit.real_name, unit.token)}

    @cached_property
    def sides(self) -> set[str]:
        return set(map(folded, self.fight.sides))

    @cached_property
    def platoons(self) -> set[str]:
        return {folded(name) for each in self.fight.platoons.values() for name in (each.letter, each.name)}

    @cached_property
    def groups(self) -> set[str]:
        squadrons = (name for pair in self.fight.state.squadrons.items() for name in pair)
        return self.sides | self.platoons | set(map(folded, squadrons))

    @cached_property
    def zones(self) -> set[str]:
        cards = (zone for letter in self.fight.platoons for zone in self.fight.card_zones(letter))
        return set(map(folded, [*self.fight.map.named, *cards, *(f"card {n + 1}" for n in range(LARGEST_CARD))]))

    @cached_property
    def aspects(self) -> set[str]:
        fight = self.fight
        names = [OUT_OF_AMMO, *fight.state.scene_aspects, *(each.name for each in fight.state.placed)]
        names += [name for zone in fight.map.zones for name in zone.aspects]
        names += [name for unit in fight.roster for name in unit.sheet.aspects]
        names += [each.aspect for platoon in fight.platoons.values() for each in platoon.consequences]
        return set(map(folded, names))

    def _is_model(self, phrase: str) -> bool:
        with suppress(Refusal):
            return bool(self.fight.library(phrase, UnitSheet))
        return False

    def has(self, slot: str, phrase: str) -> bool:
        if slot in _UNITS:
            return phrase in self.fight.ships or all(folded(each) in self.units for each in phrase.split(","))
        match slot:
            case "ZONE":
                return phrase in self.fight.map.named or folded(phrase) in self.zones
            case "SKILL":
                return folded(phrase) in map(folded, SKILLS)
            case "PLATOON":
                return folded(phrase) in self.platoons or self.has("UNIT", phrase)
            case "SIDE":
                return folded(phrase) in self.sides
            case "ASPECT" | "SECOND":
                return folded(phrase) in self.aspects
            case "MODEL":
                return self._is_model(phrase)
        return False

    def has_several(self, slot: str, phrase: str) -> bool:
        """A squadron, a platoon or a side, or a list with one in it."""
        pieces = map(folded, phrase.split(","))
        return slot in _UNITS and all(each in self.groups or each in self.units for each in pieces)


class _Reading:
    def __init__(self, fight: Fight, command: str, usage: str, words: Sequence[str]) -> None:
        self.names, self.command, self.words = _Names(fight), command, words
        self.slots = usage.split()
        self.kinds = [slot_of(usage, place).split("|") for place in range(len(self.slots))]

    def _is_text(self, place: int) -> bool:
        return self.slots[place].strip("[]") in _TEXTS

    def _cost_of_word(self, place: int, word: str) -> int:
        kinds = self.kinds[place]
        if self._is_text(place):
            # In `rename Tank 2 Rover`, the number is likelier the unit's than the start of its new name.
            return COINED if word.isdigit() and kinds[0] in ("NAME", "LABEL", "TEXT") else WHOLE
        if kinds[0] in _NUMBERS:
            return WHOLE if word.lstrip("+-−").isdigit() else MISFIT
        if any(kind.islower() and kind.startswith(folded(word)) for kind in kinds):
            return WHOLE
        if (self.command, kinds[0]) in _NEW_ASPECTS:
            # A word in lower case is likelier the end of the first aspect than a second.
            return JOINED + 1 if kinds[0] == "SECOND" and word.islower() else WHOLE
        if self.names.has(kinds[0], word):
            return WHOLE
        if kinds[0].islower() or kinds[0] == "KIND":
            return WHOLE if kinds[0] == "KIND" and word.isalpha() else MISFIT
        return COINED if self.names.has_several(kinds[0], word) else LOOSE

    def _cost_of_run(self, place: int, run: Sequence[str], *, to_the_end: bool) -> int | None:
        kind, phrase = self.kinds[place][0], " ".join(run)
        if self.names.has(kind, phrase):
            return JOINED
        if self.names.has_several(kind, phrase):
            return JOINED + COINED
        if (self.command, kind) in _NEW_ASPECTS:
            starts = run[0][:1].isupper() or (kind == "ASPECT" and to_the_end)
            return COINED if starts and all(word.islower() for word in run[1:]) else None
        if (self.command, kind) == ("zone", "NAME"):
            return LOOSE
        if (self.command, kind) in (("assign", "PLATOON"), ("side", "SIDE")):
            return 2 * LOOSE
        # A name with a slip in it is kept whole, so that the refusal blames no other.
        return 2 * MISFIT if kind in ("ZONE", "SKILL", *_UNITS) and "…" not in self.slots[place] else None

    def _steps(self, start: int, place: int) -> Iterator[tuple[int, int]]:
        """Where the argument that starts here could end, and at what cost."""
        words = self.words
        yield len(words) if self._is_text(place) else start + 1, self._cost_of_word(place, words[start])
        for end in range(start + 2, min(len(words), start + MOST_WORDS) + 1) if not self._is_text(place) else ():
            if (cost := self._cost_of_run(place, words[start:end], to_the_end=end == len(words))) is not None:
                yield end, cost

    def is_plain(self) -> bool:
        """As every command that a key gives is."""
        last = len(self.slots) - 1
        fits = len(self.words) <= len(self.slots) or "…" in self.slots[last]
        return fits and not any(self._cost_of_word(min(n, last), word) for n, word in enumerate(self.words))

    def cheapest(self, *, unfinished: bool) -> list[str]:
        words, slots = self.words, self.slots
        # For each word, by the number of slots that are filled before it.
        best: list[dict[int, tuple[int, list[str]]]] = [{0: (0, [])}, *({} for _ in words)]
        for start in range(len(words)):
            for filled, (spent, taken) in best[start].items():
                place = min(filled, len(slots) - 1)
                for end, cost in self._steps(start, place) if filled == place or "…" in slots[place] else ():
                    more = words[start:end] if self._is_text(place) else [" ".join(words[start:end])]
                    if place + 1 not in best[end] or spent + cost < best[end][place + 1][0]:
                        best[end][place + 1] = spent + cost, [*taken, *more]
        required = 0 if unfinished else sum(not slot.startswith("[") for slot in slots)
        ways = [(cost, -filled, taken) for filled, (cost, taken) in best[-1].items() if filled >= required]
        return min(ways)[2] if ways else list(words)


def phrased(fight: Fight, command: str, usage: str, words: Sequence[str], *, unfinished: bool = False) -> list[str]:
    """A command's arguments, with the words of each name joined. If no way fits, they are left as they are."""
    if len(words) < 2 or not usage or usage.startswith(("PROMPT", "CODE")):
        return list(words)
    reading = _Reading(fight, command, usage, words)
    return list(words) if reading.is_plain() else reading.cheapest(unfinished=unfinished)
