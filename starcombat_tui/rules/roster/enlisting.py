"""Giving newcomers their ids, names and numbers."""

import re
from dataclasses import replace
from typing import Any

from starcombat_tui.engine.forms import LONGEST_NAME
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.roster.battle import AnyBattle, Battle
from starcombat_tui.rules.roster.combatant import HIDDEN, REMOVED, C
from starcombat_tui.words import folded, slug

MOST_SHIPS = 500


def require_room(ships: int) -> None:
    if ships > MOST_SHIPS:
        raise Refusal(f"That is past the limit of {MOST_SHIPS} ships or units in a fight.")


def numbered(name: str, number: str) -> str:
    return f"{name[: LONGEST_NAME - len(number) - 1].rstrip()} {number}"


def default_side(player: bool) -> str:
    return "Players" if player else "Enemy"


def hidden(ship: C) -> C:
    return replace(ship, status=HIDDEN, unseen=True)


def enlist(fight: Battle[Any, C], model: C, stem: str, count: int | None) -> list[C]:
    """Add one, or a squadron of `count`."""
    require_room(len(fight.roster) + (count or 1))
    side = next((ship.side for ship in fight.ships.values() if folded(ship.side) == folded(model.side)), model.side)
    model = replace(model, side=side)
    if count is None and stem not in fight.ships and stem not in fight.state.squadrons:
        return [fight.put(replace(model, id=stem))]
    squadron = f"{stem}-group" if stem in fight.ships else stem
    name = fight.state.squadrons.get(squadron, model.name)
    fight.state = replace(fight.state, squadrons=fight.state.squadrons | {squadron: name})
    first = _last_number(fight, stem) + 1
    return [
        fight.put(replace(model, id=f"{stem}-{number}", name=numbered(name, str(number)), squadron=squadron))
        for number in range(first, first + (count or 1))
    ]


def reinforce(fight: Battle[Any, C], model: C, library_id: str, number: int, known: list[C]) -> list[C]:
    """Add so many to a fight that is under way. More of a `known` squadron's ships carry on its numbers."""
    kin = (
        each.squadron
        for each in known
        if each.sheet.digest == model.sheet.digest and folded(each.side) == folded(model.side) and not each.unseen
    )
    stem = next(filter(None, kin), "").removesuffix("-group") or _stem_apart(fight, slug(library_id, "ship"), known)
    if number == 1 and stem not in (*fight.ships, *fight.state.squadrons):
        # Two ships of one name could not be told apart on screen.
        taken = {folded(each.name) for each in known if each.status != REMOVED}
        spellings = [model.name, *(numbered(model.name, str(each + 2)) for each in range(len(taken)))]
        model = replace(model, name=next(name for name in spellings if folded(name) not in taken))
    return enlist(fight, model, stem, number if number > 1 else None)


def _stem_apart(fight: AnyBattle, stem: str, known: list[C]) -> str:
    """One that no ship has but those that are `known`, so that a newcomer neither joins the rest nor counts them."""
    known_ids = {ship.id for ship in known}
    others = [ship for ship in fight.ships.values() if ship.id not in known_ids]
    while any(re.fullmatch(re.escape(stem) + "(-[0-9]+)?", ship.id) for ship in others):
        stem += "-new"
    return stem


def _last_number(fight: AnyBattle, stem: str) -> int:
    pattern = re.compile(re.escape(stem) + "-([0-9]{1,6})")
    numbers = [int(found[1]) for ship in fight.ships if (found := pattern.fullmatch(ship))]
    return max([int(stem in fight.ships), *numbers])
