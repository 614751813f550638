"""How shields are shared among the arcs."""

from collections.abc import Iterable

from starcombat_tui.dice.code import DieCode
from starcombat_tui.refusal import pick, whole_number
from starcombat_tui.rules.roster.quarters import QUARTERS, Quarter
from starcombat_tui.rules.second_edition.levels import top_of

Setting = tuple[tuple[Quarter, int], ...]
"""Each arc that is covered, with its weight."""


def read_setting(words: Iterable[str]) -> Setting:
    """Such as `front back`, or `front 2, back 1`."""
    weights: dict[Quarter, int] = {}
    for word in " ".join(words).replace(",", " ").split():
        if word[:1].isdigit() and weights:
            weights[next(reversed(weights))] = whole_number(word.lower().removesuffix("d"), "An arc's share", 1, 100)
        else:
            weights[pick(word, QUARTERS, "an arc")] = 1
    return tuple(weights.items())


def shares(code: DieCode, setting: Setting) -> dict[Quarter, DieCode]:
    """By pips, three to the die, with the odd ones to the first arc."""
    if len(setting) < 2:
        return {arc: code for arc, _ in setting}
    pips, weights = 3 * code.dice + code.pips, sum(weight for _, weight in setting)
    even = {arc: pips * weight // weights for arc, weight in setting}
    even[setting[0][0]] += pips - sum(even.values())
    return {arc: DieCode(*divmod(share, 3)) for arc, share in even.items()}


def shield_difficulty(setting: Setting) -> int:
    return top_of(len(setting))


def setting_words(code: DieCode, setting: Setting) -> str:
    return ", ".join(f"{share if share.dice else share.signed} {arc}" for arc, share in shares(code, setting).items())
