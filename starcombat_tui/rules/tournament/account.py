"""A moderated game for the players' display and the report. Both players read the same one."""

from collections.abc import Collection
from dataclasses import dataclass

from starcombat_tui.dice.lists import DICE, Die
from starcombat_tui.dice.pools import Faces
from starcombat_tui.engine.account import Account, Scene, ShipAccount
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import Done, Unit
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
    done: tuple[tuple[str, Done], ...]
    """Each with who did it."""

    def for_players(self, seen: Collection[str]) -> "Rolled":
        return self


def rolled(game: Game) -> Rolled:
    lists = tuple(
        UsedList(player, die, supply.numbers(die)[: supply.used(die)], supply.left(die), supply.practice)
        for player in game.state.players
        for supply in [game.supplies[player]]
        for die in DICE
        if supply.numbers(die)
    )
    return Rolled(
        lists, tuple((game.units[each.shot.unit].name if each.shot else each.player, each) for each in game.done)
    )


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
        state=unit.public or unit.status,
        figures=figures(unit),
        notes=unit.notes,
    )
