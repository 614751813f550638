"""A handful of dice of each game: how it is spelled, thrown, scored and read from the table."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal

from starcombat_tui.dice import odds
from starcombat_tui.dice.code import MOST_DICE, DieCode
from starcombat_tui.dice.sums import added_up, sums_in
from starcombat_tui.dice.wild_odds import wild_at_least
from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.words import counted, quoted

Faces = tuple[int, ...]
Draw = Callable[[int, int], Faces]
"""The next so many dice of so many sides."""
Scoring = Literal["sum", "wild", "wild added", "prime", "prime extra", "d10", "d10 faces", "fate"]

SUMMED: tuple[Scoring, ...] = ("sum", "wild", "wild added")
WILD_ONE = "w"
"""After a total, it says that the wild die showed a 1. The highest other die may follow it."""
_LIKELY_SIXES, _UNLIKELY_SIXES = 2, 4
_FATE_FACES = {"-": -1, "0": 0, "+": 1}


@dataclass(frozen=True, slots=True)
class Pool:
    """Six-sided dice, summed with their pips. The other games' dice differ from it."""

    code: DieCode
    target: int = 0
    """What a d10 must show."""
    noun: ClassVar[str] = "total"
    """What the table calls out."""
    takes_sums: ClassVar[bool] = True
    fixed_dice: ClassVar[str] = ""
    """Why no dice can be added, if none can."""

    def __str__(self) -> str:
        return str(self.code)

    @staticmethod
    def amount(code: DieCode) -> str:
        """One part of such a pool, with its sign."""
        return code.signed if code else "+0D"

    def throw(self, draw: Draw) -> Faces:
        return draw(self.code.dice, 6)

    def score(self, faces: Faces) -> int:
        return sum(faces) + self.code.pips

    def shown(self, faces: Faces) -> str:
        return " ".join(map(str, faces))

    def chance(self, needed: int) -> Fraction:
        return odds.at_least(self.code, needed)

    @classmethod
    def results(cls, words: Sequence[str], noun: str, possible: range) -> list[str]:
        """The results that some words give, checked as far as can be before the pool is known."""
        totals = (added_up(each) for each in sums_in(words))
        return [str(whole_number(total, f"The {noun} result", possible[0], possible[-1])) for total in totals]

    def read(self, said: str) -> tuple[int, Faces | None]:
        """The score of one of `results`, and the faces if it gave them."""
        return int(said), None

    def doubt(self, said: str) -> str | None:
        low, high = self.code.lowest, self.code.highest
        return None if low <= int(said) <= high else f"{self} makes {low} to {high}, not {said}."


class WithWildDie(Pool):
    """The wild die comes last, followed by its further rolls."""

    def throw(self, draw: Draw) -> Faces:
        faces = draw(self.code.dice, 6)
        while faces[-1:] == (6,):
            faces += draw(1, 6)
        return faces

    def shown(self, faces: Faces) -> str:
        plain = self.code.dice - 1
        return f"{super().shown(faces[:plain])} wild {super().shown(faces[plain:])}".strip()


class WildAdded(WithWildDie):
    """Summed dice, whose wild 1 counts."""

    drops: ClassVar[bool] = False

    def chance(self, needed: int) -> Fraction:
        return wild_at_least(self.code, needed, self.drops)

    @classmethod
    def results(cls, words: Sequence[str], noun: str, possible: range) -> list[str]:
        results = []
        for each in sums_in(words):
            total, mark, highest = each.lower().partition(WILD_ONE)
            die = highest and str(whole_number(highest, "The highest other die", 1, 6))
            results.append(super().results([total], noun, possible)[0] + mark + die)
        return results

    def read(self, said: str) -> tuple[int, Faces | None]:
        return int(said.partition(WILD_ONE)[0]), None

    def doubt(self, said: str) -> str | None:
        total, mark, highest = said.partition(WILD_ONE)
        if not self.code.dice:
            return super().doubt(total)
        if mark:
            others, rest = self.code.dice - 1, int(total) - 1 - self.code.pips
            least = others + (int(highest) - 1 if highest and others else 0)
            fits = least <= rest <= others * int(highest or 6)
            return (
                None if fits else f"{self} cannot make {total} with a wild 1{highest and f' and at most {highest}s'}."
            )
        # The table may have dropped its dice before calling the total.
        least = max(0, self.code.dice - 2) + self.code.pips
        if int(total) < least:
            return f"{self} makes at least {least}, not {total}."
        return None if int(total) <= self.code.highest + 6 * _LIKELY_SIXES else f"{self} hardly ever makes {total}."


