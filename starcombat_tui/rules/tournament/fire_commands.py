"""Declaring a volley, and the rolls that are made one at a time."""

from dataclasses import replace

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.engine.list_commands import die_of
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Query, Refusal, whole_number
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import IMPULSES, Done, Shot, Unit
from starcombat_tui.rules.tournament.volley import has_fired
from starcombat_tui.rules.tournament.weapons import Weapon, chosen, spelled
from starcombat_tui.words import counted, listed

LONGEST_RANGE, MOST_POINTS = 999, 999


@command("fire", "UNIT WEAPONS TARGET RANGE")
def fire(game: Game, who: str, which: str, whom: str, hexes: str) -> None:
    """Add shots to the volley, in any order. WEAPONS is like A,B,1-4, or a kind, or `all`."""
    game.require_playing()
    unit, target = game.find(who), game.find(whom)
    weapons, distance = chosen(which, unit.weapons, unit.name), whole_number(hexes, "The range", 0, LONGEST_RANGE)
    if unit is target:
        raise Refusal(f"{unit.name} cannot fire at itself.")
    is_first = not any(game.units[shot.unit].player == unit.player for shot in game.volley)
    for weapon in weapons:
        _declare(game, unit, Shot(unit=unit.id, weapon=weapon, target=target.id, range=distance))
    if is_first and has_fired(game, unit.player) and not game.sure:
        raise Query(f"{unit.player} has already fired in this impulse. The players will be told of a second volley.")
    game.log(f"Declared: {unit.name} {_named(weapons)} at {target.name}, range {distance}.", "order", secret=True)


def _named(weapons: list[Weapon]) -> str:
    return spelled(sorted(weapons, key=lambda weapon: weapon.order))


def _declare(game: Game, unit: Unit, shot: Shot) -> None:
    """A weapon that is declared again has its shot changed. A gatling gains one."""

    def same(other: Shot | None) -> bool:
        return other is not None and (other.unit, other.weapon) == (shot.unit, shot.weapon)

    if shot.weapon.shots == 1:
        game.volley = [each for each in game.volley if not same(each)]
    if sum(map(same, [*game.volley, *(each.shot for each in game.done)])) >= shot.weapon.shots:
        raise Refusal(f"{unit.name}'s {shot.weapon} has only {counted(shot.weapon.shots, 'shot')} in an impulse.")
    game.volley.append(shot)


def _declared(game: Game, who: str, which: str) -> tuple[Unit, list[Shot]]:
    unit = game.find(who)
    weapons = chosen(which, unit.weapons, unit.name)
    shots = [shot for shot in game.volley if shot.unit == unit.id and shot.weapon in weapons]
    if not shots:
        raise Refusal(f"{unit.name} has no such shot in the volley.")
    return unit, shots


@command("hold", "UNIT [WEAPONS]")
def hold(game: Game, who: str, which: str = "all") -> None:
    """Take a unit's shots out of the volley."""
    unit, shots = _declared(game, who, which)
    game.volley = [shot for shot in game.volley if shot not in shots]
    game.log(f"Held: {unit.name} {_named([shot.weapon for shot in shots])}.", "order", secret=True)


def _rule(game: Game, who: str, which: str, words: tuple[str, ...], needed: bool) -> None:
    unit, shots = _declared(game, who, which)
    reason = as_name(" ".join(words))
    game.volley = [replace(shot, needed=needed, reason=reason) if shot in shots else shot for shot in game.volley]
    ruling = "needed" if needed else "needless"
    game.log(f"Ruled {ruling}: {unit.name} {_named([shot.weapon for shot in shots])} ({reason}).", "order", secret=True)


@command("needless", "UNIT WEAPONS REASON…")
def needless(game: Game, who: str, which: str, *reason: str) -> None:
    """Rule that declared shots take no number. The players are given the reason."""
    _rule(game, who, which, reason, needed=False)


@command("needed", "UNIT WEAPONS REASON…")
def needed(game: Game, who: str, which: str, *reason: str) -> None:
    """Rule that declared shots take their numbers, even for a certain kill. The players are given the reason."""
    _rule(game, who, which, reason, needed=True)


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


@command("hard-turn", "UNIT BREAKDOWN")
def hard_turn(game: Game, who: str, number: str) -> None:
    """Roll for a breakdown. BREAKDOWN is the least roll that breaks the unit down; 7 or more takes no number."""
    game.require_playing()
    unit, least = game.find(who), whole_number(number, "The least roll that breaks it down", 1, 99)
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


@command("impulse", "IMPULSE")
def impulse(game: Game, number: str) -> None:
    """Go on to a later impulse of this turn."""
    game.require_playing()
    wanted = whole_number(number, "The impulse", 1, IMPULSES)
    if game.volley:
        raise Refusal("A volley is waiting. Take its numbers first, or hold its fire.")
    if wanted <= game.state.impulse:
        raise Refusal(
            f"This is impulse {game.state.impulse}. Only undo goes back, and `finish round` begins the next turn."
        )
    game.go_to(wanted)


COMMANDS: list[Command[Game]] = [fire, hold, needless, needed, allocate, hard_turn, single_roll, no_roll, impulse]
