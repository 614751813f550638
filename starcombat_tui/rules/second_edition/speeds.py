"""The speeds, and what each asks of a pilot in each terrain."""

from typing import Literal, NamedTuple, get_args

from starcombat_tui.rules.second_edition.levels import MODERATE, top_of

Speed = Literal["stopped", "cautious", "cruising", "high", "all-out"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
COLLISION_DICE: dict[Speed, int] = {"stopped": 0, "cautious": 2, "cruising": 4, "high": 6, "all-out": 10}
_HALVES: dict[Speed, int] = {"stopped": 0, "cautious": 1, "cruising": 2, "high": 4, "all-out": 8}


def units_at(speed: Speed, space: int) -> int:
    return (space * _HALVES[speed] + 1) // 2


def toward(speed: Speed, wanted: Speed) -> Speed:
    """By one level at most."""
    now, goal = SPEEDS.index(speed), SPEEDS.index(wanted)
    return SPEEDS[now + (goal > now) - (goal < now)]


def slower(one: Speed, other: Speed) -> Speed:
    return min(one, other, key=SPEEDS.index)


def needs_a_roll(speed: Speed, terrain: int) -> bool:
    return terrain > MODERATE or speed in ("high", "all-out")


def is_an_action(speed: Speed, terrain: int) -> bool:
    return terrain > MODERATE or speed != "cautious"


def move_difficulty(speed: Speed, terrain: int) -> int:
    harder = {"cautious": -1, "high": terrain > MODERATE, "all-out": 1 + (terrain > MODERATE)}
    return top_of(terrain + harder.get(speed, 0))


class Failure(NamedTuple):
    """Of a movement roll."""

    quarters: int
    """Of the move, that the ship still makes."""
    shaken: int = 0
    shaken_next: int = 0
    spins: bool = False
    collision: int | None = None
    """Dice added to those of its speed."""


def failure(missed_by: int, terrain: int) -> Failure:
    if missed_by <= 6:
        return Failure(4, shaken=1) if missed_by <= 3 else Failure(2, shaken=3, shaken_next=1)
    if missed_by <= 10 or terrain < MODERATE:
        return Failure(1, spins=True)
    return Failure(1, collision=-3 if missed_by <= 15 else 0 if missed_by <= 20 else 4)
