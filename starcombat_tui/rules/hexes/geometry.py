"""Hexes with flat tops, in columns, numbered as on a printed mat: 0914 is column 9, row 14.

Even columns lie half a hex lower. Sums are done in axial coordinates, where a hex and a displacement are alike.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.roster.quarters import Quarter
from starcombat_tui.words import quoted

FACINGS = ("N", "NE", "SE", "S", "SW", "NW")
"""A facing is a place in this, so one more is a turn to the right."""
FARTHEST = 9999

_COMPASS = {"north": "n", "south": "s", "east": "e", "west": "w"}


class Hex(NamedTuple):
    q: int = 0
    r: int = 0

    @classmethod
    def at(cls, column: int, row: int) -> "Hex":
        return cls(column, row - (column + 1) // 2)

    @property
    def row(self) -> int:
        return self.r + (self.q + 1) // 2

    def __str__(self) -> str:
        """Space goes on past the numbered hexes."""
        return f"{self.q:02}{self.row:02}" if 0 < self.q < 100 and 0 < self.row < 100 else f"{self.q},{self.row}"

    def plus(self, other: "Hex", times: int = 1) -> "Hex":
        return Hex(self.q + other.q * times, self.r + other.r * times)

    def to(self, other: "Hex") -> "Hex":
        return Hex(other.q - self.q, other.r - self.r)

    def step(self, facing: int, hexes: int = 1) -> "Hex":
        return self.plus(STEPS[facing % 6], hexes)

    @property
    def length(self) -> int:
        return (abs(self.q) + abs(self.r) + abs(self.q + self.r)) // 2

    def distance(self, other: "Hex") -> int:
        q, r = other.q - self.q, other.r - self.r
        return (abs(q) + abs(r) + abs(q + r)) // 2

    def turned(self, rights: int) -> "Hex":
        q, r = self
        for _ in range(rights % 6):
            q, r = -r, q + r
        return Hex(q, r)

    @property
    def bearing(self) -> int:
        """The facing that points most nearly along this displacement."""
        return min(range(6), key=lambda facing: 2 * self.turned(-facing).r + self.turned(-facing).q)

    def quarter(self, facing: int) -> Quarter:
        """The 90° arc that this displacement lies in. No hex is on a border, since √3 is irrational."""
        q, r = self.turned(-facing)
        down = 2 * r + q
        if down * down >= 3 * q * q:
            return "back" if down > 0 else "front"
        return "right" if q > 0 else "left"

    def along(self, course: "Hex") -> Iterator["Hex"]:
        """The hexes of a straight run from here, its end included."""
        length = course.length
        for step in range(1, length + 1):
            # The nudge takes a line that runs along an edge to the same side each time.
            q, r = course.q * step / length + 1e-6, course.r * step / length + 2e-6
            near = [round(q), round(r), round(-q - r)]
            off = [abs(whole - exact) for whole, exact in zip(near, (q, r, -q - r), strict=True)]
            near[off.index(max(off))] -= sum(near)
            yield Hex(self.q + near[0], self.r + near[1])

    def around(self, radius: int) -> Iterator["Hex"]:
        for q in range(-radius, radius + 1):
            for r in range(max(-radius, -q - radius), min(radius, radius - q) + 1):
                yield Hex(self.q + q, self.r + r)

    @property
    def course(self) -> str:
        """As a displacement: at most two legs, such as 3 N 1 NE."""
        for facing in range(6):
            q, r = self.turned(-facing)
            if q >= 0 and -r - q > 0:
                legs = sorted([(-r - q, facing), (q, (facing + 1) % 6)], key=lambda leg: -leg[0])
                return " ".join(f"{hexes} {FACINGS[way]}" for hexes, way in legs if hexes)
        return "0"


STEPS = (Hex(0, -1), Hex(1, -1), Hex(1, 0), Hex(0, 1), Hex(-1, 1), Hex(-1, 0))


def read_hex(word: str) -> Hex:
    """A spreadsheet drops the zero from 0914, and the hex is the same without it."""
    found = re.fullmatch(r"([0-9]{1,2})([0-9]{2})|(-?[0-9]{1,4}) ?, ?(-?[0-9]{1,4})", word.strip())
    if not found:
        raise Refusal(f"{quoted(word)} is not a hex. Write its column and its row, like 0914.")
    return Hex.at(*(int(number) for number in found.groups() if number))


def _compass(text: str) -> str:
    text = re.sub("north|south|east|west", lambda found: _COMPASS[found[0]], text.lower())
    return re.sub(r"(?<=[ns])[- ](?=[ew])", "", text).upper()


def read_facing(word: str) -> int:
    if (facing := _compass(word).strip(" .")) not in FACINGS:
        raise Refusal(f"{quoted(word)} is not a facing. Choose from {', '.join(FACINGS[:-1])} or NW.")
    return FACINGS.index(facing)


def read_course(words: Sequence[str]) -> Hex:
    """Legs such as 3N 1NE, added up. 0 is none."""
    text = _compass(" ".join(words)).replace(",", " ").strip()
    leg = r"([0-9]{1,4})? *(N[EW]?|S[EW]?) *"
    if text not in ("0", "NONE") and not re.fullmatch(f"(?:{leg})+", text):
        raise Refusal(f"{quoted(' '.join(words))} is not a course. Write hexes and a direction, like 3 N 1 NE, or 0.")
    course = Hex()
    for hexes, way in re.findall(leg, "" if text == "NONE" else text):
        course = course.step(FACINGS.index(way), int(hexes or 1))
    if course.length > FARTHEST:
        raise Refusal(f"That is past the limit of {FARTHEST} hexes.")
    return course
