"""Orders to gunners: shots, weapons and targets."""

from collections.abc import Callable
from dataclasses import replace

from starcombat_tui.engine.commands import Command, join, order_command
from starcombat_tui.engine.prompts import Turn
from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.rules.d6.scenario import MOST_SHOTS
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.declare import declared, why_no_more_shots
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ordering import give
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.words import counted, listed


def _gunners(ship: Ship, crew: str | None, weapon: str | None = None) -> list[Crew]:
    gunners = [each for each in ship.gunners if crew in (None, each.name) and weapon in (None, *each.stations)]
    if not gunners:
        raise Refusal(f"{f'{crew} is not' if crew else 'Nobody is'} at {weapon or 'a weapon'} aboard {ship.name}.")
    return gunners


def _fire_orders(crew: str | None) -> Callable[[Ship], str]:
    def told(ship: Ship) -> str:
        gunners = _gunners(ship, crew)
        return listed(f"{each.name} {each.weapon or 'fires'} ×{each.shots}" for each in gunners)

    return told


def _with_shots(ship: Ship, gunner: Crew, shots: int) -> Ship:
    if shots > gunner.declared and not ship.usual_weapons(gunner):
        working = [name for name in ship.weapons_of(gunner) if not ship.weapon_fault(name)]
        gunner = replace(gunner, weapon=next(iter(working), None))
    after = declared(ship.with_person(replace(gunner, shots=shots)))
    if shots > after.person(gunner.name).declared and shots > gunner.declared:
        why = why_no_more_shots(ship, gunner)
        raise Refusal(f"{gunner.name} ({ship.name}) cannot take {counted(shots, 'shot')}: {why}.")
    return after


@order_command("shots", "SHIP[.CREW] NUMBER")
def shots(fight: Fight, who: str, number: str) -> None:
    """Declare how many shots a gunner, or each gunner, takes. +1 and -1 change the number, and 0 holds fire."""
    amount, crew = whole_number(number, "The number of shots", -MOST_SHOTS, MOST_SHOTS), fight.subject(who).crew

    def change(ship: Ship) -> Ship:
        gunners = _gunners(ship, crew)
        for gunner in [each for each in gunners if ship.usual_weapons(each) or not amount] or gunners[:1]:
            ship = _with_shots(ship, gunner, max(0, gunner.declared + amount if number[0] in "+-" else amount))
        return ship

    give(fight, who, change, _fire_orders(crew))


@order_command("weapon", "SHIP[.CREW] WEAPON")
def weapon(fight: Fight, who: str, word: str) -> None:
    """Name the weapon that a gunner fires unless told otherwise."""
    crew = fight.subject(who).crew

    def change(ship: Ship) -> Ship:
        name = ship.working_weapon(word)
        for gunner in _gunners(ship, crew, name):
            ship = ship.with_person(replace(gunner, weapon=name, shots=max(1, gunner.shots)))
        return ship

    give(fight, who, change, _fire_orders(crew))


@order_command("aim", "SHIP[.CREW] TARGET")
def aim(fight: Fight, who: str, whom: str) -> None:
    """Give a gunner a target of their own, which they prefer to the ship's."""
    crew = fight.subject(who).crew

    def change(ship: Ship) -> Ship:
        for gunner in _gunners(ship, crew):
            ship = ship.with_person(replace(gunner, target=fight.find_target(ship, whom).id))
        return ship

    give(fight, who, change, lambda ship: f"{crew or 'the gunners'} will aim at {fight.find_target(ship, whom).name}")


@order_command("shoot", "SHIP|hold [DETAIL…]")
def shoot(fight: Fight, *words: str) -> None:
    """Take the shot that is due at that ship. Then may come a weapon, and with no map the distance and both arcs."""
    turn = next((each for each in fight.prompts if isinstance(each, Turn) and each.key.startswith("shot/")), None)
    if turn is None:
        raise Refusal("No shot is due. Before its turn, use shots, weapon and aim.")
    fight.answers[turn.key] = join(words)


COMMANDS: list[Command[Fight]] = [shots, weapon, aim, shoot]
