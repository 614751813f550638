"""Ramming, called shots, and choosing the shots to angle the shields against."""

from dataclasses import replace

from starcombat_tui.engine.commands import Command, command, order_command
from starcombat_tui.engine.prompts import NO, YES
from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.rules.d6.commands import find_person
from starcombat_tui.rules.d6.standing.ready_made import READY_MADE_COMMANDS, shortcut
from starcombat_tui.rules.first_edition import fire
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Attack
from starcombat_tui.words import listed


def shots_to_come(fight: Fight, ship: Ship, gunner: Crew) -> list[Attack]:
    aimed = [
        each for each in fight.attacks.values() if (each.ship, each.by, each.outcome) == (ship.id, gunner.name, None)
    ]
    return aimed + [each for shot in gunner.shots[gunner.fired :] for each in fire.attacks_of(ship, gunner, shot)]


@command("aim", "SHIP.CREW [SYSTEM…]")
def aim(fight: Fight, who: str, *words: str) -> None:
    """Ruling: a called shot at a system (engines, shields, a weapon) this round. It is 10 harder, and damage that meets
    the hull knocks that out. With no system, call it off."""
    for ship, person in find_person(fight, who):
        targets = fight.these(each.target for each in shots_to_come(fight, ship, person))
        if not targets:
            raise Refusal(f"{person.name} ({ship.name}) has no shot still to fire this round.")
        system = targets[0].find_system(" ".join(words)) if words else None
        if system and system not in targets[0].working_systems:
            raise Refusal(f"{targets[0].name} has no {system} to lose.")
        fight.put(ship.with_person(replace(person, aims_at=system)))
        text = f"aims at the {system} of {targets[0].name}" if system else "calls no shot"
        fight.tell([ship], f"{fight.name_of(ship, person.name)} {text}.", "order")


@order_command("angle", "SHIP [NUMBER…]")
def angle(fight: Fight, who: str, *words: str) -> None:
    """Angle the shields against only these shots of this segment, by their numbers."""
    ship = fight.find_one(who)
    shots = fire.shieldable(fight, ship.id) if fight.phase == "fire" else []
    keys = [fight.key("shields", each.key) for each in shots]
    waiting = [n for n, key in enumerate(keys, 1) if shots[n - 1].outcome is None and key not in fight.rolls]
    if not waiting or ship.orders.shields == "never" or not ship.shields.dice:
        raise Refusal(f"{ship.name} has no shot to angle its shields against just now.")
    picked = sorted({whole_number(word, "A shot's number", 1, len(shots)) for word in words})
    for number in set(picked) - set(waiting):
        raise Refusal(f"It is too late for shot {number}.")
    for number in waiting:
        fight.answers[keys[number - 1]] = YES if number in picked else NO
    fight.tell([ship], f"{ship.name}: shields against {listed(f'shot {n}' for n in picked) or 'no shot'}.", "order")


COMMANDS: list[Command[Fight]] = [
    *READY_MADE_COMMANDS,
    shortcut("ram", "ramming, a collision at short range. Opposed piloting: each ship is hit by the other's hull."),
    *(aim, angle),
]
