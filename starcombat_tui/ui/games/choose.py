"""Choosing which game to set up."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from starcombat_tui.campaign.campaigns import current_campaign
from starcombat_tui.rules import DEFAULT_RULES, GAMES, GameInfo
from starcombat_tui.ui.games.registry import screens_of
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, columns, pointed, text
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.set_up.draft import Draft

if TYPE_CHECKING:
    from starcombat_tui.session import Session


def set_up(pages: Pages, rules: str, play: Callable[["Session"], None], draft: Draft | None = None) -> None:
    pages.push(screens_of(rules).set_up()(pages, play, draft or Draft()))


class GamesPage(Page):
    cursor: ListCursor[GameInfo]
    registry = Registry(
        [
            Action("up", ("up",), "The game above", lambda page: page.cursor.move(-1), "pick"),
            Action("down", ("down", "tab"), "The game below", lambda page: page.cursor.move(1), "pick"),
            Action("open", ("enter",), "Set it up", lambda page: page.choose(), "set it up"),
            Action("close", ("escape", "q"), "Go back", Page.back, "back", pinned=True),
        ]
    )

    def __init__(self, pages: Pages, play: Callable[["Session"], None], draft: Draft | None = None) -> None:
        super().__init__(pages)
        self.play, self.draft = play, draft
        self.cursor = ListCursor(lambda: list(GAMES.values()))
        # The campaign's edition has a key of its own on the home screen, so another is more likely wanted.
        self.cursor.place = int(current_campaign().edition() == DEFAULT_RULES)

    def choose(self) -> None:
        if self.draft:
            # Keeping the scene goes back to its adventure.
            self.back()
        set_up(self.pages, self.cursor.picked.name, self.play, self.draft)

    def draw(self, width: int, height: int) -> list[Line]:
        body: list[Line] = []
        for place, each in enumerate(GAMES.values()):
            cells = columns([text(each.title, "title"), text(each.blurb, "dim")], [18, width - 23])
            body += [[], pointed(cells, width, place == self.cursor.place, self.cursor.picking(place))]
        return self.framed(text("Which game?", "title"), body, width, height)
