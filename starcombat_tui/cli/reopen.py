"""`starcombat open`: reopen a fight."""

from argparse import Namespace

from starcombat_tui.session import Session
from starcombat_tui.storage.backups import is_backup
from starcombat_tui.storage.saved import find_fight
from starcombat_tui.ui.app import has_terminal, open_pages, require_terminal, run_pages
from starcombat_tui.ui.pages import opening


def main(options: Namespace) -> int:
    path = find_fight(options.encounter)
    if not has_terminal():
        # What is wrong with the file matters more than the want of a terminal.
        Session.open(path, write=not is_backup(path)).close()
        require_terminal()
    pages = open_pages()
    opening.reopen(pages, path)
    return run_pages(pages)
