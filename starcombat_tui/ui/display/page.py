"""The players' display. It only reads, and draws nothing that has not passed the players' filter."""

import time
from contextlib import suppress

from starcombat_tui.engine.account import Account, for_players, with_log
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.session.watching import Watcher
from starcombat_tui.storage.saved import newest_file
from starcombat_tui.ui.display.layout import around_scene, in_lanes
from starcombat_tui.ui.fight.view import view_class
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.big_letters import big
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, text
from starcombat_tui.ui.kit.pages import Page, Pages

HELP = (
    "This display follows the GM's fight as it is played, and changes nothing. It shows the players' ships in full, "
    "and other ships only as they look from outside."
)
_LOOK_AROUND_EVERY = 0.3
_KEYS = Registry(
    [
        Action("quit", ("q",), "Quit", Page.back, "quit"),
        help_key("Help", HELP),
    ]
)


class WaitingPage(Page):
    """The display is often set up before the first fight is."""

    registry = _KEYS

    def tick(self) -> bool:
        with suppress(Refusal):
            if path := newest_file():
                self.pages.stack[-1] = DisplayPage(self.pages, Session.open(path, write=False), follow_latest=True)
                return True
        return False

    def draw(self, width: int, height: int) -> list[Line]:
        body: list[Line] = [
            [],
            *(text(f" {row}", "key") for row in big("starcombat")),
            [],
            text(" Waiting for a fight."),
        ]
        return self.framed(text("Starcombat", "title"), body, width, height)


class DisplayPage(Page):
    registry = _KEYS

    def __init__(self, pages: Pages, session: Session, *, follow_latest: bool = False) -> None:
        super().__init__(pages)
        self._watcher = Watcher(session)
        self.follow_latest = follow_latest
        self._looked = time.monotonic()
        self.account = self._read()

    @property
    def session(self) -> Session:
        return self._watcher.session

    def _read(self) -> Account:
        session = self.session
        return for_players(with_log(session.rules.account(session.play), session.recent(400)))

    def closed(self) -> None:
        self.session.close()

    def tick(self) -> bool:
        turned = False
        # A file that is busy, or gone for a moment, leaves the last picture up.
        with suppress(Refusal):
            turned = self._turn_to_newest()
        if changed := turned | self._watcher.look():
            self.account = self._read()
        return changed

    def _turn_to_newest(self) -> bool:
        if not self.follow_latest or time.monotonic() < self._looked + _LOOK_AROUND_EVERY:
            return False
        self._looked = time.monotonic()
        path = newest_file()
        if path in (None, self.session.encounter.path):
            return False
        assert path
        other = Session.open(path, write=False)
        # Renaming or copying touches a file too, but only play adds to its journal.
        if newer := other.encounter.mark().at > self._watcher.played:
            self._watcher = Watcher(other)
        return newer

    def draw(self, width: int, height: int) -> list[Line]:
        if self.account.scene:
            body = around_scene(self.account, view_class(self.session.rules.name).scene, width, height - 2)
        else:
            body = in_lanes(self.account, width, height - 2)
        return self.framed(text(self.session.name, "title"), body, width, height)
