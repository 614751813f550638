"""The letters of platoons and the numbers of units.

They usually follow the scenario's order, so a gap in them tells of an enemy or a reserve. With secret letters each
side has its own run of them, and only those that have come into the fight are counted.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, count, product
from string import ascii_uppercase

from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.state import Platoon, Unit

_FIRST_RUNS = ascii_uppercase[:13], ascii_uppercase[13:]
_RESERVE = "Z"


def _letters(prefix: str = "") -> Iterator[str]:
    return (prefix + "".join(each) for size in count(1) for each in product(ascii_uppercase, repeat=size))


def _first_free(fight: Fight, letters: Iterable[str]) -> str:
    return next(letter for letter in letters if letter not in fight.platoons)


def new_platoon(fight: Fight, side: str, name: str) -> Platoon:
    secret = fight.state.secret_letters
    letter = _first_free(fight, _letters(_RESERVE if secret else ""))
    return Platoon(letter=letter, name=name or f"Platoon {letter}", side=side, awaited=secret)


def settle(fight: Fight, unit: Unit) -> Unit:
    """With secret letters, a unit that has just come into the fight or a platoon is numbered before any reserve."""
    if unit.awaited or not fight.state.secret_letters:
        return unit
    mates = [each for each in fight.ships.values() if each.platoon == unit.platoon and each.id != unit.id]
    first = 1 + max((each.number for each in mates if not each.awaited), default=0)
    for number, each in enumerate([unit, *(each for each in mates if each.awaited)], first):
        if each.number != number:
            fight.change(each, number=number)
    if (platoon := fight.platoon_of(unit)).awaited:
        _reletter(fight, platoon, _next_of_side(fight, platoon.side))
    return fight.ships[unit.id]


def _next_of_side(fight: Fight, side: str) -> str:
    sides = [*dict.fromkeys(each.side for each in fight.platoons.values() if not each.awaited), side]
    place = sides.index(side)
    singles = _FIRST_RUNS[place] if place < len(_FIRST_RUNS) else ""
    return _first_free(fight, chain(singles, _letters(ascii_uppercase[place % len(ascii_uppercase)])))


def _reletter(fight: Fight, platoon: Platoon, letter: str) -> None:
    old, state = platoon.letter, fight.state
    # A name that only counts the platoons would give away as much as the letter.
    name = f"Platoon {letter}" if re.fullmatch(f"Platoon ([0-9]+|{old})", platoon.name) else platoon.name
    old_card = fight.card_zones(old)
    others = [each for each in fight.platoons.values() if each.letter != old]
    platoons = [*others, replace(platoon, letter=letter, name=name, awaited=False)]
    # Their order is that of the sides' goes, which a reserve must not sway.
    fight.platoons = {each.letter: each for each in sorted(platoons, key=lambda each: each.awaited)}
    card = dict(zip(old_card, fight.card_zones(letter), strict=True))
    for unit in fight.ships.values():
        if unit.platoon == old:
            fight.change(unit, platoon=letter)
        if unit.zone in card:
            fight.change(unit, zone=card[unit.zone])
    fight.change_state(placed=tuple(replace(each, zone=card.get(each.zone, each.zone)) for each in state.placed))
    if (attempt := state.attempt) and attempt.order.zone in card:
        fight.change_state(attempt=replace(attempt, order=replace(attempt.order, zone=card[attempt.order.zone])))
    if state.compel and state.compel.payer == old:
        fight.change_state(compel=replace(state.compel, payer=letter))
