"""Giving an order to a ship, or to several at once."""

from collections.abc import Callable

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.prime.declare import declared
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.roster.combatant import names, still_fighting


def give(fight: Fight, who: str, change: Callable[[Ship], Ship], told: Callable[[Ship], str]) -> None:
    """An order to several ships passes over those that cannot obey. It is refused if none can."""
    obeyed, refusals = [], []
    for ship in still_fighting(fight.these(fight.subject(who).ships)):
        try:
            after = declared(change(ship))
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        for old, new in zip(ship.crew, after.crew, strict=True):
            if old.rolled and new.count > old.count:
                fight.query(f"{old.name} ({ship.name}) has already rolled without the penalty for that action.")
        obeyed.append(fight.put(after))
    if not obeyed:
        raise refusals[0]
    fight.tell(obeyed, f"{names(obeyed)}: {told(obeyed[0])}.", "order")
