"""Orders on when to react."""

from typing import get_args

from starcombat_tui.engine.commands import order_command
from starcombat_tui.engine.frozen import replace
from starcombat_tui.refusal import pick
from starcombat_tui.rules.d6.standing.fight import AnyFight
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.roster.reactions import Reaction


def from_next_round(too_late: bool) -> str:
    return ", from next round" if too_late else ""


def _order_reaction(fight: AnyFight, who: str, word: str, kind: str) -> None:
    wanted: Reaction = pick(word, get_args(Reaction), "a reaction order")
    ships = fight.find_fighting(who)
    for ship in ships:
        orders = replace(ship.orders, evade=wanted) if kind == "evasion" else replace(ship.orders, shields=wanted)
        fight.put(replace(ship, orders=orders))
        fight.reconsider(fight.ships[ship.id], kind)
    fight.tell(ships, f"{names(ships)}: {kind} {wanted}.", "order")


@order_command("evade", "SHIP always|never|ask|auto")
def evade(fight: AnyFight, who: str, word: str) -> None:
    """Say when a ship evades. `auto` does if that is wise, unless it would cost the pilot a declared action."""
    _order_reaction(fight, who, word, "evasion")


@order_command("shields", "SHIP always|never|ask|auto")
def shields(fight: AnyFight, who: str, word: str) -> None:
    """Say when a ship angles its shields."""
    _order_reaction(fight, who, word, "shields")
