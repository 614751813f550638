"""How long something lasts, as it is typed after a label: `jammed for 2 rounds`."""

import re
from collections.abc import Sequence
from typing import NamedTuple, get_args

from starcombat_tui.engine.common_state import Lasts
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.words import quoted

MOST_ROUNDS = 999
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = rf"[-+]?[0-9]+|{'|'.join(_NUMBERS)}"
_ROUNDS = re.compile(rf"(?:^| )(?:for (?:the next )?)?({_COUNT}) ?(?:rounds?|turns?)(?= |$)", re.I)
_ONE_SPAN = re.compile(r"(?:^| )for (?:(?:the rest of )?(?:the|this|a|one|1) (?:whole |next )?)?(\S+)$", re.I)
_OTHER_COUNT = re.compile(rf"(?:^| )for (?:{_COUNT}) \S+$", re.I)


class Duration(NamedTuple):
    span: Lasts = "round"
    rounds: int = 1
    """This one included."""


def label_and_duration(words: Sequence[str], usual: Duration | None = None) -> tuple[str, Duration]:
    """With no word on it, it lasts this round, or as is `usual`. What looks like a duration and is none is refused."""
    text = " ".join(words)
    if found := _ROUNDS.search(text):
        count = found[1].lower()
        number = str(_NUMBERS.index(count) + 1) if count in _NUMBERS else count
        rounds = whole_number(number, "The number of rounds", 1, MOST_ROUNDS)
        return (text[: found.start()] + text[found.end() :]).strip(), Duration("round", rounds)
    found = _ONE_SPAN.search(text)
    if found and (span := _span(found[1])):
        return text[: found.start()], Duration(span)
    bare = len(words) > 1 and words[-2].lower() == "for"
    if bare or _OTHER_COUNT.search(text):
        raise Refusal(f"{quoted(words[-1])} is not a time. End with for roll, for 2 rounds or for fight.")
    return text, usual or Duration()


def _span(word: str) -> Lasts | None:
    try:
        span: Lasts = pick(word.lower().replace("turn", "round").replace("good", "fight"), get_args(Lasts), "a time")
    except Refusal:
        return None
    return span
