"""Following a fight as it is played, and handing out nothing of it but the players' view."""

import time
from contextlib import suppress
from pathlib import Path

from starcombat_tui.players.building.view import players_view
from starcombat_tui.players.view import PlayersView
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.session import Session
from starcombat_tui.session.watching import Watcher
from starcombat_tui.storage import drafts
from starcombat_tui.storage.saved import newest_file
from starcombat_tui.words import folded

LAST_ENTRIES = 400
"""How much of the log is read, so that a long fight costs no more than a short one."""
_LOOK_AROUND_EVERY = 0.3


class Feed:
    def __init__(self, session: Session | None, side: str | None = None, *, follow_latest: bool = False) -> None:
        """With no session it waits for a fight. A side that the first fight does not have is refused."""
        self._watcher = Watcher(session) if session else None
        self.side = pick(side, session.play.sides, "a side in this fight") if session and side is not None else side
        self._follow_latest = follow_latest
        self._told: Path | None = None
        self._looked = time.monotonic()
        self._draft = ""
        self.view = self._view_of(session, LAST_ENTRIES) if session else None
        self.waiting_for = "a fight"
        """Why there is no view."""

    def _view_of(self, session: Session, last_entries: int | None) -> PlayersView:
        # In a later fight, the start of a name could be the start of the other side's.
        if self.side is not None and folded(self.side) not in map(folded, session.play.sides):
            raise Refusal(f"This fight has no side {self.side}.")
        return players_view(session, self.side, last_entries=last_entries)

    def whole(self) -> PlayersView | None:
        """With all of the log."""
        return self._view_of(self._watcher.session, None) if self._watcher and self.view else None

    def turn_to(self, path: Path) -> None:
        """At the next look."""
        self._told = path

    def close(self) -> None:
        if self._watcher:
            self._watcher.session.close()

    def look(self) -> bool:
        """True if the view may have changed. A file that is busy, or gone for a moment, leaves it as it was."""
        turned = False
        with suppress(Refusal):
            turned = self._turn_as_told() or self._turn_to_newest()
        if not (self._watcher and turned | self._watcher.look() | self._is_redrafted(self._watcher.session)):
            return False
        try:
            self.view = self._view_of(self._watcher.session, LAST_ENTRIES)
        except Refusal:
            self.view, self.waiting_for = None, f"a fight with the side {self.side}"
        return True

    def _is_redrafted(self, session: Session) -> bool:
        was, self._draft = self._draft, drafts.read(session.encounter.path, session.head)
        return was != self._draft

    def _turn_as_told(self) -> bool:
        if self._told is None:
            return False
        other = Session.open(self._told, write=False)
        self.close()
        self._watcher, self._told = Watcher(other), None
        return True

    def _turn_to_newest(self) -> bool:
        if not self._follow_latest or (self._watcher and time.monotonic() < self._looked + _LOOK_AROUND_EVERY):
            return False
        self._looked = time.monotonic()
        path = newest_file()
        if path is None or (self._watcher and path == self._watcher.session.encounter.path):
            return False
        other = Session.open(path, write=False)
        # Renaming or copying touches a file too, but only play adds to its journal.
        if newer := not self._watcher or other.encounter.mark().at > self._watcher.played:
            self._watcher = Watcher(other)
        return newer
