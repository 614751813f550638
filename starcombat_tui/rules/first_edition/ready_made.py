"""Ready-made stunts, called shots, and choosing the shots to angle the shields against."""

from dataclasses import replace

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import Command, command, order_command, split
from starcombat_tui.engine.prompts import NO, YES
from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.rules.d6.commands import find_person
from starcombat_tui.rules.d6.fields import SCALE_DICE
from starcombat_tui.rules.d6.stunt_sheet import StuntSheet
from starcombat_tui.rules.d6.stunts import stunt
from starcombat_tui.rules.first_edition import fire
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Attack
from starcombat_tui.words import listed

USUAL_HAZARD = DieCode(4)


def _ramming_damage(ship: Ship, struck: Ship) -> str:
    """Empty against a ship of a larger scale, which takes no harm."""
    gap = SCALE_DICE[ship.sheet.scale] - SCALE_DICE[struck.sheet.scale]
    return str(ship.sheet.hull + DieCode(gap)) if gap >= 0 else ""


def stunt_words(fight: Fight, sheet: StuntSheet, who: str, whom: str = "") -> list[str]:
    """Those of the stunt command that it comes to, after the command's own name."""
    ids, crew, _ = fight.subject(who)
    ship = fight.ships[ids[0]]
    hazard = next((each.damage for each in fight.state.hazards if ship.id in (each.ships or ids)), USUAL_HAZARD)
    filled = {"SHIP": ship.id, "WHO": f"{ship.id}.{crew}" if crew else ship.id, "HAZARD": str(hazard)}
    if not ship.active:
        raise Refusal(f"{ship.name} is {ship.status}.")
    if sheet.skill == "piloting" and ship.stuck:
        raise Refusal(f"{ship.name} {ship.stuck}.")
    if sheet.has_target:
        if not (whom := whom or ship.orders.target or ""):
            raise Refusal(f"Name the target of {sheet.name}.")
        target = fight.nearest_target(ship, whom, lambda each: BANDS.index(fight.range(ship, each)))
        if (band := fight.range(ship, target)) == "out" or (sheet.short_range and band != "short"):
            need = "short range" if sheet.short_range else "contact"
            raise Refusal(f"{sheet.name} needs {need}, and the range to {target.name} is {band}.")
        filled |= {"TARGET": target.id, "HULL": _ramming_damage(ship, target)}
        filled |= {"TARGET-HULL": _ramming_damage(target, ship)}
    elif whom:
        raise Refusal(f"{sheet.name} has no target.")
    words = [who, sheet.skill, *(["v", filled["TARGET"], sheet.against] if sheet.against else [sheet.difficulty or ""])]
    words += [*["action"] * sheet.action, "as", sheet.name]
    for keyword, lines in (("then", sheet.success), ("else", sheet.failure)):
        effects = ([filled.get(word, word) for word in split(line, comments=False)] for line in lines)
        words += [word for effect in effects if all(effect) for word in (keyword, *effect)]
    return words


@command("try", "STUNT SHIP[.CREW] [TARGET]")
def try_stunt(fight: Fight, name: str, who: str, whom: str = "") -> None:
    """Call for a ready-made stunt, yours or ours: jam, sweep, lure or ram. The target is the ship's, unless named."""
    stunt(fight, stunt_words(fight, fight.library(name, StuntSheet), who, whom))


def _shortcut(name: str, summary: str, usage: str = "SHIP[.CREW] [TARGET]") -> Command[Fight]:
    return Command(name, usage, f"Ruling: {summary}", lambda fight, *words: try_stunt(fight, (name, *words)))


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
    _shortcut("jam", "jamming. Sensors, moderate: the target's gunnery loses 1D for two rounds."),
    _shortcut("sweep", "a sensor sweep, or scan. Sensors, moderate: you are told what is hidden.", "SHIP[.CREW]"),
    _shortcut("lure", "lure a pursuer into a hazard, such as asteroids. Opposed piloting: the loser is hit."),
    _shortcut("ram", "ramming, a collision at short range. Opposed piloting: each ship is hit by the other's hull."),
    *(aim, try_stunt, angle),
]
