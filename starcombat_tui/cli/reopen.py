"""`starcombat open`: reopen a fight."""

from argparse import Namespace

from starcombat_tui.session import Session
from starcombat_tui.storage.saved import find_fight
from starcombat_tui.ui.app import open_pages, require_terminal, run_pages


def main(options: Namespace) -> int:
    session = Session.open(find_fight(options.encounter))
    require_terminal()
    return run_pages(open_pages(session, recap=True))
