"""Tractor beams: taking hold, breaking free and letting go."""

from dataclasses import replace

from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6.scale import too_small
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.pools import damage_parts
from starcombat_tui.rules.first_edition.ship import Hold, Ship
from starcombat_tui.rules.first_edition.state import Attack


def take_hold(fight: Fight, attack: Attack) -> str:
    ship, target = fight.ships[attack.ship], fight.ships[attack.target]
    if too_small(ship, ship.weapon(attack.weapon), target):
        return "too big to hold"
    hold = Hold(attack.ship, attack.by, attack.weapon, attack.guns, fight.round, fight.state.segment)
    for other in fight.roster:
        # The shares of a split battery hold one ship each; a later shot gives up the earlier catch.
        old = other.held
        same_beam = old and (old.ship, old.by, old.weapon) == (hold.ship, hold.by, hold.weapon)
        if old and same_beam and other.id != target.id and (old.round, old.segment) != (hold.round, hold.segment):
            release(fight, other, "the beam has turned on another ship")
    fight.put(replace(target, held=hold))
    return "held"


def speed_roll(fight: Fight, ship: Ship, what: str = "speed") -> Roll:
    return fight.dice("speed", ship, what, ship.code_parts("speed", ship.sheet.speed))


def beam_roll(fight: Fight, ship: Ship, hold: Hold) -> Roll:
    holder = fight.ships[hold.ship]
    parts = damage_parts(holder, holder.weapon(hold.weapon), hold.guns, ship, "short")
    return fight.dice("damage", holder, f"{hold.weapon} on {ship.name}", parts, by=hold.by, about=f"hold/{ship.id}")


def struggle(fight: Fight) -> bool:
    """Each held ship tries to break free. False while a roll is open."""
    settled = True
    for ship in fight.active:
        if not ship.held:
            continue
        speed = fight.roll(speed_roll(fight, ship, "speed to break free"))
        beam = fight.roll(beam_roll(fight, ship, ship.held))
        if not (speed and beam):
            settled = False
        elif fight.first_time(beam.key + "/judged"):
            free = speed.result >= beam.result
            text = f"{ship.name} breaks free of the tractor beam." if free else f"{ship.name} is still held."
            fight.log(text, "event", figures=f"speed {speed.result} against {beam.result}")
            fight.put(replace(ship, held=None) if free else ship)
    return settled


def review(fight: Fight) -> None:
    """End the holds that can no longer stand."""
    for ship in [ship for ship in fight.ships.values() if ship.held]:
        assert ship.held
        holder = fight.ships[ship.held.ship]
        if not ship.present:
            fight.put(replace(ship, held=None))
        elif not holder.active:
            release(fight, ship, "its holder is out of the fight")
        elif ship.held.weapon in holder.weapons_out:
            release(fight, ship, "the beam is knocked out")
        elif fight.range(ship, holder) == "out":
            release(fight, ship, "its holder is out of contact")


def release(fight: Fight, ship: Ship, reason: str) -> None:
    fight.put(replace(ship, held=None))
    fight.tell([ship], f"{ship.name} is no longer held: {reason}.", "event")
