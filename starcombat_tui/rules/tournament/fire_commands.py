"""Declaring a volley, and ruling on its shots."""

from dataclasses import replace

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Query, Refusal, whole_number
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import Shot, Unit
from starcombat_tui.rules.tournament.volley import has_fired
from starcombat_tui.rules.tournament.weapons import Weapon, chosen, spelled
from starcombat_tui.words import counted

LONGEST_RANGE = 999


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


COMMANDS: list[Command[Game]] = [fire, hold, needless, needed]
