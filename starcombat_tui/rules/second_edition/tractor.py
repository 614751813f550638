"""Tractor beams: taking hold, and each later round's struggle."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.holds import let_go
from starcombat_tui.rules.d6.margins import Outcome
from starcombat_tui.rules.d6.ship import Hold
from starcombat_tui.rules.d6.system_faults import MOVES, SystemFault
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import Attack, Hit

SUBMITTING = 5
"""The units that a captive comes nearer if it does not resist."""


def _drawn_in(fight: Fight, ship: Ship, holder: Ship, units: int) -> str:
    before = fight.distance(ship, holder)
    fight.set_distance(ship, holder, before - units)
    return f"drawn from {before} to {fight.distance(ship, holder)}" if before else "held alongside"


def begin_struggles(fight: Fight) -> None:
    for ship in [each for each in fight.roster if each.held and each.present]:
        hold = ship.held
        assert hold
        holder = fight.ships[hold.ship]
        if ship.orders.submit or not ship.active:
            result = _drawn_in(fight, ship, holder, SUBMITTING)
            fight.record(f"hold/{ship.id}", ship, ship.name, f"is held by {holder.name}", result)
            fight.tell([ship, holder], f"{ship.name} does not resist the beam, and is {result}.", "event")
        else:
            beam = Attack(ship=hold.ship, by=hold.by, weapon=hold.weapon, target=ship.id, guns=hold.guns)
            source = f"{holder.name}'s beam"
            fight.hits.append(Hit(key=f"hold/{ship.id}", target=ship.id, source=source, attack=beam, struggle=True))


def beam_outcome(fight: Fight, hit: Hit, beam: Attack, step: int | None, total: int) -> Outcome[Ship]:
    ship = fight.ships[hit.target]
    if step is None:
        return (
            Outcome(replace(ship, held=None), "BREAKS FREE")
            if hit.struggle
            else Outcome(ship, "no hold", harmless=True)
        )
    ship = replace(ship, beam_roll=total)
    if not hit.struggle:
        hold = Hold(beam.ship, beam.by, beam.weapon, beam.guns, fight.round)
        for other in fight.roster:
            if other.held and other.held[:3] == hold[:3] and other.held.round < fight.round and other.id != ship.id:
                let_go(fight, other, "the beam has turned on another ship")
        return Outcome(replace(ship, held=hold), "HELD")
    if not step:
        return Outcome(ship, "still held")
    result = _drawn_in(fight, ship, fight.ships[beam.ship], step)
    # A beam never takes the fifth Move.
    if moves := min(step, MOVES - ship.lost("move")):
        ship, line = ship.with_fault(SystemFault("move", moves))
        return Outcome(ship, result, line)
    return Outcome(ship, result)
