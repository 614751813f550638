"""Declaring a volley, and ruling on its shots."""

from dataclasses import replace

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Query, Refusal, whole_number
from starcombat_tui.rules.tournament import doubts
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.kinds import DICE_WORDS
from starcombat_tui.rules.tournament.state import Shot, Unit
from starcombat_tui.rules.tournament.volley import has_fired, is_launch, least_damage
from starcombat_tui.rules.tournament.weapon_dice import dice_for
from starcombat_tui.rules.tournament.weapons import (
    AS_BOLT,
    LEAST_DAMAGE,
    Weapon,
    chosen,
    kind_of,
    read_dice,
    spelled,
    with_dice,
)
from starcombat_tui.words import counted, quoted

LONGEST_RANGE = 999


@command("fire", "UNIT WEAPONS TARGET RANGE [AS…]")
def fire(game: Game, who: str, which: str, whom: str, hexes: str, *words: str) -> None:
    """Add shots to the volley, in any order. WEAPONS is like A,B,1-4, a kind, `all`, or 5x4 for a gatling's four
    shots. AS is `as phaser-3` or `as bolt`."""
    game.require_playing()
    unit, target = game.find(who), game.find(whom)
    weapons, distance = chosen(which, unit.weapons, unit.name), whole_number(hexes, "The range", 0, LONGEST_RANGE)
    if unit is target:
        raise Refusal(f"{unit.name} cannot fire at itself.")
    mode = _mode(words, unit, weapons)
    is_first = not any(
        game.units[shot.unit].player == unit.player and not is_launch(game, shot) for shot in game.volley
    )
    shots = [
        Shot(unit=unit.id, weapon=weapon, target=target.id, range=distance, mode=mode * (mode in weapon.modes))
        for weapon in weapons
    ]
    for shot in shots:
        _declare(game, unit, shot)
    again = is_first and has_fired(game, unit.player) and not all(is_launch(game, shot) for shot in shots)
    _query(game, shots, second_volley=again)
    named = _named(weapons) + f" as {mode}" * bool(mode)
    game.log(f"Declared: {unit.name} {named} at {target.name}, range {distance}.", "order", secret=True)


def _mode(words: tuple[str, ...], unit: Unit, weapons: list[Weapon]) -> str:
    if not words:
        return ""
    said = " ".join(words).lower().removeprefix("as ").removeprefix("a ")
    mode = AS_BOLT if said in (AS_BOLT, "bolts") else kind_of(said)
    if mode != AS_BOLT and mode not in LEAST_DAMAGE:
        raise Refusal(f"{quoted(' '.join(words))} is no way to fire. After the range, write as phaser-3 or as bolt.")
    if not any(mode in weapon.modes or mode == weapon.table for weapon in weapons):
        raise Refusal(f"{unit.name}'s {_named(weapons)} cannot fire as a {mode}.")
    return mode


def _query(game: Game, shots: list[Shot], *, second_volley: bool) -> None:
    """All the doubts in one question, since to insist answers them all."""
    unit, target = game.units[shots[0].unit], game.units[shots[0].target]
    weapons = [shot.weapon for shot in shots]
    lasting = doubts.about_dice(game, unit, [shot.weapon for shot in shots if not shot.mode])
    if any(least_damage(game, shot) for shot in shots):
        lasting |= doubts.about_kind(game, target)
    found = list(filter(None, [doubts.about_firing_again(game, unit, weapons), *lasting.values()]))
    if second_volley and not game.sure:
        second = f"{unit.player} has already fired in this impulse. The players will be told of a second volley."
        raise Query(" ".join([second, *found]))
    if found:
        game.query(" ".join(found))
    game.settle_doubts(*lasting)


def _named(weapons: list[Weapon]) -> str:
    named = spelled(sorted(set(weapons), key=lambda weapon: weapon.order), dice=False)
    return f"{named} ({len(weapons)} shots)" if len(set(weapons)) < len(weapons) else named


def _declare(game: Game, unit: Unit, shot: Shot) -> None:
    """A weapon that is declared again has its shot changed. A gatling gains one."""
    if shot.weapon.shots == 1:
        game.volley = [each for each in game.volley if (each.unit, each.weapon) != (shot.unit, shot.weapon)]
    if game.shots_now(unit, shot.weapon) >= shot.weapon.shots:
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


@command("dice", "UNIT WEAPONS d6|2d6|none")
def weapon_dice(game: Game, who: str, which: str, word: str) -> None:
    """Say which list heavy weapons take from, or that they never roll. The players are told of a change."""
    unit, dice, charts = game.find(who), read_dice(word), game.state.charts
    stated = {weapon: with_dice(weapon, dice) for weapon in chosen(which, unit.weapons, unit.name)}
    for weapon in stated.values():
        if (charted := dice_for(weapon, charts)) != dice:
            raise Refusal(f"The chart for {weapon.kind} has it take {DICE_WORDS[charted]}. Give it another chart.")
    game.put(replace(unit, weapons=tuple(stated.get(weapon, weapon) for weapon in unit.weapons)))
    game.volley = [
        replace(shot, weapon=stated.get(shot.weapon, shot.weapon)) if shot.unit == unit.id else shot
        for shot in game.volley
    ]
    if any(dice_for(weapon, charts) != dice for weapon in stated):
        # Which weapon, and which dice, could give an option mount away.
        game.tell(f"The moderator has corrected the dice that a weapon of {unit.name} takes.", "gm")
    game.log(f"{unit.name}'s {_named(list(stated))} takes {DICE_WORDS[dice]}.", "gm", secret=True)


COMMANDS: list[Command[Game]] = [fire, hold, needless, needed, weapon_dice]
