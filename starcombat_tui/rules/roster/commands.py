"""The GM's word over who is in the fight, and on which side."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.common_commands import common_commands
from starcombat_tui.engine.forms import as_name
from starcombat_tui.engine.prompts import Turn
from starcombat_tui.engine.rolls import Kind
from starcombat_tui.engine.wording import Wording
from starcombat_tui.refusal import Query, Refusal, pick, whole_number
from starcombat_tui.rules.roster import enlisting, labels, people
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.combatant import DESTROYED, ESCAPED, HIDDEN, REMOVED, STANDING_DOWN, names
from starcombat_tui.rules.roster.goal_commands import GOAL_COMMANDS
from starcombat_tui.words import closest, folded, listed, quoted


@command("add", "MODEL [SIDE] [OPTION…]")
def add(fight: AnyBattle, model: str, side: str = "", *options: str) -> None:
    """Add a {ship} from the library, by default as an enemy. Options: how many, `player`, `hidden`{add_options}."""
    sheet = fight.library(model, fight.sheet_form)
    known = (*fight.add_options, "player", "hidden")
    if not side or side.isdigit() or side.lower() in known:
        options = (side, *options) if side else options
        side = _usual_side(fight, players="player" in map(str.lower, options))
    _query_slip(fight, side, [*fight.sides, *known])
    numbers = [whole_number(word, "The number of ships", 1, 999_999) for word in options if word[:1].isdigit()]
    flags = [pick(word, known, "an option") for word in options if not word[:1].isdigit()]
    places = [option for option in fight.add_options if option in flags]
    if len(numbers) > 1 or len(places) > 1:
        raise Refusal("Give one number and one range at most.")
    ship = enlisting.hidden(fight.fresh(sheet, as_name(side), "player" in flags))
    # Its name and its place must not tell of a ship that the players have not seen.
    known_ships = [each for each in fight.ships.values() if "hidden" in flags or not each.unseen]
    ships = enlisting.reinforce(fight, ship, model, numbers[0] if numbers else 1, known_ships)
    fight.deploy(ships, places, [each for each in known_ships if each.status != REMOVED])
    ships = fight.these(ship.id for ship in ships)
    if "hidden" in flags:
        fight.tell(ships, f"Added, hidden: {names(ships)} ({ships[0].side}).", "gm")
        fight.judge()
    else:
        fight.bring_in(ships)


def _query_slip(fight: AnyBattle, side: str, known: list[str]) -> None:
    """A mistyped side would make a new one, and a mistyped `hidden` would show the ship."""
    if folded(side) not in map(folded, known) and (meant := closest(side, known)):
        if not fight.sure:
            raise Query(f"{quoted(side)} would be a new side. Did you mean {quoted(meant)}?")
        fight.log(f"{side} is a new side, and not {meant}.", "warning", secret=True)


def _usual_side(fight: AnyBattle, players: bool) -> str:
    seen = [ship for ship in fight.ships.values() if not ship.unseen]
    theirs = [ship.side for ship in seen if ship.player]
    others = [ship.side for ship in seen if ship.side not in theirs]
    return next(iter(theirs if players else reversed(others)), enlisting.default_side(players))


@command("remove", "{WHO}")
def remove(fight: AnyBattle, who: str) -> None:
    """Take a {ship}{or_person} out of the fight altogether."""
    ids, crew, _ = fight.subject(who)
    ships = fight.these(ids)
    if crew:
        people.remove(fight, ships, crew)
        return
    fight.tell(ships, f"Removed: {names(ships)}.", "gm")
    for ship in ships:
        fight.put(replace(ship, status=REMOVED))
    fight.roster_changed(ships)


@command("reveal", "{SHIP}")
def reveal(fight: AnyBattle, who: str) -> None:
    """Bring a hidden {ship} into the fight."""
    hidden = [ship for ship in fight.find(who) if ship.status == HIDDEN]
    if not hidden:
        raise Refusal(f"{fight.subject(who).label} is not hidden.")
    fight.bring_in(hidden)


@command("status", "{SHIP} {statuses}")
def status(fight: AnyBattle, who: str, word: str) -> None:
    """Take a {ship} out of the fight without harming it, or bring it back."""
    named = fight.find(who)
    active = named[0].ACTIVE
    wanted = pick(word, [*STANDING_DOWN, ESCAPED, HIDDEN, active], "a status")
    wrecks = (DESTROYED, *named[0].HULKS) if wanted in (active, HIDDEN, ESCAPED) else (DESTROYED,)
    ships = [ship for ship in named if ship.status not in (wanted, *wrecks)]
    if not ships:
        advice = " Set its damage to bring it back." if named[0].status in wrecks else ""
        raise Refusal(f"{named[0].name} is {'already ' if not advice else ''}{named[0].status}.{advice}")
    if wanted == active:
        fight.bring_in(ships)
        return
    fight.tell(ships, f"{names(ships)}: {'lost from sight' if wanted == HIDDEN else wanted}.", "gm")
    for ship in ships:
        fight.put(replace(ship, status=wanted, unseen=ship.unseen or wanted == HIDDEN))
    fight.roster_changed(ships)


@command("rename", "{WHO} NAME…")
def rename(fight: AnyBattle, who: str, *words: str) -> None:
    """Give a {ship}{or_person}, or a whole squadron, another name. Ids stay."""
    (ids, crew, _), name = fight.subject(who), as_name(" ".join(words))
    ships = fight.these(ids)
    if crew:
        people.rename(fight, ships, crew, name)
        return
    for ship, new in zip(ships, labels.names_for(fight, ships, name), strict=True):
        fight.put(replace(ship, name=new))
    fight.tell(ships, f"{names(ships)} is now called {names(fight.these(ship.id for ship in ships))}.", "gm")


@command("side", "{SHIP} SIDE")
def change_side(fight: AnyBattle, who: str, word: str) -> None:
    """Move {ship}s to another side, or to a new one."""
    ships = fight.find(who)
    _query_slip(fight, word, fight.sides)
    side = next((side for side in fight.sides if folded(side) == folded(word)), as_name(word))
    for ship in ships:
        fight.put(replace(ship, side=side))
    fight.tell(ships, f"{names(ships)}: now on the side of {side}.", "gm")
    fight.roster_changed(fight.active)


@command("control", "{SHIP} players|gm")
def control(fight: AnyBattle, who: str, word: str) -> None:
    """Hand {ship}s to the players, or take them over."""
    ships, player = fight.find(who), pick(word, ["players", "gm"], "someone to fly it") == "players"
    for ship in ships:
        fight.put(fight.handed_over(ship, player))
    fight.tell(ships, f"{names(ships)}: run by {'the players' if player else 'the GM'}.", "gm")


@command("ally", "SIDE SIDE")
def ally(fight: AnyBattle, *words: str) -> None:
    """Make two sides allies. Each keeps its other enemies."""
    side, other = (fight.find_side(word) for word in words)
    if side == other:
        raise Refusal("Name two different sides.")
    fight.state = replace(fight.state, allies=(*fight.state.allies, (side, other)))
    _tell_of_sides(fight, [side, other], "are allies")


@command("neutral", "SIDE")
def neutral(fight: AnyBattle, word: str) -> None:
    """Make a side nobody's enemy."""
    side = fight.find_side(word)
    fight.state = replace(fight.state, neutral=(*fight.state.neutral, side))
    _tell_of_sides(fight, [side], "stays neutral")


