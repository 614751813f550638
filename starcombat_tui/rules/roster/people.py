"""Renaming someone aboard, and taking them out of the fight."""

from typing import Any

from starcombat_tui.engine.renaming import Renaming
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.roster.crewed import Crewed
from starcombat_tui.words import folded, listed


def rename(fight: AnyBattle, ships: list[Crewed[Any]], old: str, new: str) -> None:
    for ship in ships:
        if any(folded(each.name) == folded(new) for each in (*ship.crew, *ship.departed) if each.name != old):
            raise Refusal(f"{ship.name} already has someone called {new}.")
        fight.put(ship.with_person_renamed(old, new))
    fight.follow_renaming(Renaming(tuple(ship.id for ship in ships), old, new))
    _tell(fight, ships, f"{old} ({names(ships)}) is now called {new}.")


def remove(fight: AnyBattle, ships: list[Crewed[Any]], name: str) -> None:
    for ship in ships:
        fight.person_left(fight.put(ship.without_person(name)), name)
    manned = {station for person in ships[0].crew if person.name != name for station in person.stations}
    empty = [station for station in ships[0].person(name).stations if station not in manned]
    _tell(fight, ships, f"Removed: {name} ({names(ships)})." + (f" Nobody is at {listed(empty)}." if empty else ""))


def _tell(fight: AnyBattle, ships: list[Crewed[Any]], text: str) -> None:
    fight.tell_crews(ships, text, "gm")
