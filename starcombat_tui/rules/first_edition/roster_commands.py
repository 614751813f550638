"""The GM's word over who is in the fight, and on which side."""

from dataclasses import replace
from itertools import chain, count
from typing import cast

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Query, Refusal, pick, whole_number
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.first_edition import formations, phases, piloting, roster
from starcombat_tui.rules.first_edition.declare import declared, trimmed
from starcombat_tui.rules.first_edition.fight import Fight, names
from starcombat_tui.rules.first_edition.legality import find_ships, find_side
from starcombat_tui.rules.first_edition.orders import Reaction
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.rules.first_edition.ship import (
    DEAD,
    DESTROYED,
    ESCAPED,
    FLYING,
    HIDDEN,
    REMOVED,
    STANDING_DOWN,
    Ship,
)
from starcombat_tui.words import closest, folded, listed, quoted, slug

_OPTIONS = (*BANDS, "player", "hidden")


def roster_changed(fight: Fight, ships: list[Ship]) -> None:
    """Follow up ships that have left the fight, or come back to it."""
    # Later in the round, shots at a lost target are dropped, and the orders pass on when it ends.
    lost = [ship.id for ship in ships] if fight.phase == "piloting" else []
    piloting.pass_on_orders(fight, fight.flying, away_from=lost)
    phases.judge(fight)


@command("add", "MODEL [SIDE] [OPTION…]")
def add(fight: Fight, model: str, side: str = "", *options: str) -> None:
    """Add a ship from the library, by default as an enemy. Options: how many, a range, `player`, `hidden`."""
    sheet: ShipSheet = fight.library(model)
    if not side or side.isdigit() or side.lower() in _OPTIONS:
        options = (side, *options) if side else options
        side = _usual_side(fight, players="player" in map(str.lower, options))
    _query_slip(fight, side, [*fight.sides, *_OPTIONS])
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
    # Two ships of one name could not be told apart on screen.
    taken = {folded(each.name) for each in fight.roster}
    if stem not in (*fight.ships, *fight.state.squadrons) and numbers in ([], [1]):
        spellings = chain([ship.name], (roster.numbered(ship.name, str(number)) for number in count(2)))
        ship = replace(ship, name=next(name for name in spellings if folded(name) not in taken))
    ranges = [bands[0] if bands else fight.state.opening_range] * len(fight.ships)
    ships = roster.enlist(fight, ship, stem, numbers[0] if numbers and numbers[0] > 1 else None, ranges)
    if "hidden" in flags:
        fight.tell(ships, f"Added, hidden: {names(ships)} ({ships[0].side}).", "gm")
        phases.judge(fight)
    else:
        bring_in(fight, ships)


def _query_slip(fight: Fight, side: str, known: list[str]) -> None:
    """A mistyped side would make a new one, and a mistyped `hidden` would show the ship."""
    if folded(side) not in map(folded, known) and (meant := closest(side, known)):
        if not fight.sure:
            raise Query(f"{quoted(side)} would be a new side. Did you mean {quoted(meant)}?")
        fight.log(f"{side} is a new side, and not {meant}.", "warning", secret=True)


def _usual_side(fight: Fight, players: bool) -> str:
    theirs = [ship.side for ship in fight.ships.values() if ship.player]
    others = [ship.side for ship in fight.ships.values() if ship.side not in theirs]
    return theirs[0] if players and theirs else others[-1] if others and not players else roster.default_side(players)


def bring_in(fight: Fight, ships: list[Ship]) -> None:
    """Ships that arrive before the firing starts take part in it. Later ones have declared nothing."""
    for ship in ships:
        fight.put(replace(ship, status=FLYING, unseen=False, arrives=None))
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
    bring_in(fight, hidden)


@command("status", "SHIP surrendered|docked|boarded|withdrawn|escaped|hidden|flying")
def status(fight: Fight, who: str, word: str) -> None:
    """Take a ship out of the fight without harming it, or bring it back."""
    wanted = pick(word, [*STANDING_DOWN, ESCAPED, HIDDEN, FLYING], "a status")
    named = find_ships(fight, who)
    wrecks = (DESTROYED, DEAD) if wanted in (FLYING, HIDDEN, ESCAPED) else (DESTROYED,)
    ships = [ship for ship in named if ship.status not in (wanted, *wrecks)]
    if not ships:
        advice = " Set its damage to bring it back." if named[0].status in wrecks else ""
        raise Refusal(f"{named[0].name} is {'already ' if not advice else ''}{named[0].status}.{advice}")
    if wanted == FLYING:
        bring_in(fight, ships)
        return
    fight.tell(ships, f"{names(ships)}: {'lost from sight' if wanted == HIDDEN else wanted}.", "gm")
    for ship in ships:
        fight.put(replace(ship, status=wanted, unseen=ship.unseen or wanted == HIDDEN))
    roster_changed(fight, ships)


