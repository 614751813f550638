"""Small helpers for the names that people type and the sentences that they read."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")
_QUOTES = str.maketrans("‘’“”", "''\"\"")
# Control characters, lone surrogates, and the marks that reorder a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_NUMBERED = re.compile(r"(.*) ([1-9][0-9]{0,5})")


def printable(text: str) -> str:
    """One line of text that cannot drive a terminal."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\r\n" else "\ufffd", text)


def folded(name: str) -> str:
    """The form in which two spellings of one name are equal."""
    plain = unicodedata.normalize("NFKC", name).translate(_QUOTES).casefold()
    return " ".join(re.split(r"[\s_-]+", plain)).strip()


def slug(name: str, fallback: str) -> str:
    """A name as one word that is easy to type and safe in a file name."""
    return "-".join(re.findall(r"[^\W_]+", folded(name)))[:60].strip("-") or fallback


def digest_of(text: str) -> str:
    """The name under which a text is stored."""
    return sha256(text.encode()).hexdigest()[:16]


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joint: str = "and", most: int = 12) -> str:
    names = list(items)
    if len(names) > most:
        names[most:] = [f"{len(names) - most} more"]
    return f"{', '.join(names[:-1])} {joint} {names[-1]}" if len(names) > 1 else "".join(names)


def quoted(text: object) -> str:
    """Something the user wrote, cut short enough for a message."""
    shown = str(text)
    return f'"{shown if len(shown) <= 40 else shown[:39] + "…"}"'


def closest(given: str, known: Iterable[str]) -> str | None:
    """The known word that this one could be a slip for."""
    from difflib import get_close_matches

    spellings = {folded(name): name for name in known}
    return next((spellings[each] for each in get_close_matches(folded(given[:80]), spellings, 1, 0.7)), None)


def hint(given: str, known: Iterable[str]) -> str:
    """A sentence that points from a wrong word to the right ones."""
    names = list(dict.fromkeys(known))
    if meant := closest(given, names):
        return f"Did you mean {quoted(meant)}?"
    return f"Choose from {listed(names, 'or')}." if names else "There are none."


def roll_call(names: Sequence[str]) -> str:
    """Names with their numbers run together: TIE 1, TIE 2 and TIE 4 are "TIE 1–2,4"."""
    return names[0] if len(names) == 1 else _roll_call(tuple(names))


@lru_cache(maxsize=64)
def _roll_call(names: tuple[str, ...]) -> str:
    numbers: dict[str, list[int]] = {}
    shown: dict[tuple[str, bool], None] = {}
    for name in names:
        if found := _NUMBERED.fullmatch(name):
            numbers.setdefault(found[1], []).append(int(found[2]))
        shown[found[1] if found else name, bool(found)] = None
    return listed((f"{stem} {_spans(numbers[stem])}" if numbered else stem for stem, numbered in shown), most=4)


def _spans(numbers: list[int]) -> str:
    return ",".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs(sorted(numbers), int))


def runs(items: Iterable[T], number: Callable[[T], int]) -> list[list[T]]:
    """The items, cut wherever the number of one does not follow that of the last."""
    found: list[list[T]] = []
    for item in items:
        if found and number(item) == number(found[-1][-1]) + 1:
            found[-1].append(item)
        else:
            found.append([item])
    return found


def percent(chance: float) -> str:
    """A chance that reads 0% or 100% only when it is certain."""
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.0%}"


def ago(seconds: float) -> str:
    for size, unit in (
        (86400 * 365, "year"),
        (86400 * 30, "month"),
        (86400 * 7, "week"),
        (86400, "day"),
        (3600, "hour"),
        (60, "minute"),
    ):
        if seconds >= size:
            return f"{counted(int(seconds // size), unit)} ago"
    return "just now"


def bar(share: float, width: int) -> str:
    """A bar of so much of the width, to an eighth of a character. Only nothing draws nothing."""
    whole, part = divmod(max(share > 0, round(share * width * 8)), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[part].strip()
