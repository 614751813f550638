"""Commands, and the lines that spell them. A key, the palette, the `:` line and a script all end here."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Concatenate, Generic, TypeVar

from starcombat_tui.refusal import Refusal

P = TypeVar("P", contravariant=True)

LONGEST_LINE = 2000
SHIP_SLOTS = ("SHIP", "TARGET", "LEADER")
"""The slots of a usage that take ships, and never a person."""

# A single quote opens only at the start of a word or a crew name, so that Han's needs no escape.
_PIECE = re.compile(r"""["“”]([^"“”]*)["“”]|(?<![^\s.])['‘]([^'’]*)['’]|([^\s"“”])|(\s+)|(.)""")


@dataclass(frozen=True)
class Command(Generic[P]):
    name: str
    usage: str
    """Its arguments: CAPITALS stand for a value, a|b for a choice of words, [ ] for optional, … for more."""
    summary: str
    run: Callable[Concatenate[P, ...], None]
    is_order: bool = False
    """An order may name a ship by one of its crew. Any other command takes a person only where its usage has CREW."""

    def __call__(self, play: P, arguments: Sequence[str]) -> None:
        slots = self.usage.split()
        required = sum(not slot.startswith("[") for slot in slots)
        if len(arguments) < required or (len(arguments) > len(slots) and "…" not in self.usage):
            problem = "Something is missing" if len(arguments) < required else "Too many words (quote a name's spaces)"
            raise Refusal(f"{problem}. Write: {self.name} {self.usage}".rstrip())
        self.run(play, *arguments)


def slot_of(usage: str, position: int) -> str:
    """What the argument at this position is, without its brackets."""
    slots = usage.split()
    if position >= len(slots) and "…" not in usage:
        return ""
    slot = slots[min(position, len(slots) - 1)]
    return (slot[1:-1] if slot.startswith("[") else slot).rstrip("…")


def command(name: str, usage: str = "") -> Callable[[Callable[Concatenate[P, ...], None]], Command[P]]:
    """Make a command of a function. Its docstring is what help shows."""
    return lambda run: Command(name, usage, " ".join((run.__doc__ or "").split()), run)


def order_command(name: str, usage: str = "") -> Callable[[Callable[Concatenate[P, ...], None]], Command[P]]:
    """As `command`, for what a ship is told to do."""
    return lambda run: replace(command(name, usage)(run), is_order=True)


def split(line: str, *, comments: bool = True) -> list[str]:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"The line is past the limit of {LONGEST_LINE} characters.")
    words: list[str] = []
    fresh = True
    for found in _PIECE.finditer(line):
        double, single, letter, space, stray = found.groups()
        if stray:
            raise Refusal("A quote is opened and never closed.")
        if comments and fresh and letter == "#":
            break
        if not space:
            if fresh:
                words.append("")
            words[-1] += double or single or letter or ""
        fresh = bool(space)
    return words


def join(words: Sequence[str]) -> str:
    """A line that `split` reads back."""

    def spelled(word: str) -> str:
        if re.fullmatch(r"[^\s\"“”'‘#]+", word):
            return word
        return f"'{word}'" if re.search('["“”]', word) else f'"{word}"'

    return " ".join(map(spelled, words))
