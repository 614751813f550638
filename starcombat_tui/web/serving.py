"""Running the server: following the fight for each audience, and any change of the keys."""

import asyncio
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from starcombat_tui.players.feed import Feed
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage import faults
from starcombat_tui.storage.paths import stamp
from starcombat_tui.web.audience import Audience
from starcombat_tui.web.server import PlayersServer
from starcombat_tui.web.settings import WebSettings, read_settings, settings_file

_LOOK_EVERY = 0.1


class Serving:
    def __init__(self, feeds: dict[str | None, Feed]) -> None:
        """By their sides. None is all the players together."""
        self.feeds = feeds
        self._audiences: dict[str | None, Audience] = {}
        self.server = PlayersServer(self._audiences.values)
        # The stamp is taken first, so that a change of the keys between the two is not missed.
        self._stamp = stamp(settings_file())
        self.settings: WebSettings = read_settings()

    async def run(self, listener: socket.socket, goes_on: Callable[[], bool]) -> None:
        self._look()
        async with self.server.listening(listener):
            while goes_on():
                self._look()
                self.server.drop_stragglers()
                await asyncio.sleep(_LOOK_EVERY)

    def _look(self) -> None:
        if (now := stamp(settings_file())) != self._stamp:
            with suppress(Refusal, OSError):
                self.settings, self._stamp = read_settings(), now
        for side in self._audiences.keys() - self.feeds.keys():
            self._audiences.pop(side).set_key("")
        for side, feed in self.feeds.items():
            audience = self._audiences.get(side) or self._audiences.setdefault(side, Audience(feed))
            audience.set_key(self.settings.key(side))
            audience.look()


def serve_for_the_app(listener: socket.socket, pipe: Any) -> None:
    """In a process of its own. The app sends the path of each fight that it opens, and is told how many pages are open.

    It ends when the pipe closes, however the app has ended.
    """
    if hasattr(os, "nice"):
        os.nice(5)
    serving = Serving({})
    fight: Path | None = None
    told = 0

    def goes_on() -> bool:
        nonlocal fight, told
        try:
            before = fight
            while pipe.poll():
                fight = pipe.recv()
            if serving.server.pages_open != told:
                pipe.send(told := serving.server.pages_open)
        except (EOFError, OSError):
            return False
        sides = (None, *serving.settings.sides)
        for side in serving.feeds.keys() - sides:
            serving.feeds.pop(side).close()
        for side in sides:
            is_new = side not in serving.feeds
            feed = serving.feeds.setdefault(side, Feed(None, side))
            if fight and (is_new or fight != before):
                feed.turn_to(fight)
        return True

    try:
        goes_on()
        asyncio.run(serving.run(listener, goes_on))
    except Exception as error:
        # A traceback would be printed over the app's screen.
        faults.record(error)
