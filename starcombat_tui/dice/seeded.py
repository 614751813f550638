"""Dice that depend only on the fight's seed and on which roll it is.

So undo and the same key give the same dice, and changing one roll leaves the others as announced.
"""

from hashlib import shake_256
from itertools import count

from starcombat_tui.dice.pools import Draw


def seeded(seed: int, identity: str) -> Draw:
    """For one roll, whose wild die may draw again."""
    again = (f"/{number}" if number else "" for number in count())
    return lambda dice, sides: faces(seed, identity + next(again), dice, sides)


def faces(seed: int, identity: str, dice: int, sides: int = 6) -> tuple[int, ...]:
    # Sixteen spare bytes make the bias of the remainders far too small to measure.
    digest = shake_256(f"{seed}/{identity}".encode(errors="replace")).digest(dice + 16)
    number = int.from_bytes(digest, "big")
    shown = []
    for _ in range(dice):
        number, face = divmod(number, sides)
        shown.append(face + 1)
    return tuple(shown)
