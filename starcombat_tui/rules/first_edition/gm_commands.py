"""The GM's word over ranges, damage and hazards."""

from dataclasses import replace
from typing import get_args

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, pick, switch, whole_number
from starcombat_tui.rules.d6.commands import announce_hit, contacts, find_skill, set_damage
from starcombat_tui.rules.d6.fields import as_code
from starcombat_tui.rules.d6.losses import System
from starcombat_tui.rules.first_edition import damage_tables, formations
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import BANDS, shifted
from starcombat_tui.rules.first_edition.state import Hazard, Hit
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.words import counted, folded


@command("range", "SHIP TARGET short|medium|long|out|nearer|farther")
def set_range(fight: Fight, who: str, whom: str, word: str) -> None:
    """Set the range between two ships, and the formations that they fly in."""
    wanted = pick(word, [*BANDS, "nearer", "farther"], "a range")
    named = [{ship.id for ship in fight.find(each)} for each in (who, whom)]
    groups = formations.regroup(fight)
    ships, others = ([ship for group in groups if ids & {each.id for each in group} for ship in group] for ids in named)
    if not all(fight.opposed(ship, other) for ship in ships for other in others):
        raise Refusal("Only opposing ships have a range.")
    now = fight.range(ships[0], others[0])
    band = next((each for each in BANDS if each == wanted), None) or shifted(now, 1 if wanted == "farther" else -1)
    fight.set_range(ships, others, band)
    fight.tell(ships + others, f"{names(ships)} v {names(others)}: the range is set to {band}.", "gm")


@command("damage", "SHIP none|light|heavy|severe|dead|destroyed")
def damage(fight: Fight, who: str, word: str) -> None:
    """Set a ship's damage. This rolls for no lost system: use `knockout` for that."""
    set_damage(fight, who, word, damage_tables.set_state)


@command("ionize", "SHIP ROUNDS [now]")
def ionize(fight: Fight, who: str, number: str, word: str = "") -> None:
    """Ionize a ship for the next rounds, or with `now` starting in this one. 0 clears it."""
    rounds = whole_number(number, "The number of rounds", 0, 99)
    now = bool(word and pick(word, ["now"], "a time to start") and rounds)
    ships = fight.find(who)
    for ship in ships:
        fight.put(replace(ship, ionized=now or (ship.ionized and rounds > 0), ionized_for=rounds - now))
    text = (
        f"ionized for {counted(rounds, 'round')}, from {'this one' if now else 'the next'}" if rounds else "not ionized"
    )
    fight.tell(ships, f"{names(ships)}: {text}.", "gm")


def _set_system(fight: Fight, who: str, words: tuple[str, ...], out: bool) -> None:
    ships = []
    for ship in fight.find(who):
        name = ship.find_system(" ".join(words))
        if name in ship.sheet.armament:
            weapons = [each for each in ship.weapons_out if each != name] + ([name] if out else [])
            fight.put(replace(ship, weapons_out=tuple(weapons)))
        elif out and ship.lacks(name):
            fight.log(f"{ship.name} has no {name} to lose.", "warning", secret=True)
            continue
        else:
            systems = [each for each in get_args(System) if (out if each == name else each in ship.systems_out)]
            lost = 0 if name == "shields" and not out else ship.shields_lost
            fight.put(replace(ship, systems_out=tuple(systems), shields_lost=lost))
        ships.append(ship)
    if ships:
        text = f"{names(ships)}: {name} {'knocked out' if out else 'restored'}."
        fight.tell_crews(ships, text, "gm")


@command("knockout", "SHIP SYSTEM…")
def knockout(fight: Fight, who: str, *words: str) -> None:
    """Knock out a system or a weapon."""
    _set_system(fight, who, words, out=True)


@command("restore", "SHIP SYSTEM…")
def restore(fight: Fight, who: str, *words: str) -> None:
    """Bring back a system or a weapon. Restoring the shields also gives back their lost dice."""
    _set_system(fight, who, words, out=False)


@command("tools", "SHIP [on|off]")
def tools(fight: Fight, who: str, word: str = "") -> None:
    """Say whether a ship has tools and parts. Without them a repair is 10 harder."""
    ships = fight.find(who)
    has_them = switch(word, ships[0].tools)
    for ship in ships:
        fight.put(replace(ship, tools=has_them))
    text = f"{names(ships)}: {'has' if has_them else 'no'} tools and parts."
    fight.tell_crews(ships, text, "gm")


@command("hit", "SHIP DAMAGE [LABEL…]")
def hit(fight: Fight, who: str, code: str, *words: str) -> None:
    """Deal a hit from no weapon, now. The ship rolls its hull against it, with no shields."""
    blow = DieCode.parse(code)
    ships, source = announce_hit(fight, who, words, f"{blow} damage")
    for ship in ships:
        key = f"gm/{fight.next_serial()}"
        fight.hits[key] = Hit(key=key, target=ship.id, source=source, code=blow, aside=True)


@command("hazard", "NAME SKILL DIFFICULTY DAMAGE [SHIP]")
def hazard(fight: Fight, name: str, skill: str, difficulty: str, code: str, who: str = "") -> None:
    """Add a hazard that every ship, or those named, must roll against after each speed segment."""
    added = Hazard(
        name=as_name(name),
        skill=find_skill(fight, fight.roster, skill),
        difficulty=whole_number(difficulty, "The difficulty", 1, 999),
        damage=as_code(code),
        ships=fight.subject(who).ships if who else None,
    )
    others = tuple(each for each in fight.state.hazards if folded(each.name) != folded(added.name))
    fight.state = replace(fight.state, hazards=(*others, added))
    figures = f"{added.skill} {added.difficulty}, or {added.damage} damage"
    fight.tell(fight.these(added.ships or ()), f"Hazard: {added.name}.", "gm", figures)


@command("clear", "HAZARD…")
def clear(fight: Fight, *words: str) -> None:
    """End a hazard."""
    name = pick(" ".join(words), [each.name for each in fight.state.hazards], "a hazard in this fight")
    ships = next(each.ships for each in fight.state.hazards if each.name == name)
    fight.state = replace(fight.state, hazards=tuple(each for each in fight.state.hazards if each.name != name))
    fight.tell(fight.these(ships or ()), f"Clear of {name}.", "gm")


@command("points", "[on|off]")
def allow_points(fight: Fight, word: str = "") -> None:
    """Say whether this table spends Character Points on its rolls."""
    fight.state = replace(fight.state, character_points=switch(word, fight.state.character_points))
    fight.log(f"Character Points {'can' if fight.state.character_points else 'cannot'} be spent.", "gm")


COMMANDS: list[Command[Fight]] = [
    *(set_range, damage, ionize, knockout, restore, tools, hit, hazard, clear),
    *(allow_points, contacts),
]
