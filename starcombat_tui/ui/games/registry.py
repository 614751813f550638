"""The screens of each rule set. A part is imported only when it is asked for, so a fight reopens without its set-up."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from starcombat_tui.rules import game
from starcombat_tui.ui.kit.pages import Page, Pages

if TYPE_CHECKING:
    from starcombat_tui.session import Session
    from starcombat_tui.ui.fight.page import FightScreens
    from starcombat_tui.ui.set_up.draft import Draft

SetUp = Callable[[Pages, "Callable[[Session], None]", "Draft"], Page]


class GameScreens(NamedTuple):
    fight: Callable[[], "FightScreens[Any]"]
    set_up: Callable[[], SetUp]


def _first_edition_fight() -> "FightScreens[Any]":
    from starcombat_tui.ui.games.first_edition.view import FIGHT_SCREENS

    return FIGHT_SCREENS


def _first_edition_set_up() -> SetUp:
    from starcombat_tui.ui.games.first_edition.set_up import FirstEditionSetUp

    return FirstEditionSetUp


def _second_edition_fight() -> "FightScreens[Any]":
    from starcombat_tui.ui.games.second_edition.view import FIGHT_SCREENS

    return FIGHT_SCREENS


def _second_edition_set_up() -> SetUp:
    from starcombat_tui.ui.games.second_edition.set_up import SecondEditionSetUp

    return SecondEditionSetUp


def _prime_fight() -> "FightScreens[Any]":
    from starcombat_tui.ui.games.prime.view import FIGHT_SCREENS

    return FIGHT_SCREENS


def _prime_set_up() -> SetUp:
    from starcombat_tui.ui.games.prime.set_up import PrimeSetUp

    return PrimeSetUp


def _momentum_fight() -> "FightScreens[Any]":
    from starcombat_tui.ui.games.momentum.view import FIGHT_SCREENS

    return FIGHT_SCREENS


def _momentum_set_up() -> SetUp:
    from starcombat_tui.ui.games.momentum.set_up import MomentumSetUp

    return MomentumSetUp


def _tournament_fight() -> "FightScreens[Any]":
    from starcombat_tui.ui.games.tournament.view import FIGHT_SCREENS

    return FIGHT_SCREENS


def _tournament_set_up() -> SetUp:
    from starcombat_tui.ui.games.tournament.set_up import TournamentSetUp

    return TournamentSetUp


def _platoon_fight() -> "FightScreens[Any]":
    from starcombat_tui.ui.games.platoon.view import FIGHT_SCREENS

    return FIGHT_SCREENS


def _platoon_set_up() -> SetUp:
    from starcombat_tui.ui.games.platoon.set_up import PlatoonSetUp

    return PlatoonSetUp


_SCREENS = {
    "d6-1e": GameScreens(_first_edition_fight, _first_edition_set_up),
    "d6-2e": GameScreens(_second_edition_fight, _second_edition_set_up),
    "d6-prime": GameScreens(_prime_fight, _prime_set_up),
    "momentum": GameScreens(_momentum_fight, _momentum_set_up),
    "tournament": GameScreens(_tournament_fight, _tournament_set_up),
    "platoon": GameScreens(_platoon_fight, _platoon_set_up),
}


def screens_of(rules: str) -> GameScreens:
    return _SCREENS[game(rules).name]
