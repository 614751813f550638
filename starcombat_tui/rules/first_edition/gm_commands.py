"""The GM's word over ranges, damage, the roster and the fight itself."""

from dataclasses import replace
from typing import get_args

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.d6.fields import as_code
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.first_edition import formations, harm, phases, piloting, roster
from starcombat_tui.rules.first_edition.declare import declared, trimmed
from starcombat_tui.rules.first_edition.fight import Fight, names
from starcombat_tui.rules.first_edition.legality import find_ships, find_skill
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.rules.first_edition.ship import FLYING, HIDDEN, REMOVED, Ship, System
from starcombat_tui.rules.first_edition.state import Hazard
from starcombat_tui.words import counted, folded, slug

_OPTIONS = (*BANDS, "player", "hidden")


def roster_changed(fight: Fight, ships: list[Ship]) -> None:
    """Follow up ships that have left the fight, or come back to it."""
    # Later in the round, shots at a lost target are dropped, and the orders pass on when it ends.
    lost = [ship.id for ship in ships] if fight.phase == "piloting" else []
    piloting.pass_on_orders(fight, fight.flying, away_from=lost)
    phases.judge(fight)


@command("range", "SHIP TARGET short|medium|long|out")
def set_range(fight: Fight, who: str, whom: str, word: str) -> None:
    """Set the range between two ships, and the formations that they fly in."""
    band = pick(word, BANDS, "a range")
    named = [{ship.id for ship in find_ships(fight, each)} for each in (who, whom)]
    groups = formations.regroup(fight)
    ships, others = ([ship for group in groups if ids & {each.id for each in group} for ship in group] for ids in named)
    if not all(fight.opposed(ship, other) for ship in ships for other in others):
        raise Refusal("Only opposing ships have a range.")
    fight.set_range(ships, others, band)
    fight.tell(ships + others, f"{names(ships)} v {names(others)}: the range is set to {band}.", "gm")


@command("damage", "SHIP none|light|heavy|severe|dead|destroyed")
def damage(fight: Fight, who: str, word: str) -> None:
    """Set a ship's damage. This rolls for no lost system: use `knockout` for that."""
    state = pick("dead" if folded(word) == "dead in space" else word, harm.STATES, "a damage state")
    ships = find_ships(fight, who)
    for ship in ships:
        fight.put(harm.set_state(ship, state))
    fight.tell(ships, f"{names(ships)}: damage is set to {state.replace('dead', 'dead in space')}.", "gm")
    roster_changed(fight, ships)


@command("ionize", "SHIP ROUNDS [now]")
def ionize(fight: Fight, who: str, number: str, word: str = "") -> None:
    """Ionize a ship for the next rounds, or with `now` starting in this one. 0 clears it."""
    rounds = whole_number(number, "The number of rounds", 0, 99)
    now = bool(word and pick(word, ["now"], "a time to start") and rounds)
    ships = find_ships(fight, who)
    for ship in ships:
        fight.put(replace(ship, ionized=now or (ship.ionized and rounds > 0), ionized_for=rounds - now))
    text = (
        f"ionized for {counted(rounds, 'round')}, from {'this one' if now else 'the next'}" if rounds else "not ionized"
    )
    fight.tell(ships, f"{names(ships)}: {text}.", "gm")


def _set_system(fight: Fight, who: str, words: tuple[str, ...], out: bool) -> None:
    ships = find_ships(fight, who)
    for ship in ships:
        name = pick(" ".join(words), [*get_args(System), *ship.sheet.armament], f"a system or weapon of {ship.name}")
        if name in ship.sheet.armament:
            weapons = [each for each in ship.weapons_out if each != name] + [name] * out
            fight.put(replace(ship, weapons_out=tuple(weapons)))
        else:
            systems = [each for each in get_args(System) if (out if each == name else each in ship.systems_out)]
            lost = 0 if name == "shields" and not out else ship.shields_lost
            fight.put(replace(ship, systems_out=tuple(systems), shields_lost=lost))
    text = f"{names(ships)}: {name} {'knocked out' if out else 'restored'}."
    fight.log(text, "gm", secret=not all(ship.player and ship.status != HIDDEN for ship in ships))


@command("knockout", "SHIP SYSTEM…")
def knockout(fight: Fight, who: str, *words: str) -> None:
    """Knock out a system or a weapon."""
    _set_system(fight, who, words, out=True)


@command("restore", "SHIP SYSTEM…")
def restore(fight: Fight, who: str, *words: str) -> None:
    """Bring back a system or a weapon. Restoring the shields also gives back their lost dice."""
    _set_system(fight, who, words, out=False)


@command("ammo", "SHIP WEAPON NUMBER")
def ammo(fight: Fight, who: str, word: str, number: str) -> None:
    """Set how many rounds a weapon has left."""
    ships, rounds = find_ships(fight, who), whole_number(number, "The number of rounds")
    for ship in ships:
        weapon = pick(word, ship.sheet.armament, f"a weapon of {ship.name}")
        fight.put(replace(ship, ammo=ship.ammo | {weapon: rounds}))
    fight.log(f"{names(ships)}: {weapon} has {counted(rounds, 'round')}.", "gm", secret=True)


