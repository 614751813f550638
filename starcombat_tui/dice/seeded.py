"""Dice that depend only on the fight's seed and on which roll it is.

So undo and the same key give the same dice, and changing one roll leaves the others as announced.
"""

from functools import cache
from hashlib import shake_256
from itertools import product

from starcombat_tui.dice.pools import Draw, Faces

_HANDFUL = 3


def seeded(seed: int, identity: str) -> Draw:
    """For one roll, whose wild die may draw again."""
    drawn = -1

    def draw(dice: int, sides: int) -> Faces:
        nonlocal drawn
        drawn += 1
        return faces(seed, f"{identity}/{drawn}" if drawn else identity, dice, sides)

    return draw


def faces(seed: int, identity: str, dice: int, sides: int = 6) -> Faces:
    """The lowest digits of a hash, in base `sides`. They are read a handful at a time, which is quicker."""
    # Sixteen spare bytes make the bias of the remainders far too small to measure.
    digest = shake_256(f"{seed}/{identity}".encode(errors="replace")).digest(dice + 16)
    number = int.from_bytes(digest, "big")
    handfuls = _handfuls(sides)
    kinds = len(handfuls)
    shown: Faces = ()
    for _ in range(0, dice, _HANDFUL):
        number, which = divmod(number, kinds)
        shown += handfuls[which]
    return shown[:dice]


@cache
def _handfuls(sides: int) -> list[Faces]:
    return [handful[::-1] for handful in product(range(1, sides + 1), repeat=_HANDFUL)]
