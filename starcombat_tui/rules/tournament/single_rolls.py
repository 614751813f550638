"""Damage allocation, and the other rolls that are no part of a volley."""

import re

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.engine.list_commands import die_of
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import Done, Unit
from starcombat_tui.words import listed, quoted

MOST_POINTS = 999
_RATING = re.compile(r"([0-9]{1,2})(?:\+| ?or more|(?: ?[-–] ?| to )([0-9]{1,2})|((?:[ ,]+[0-9])+))?")


def _show(game: Game, what: str, rolls: list[Roll], result: str = "") -> None:
    first = rolls[0].place
    assert first
    place = first.span(sum(len(roll.faces or ()) for roll in rolls))
    game.done.append(
        Done(player=first.holder, what=what, place=place, numbers=tuple(roll.result for roll in rolls), result=result)
    )


@command("allocate", "UNIT POINTS [PLAYER]")
def allocate(game: Game, whom: str, number: str, who: str = "") -> None:
    """Roll two dice for each point of internal damage on a unit, from the list of the PLAYER who fired."""
    target, points = game.find(whom), whole_number(number, "The points", 1, MOST_POINTS)
    player = game.find_player(who) if who else _firer(game, target)
    die, numbers = game.supplies[player].cost(2)
    game.supplies[player].require(die, numbers * points)
    what = f"damage allocation on {target.name}"
    rolls = [game.take(player, "allocation", player, f"{what}, {point + 1} of {points}", 2) for point in range(points)]
    for roll in rolls:
        game.announce(roll)
    _show(game, what, rolls)


def _firer(game: Game, target: Unit) -> str:
    fired = {each.player for each in game.done if each.shot and each.shot.target == target.id}
    players = sorted(fired) or [player for player in game.state.players if player != target.player]
    if len(players) != 1:
        raise Refusal(f"Add the player who fired: {listed(players or game.state.players, 'or')}.")
    return players[0]


def _least_to_break_down(rating: str) -> int:
    """Of 5, 5+, or the rolls themselves as a ship's sheet has them: 5-6."""
    if not (found := _RATING.fullmatch(rating.lower())):
        return whole_number(rating, "The least roll that breaks it down (as in 5, 5+ or 5-6)", 1, 99)
    least = whole_number(found[1], "The least roll that breaks it down", 1, 99)
    each = [least, *map(int, re.findall("[0-9]", found[3] or ""))]
    if (found[2] and int(found[2]) != max(6, least)) or (found[3] and each != list(range(least, 7))):
        raise Refusal(f"{quoted(rating)} is not a breakdown rating, which runs up to 6, like 5-6.")
    return least


@command("hard-turn", "UNIT BREAKDOWN…")
def hard_turn(game: Game, who: str, *rating: str) -> None:
    """Roll for a breakdown. BREAKDOWN is the rolls that cause one, like 5-6, or the least; 7 takes no number."""
    game.require_playing()
    unit, least = game.find(who), _least_to_break_down(" ".join(rating))
    if least > 6:
        _skip(game, unit.player, f"{unit.name} makes a hard turn with no chance of breakdown")
        return
    roll = game.take(unit.id, "breakdown", unit.name, f"hard turn, breaking down on {least} or more", 1)
    result = "breaks down" if roll.result >= least else "no breakdown"
    game.announce(roll, result)
    _show(game, f"{unit.name} hard turn", [roll], result)


@command("roll", "PLAYER d6|2d6 PURPOSE…")
def single_roll(game: Game, who: str, die: str, *words: str) -> None:
    """Take a player's next number for any other purpose."""
    player, purpose = game.find_player(who), as_name(" ".join(words))
    roll = game.take(player, "other", player, purpose, 1 if die_of(die) == "D6" else 2)
    game.announce(roll)
    _show(game, purpose, [roll])


@command("no-roll", "PLAYER REASON…")
def no_roll(game: Game, who: str, *words: str) -> None:
    """Tell the players that some other roll was needless, and why."""
    _skip(game, game.find_player(who), as_name(" ".join(words)))


def _skip(game: Game, player: str, reason: str) -> None:
    game.tell(f"{player}: no roll: {reason}")
    game.done.append(Done(player=player, what=reason))


COMMANDS: list[Command[Game]] = [allocate, hard_turn, single_roll, no_roll]
