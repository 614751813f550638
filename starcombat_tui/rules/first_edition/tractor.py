"""Tractor beams: taking hold and breaking free."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6.attacks import target_larger_by
from starcombat_tui.rules.d6.holds import let_go
from starcombat_tui.rules.d6.ship import Hold
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.pools import damage_parts
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Attack


def take_hold(fight: Fight, attack: Attack) -> str:
    target = fight.ships[attack.target]
    if target_larger_by(fight, attack) > 0:
        return "too big to hold"
    hold = Hold(attack.ship, attack.by, attack.weapon, attack.guns, fight.round, fight.state.segment)
    for other in fight.roster:
        # The shares of a split battery hold one ship each; a later shot gives up the earlier catch.
        old = other.held
        same_beam = old and (old.ship, old.by, old.weapon) == (hold.ship, hold.by, hold.weapon)
        if old and same_beam and other.id != target.id and (old.round, old.segment) != (hold.round, hold.segment):
            let_go(fight, other, "the beam has turned on another ship")
    fight.put(replace(target, held=hold))
    return "held"


def speed_roll(fight: Fight, ship: Ship, what: str = "speed") -> Roll:
    return fight.dice("speed", ship, what, ship.code_parts("speed", ship.sheet.speed))


def beam_roll(fight: Fight, ship: Ship, hold: Hold) -> Roll:
    holder = fight.ships[hold.ship]
    parts = damage_parts(
        fight, Attack(ship=hold.ship, by=hold.by, weapon=hold.weapon, target=ship.id, guns=hold.guns, band="short")
    )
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
