"""`starcombat view`: the players' display."""

from argparse import Namespace

from starcombat_tui.session import Session
from starcombat_tui.storage.saved import find_fight
from starcombat_tui.ui.app import require_terminal, run_pages
from starcombat_tui.ui.display import DisplayPage
from starcombat_tui.ui.pages import Pages


def main(options: Namespace) -> int:
    session = Session.open(find_fight(options.encounter), write=False)
    require_terminal()
    pages = Pages()
    pages.push(DisplayPage(pages, session, follow_latest=options.encounter is None))
    return run_pages(pages)
