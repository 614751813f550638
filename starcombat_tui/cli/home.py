"""`starcombat`: the home screen."""

from argparse import Namespace

from starcombat_tui.ui.app import open_pages, require_terminal, run_pages


def main(options: Namespace) -> int:
    require_terminal()
    return run_pages(open_pages())
