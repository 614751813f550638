"""`starcombat`: the home screen."""

from argparse import Namespace

from starcombat_tui.ui.app import launch, require_terminal


def main(options: Namespace) -> int:
    require_terminal()
    return launch()
