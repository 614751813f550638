"""What comes of a wild die that shows a 1."""

from collections.abc import Callable, Hashable
from typing import Any

from starcombat_tui.dice.pools import WILD_ONE
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.prompts import Choice, Option
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.second_edition.state import WildOne

_FACES = range(6, 0, -1)
_WAYS = (Option("add", "add it"), Option("complication", "add it, with a complication"), Option("drop", "drop dice"))


def shows_a_one(roll: Roll) -> bool:
    if roll.scoring == "sum" or roll.kind == "points":
        return False
    return WILD_ONE in roll.said if roll.said else bool(roll.faces and roll.faces[roll.pool.dice - 1 :] == (1,))


def _highest(play: Play[Any], roll: Roll, result_of: Callable[[int], Hashable]) -> list[int]:
    """Of the other dice: each that it may be, the greatest first, if they all come to the same. Empty while the table
    is asked."""
    others = roll.pool.dice - 1
    if roll.faces or others < 1:
        return [max((roll.faces or ())[:others], default=0)]
    if said := (roll.said or "").partition(WILD_ONE)[2]:
        return [int(said)]
    rest = roll.result - roll.added - 1 - roll.pool.pips
    faces = [face for face in _FACES if face + others - 1 <= rest <= face * others] or list(_FACES)
    key = f"highest/{roll.key}"
    if key not in play.answers and len({result_of(_dropped(roll, face)) for face in faces}) == 1:
        return faces
    label = f"{roll.who}, wild 1: the highest other die?"
    options = tuple(Option(str(face), str(face)) for face in faces)
    answer = play.choose(Choice(key, label, options, options[0].value, roll.ship, roll.crew))
    return [int(answer)] if answer else []


def _dropped(roll: Roll, highest: int) -> int:
    return max(0, roll.result - 1 - highest)


def settled(play: Play[Any], roll: Roll, setting: WildOne, result_of: Callable[[int], Hashable]) -> Roll | None:
    """The roll as it counts. None while the GM or the table is asked about it."""
    if f"wild/{roll.key}/settled" in play.answers:
        return roll
    question = Choice(f"wild/{roll.key}", f"{roll.who}, {roll.what}: a wild 1", _WAYS, "add", roll.ship, roll.crew)
    way = play.choose(question) if setting == "ask" else setting
    # Under `drop` the dice have gone already, unless the table has yet to say which.
    if way == "drop" and (setting == "ask" or (roll.said or "").endswith(WILD_ONE)):
        if not (highest := _highest(play, roll, result_of)):
            return None
        total = _dropped(roll, highest[0])
        unasked = f", or at best {_dropped(roll, highest[-1])}, which comes to the same" * (len(highest) > 1)
        play.rolls[roll.key] = replace(roll, total=total, changes=(*roll.changes, f"dropped from {roll.result}"))
        play.log(f"{roll.who}'s wild 1 drops {roll.result} to {total}{unasked}.", secret=play.is_secret(roll.ship))
    elif way == "complication":
        play.log(f"{roll.who}, {roll.what}: a wild 1, so a complication.", "warning", secret=play.is_secret(roll.ship))
    elif way is None:
        return None
    play.first_time(f"wild/{roll.key}/settled")
    return play.rolls[roll.key]
