"""One writer to an encounter. The system frees the lock if its holder is killed."""

import errno
import sqlite3
from contextlib import suppress
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.database import error_name
from starcombat_tui.storage.folders import data_folder
from starcombat_tui.storage.paths import path_key


class InUse(Refusal):
    """Another Starcombat has the fight open."""


class WriterLock:
    """A transaction that is never finished, on an empty database: SQLite knows how to lock a file on every system."""

    def __init__(self, encounter: Path) -> None:
        self._encounter = encounter
        self.key = path_key(encounter)
        name = f"{self.key}.lock"
        try:
            # Kept with the user's data, so that no stray file appears beside a fight saved elsewhere.
            self._take(data_folder() / "locks" / name)
        except OSError:
            # A fight must still be saved to another disk when the data folder's is full.
            self._take(encounter.with_name(f".starcombat-{name}"))

    def _take(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        db = None
        try:
            db = self._db = sqlite3.connect(path, timeout=0)
            db.executescript("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE;")
        except sqlite3.Error as error:
            if db:
                db.close()
            if error_name(error).startswith("SQLITE_BUSY"):
                raise InUse(f"{self._encounter}: It is open in another Starcombat. Close it there first.") from None
            raise OSError(errno.EIO, "Its folder cannot be written", str(path.parent)) from None

    def close(self) -> None:
        self._db.close()


def require_free(encounter: Path) -> None:
    """Raise InUse if another Starcombat is playing it."""
    with suppress(OSError):
        WriterLock(encounter).close()
