"""The people who share one address, and the scene that they are shown."""

import asyncio

from starcombat_tui.players.feed import Feed
from starcombat_tui.web.rendering import scene_html


class Audience:
    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self.key = ""
        self.scene = scene_html(feed.view, feed.waiting_for)
        self.changed = asyncio.Event()
        """Set once, and then replaced. A page waits on it and takes the scene as it then is, so none has a backlog."""
        self._json: str | None = None

    def look(self) -> None:
        if self._feed.look():
            self._json = None
            # A step that the players cannot see sends nothing, so its timing is no clue either.
            if (scene := scene_html(self._feed.view, self._feed.waiting_for)) != self.scene:
                self.scene = scene
                self._wake()

    def set_key(self, key: str) -> None:
        if key != self.key:
            self.key = key
            self._wake()

    def _wake(self) -> None:
        changed, self.changed = self.changed, asyncio.Event()
        changed.set()

    def json(self) -> str:
        self.look()
        if self._json is None:
            view = self._feed.whole()
            self._json = view.model_dump_json() if view else "null"
        return self._json
