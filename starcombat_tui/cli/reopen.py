"""`starcombat open`: reopen a fight."""

from argparse import Namespace

from starcombat_tui.session import Session
from starcombat_tui.storage.saved import find_fight
from starcombat_tui.ui.app import launch, require_terminal


def main(options: Namespace) -> int:
    session = Session.open(find_fight(options.encounter))
    require_terminal()
    return launch(session, recap=True)
