"""Keeping a fight's file and its backups up with the fight, which is played in memory."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage import backups, database, rescue
from starcombat_tui.storage.lock import InUse, WriterLock
from starcombat_tui.storage.paths import path_key, stamp

LULL = 1.0
"""Seconds without a step, after which the file is looked at, and a backup is made or a failed save is tried again."""
MOST_STEPS_BETWEEN_BACKUPS = 50

_FULL, _READ_ONLY = "the disk is full", "its file or folder is read-only"
_CAUSES = {
    "SQLITE_FULL": _FULL,
    "SQLITE_IOERR": "the disk is full or failing",
    "SQLITE_READONLY_DBMOVED": "its file has been moved",
    "SQLITE_READONLY": _READ_ONLY,
    "SQLITE_CANTOPEN": "its folder cannot be written",
    "SQLITE_BUSY": "another program has it locked",
}
_SYSTEM_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EEXIST: "its folder is a file",
    errno.ENOTDIR: "its folder is a file",
}


class Keeper:
    """A failure never raises. It sets `trouble`, and a later save takes all the steps that are owed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""
        """Why the file cannot be written, if it cannot."""
        self.behind = False
        """The file lacks steps that have been played."""
        self.repairs = 0
        """How often the file has been found gone or set back, and written again."""
        self.rescue = rescue.RescueCopy(path)
        self._stamp: tuple[int, ...] = ()
        self._lock: WriterLock | None = None
        self._file: sqlite3.Connection | None = None
        self._tried = time.monotonic()
        self._not_backed_up = 1
        self._cleared_out = False

    def claim(self) -> None:
        """Become the one writer of a file that is there, or raise InUse. Trouble shows now, not at the first step."""
        try:
            self._lock = WriterLock(self.path)
        except OSError as error:
            self.trouble = _cause(error)
            return
        rescue.stop_forwarding(self.path)
        with self._trying():
            self._file = database.connect(self.path)
            database.try_writing(self._file)

    def start(self, fight: sqlite3.Connection, keep_old_as: Path | None = None) -> None:
        """Make the file, with its first backup."""
        self.behind = True
        with self._trying():
            self._lock = WriterLock(self.path)
            database.create(fight, self.path, keep_old_as)
            if self._lock.key != path_key(self.path):
                # Some disks respell a name as they store it.
                self._lock.close()
                self._lock = WriterLock(self.path)
            rescue.stop_forwarding(self.path)
            self._file = database.connect(self.path)
            self.behind = False
        self._back_up(fight)

    def save(self, fight: sqlite3.Connection) -> None:
        """After a step. In trouble it waits for a lull instead, so that a bad disk does not slow every key."""
        was_rescued = not self.behind or self.rescue.path
        self.behind = True
        self._not_backed_up += 1
        if not self.trouble:
            if stamp(self.path) != self._stamp:
                self._close_file()
            self.catch_up(fight)
        if self.behind and was_rescued:
            self.rescue.keep(fight)
        if self._not_backed_up >= MOST_STEPS_BETWEEN_BACKUPS:
            self._back_up(fight)

    def catch_up(self, fight: sqlite3.Connection) -> None:
        with self._trying():
            self._lock = self._lock or WriterLock(self.path)
            if not self._file:
                if not os.path.lexists(self.path):
                    database.create(fight, self.path)
                self._file = database.connect(self.path, 0.1)
                database.try_writing(self._file)
            database.catch_up(self._file, fight)
            self.behind = False
            self.rescue.discard()

    def tend(self, fight: sqlite3.Connection) -> None:
        """Called often. It does in a lull what no key should wait for."""
        if time.monotonic() >= self._tried + LULL:
            self.finish(fight)

    def finish(self, fight: sqlite3.Connection) -> None:
        lost_steps = not self.behind and not self._file_is_level(fight)
        self.behind |= lost_steps
        if self.trouble or self.behind:
            self._close_file()
            self.catch_up(fight)
        self.repairs += lost_steps and not self.trouble
        if self.behind and not self.rescue.path:
            self.rescue.keep(fight)
        self._back_up(fight)
        self._tried = time.monotonic()

    def _file_is_level(self, fight: sqlite3.Connection) -> bool:
        """A program that syncs folders may have put another file at the path, so it is opened afresh."""
        self._close_file()
        with suppress(Refusal, OSError, sqlite3.Error):
            self._file = database.connect(self.path, 0.1)
            self._stamp = stamp(self.path)
            return database.is_level(self._file, fight)
        return False

    def close(self) -> None:
        self.rescue.close()
        self._let_go()

    def _let_go(self) -> None:
        self._close_file()
        if self._lock:
            self._lock.close()
            self._lock = None

    def _back_up(self, fight: sqlite3.Connection) -> None:
        # In trouble the path may be another fight's by now, whose backups are not ours to touch.
        if self.trouble or not self._not_backed_up:
            return
        if not self._cleared_out:
            with suppress(Refusal):
                backups.clear_out(self.path, fight)
        backups.back_up(self.path, fight)
        self._not_backed_up, self._cleared_out = 0, True

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    @contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
            self.trouble, self._stamp = "", stamp(self.path)
        except (Refusal, OSError, sqlite3.Error) as error:
            self.trouble = _cause(error)
            self._close_file()
            if not os.path.lexists(self.path):
                self._let_go()
        self._tried = time.monotonic()


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return _SYSTEM_CAUSES.get(error.errno or 0) or (error.strerror or "the disk failed").lower()
    if isinstance(error, InUse):
        return "another Starcombat has it open"
    name = database.error_name(error) or database.error_name(error.__cause__ or error)
    return next((cause for start, cause in _CAUSES.items() if name.startswith(start)), "its file has been overwritten")