@command("rename", "SHIP NAME…")
def rename(fight: Fight, who: str, *words: str) -> None:
    """Give a ship, or a whole squadron, another name. Its id stays."""
    ships, name = find_ships(fight, who), as_name(" ".join(words))
    squadrons = {ship.squadron for ship in ships}
    if len(ships) > 1 and (len(squadrons) > 1 or None in squadrons):
        raise Refusal("Rename one ship, or ships of one squadron.")
    for ship in ships:
        fight.put(replace(ship, name=name if len(ships) == 1 else roster.numbered(name, ship.id.rpartition("-")[2])))
    if len(ships) > 1 and ships[0].squadron:
        fight.state = replace(fight.state, squadrons=fight.state.squadrons | {ships[0].squadron: name})
    fight.tell(ships, f"{names(ships)} is now called {names(fight.these(ship.id for ship in ships))}.", "gm")


@command("side", "SHIP SIDE")
def change_side(fight: Fight, who: str, word: str) -> None:
    """Move ships to another side, or to a new one."""
    ships = find_ships(fight, who)
    _query_slip(fight, word, fight.sides)
    side = next((side for side in fight.sides if folded(side) == folded(word)), as_name(word))
    for ship in ships:
        fight.put(replace(ship, side=side))
    formations.regroup(fight)
    fight.tell(ships, f"{names(ships)}: now on the side of {side}.", "gm")
    roster_changed(fight, fight.flying)


@command("control", "SHIP players|gm")
def control(fight: Fight, who: str, word: str) -> None:
    """Hand ships to the players, or take them over."""
    ships, player = find_ships(fight, who), pick(word, ["players", "gm"], "someone to fly it") == "players"
    usual, old = ("ask", "auto") if player else ("auto", "ask")
    for ship in ships:
        evade, shields = (
            cast(Reaction, usual if each == old else each) for each in (ship.orders.evade, ship.orders.shields)
        )
        fight.put(replace(ship, player=player, orders=replace(ship.orders, evade=evade, shields=shields)))
    fight.tell(ships, f"{names(ships)}: flown by {'the players' if player else 'the GM'}.", "gm")


@command("ally", "SIDE SIDE")
def ally(fight: Fight, *words: str) -> None:
    """Make two sides allies. Each keeps its other enemies."""
    side, other = (find_side(fight, word) for word in words)
    if side == other:
        raise Refusal("Name two different sides.")
    fight.state = replace(fight.state, allies=(*fight.state.allies, (side, other)))
    _tell_of_sides(fight, [side, other], "are allies")


@command("neutral", "SIDE")
def neutral(fight: Fight, word: str) -> None:
    """Make a side nobody's enemy."""
    side = find_side(fight, word)
    fight.state = replace(fight.state, neutral=(*fight.state.neutral, side))
    _tell_of_sides(fight, [side], "stays neutral")


@command("hostile", "SIDE [SIDE]")
def hostile(fight: Fight, *words: str) -> None:
    """End a side's neutrality and alliances, or make two sides enemies."""
    sides, state = [find_side(fight, word) for word in words], fight.state
    allies = tuple(pair for pair in state.allies if not set(sides) <= set(pair))
    fight.state = replace(state, allies=allies, neutral=tuple(side for side in state.neutral if side not in sides))
    _tell_of_sides(fight, sides, "are enemies" if len(sides) > 1 else "is hostile")


def _tell_of_sides(fight: Fight, sides: list[str], what: str) -> None:
    known = {ship.side for ship in fight.roster if not ship.unseen}
    fight.log(f"{listed(sides)} {what}.", "gm", secret=not known.issuperset(sides))
    roster_changed(fight, fight.flying)


COMMANDS: list[Command[Fight]] = [add, remove, reveal, status, rename, change_side, control, ally, neutral, hostile]