@command("hostile", "SIDE [SIDE]")
def hostile(fight: AnyBattle, *words: str) -> None:
    """End a side's neutrality and alliances, or make two sides enemies."""
    sides, state = [fight.find_side(word) for word in words], fight.state
    allies = tuple(pair for pair in state.allies if not set(sides) <= set(pair))
    fight.state = replace(state, allies=allies, neutral=tuple(side for side in state.neutral if side not in sides))
    _tell_of_sides(fight, sides, "are enemies" if len(sides) > 1 else "is hostile")


def _tell_of_sides(fight: AnyBattle, sides: list[str], what: str) -> None:
    known = {ship.side for ship in fight.roster if not ship.unseen}
    fight.log(f"{listed(sides)} {what}.", "gm", secret=not known.issuperset(sides))
    fight.roster_changed(fight.active)


@command("end", "[OUTCOME…]")
def end(fight: AnyBattle, *words: str) -> None:
    """End the fight now, with an outcome in your own words."""
    if fight.over and not words:
        raise Refusal("The fight is already over.")
    fight.state = replace(fight.state, called_off=True)
    fight.end(" ".join(words) or "The GM called it.")


@command("play-on")
def play_on(fight: AnyBattle) -> None:
    """Carry on with a fight that is over."""
    if not fight.over:
        raise Refusal("The fight is not over.")
    fight.outcome = None
    fight.state = replace(fight.state, called_off=False, plays_on=fight.decided)
    fight.log("The fight goes on.", "gm")


@command("go-on")
def go_on(fight: AnyBattle) -> None:
    """Have your own side do what is suggested, until it is a player's turn."""
    if not any(isinstance(each, Turn) and not fight.is_players(each.ship) for each in fight.prompts):
        raise Refusal("It is not the turn of one of yours.")
    fight.brisk = True


def shared_commands(kinds: Mapping[str, Kind], wording: Wording) -> list[Command[Any]]:
    """Those of every fight between sides. `go-on` is left to the games in which ships take turns."""
    roster: list[Command[Any]] = [add, remove, reveal, status, rename, change_side, control]
    scene: list[Command[Any]] = [*labels.LABEL_COMMANDS, *GOAL_COMMANDS, end, play_on]
    return [*wording.applied_to([*roster, ally, neutral, hostile, *scene]), *common_commands(kinds, wording)]