class Wild(WildAdded):
    """Summed dice, whose wild 1 is dropped along with the highest other die."""

    drops = True

    def score(self, faces: Faces) -> int:
        plain = self.code.dice - 1
        return super().score(faces) - (1 + max(faces[:plain], default=0) if faces[plain:] == (1,) else 0)

    def read(self, said: str) -> tuple[int, Faces | None]:
        """Until the highest other die is known, nothing is dropped."""
        total, _, highest = said.partition(WILD_ONE)
        return max(0, int(total) - (1 + int(highest) * (self.code.dice > 1) if highest else 0)), None


class PrimeExtra(Pool):
    """The dice that Character Points add. Each 3 or more is a success, and none is wild."""

    noun = "successes"

    def __str__(self) -> str:
        return f"{self.code.dice}D"

    @staticmethod
    def amount(code: DieCode) -> str:
        return Pool.amount(DieCode(code.dice))

    def score(self, faces: Faces) -> int:
        return sum(face >= 3 for face in faces)

    def chance(self, needed: int) -> Fraction:
        return odds.plain_at_least(self.code.dice, needed)

    def doubt(self, said: str) -> str | None:
        return None if int(said) <= self.code.dice else f"{self} cannot make {said} successes."


class Prime(PrimeExtra, WithWildDie):
    def score(self, faces: Faces) -> int:
        fumbled = bool(faces) and faces[self.code.dice - 1] == 1
        return max(0, super().score(faces) - fumbled)

    def chance(self, needed: int) -> Fraction:
        return odds.prime_at_least(self.code.dice, needed)

    def doubt(self, said: str) -> str | None:
        if not self.code.dice:
            return super().doubt(said)
        if int(said) <= self.code.dice + _UNLIKELY_SIXES:
            return None
        return f"{self} hardly ever makes {said} successes. Count each 3 or more; do not add them up."


class TenFaces(Pool):
    """Ten-sided dice whose faces are the result. They score one for each different face."""

    noun = "faces"
    takes_sums = False

    def __str__(self) -> str:
        return f"{self.code.dice}d10"

    @staticmethod
    def amount(code: DieCode) -> str:
        return DieCode(0, code.pips).signed if code.pips else f"{DieCode(0, code.dice).signed}d10"

    def throw(self, draw: Draw) -> Faces:
        return draw(self.code.dice, 10)

    def score(self, faces: Faces) -> int:
        return len(set(faces))

    def chance(self, needed: int) -> Fraction:
        return odds.different_at_least(self.code.dice, needed)

    @classmethod
    def results(cls, words: Sequence[str], noun: str, possible: range) -> list[str]:
        faces = " ".join(words).replace(",", " ").split()
        if not (len(faces) == 1 and re.fullmatch("[0-9]+", faces[0])):
            faces = [str(whole_number(face, "The face of a d10", 0, 10)) for face in faces]
        if not 0 < len(faces if len(faces) != 1 else faces[0]) <= 2 * MOST_DICE:
            raise Refusal(f"Give the faces of 1 to {2 * MOST_DICE} dice, like 3 7 10.")
        return [" ".join(faces)]

    def _faces(self, said: str) -> Faces:
        """Run together, each digit is a die, and 0 is ten, as on the die itself."""
        faces = said.split() if " " in said or (said == "10" and self.code.dice != 2) else list(said)
        if len(faces) > self.code.dice and " " not in said:
            written_out = re.findall("10|[0-9]", said)
            faces = written_out if len(written_out) == self.code.dice else faces
        return tuple(int(face) or 10 for face in faces)

    def read(self, said: str) -> tuple[int, Faces | None]:
        return self.score(self._faces(said)), self._faces(said)

    def doubt(self, said: str) -> str | None:
        given = len(self._faces(said))
        return None if given == self.code.dice else f"It is {counted(self.code.dice, 'die', 'dice')}, not {given}."


