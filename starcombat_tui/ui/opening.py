"""The ways into a fight. It imports no rules until one is taken, so that the home screen opens at once."""

from pathlib import Path
from typing import TYPE_CHECKING

from starcombat_tui.storage.saved import free_path, remember
from starcombat_tui.ui.pages import Pages

if TYPE_CHECKING:
    from starcombat_tui.session import Session


def start(pages: Pages, scenario: Path) -> None:
    from starcombat_tui.session import Session

    session = Session.start(scenario)
    session.save_as(free_path(session.name))
    play(pages, session)


def reopen(pages: Pages, encounter: Path) -> None:
    from starcombat_tui.session import Session

    play(pages, Session.open(encounter), recap=True)


def play(pages: Pages, session: "Session", *, recap: bool = False) -> None:
    """Show a fight, with only the home screen under it."""
    from starcombat_tui.ui.fight.page import FightPage
    from starcombat_tui.ui.fight.recap import Recap

    while len(pages.stack) > 1:
        pages.pop()
    if session.encounter.path:
        remember(session.encounter.path)
    pages.stack[0].fight_opened()
    fight = FightPage(pages, session)
    pages.push(fight)
    if recap:
        pages.push(Recap(fight))
