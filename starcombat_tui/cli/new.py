"""`starcombat new`: start a fight."""

from argparse import Namespace
from functools import partial

from starcombat_tui.campaign.starting import Start
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.storage.folders import user_path
from starcombat_tui.ui.adventures.scene_start import SceneStart
from starcombat_tui.ui.app import has_terminal, open_pages, require_terminal, run_pages
from starcombat_tui.ui.pages import opening


def main(options: Namespace) -> int:
    start = Start.of_file(scenario_file(options.scenario), options.scene, options.campaign, onward=True)
    if not has_terminal():
        # What is wrong with the file matters more than the want of a terminal.
        start.set_up(options.seed)
        require_terminal()
    pages = open_pages()
    file = user_path(options.save) if options.save else None
    SceneStart(pages, start, partial(opening.play, pages), seed=options.seed, file=file).go()
    return run_pages(pages)
