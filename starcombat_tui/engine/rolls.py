"""A roll as data. The breakdown, the odds, the log and the JSON all read it, so they cannot disagree."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.lists import ListPosition
from starcombat_tui.dice.pools import POOLS, Draw, Pool, Scoring
from starcombat_tui.engine.frozen import quick_init, replace
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import percent

LARGEST_POOL = 1000
_VALUE = attrgetter("value")


class Kind(NamedTuple):
    """A kind of roll, and the results of it that have a meaning."""

    scoring: Scoring = "sum"
    possible: range = range(10_000)
    by_person: bool = True
    """Or else it is the ship's own, as a hull roll is."""

    def results(self, name: str, words: Sequence[str]) -> list[str]:
        return POOLS[self.scoring].results(words, name, self.possible)


class Part(NamedTuple):
    """One labelled piece of a pool."""

    label: str
    dice: int
    pips: int = 0

    @classmethod
    def of(cls, label: str, code: DieCode) -> "Part":
        return cls(label, code.dice, code.pips)

    @property
    def code(self) -> DieCode:
        return DieCode(self.dice, self.pips)


class Term(NamedTuple):
    """One labelled piece of a difficulty."""

    label: str
    value: int


@lru_cache(maxsize=1024)
def pooled(parts: tuple[Part, ...]) -> DieCode:
    pool = DieCode(sum(part.dice for part in parts), sum(part.pips for part in parts)).cut(0)
    if pool.dice > LARGEST_POOL:
        raise Refusal(f"That is past the limit of {LARGEST_POOL:,} dice in one roll.")
    return pool


@lru_cache(maxsize=1024)
def _dice(scoring: Scoring, parts: tuple[Part, ...], target: int) -> Pool:
    return POOLS[scoring](pooled(parts), target)


@lru_cache(maxsize=1024)
def _chance(scoring: Scoring, parts: tuple[Part, ...], target: int, against: tuple[Term, ...]) -> float:
    return float(_dice(scoring, parts, target).chance(sum(map(_VALUE, against))))


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True)
class Roll:
    key: str
    """Tells this roll from every other in its round."""
    kind: str
    ship: str
    crew: str | None = None
    who: str
    what: str
    parts: tuple[Part, ...]
    against: tuple[Term, ...] = ()
    scoring: Scoring = "sum"
    target: int = 0
    """What a d10 must show."""
    total: int | None = None
    """A sum, or a count of successes."""
    faces: tuple[int, ...] | None = None
    said: str | None = None
    """What was typed, if the table rolled it."""
    verdict: bool | None = None
    """The GM's, in place of the total's."""
    changes: tuple[str, ...] = ()
    """What the GM has done to it."""
    added: int = 0
    """What has been added to its total since it was made."""
    points: int = 0
    """The Character Points that have been spent on that."""
    place: ListPosition | None = None
    """Where its faces begin, if a dice list gave them."""

    @property
    def pool(self) -> DieCode:
        return pooled(self.parts)

    @property
    def dice(self) -> Pool:
        return _dice(self.scoring, self.parts, self.target)

    def thrown(self, draw: Draw) -> "Roll":
        dice = self.dice
        faces = dice.throw(draw)
        return replace(self, total=dice.score(faces), faces=faces, said=None)

    def called(self, said: str) -> "Roll":
        total, faces = self.dice.read(said)
        return replace(self, total=total, faces=faces, said=said)

    def plus(self, amount: int, points: int = 0) -> "Roll":
        return replace(self, total=self.result + amount, added=self.added + amount, points=self.points + points)

    @property
    def difficulty(self) -> int | None:
        return sum(map(_VALUE, self.against)) if self.against else None

    @property
    def chance(self) -> float | None:
        return _chance(self.scoring, self.parts, self.target, self.against) if self.against else None

    @property
    def result(self) -> int:
        assert self.total is not None, "the roll has not been made"
        return self.total

    @property
    def succeeded(self) -> bool:
        return self.result >= (self.difficulty or 0) if self.verdict is None else self.verdict

    @property
    def pool_breakdown(self) -> str:
        pool = _summed([(part.label, POOLS[self.scoring].amount(part.code)) for part in self.parts])
        return pool + (f", on {self.target} or more" if self.target else "")

    @property
    def difficulty_breakdown(self) -> str:
        return _summed([(term.label, DieCode(0, term.value).signed) for term in self.against])

    @property
    def breakdown(self) -> str:
        return self.pool_breakdown + (f"  against  {self.difficulty_breakdown}" if self.against else "")

    @property
    def shown(self) -> str:
        """Its result, as the table would say it."""
        if self.scoring == "d10 faces" and self.faces is not None:
            return self.dice.shown(tuple(sorted(self.faces)))
        return "" if self.total is None else str(self.total)

    @property
    def summary(self) -> str:
        chance = self.chance
        needs = "" if chance is None else f" needs {self.difficulty} ({percent(chance)})"
        if self.total is None:
            return f"{self.dice}{needs}"
        rolled = "" if self.place and self.faces == (self.total,) else f", rolled {self.shown}"
        return ", ".join([f"{self.dice}{needs}{rolled} {self.citation}".rstrip(), *self.changes[-1:]])

    @property
    def citation(self) -> str:
        return self.place.cite(self.faces) if self.place and self.faces else ""

    @property
    def source(self) -> str:
        if self.faces is None:
            return "typed"
        if self.place and self.faces:
            return f"list {self.place.span(len(self.faces))}: {self.dice.shown(self.faces)}"
        return f"{'dice' if self.said is None else 'typed'} {self.dice.shown(self.faces)}" if self.faces else "no dice"


def _summed(pieces: list[tuple[str, str]]) -> str:
    """ "gunnery 4D − wound 1D + fire control 3D", from labels and signed amounts."""
    shown = [f"{amount[0]} {label} {amount[1:]}" for label, amount in pieces]
    return " ".join(shown).removeprefix("+ ")
