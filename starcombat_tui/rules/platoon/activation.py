"""The turn: the sides take it in turns to activate a platoon, until all have acted."""

from starcombat_tui.rules.platoon import membership
from starcombat_tui.rules.platoon.actions import is_to_act
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.firing import Attack, lift_interdictions
from starcombat_tui.rules.platoon.state import Platoon, Unit
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.words import listed


def waiting(fight: Fight) -> list[Platoon]:
    manned = {unit.platoon for unit in fight.active}
    return [platoon for platoon in fight.platoons.values() if platoon.letter in manned and not platoon.acted]


def up_next(fight: Fight) -> list[Platoon]:
    """Those of the side whose go it is."""
    state, left = fight.state, waiting(fight)
    sides = list(dict.fromkeys([state.defender, *(platoon.side for platoon in fight.platoons.values())]))
    first = sides.index(fight.platoons[state.activations[-1]].side) + 1 if state.activations else 0
    for side in sides[first:] + sides[:first]:
        if theirs := [platoon for platoon in left if platoon.side == side]:
            return theirs
    return []


def activate(fight: Fight, platoon: Platoon) -> None:
    letter = platoon.letter
    fight.change_state(activated=letter, activations=(*fight.state.activations, letter), attempts=0)
    fight.phase = "act"
    membership.test(fight, letter)
    units = fight.units_of(letter)
    strays = [unit for unit in units if not unit.member]
    fight.tell_platoon(letter, f"Activated: {platoon.name}." + (f" Not members: {names(strays)}." if strays else ""))
    lift_interdictions(fight, units)


def interception(fight: Fight) -> Attack | None:
    """An interceptor fires as its quarry's platoon activates, unless it has had this turn's action."""
    for hunter in fight.fielded:
        quarry = fight.ships[hunter.quarry] if hunter.quarry and not hunter.acted else None
        if quarry and quarry.platoon == fight.state.activated and not quarry.acted:
            for shot in Attack.ways(fight, Attack.ordered(hunter, quarry)):
                if not shot.flaw:
                    return shot
    return None


def to_act(fight: Fight) -> list[Unit]:
    """Of the activated platoon. A leader who has only its rally left comes last."""
    units = fight.units_of(fight.state.activated or "")
    return sorted((unit for unit in units if is_to_act(fight, unit)), key=lambda unit: unit.acted)


def finish(fight: Fight, letter: str) -> None:
    for unit in fight.units_of(letter):
        if unit.ooc and not unit.eased:
            fight.change(unit, ooc=unit.ooc - 1, eased=True)
            fight.tell([unit], f"{unit.name} drops to OOC {unit.ooc - 1}.", "minor")
    platoon = fight.platoons[letter]
    if platoon.spin > platoon.late_spin:
        fight.tell_platoon(letter, f"The spin of {platoon.name} lapses.", "minor")
    fight.change_platoon(letter, acted=True, spin=platoon.late_spin, late_spin=0)
    fight.change_state(activated=None)


def end_turn(fight: Fight) -> None:
    state = fight.state
    if fight.round == state.last_turn != state.timed_out:
        fight.change_state(timed_out=fight.round, called_off=True)
        verdict = f" {state.objective} is left to {listed(fight.holders)}." if state.objective else ""
        fight.end(f"That was the last turn.{verdict}")
        return
    for unit in fight.roster:
        fight.change(unit, acted=False, rallied=False, halted=False, eased=False, actions=0, defences={})
    for letter in fight.platoons:
        fight.change_platoon(letter, acted=False)
    fight.change_state(activations=(), attempts=0)
    # With no player left to stop for, `go-on` would never end.
    fight.brisk = False
    fight.new_round()
    fight.announce_round()
