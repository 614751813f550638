"""The start of a round: initiative, and then declarations."""

from dataclasses import replace

from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6.initiative import Initiative
from starcombat_tui.rules.prime.autopilot import suggested_speed
from starcombat_tui.rules.prime.declare import declared, shots_cut
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship, Sortie
from starcombat_tui.words import listed

INITIATIVE = Initiative("piloting", force_helps=True, wounds_count=False)


def initiative_roll(fight: Fight, ship: Ship) -> Roll | None:
    return INITIATIVE.roll(fight, ship, ship.pilot) if ship.pilot else None


def run(fight: Fight) -> None:
    """The app's own dice wait for `leave`, so that a round starts with nothing decided."""
    redeclare(fight)
    for ship in fight.active:
        if (roll := initiative_roll(fight, ship)) and fight.by_hand(roll):
            fight.roll(roll)


def leave(fight: Fight) -> None:
    for ship in fight.active:
        roll = initiative_roll(fight, ship)
        made = roll and fight.roll(roll)
        fight.put(ship.with_sortie(initiative=made.result if made else 0))
    fight.log(f"Initiative: {listed(ship.name for ship in fight.order)}.")
    fight.phase = "declare"


def redeclare(fight: Fight) -> None:
    for ship in fight.active:
        fight.put(declared(ship))


def tell_of_cut_shots(fight: Fight) -> None:
    """Where some are still taken. A gunner who takes none has a reason that is in view."""
    for ship in fight.active:
        for gunner in ship.crew:
            if gunner.declared and (why := shots_cut(ship, gunner)):
                fight.tell([ship], f"{gunner.name} ({ship.name}) {why}.", "order")


def begin_round(fight: Fight) -> None:
    fight.phase, fight.turns = "initiative", 0
    fight.attacks.clear()
    fight.announce_round()
    for ship in fight.roster:
        if ship.in_fight and not ship.player:
            fight.put(replace(ship, speed=suggested_speed(fight, ship)))


def next_round(fight: Fight) -> None:
    fight.new_round()
    for ship in fight.roster:
        crew = [person.rested() for person in ship.crew]
        if ship.player:
            # An order to fire ammunition lasts one round.
            spends = [bool(each.weapon and ship.weapon(each.weapon).needs_ammunition) for each in crew]
            crew = [replace(each, weapon=None) if spent else each for each, spent in zip(crew, spends, strict=True)]
        fight.put(replace(ship.a_round_later(), crew=tuple(crew), last_speed=ship.speed, sortie=Sortie()))
    begin_round(fight)
