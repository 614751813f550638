"""A total that is called out in pieces: `14+9`, or `31-2`."""

import re
from collections.abc import Sequence

from starcombat_tui.refusal import Refusal
from starcombat_tui.words import quoted

_SUM = re.compile(r"\+?[0-9]{1,6}(?:[-+][0-9]{1,6})+")


def sums_in(words: Sequence[str]) -> list[str]:
    """A sum that was typed with spaces is one word again."""
    found: list[str] = []
    for word in (each.replace("−", "-") for each in words):
        if found and (found[-1].endswith(("+", "-")) or word.startswith(("+", "-"))):
            found[-1] += word
        else:
            found.append(word)
    return [re.sub(r"\s*([-+])\s*", r"\1", each) for each in found]


def added_up(said: str) -> str:
    """Anything but a sum is left as it is, for the caller to read or to refuse."""
    if _SUM.fullmatch(said):
        return str(sum(int(term) for term in re.findall("[-+]?[0-9]+", said)))
    if _SUM.fullmatch(f"{said}0") and not said[-1].isdigit():
        raise Refusal(f"The sum {quoted(said)} is not finished.")
    return said