class Tens(TenFaces):
    """Momentum: the dice are the stat, and the pips the skill points that lift them to the target."""

    def __str__(self) -> str:
        return f"{self.code.dice}d10" + (f"+{self.code.pips}" if self.code.pips > 0 else "")

    def score(self, faces: Faces) -> int:
        # The nearest first buys the most.
        points, successes = max(0, self.code.pips), 0
        for face in sorted(faces, reverse=True):
            cost = max(0, self.target - face)
            if face == 1 or cost > points:
                break
            points, successes = points - cost, successes + 1
        return successes

    def chance(self, needed: int) -> Fraction:
        return odds.d10_at_least(self.code.dice, needed, max(0, self.code.pips), self.target)

    @classmethod
    def results(cls, words: Sequence[str], noun: str, possible: range) -> list[str]:
        if len(words) == 1 and words[0].startswith("="):
            return [f"={whole_number(words[0][1:], 'The successes', 0, 2 * MOST_DICE)}"]
        return super().results(words, noun, possible)

    def _successes(self, said: str) -> int | None:
        """One digit cannot be the faces of several dice."""
        return int(said.lstrip("=")) if said.startswith("=") or (len(said) == 1 and self.code.dice != 1) else None

    def read(self, said: str) -> tuple[int, Faces | None]:
        successes = self._successes(said)
        return super().read(said) if successes is None else (successes, None)

    def doubt(self, said: str) -> str | None:
        successes = self._successes(said)
        if successes is None:
            return super().doubt(said)
        return None if successes <= self.code.dice else f"{self} cannot make {successes} successes."


class Fate(Pool):
    """Four Fate dice plus the pips. The table calls out the dice alone."""

    noun = "dice"
    fixed_dice = "Fate dice are always four."
    takes_sums = False

    def __str__(self) -> str:
        return f"4dF{DieCode(0, self.code.pips).signed}"

    @staticmethod
    def amount(code: DieCode) -> str:
        return DieCode(0, code.pips).signed

    def throw(self, draw: Draw) -> Faces:
        return tuple(face - 2 for face in draw(4, 3))

    def shown(self, faces: Faces) -> str:
        return " ".join("−0+"[face + 1] for face in faces)

    def chance(self, needed: int) -> Fraction:
        return odds.fate_at_least(self.code.pips, needed)

    @classmethod
    def results(cls, words: Sequence[str], noun: str, possible: range) -> list[str]:
        tidy = [word.replace("−", "-") for word in words]
        for word in tidy:
            if not re.fullmatch("[-+0]{4}|[-+]?[0-9]{1,2}", word):
                raise Refusal(f"{quoted(word)} is not Fate dice. Give their sum, -4 to +4, or their faces, like +-0+.")
        return tidy

    def read(self, said: str) -> tuple[int, Faces | None]:
        if len(said) == 4:
            faces = tuple(_FATE_FACES[face] for face in said)
            return self.score(faces), faces
        return int(said) + self.code.pips, None

    def doubt(self, said: str) -> str | None:
        fair = len(said) == 4 or abs(int(said)) <= 4
        return None if fair else f"Four Fate dice make -4 to +4, not {said}. Give the dice without the skill."


POOLS: dict[Scoring, type[Pool]] = {
    "sum": Pool,
    "wild": Wild,
    "wild added": WildAdded,
    "prime": Prime,
    "prime extra": PrimeExtra,
    "d10": Tens,
    "d10 faces": TenFaces,
    "fate": Fate,
}
