"""`starcombat new`: start a fight."""

from argparse import Namespace

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.session import Session
from starcombat_tui.storage.folders import user_path
from starcombat_tui.storage.saved import free_path
from starcombat_tui.ui.app import open_pages, require_terminal, run_pages
from starcombat_tui.ui.pages import opening


def main(options: Namespace) -> int:
    session = Session.start(scenario_file(options.scenario), options.seed)
    require_terminal()
    # The config may be refused, and that must leave no fight behind.
    pages = open_pages()
    session.save_as(user_path(options.save) if options.save else free_path(session.name))
    opening.play(pages, session)
    return run_pages(pages)
