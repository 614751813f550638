"""Tractor beams letting go."""

from typing import Any

from starcombat_tui.engine.commands import order_command
from starcombat_tui.engine.frozen import replace
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.ship import D6Ship


def let_go(fight: AnyD6Fight, ship: D6Ship[Any], reason: str) -> None:
    fight.put(replace(ship, held=None))
    fight.tell([ship], f"{ship.name} is no longer held: {reason}.", "event")


def review(fight: AnyD6Fight) -> None:
    """End the holds that can no longer stand."""
    for ship in [ship for ship in fight.ships.values() if ship.held]:
        holder, weapon = fight.ships[ship.held.ship], ship.held.weapon
        if not ship.present:
            fight.put(replace(ship, held=None))
        elif not holder.active:
            let_go(fight, ship, "its holder is out of the fight")
        elif holder.is_knocked_out(weapon):
            let_go(fight, ship, "the beam is knocked out")
        elif reason := fight.why_beam_fails(holder, ship, weapon):
            let_go(fight, ship, reason)


@order_command("release", "SHIP")
def release(fight: AnyD6Fight, who: str) -> None:
    """End the tractor holds that a ship has, or is in."""
    ids, _, label = fight.subject(who)
    held = [ship for ship in fight.roster if ship.held and (ship.id in ids or ship.held.ship in ids)]
    if not held:
        raise Refusal(f"{label} holds no ship, and is not held.")
    for ship in held:
        let_go(fight, ship, "the beam lets go")
