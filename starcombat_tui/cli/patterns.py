"""Patterns such as *.csv, which the shells of Windows pass on as they are."""

import glob
import os
from collections.abc import Iterable

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import user_path


def expanded(words: Iterable[str]) -> list[str]:
    """A pattern that matches nothing stays, to be reported as a missing file."""
    return [name for word in words for name in _matches(word) or [word]]


def only_match(word: str) -> str:
    first, *others = expanded([word])
    if others:
        raise Refusal(f"{word}: It matches {len(others) + 1} files. Name one, such as {first}.")
    return first


def _matches(word: str) -> list[str]:
    if not {"*", "?"} & set(word) or os.path.lexists(path := user_path(word)):
        return []
    # Brackets are commoner in a folder's name than in a pattern. Unlike Path.glob, this passes over hidden files.
    return sorted(glob.glob(str(path).replace("[", "[[]")))  # noqa: PTH207
