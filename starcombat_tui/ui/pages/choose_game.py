"""Choosing which game to set up."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from starcombat_tui.rules import GAMES, game
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, columns, pointed, text
from starcombat_tui.ui.kit.pages import Page, Pages

if TYPE_CHECKING:
    from starcombat_tui.session import Session


def set_up(pages: Pages, rules: str, play: Callable[["Session"], None], scenario: Path | None = None) -> None:
    pages.push(import_module(f"starcombat_tui.ui.games.{game(rules).package}.set_up").PAGE(pages, play, scenario))


class GamesPage(Page):
    registry = Registry(
        [
            Action("up", ("up",), "The game above", lambda page: page.move(-1), "pick"),
            Action("down", ("down", "tab"), "The game below", lambda page: page.move(1), "pick"),
            Action("open", ("enter",), "Set it up", lambda page: page.choose(), "set it up"),
            Action("close", ("escape", "q"), "Go back", Page.back, "back", pinned=True),
        ]
    )

    def __init__(self, pages: Pages, play: Callable[["Session"], None]) -> None:
        super().__init__(pages)
        self.play = play
        # The first game has a key of its own on the home screen, so another is more likely wanted.
        self.cursor = 1

    def move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(GAMES)

    def choose(self) -> None:
        set_up(self.pages, list(GAMES)[self.cursor], self.play)

    def draw(self, width: int, height: int) -> list[Line]:
        body: list[Line] = []
        for place, each in enumerate(GAMES.values()):
            cells = columns([text(each.title, "title"), text(each.blurb, "dim")], [17, width - 22])
            body += [[], pointed(cells, width, place == self.cursor)]
        return self.framed(text("Which game?", "title"), body, width, height)
