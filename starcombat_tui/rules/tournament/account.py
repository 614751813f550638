"""A moderated game for the players' display and the report. Both players read the same one."""

from dataclasses import dataclass

from starcombat_tui.dice.lists import DICE, Die
from starcombat_tui.dice.pools import Faces
from starcombat_tui.engine.account import Account, Figure, Looks, Scene, ShipAccount
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import DESTROYED, Done, Unit
from starcombat_tui.rules.tournament.weapons import spelled


@dataclass(frozen=True)
class UsedList:
    holder: str
    die: Die
    used: Faces
    left: int
    practice: bool


@dataclass(frozen=True)
class Rolled(Scene):
    """It is built from used numbers alone, so it holds nothing to hide."""

    lists: tuple[UsedList, ...]
    done: tuple[tuple[str, str, Done], ...]
    """Each with who did it, and at whom."""
    known: tuple[tuple[str, str], ...]
    """The units in play that both players know something of, and what."""


def rolled(game: Game) -> Rolled:
    lists = tuple(
        UsedList(player, die, supply.numbers(die)[: supply.used(die)], supply.left(die), supply.practice)
        for player in game.state.players
        for supply in [game.supplies[player]]
        for die in DICE
        if supply.numbers(die)
    )
    done = tuple(
        (game.units[shot.unit].name, "" if each.is_launch else game.units[shot.target].name, each)
        if (shot := each.shot)
        else (each.player, "", each)
        for each in game.done
    )
    return Rolled(lists, done, tuple((unit.name, unit.public) for unit in game.roster if unit.in_play and unit.public))


def account(game: Game) -> Account:
    return Account(
        round=game.round,
        round_word=game.round_word,
        ship_word=game.ship_word,
        segment=f"impulse {game.state.impulse}",
        outcome=game.outcome,
        ships=tuple(map(_unit, game.roster)),
        scene=rolled(game),
        notes=game.state.notes,
    )


def figures(unit: Unit) -> tuple[tuple[str, str], ...]:
    """For the moderator. An option mount may be a secret too."""
    facts = {
        "Size class": str(unit.size or ""),
        "BPV": str(unit.bpv) if unit.weapons else "",
        "Number": str(unit.number) if unit.weapons else "",
        "Weapons": spelled(unit.weapons),
        "Really": unit.really,
    }
    return tuple((label, value) for label, value in facts.items() if value)


def _unit(unit: Unit) -> ShipAccount:
    # No unit is "the players'": each has an opponent who reads the same report.
    return ShipAccount(
        id=unit.id,
        name=unit.name,
        side=unit.player,
        player=False,
        unseen=False,
        in_fight=unit.in_play,
        looks=Looks(
            unit.public or unit.status, "destroyed" if unit.status == DESTROYED else "light" if unit.damage else "none"
        ),
        figures=tuple(Figure(*each) for each in figures(unit)),
        notes=unit.notes,
    )
