"""Shorter names for ships, for lines that their whole names would crowd."""

import re
from collections.abc import Iterable
from functools import cached_property

from starcombat_tui.ui.kit.lines import Line

_SHORT_ENOUGH = 12


class ShortNames:
    def __init__(self, names: Iterable[str] = ()) -> None:
        self._names = names

    @cached_property
    def _short(self) -> dict[str, str]:
        """By a name without its number: its last word, or else its first, if no other ship has that word."""
        stems = {re.sub(r" [0-9]+$", "", name): None for name in self._names if name}
        short = {}
        for stem in stems:
            others = {word for each in stems if each != stem for word in each.lower().split()}
            words = [word for word in stem.split() if len(word) > 2] if len(stem) > _SHORT_ENOUGH else []
            word = next((each for each in words[-1:] + words[:1] if each.lower() not in others), None)
            short[stem] = word[0].upper() + word[1:] if word else stem
        return short

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, sorted(self._short, key=len, reverse=True))))

    def __call__(self, words: str) -> str:
        return self._pattern.sub(lambda found: self._short[found[0]], words) if self._short else words

    def line(self, line: Line) -> Line:
        return [(self(words), role) for words, role in line]
