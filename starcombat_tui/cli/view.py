"""`starcombat view`: the players' display."""

from argparse import Namespace

from starcombat_tui.session import Session
from starcombat_tui.storage.saved import find_fight, newest_file
from starcombat_tui.ui.app import require_terminal, run_pages
from starcombat_tui.ui.display.page import DisplayPage, WaitingPage
from starcombat_tui.ui.kit.pages import Pages


def main(options: Namespace) -> int:
    waits = options.encounter is None and newest_file() is None
    session = None if waits else Session.open(find_fight(options.encounter), write=False)
    require_terminal()
    pages = Pages()
    pages.push(DisplayPage(pages, session, follow_latest=options.encounter is None) if session else WaitingPage(pages))
    return run_pages(pages)
