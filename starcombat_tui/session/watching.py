"""Watching a fight that another Starcombat is playing, whatever becomes of its file."""

import time
from contextlib import suppress

from starcombat_tui.refusal import Refusal
from starcombat_tui.session.session import Session
from starcombat_tui.storage import rescue
from starcombat_tui.storage.backups import written
from starcombat_tui.storage.paths import stamp
from starcombat_tui.storage.rows import Mark

_COARSEST_CLOCK = 3
"""Seconds. Two writes as close as this may leave a file with the same stamp."""


class Watcher:
    def __init__(self, session: Session) -> None:
        self.session = session
        """Replaced by a new one if the fight moves, or if its file no longer continues what was read."""
        path = session.encounter.path if session.encounter.read_only else None
        self._path = (rescue.origin(path) or path) if path and rescue.is_copy(path) else path
        self._stamp: tuple[int, ...] = ()
        self._mark: Mark | None = None
        with suppress(Refusal):
            self._mark = session.encounter.mark()

    @property
    def played(self) -> float:
        return self._mark.at if self._mark else 0

    def look(self) -> bool:
        """True if anything has changed. A file that is busy, or gone for a moment, leaves things as they were."""
        if not self._path:
            return False
        path = rescue.played_at(self._path)
        seen = stamp(path)
        if seen == self._stamp:
            return False
        at_rest = time.time() > written(path) / 1e9 + _COARSEST_CLOCK
        with suppress(Refusal):
            changed = True
            if path == self.session.encounter.path and self._continues():
                with self.session.encounter.reading():
                    changed = self.session.follow()
                    self._mark = self.session.encounter.mark()
            else:
                self.session = Session.open(path, write=False)
                self._mark = self.session.encounter.mark()
            self._stamp = seen if at_rest else ()
            return changed
        return False

    def _continues(self) -> bool:
        with suppress(Refusal):
            return self._mark is not None and self.session.encounter.mark(self._mark.id) == self._mark
        return False
