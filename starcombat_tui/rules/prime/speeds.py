"""The four speeds: how far each goes, how much it turns, and what it has to roll."""

from typing import Literal

from starcombat_tui.engine.rolls import Term
from starcombat_tui.rules.hexes.chart import LEVELS, level_of

Speed = Literal["cautious", "cruising", "fast", "all-out"]
SPEEDS: tuple[Speed, ...] = ("cautious", "cruising", "fast", "all-out")
COLLISION_DICE = {"cautious": 2, "cruising": 4, "fast": 6, "all-out": 10}
ROUGH = level_of("difficult")


def share(hexes: int, parts: int) -> int:
    """Rounded up."""
    return -(-hexes // parts)


def hexes_at(speed: Speed, move: int) -> int:
    return {"cautious": share(move, 2), "cruising": move, "fast": 2 * move, "all-out": 4 * move}[speed]


def turn_number(speed: Speed, maneuverability: int) -> int | None:
    """None is any number."""
    return None if speed == "cautious" else max(0, maneuverability + 2 - SPEEDS.index(speed))


def piloting_terms(speed: Speed, terrain: int, extra_turns: int, all_out_always_two: bool = False) -> tuple[Term, ...]:
    """Nothing, if the move needs no roll."""
    if terrain >= ROUGH:
        for_speed = SPEEDS.index(speed) - 1
    elif speed == "all-out":
        for_speed = 2 if all_out_always_two else 1
    elif extra_turns:
        for_speed = 0
    else:
        return ()
    terms = (Term(speed, for_speed), Term("extra turns", extra_turns))
    return (Term(f"{LEVELS[terrain - 1]} terrain", terrain), *(term for term in terms if term.value))
