"""Giving an order to a ship, or to several at once."""

from collections.abc import Callable

from starcombat_tui.rules.prime.declare import declared
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.roster.combatant import from_those_that_can, names, still_fighting


def give(fight: Fight, who: str, change: Callable[[Ship], Ship], told: Callable[[Ship], str]) -> None:
    ships = still_fighting(fight.these(fight.subject(who).ships))
    obeyed = from_those_that_can(ships, lambda ship: declared(change(ship)))
    for ship in obeyed:
        for old, new in zip(fight.ships[ship.id].crew, ship.crew, strict=True):
            if old.rolled and new.count > old.count:
                fight.query(f"{old.name} ({ship.name}) has already rolled without the penalty for that action.")
        fight.put(ship)
    fight.tell(obeyed, f"{names(obeyed)}: {told(obeyed[0])}.", "order")
