"""Die codes such as 3D+2."""

import re
import unicodedata
from dataclasses import dataclass

from starcombat_tui.refusal import Refusal
from starcombat_tui.words import quoted

MOST_DICE = 100
MOST_PIPS = 100

_CODE = re.compile(r"(?:([0-9]+) ?d6?)? ?(?:\+ ?([0-9]+))?")


@dataclass(frozen=True, slots=True)
class DieCode:
    """Six-sided dice plus pips. Pips never carry into dice."""

    dice: int = 0
    pips: int = 0

    @classmethod
    def parse(cls, text: str) -> "DieCode":
        tidy = " ".join(unicodedata.normalize("NFKC", text).lower().split())
        if tidy == "0":
            return cls()
        found = _CODE.fullmatch(tidy) if tidy else None
        if not found:
            advice = f"Did you mean {tidy}D?" if tidy.isdigit() and len(tidy) < 3 else "Write it like 3D or 3D+2."
            raise Refusal(f"{quoted(text)} is not a die code. {advice}")
        return cls(_bounded(found[1], MOST_DICE, "dice", text), _bounded(found[2], MOST_PIPS, "pips", text))

    @classmethod
    def parse_change(cls, text: str) -> "DieCode":
        """A bonus or a penalty: +1D, -2, -1D+1. The sign covers the whole code."""
        tidy = text.strip().replace("−", "-")
        body = tidy[1:] if tidy.startswith(("+", "-")) else tidy
        try:
            code = cls.parse(f"+{body}" if body.isdigit() else body)
        except Refusal:
            raise Refusal(
                f"{quoted(text)} is not an amount. Write it like +1D, -2 or +1D+2, up to {MOST_DICE} dice."
            ) from None
        return cls() - code if tidy.startswith("-") else code

    def __add__(self, other: "DieCode") -> "DieCode":
        return DieCode(self.dice + other.dice, self.pips + other.pips)

    def __sub__(self, other: "DieCode") -> "DieCode":
        return DieCode(self.dice - other.dice, self.pips - other.pips)

    def __bool__(self) -> bool:
        return bool(self.dice or self.pips)

    def __str__(self) -> str:
        return f"{self.dice}D{self.pips:+}" if self.pips else f"{self.dice}D"

    def cut(self, dice: int) -> "DieCode":
        """Cut to exactly no dice, a code keeps its pips; cut further, it is 0D."""
        if not dice and self.dice >= 0:
            return self
        return DieCode(self.dice - dice, self.pips) if dice <= self.dice else DieCode()

    @property
    def signed(self) -> str:
        """As a change to another code: +1D, −2."""
        sign = "−" if (self.dice or self.pips) < 0 else "+"
        size = DieCode() - self if sign == "−" else self
        return f"{sign}{size if size.dice else size.pips}"

    @property
    def lowest(self) -> int:
        return self.dice + self.pips

    @property
    def highest(self) -> int:
        return 6 * self.dice + self.pips

    @property
    def mean(self) -> float:
        return 3.5 * self.dice + self.pips


def _bounded(digits: str | None, most: int, noun: str, text: str) -> int:
    if digits and (len(digits) > 9 or int(digits) > most):
        raise Refusal(f"{quoted(text)} is past the limit of {most} {noun} in a code.")
    return int(digits or 0)