@command("add", "MODEL [SIDE] [OPTION…]")
def add(fight: Fight, model: str, side: str = "", *options: str) -> None:
    """Add a ship from the library, by default as an enemy. Options: how many, a range, `player`, `hidden`."""
    sheet: ShipSheet = fight.library(model)
    if not side or side.isdigit() or side.lower() in _OPTIONS:
        options = (side, *options) if side else options
        side = _usual_side(fight, players="player" in map(str.lower, options))
    numbers = [whole_number(word, "The number of ships", 1, 999_999) for word in options if word[:1].isdigit()]
    flags = [pick(word, _OPTIONS, "an option") for word in options if not word[:1].isdigit()]
    bands = [band for band in BANDS if band in flags]
    if len(numbers) > 1 or len(bands) > 1:
        raise Refusal("Give one number and one range at most.")
    ship = roster.fresh_ship(sheet, as_name(side), "player" in flags, hidden=True)
    # More of a squadron's ships carry on its numbers.
    kin = (
        each.squadron
        for each in fight.ships.values()
        if each.sheet.digest == sheet.digest and folded(each.side) == folded(side)
    )
    stem = next(filter(None, kin), "").removesuffix("-group") or slug(model, "ship")
    ranges = [bands[0] if bands else fight.state.opening_range] * len(fight.ships)
    ships = roster.enlist(fight, ship, stem, numbers[0] if numbers and numbers[0] > 1 else None, ranges)
    if "hidden" in flags:
        fight.tell(ships, f"Added, hidden: {names(ships)} ({ships[0].side}).", "gm")
        phases.judge(fight)
    else:
        _bring_in(fight, ships)


def _usual_side(fight: Fight, players: bool) -> str:
    theirs = [ship.side for ship in fight.ships.values() if ship.player]
    others = [ship.side for ship in fight.ships.values() if ship.side not in theirs]
    return theirs[0] if players and theirs else others[-1] if others and not players else roster.default_side(players)


def _bring_in(fight: Fight, ships: list[Ship]) -> None:
    """Ships that arrive before the firing starts take part in it. Later ones have declared nothing."""
    for ship in ships:
        fight.put(replace(ship, status=FLYING, arrives=None))
    fight.log(f"Into the fight: {names(ships)} ({ships[0].side}).", "gm")
    # Ships that had no enemy to aim at start along with the newcomers.
    ids = {ship.id for ship in ships}
    starting = [ship for ship in fight.flying if ship.id in ids or ship.orders.target is None]
    piloting.pass_on_orders(fight, starting)
    for ship in fight.these(ship.id for ship in starting if ship.id in ids or fight.phase == "speed"):
        if fight.phase == "speed":
            # A push that comes after the ranges have moved is too late, unless it was the one that moved them.
            push = ship.orders.push and (not fight.state.moved or any(each.done for each in ship.crew))
            ready = declared(replace(ship, orders=replace(ship.orders, push=push)))
            fight.put(replace(trimmed(ready), orders=ship.orders))
        elif fight.phase != "piloting":
            fight.put(
                replace(
                    ship,
                    crew=tuple(replace(each, shots=each.shots[: each.fired], tasks=each.done) for each in ship.crew),
                )
            )
    phases.judge(fight)


@command("remove", "SHIP")
def remove(fight: Fight, who: str) -> None:
    """Take a ship out of the fight altogether."""
    ships = find_ships(fight, who)
    fight.tell(ships, f"Removed: {names(ships)}.", "gm")
    for ship in ships:
        fight.put(replace(ship, status=REMOVED))
    roster_changed(fight, ships)


@command("reveal", "SHIP")
def reveal(fight: Fight, who: str) -> None:
    """Bring a hidden ship into the fight."""
    hidden = [ship for ship in find_ships(fight, who) if ship.status == HIDDEN]
    if not hidden:
        raise Refusal(f"{fight.subject(who).label} is not hidden.")
    _bring_in(fight, hidden)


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
    fight.log(f"Hazard: {added.name}.", "gm", figures=f"{added.skill} {added.difficulty}, or {added.damage} damage")


@command("clear", "HAZARD…")
def clear(fight: Fight, *words: str) -> None:
    """End a hazard."""
    name = pick(" ".join(words), [each.name for each in fight.state.hazards], "a hazard in this fight")
    fight.state = replace(fight.state, hazards=tuple(each for each in fight.state.hazards if each.name != name))
    fight.log(f"Clear of {name}.", "gm")


@command("end", "[OUTCOME…]")
def end(fight: Fight, *words: str) -> None:
    """End the fight now, with an outcome in your own words."""
    if fight.over and not words:
        raise Refusal("The fight is already over.")
    fight.state = replace(fight.state, called_off=True)
    phases.end(fight, " ".join(words) or "The GM called it.")


@command("play-on")
def play_on(fight: Fight) -> None:
    """Carry on with a fight that is over."""
    if not fight.over:
        raise Refusal("The fight is not over.")
    fight.outcome = None
    fight.state = replace(fight.state, called_off=False, plays_on=phases.decided(fight))
    fight.log("The fight goes on.", "gm")


COMMANDS: list[Command[Fight]] = [
    *(set_range, damage, ionize, knockout, restore, ammo),
    *(add, remove, reveal, hazard, clear, end, play_on),
]
