"""`starcombat view`: the players' display, their web page, or their view as JSON."""

from argparse import Namespace
from contextlib import closing

from starcombat_tui.cli.output import say_json
from starcombat_tui.library.config import read_config
from starcombat_tui.players.building.view import players_view
from starcombat_tui.players.feed import Feed
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import find_fight, newest_file


def main(options: Namespace) -> int:
    if not options.web and (options.host or options.port is not None or options.new_key):
        raise Refusal("--host, --port and --new-key go with --web.")
    if options.json:
        with closing(Session.open(find_fight(options.encounter), write=False)) as session:
            say_json(players_view(session, options.side).model_dump(mode="json"))
        return 0
    waits = options.encounter is None and newest_file() is None
    first = None if waits else Session.open(find_fight(options.encounter), write=False)
    feed = Feed(first, options.side, follow_latest=options.encounter is None)
    if not options.web:
        return _display(feed)
    from starcombat_tui.cli.web_view import serve

    return serve(feed, options)


def _display(feed: Feed) -> int:
    from starcombat_tui.ui.app import require_terminal, run_pages
    from starcombat_tui.ui.display.page import DisplayPage
    from starcombat_tui.ui.kit.pages import Pages

    require_terminal()
    pages = Pages(read_config().theme)
    pages.push(DisplayPage(pages, feed))
    return run_pages(pages)
