"""Dice that were thrown beforehand and written down, and the fingerprint that shows them to be unchanged."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal

from starcombat_tui.dice.pools import Draw, Faces

Die = Literal["D6", "2D6"]
DICE: tuple[Die, ...] = ("D6", "2D6")
POSSIBLE: dict[Die, range] = {"D6": range(1, 7), "2D6": range(2, 13)}
USUAL_ROLLS, MOST_ROLLS = 100, 10_000


@dataclass(frozen=True, slots=True)
class PlayerLists:
    """One player's two lists, in the order of use."""

    name: str
    d6: Faces = ()
    two_d6: Faces = ()

    @classmethod
    def thrown(cls, name: str, rolls: int, draw: Draw) -> "PlayerLists":
        pairs = zip(draw(rolls, 6), draw(rolls, 6), strict=True)
        return cls(name, draw(rolls, 6), tuple(map(sum, pairs)))

    def of(self, die: Die) -> Faces:
        return self.d6 if die == "D6" else self.two_d6


@dataclass(frozen=True, slots=True)
class ListPosition:
    """Where a number stands, counted from 1. A further list carries on the count of the one before."""

    holder: str
    die: Die
    number: int

    def span(self, count: int) -> str:
        return f"{self.holder} {self.die} #{self.number}" + (f"-{self.number + count - 1}" if count > 1 else "")

    def cite(self, faces: Faces) -> str:
        """The one spelling of taken numbers, which `verify` finds in any log, report or record."""
        return f"[{self.span(len(faces))} = {' '.join(map(str, faces))}]"


def fingerprint(salt: str, players: Iterable[PlayerLists]) -> str:
    """Of the names and numbers, and not of their layout, so that it survives being mailed.

    Without the salt, a player who had seen most of a list could try every ending against it.
    """
    lines = [salt]
    for player in players:
        lines += [player.name, *(" ".join([die, *map(str, player.of(die))]) for die in DICE)]
    return sha256("".join(f"{line}\n" for line in lines).encode(errors="replace")).hexdigest()
