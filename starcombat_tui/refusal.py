"""The one family of errors that a user is meant to read."""

from collections.abc import Iterable
from typing import TypeVar

from starcombat_tui.words import folded, hint, listed, quoted

Word = TypeVar("Word", bound=str)


class Refusal(ValueError):
    """Bad input. The message names the cause, and nothing has changed."""


class Query(Refusal):
    """Input that looks like a slip. It is taken if the user insists."""


def pick(given: str, known: Iterable[Word], noun: str) -> Word:
    """The known name that was meant, by any spelling or by a start that only one of them has."""
    names = list(known)
    wanted = folded(given)
    matches = (
        [name for name in names if name == given]
        or [name for name in names if folded(name) == wanted]
        or [name for name in names if wanted and folded(name).startswith(wanted)]
    )
    if len(matches) > 1:
        raise Refusal(f"{quoted(given)} could be {listed(matches, 'or')}.")
    if not matches:
        raise Refusal(f"{quoted(given)} is not {noun}. {hint(given, names)}")
    return matches[0]


def whole_number(given: str, noun: str, least: int = 0, most: int = 9999) -> int:
    digits = given.removeprefix("+").removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 20 and least <= int(given) <= most):
        raise Refusal(f"{noun} must be a whole number from {least} to {most}, not {quoted(given)}.")
    return int(given)


def switch(word: str, present: bool) -> bool:
    """An on or off that, left out, means the other one."""
    return pick(word, ["on", "off"], "on or off") == "on" if word else not present
