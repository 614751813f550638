"""A roll as data. The breakdown, the odds, the log and the JSON all read it, so they cannot disagree."""

from dataclasses import dataclass
from typing import NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.odds import at_least
from starcombat_tui.words import percent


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


def pooled(parts: tuple[Part, ...]) -> DieCode:
    return DieCode(sum(part.dice for part in parts), sum(part.pips for part in parts)).cut(0)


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
    total: int | None = None
    faces: tuple[int, ...] | None = None
    """None for a total that was typed."""
    verdict: bool | None = None
    """The GM's, in place of the total's."""
    changes: tuple[str, ...] = ()
    """What the GM has done to it."""

    @property
    def pool(self) -> DieCode:
        return pooled(self.parts)

    @property
    def difficulty(self) -> int | None:
        return sum(term.value for term in self.against) if self.against else None

    @property
    def chance(self) -> float | None:
        return None if self.difficulty is None else float(at_least(self.pool, self.difficulty))

    @property
    def result(self) -> int:
        assert self.total is not None, "the roll has not been made"
        return self.total

    @property
    def succeeded(self) -> bool:
        return self.result >= (self.difficulty or 0) if self.verdict is None else self.verdict

    @property
    def breakdown(self) -> str:
        pool = _summed([(part.label, part.code.signed if part.code else "+0D") for part in self.parts])
        if not self.against:
            return pool
        return f"{pool}  against  {_summed([(term.label, DieCode(0, term.value).signed) for term in self.against])}"

    @property
    def summary(self) -> str:
        chance = self.chance
        needs = "" if chance is None else f" needs {self.difficulty} ({percent(chance)})"
        return f"{self.pool}{needs}" + (
            "" if self.total is None else ", ".join([f", rolled {self.total}", *self.changes[-1:]])
        )

    @property
    def source(self) -> str:
        if self.faces is None:
            return "typed"
        return f"dice {' '.join(map(str, self.faces))}" if self.faces else "no dice"


def _summed(pieces: list[tuple[str, str]]) -> str:
    """ "gunnery 4D − wound 1D + fire control 3D", from labels and signed amounts."""
    shown = [f"{amount[0]} {label} {amount[1:]}" for label, amount in pieces]
    return " ".join(shown).removeprefix("+ ")
