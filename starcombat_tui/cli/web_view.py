"""`starcombat view --web`: the players' page, until the command is stopped."""

import asyncio
import gc
import signal
import sys
from argparse import Namespace

from starcombat_tui.cli.output import say
from starcombat_tui.players.feed import Feed
from starcombat_tui.refusal import Refusal
from starcombat_tui.stopping import stop_requests
from starcombat_tui.web.network import THIS_COMPUTER, address_of, listen, usual_host
from starcombat_tui.web.qr import qr_rows
from starcombat_tui.web.serving import Serving
from starcombat_tui.web.settings import read_settings


def serve(feed: Feed, options: Namespace) -> int:
    gc.enable()
    settings = read_settings()
    try:
        host = options.host or usual_host(settings.host)
    except Refusal as refusal:
        raise Refusal(f"{refusal} For a browser on this computer, give --host {THIS_COMPUTER}.") from None
    try:
        listener = listen(host, settings.port if options.port is None else options.port)
    except Refusal as refusal:
        raise Refusal(f"{refusal} --host and --port choose another.") from None
    if options.new_key:
        settings = settings.with_new_keys().saved()
    with listener, stop_requests(signal.SIGINT, signal.SIGTERM) as stops:
        serving = Serving({feed.side: feed})
        say(address := f"{address_of(listener)}{settings.key(feed.side)}/")
        for row in qr_rows(address) if sys.stdout.isatty() else ():
            print(f"\x1b[97;40m{row}\x1b[0m")
        say(f"This is the page for {feed.side or 'the players'}. It is plain HTTP. Ctrl+C stops it.")
        sys.stdout.flush()
        asyncio.run(serving.run(listener, lambda: not stops))
    return stops[0]
