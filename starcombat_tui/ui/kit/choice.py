"""Picking one of a field's options, by the arrows or by typing it."""

from collections.abc import Sequence

from starcombat_tui.words import folded


def stepped(options: Sequence[str], current: str, by: int) -> str:
    return options[(options.index(current) + by) % len(options)] if current in options else options[0]


def meant(options: Sequence[str], current: str, typed: str) -> str | None:
    """The option that all the letters so far begin. One letter, again and again, goes through those that it begins."""
    word = folded(typed)
    if not word:
        return current
    place = options.index(current) if current in options else 0
    start = place + (len(word) == 1)
    in_turn = [*options[start:], *options[:start]]
    found = [each for each in in_turn if folded(each) == word]
    found += [each for each in in_turn if folded(each).startswith(word)]
    if not found and len(word) > 1 and len(set(word)) == 1:
        return meant(options, current, word[0])
    return next(iter(found), None)
