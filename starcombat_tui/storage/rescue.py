"""Where a fight is when it is not in its file: in a rescue copy, or saved elsewhere."""

import os
import secrets
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage import database
from starcombat_tui.storage.folders import SUFFIX, data_folder, unused
from starcombat_tui.storage.lock import WriterLock
from starcombat_tui.storage.paths import key_as_spelt, path_key, true_path

_ORIGIN = "file.txt"


def _roots(*, make: bool = False) -> Iterator[Path]:
    """The data folder, and then the temporary one, which may be on another disk."""
    yield data_folder()
    with suppress(OSError):
        spare = Path(tempfile.gettempdir(), f"starcombat-{key_as_spelt(data_folder())}")
        if make:
            spare.mkdir(mode=0o700, exist_ok=True)
        # Other users share the temporary folder, and a fight holds secrets.
        if not hasattr(os, "getuid") or spare.lstat().st_uid == os.getuid():
            yield spare


def copies(path: Path | None = None) -> list[Path]:
    """The rescue copies of the fights that had this path, or of all."""
    pattern = f"{path_key(path) if path else ''}*/*{SUFFIX}"
    found: list[Path] = []
    for root in _roots():
        with suppress(OSError):
            found += (root / "rescue").glob(pattern)
    return found


def is_copy(path: Path) -> bool:
    return path.parent.parent.name == "rescue" and os.path.lexists(path.with_name(_ORIGIN))


def origin(copy: Path) -> Path | None:
    """The file that it stands in for."""
    return _read_path(copy.with_name(_ORIGIN))


def discard(copy: Path) -> None:
    if is_copy(copy):
        shutil.rmtree(copy.parent, ignore_errors=True)


class RescueCopy:
    """Of a fight whose file lacks steps. A failure never raises."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._lock: WriterLock | None = None
        self._made: Path | None = None
        self.path: Path | None = None
        """Set while it has every step."""

    def keep(self, fight: sqlite3.Connection) -> None:
        if self._made:
            with suppress(OSError, sqlite3.Error, Refusal), closing(database.connect(self._made, 0.1)) as copy:
                database.catch_up(copy, fight)
                self.path = self._made
                return
        self.path = None
        for root in _roots(make=True):
            folder = root / "rescue" / f"{path_key(self._file)}-{secrets.token_hex(4)}"
            try:
                made = unused(folder, self._file.stem, SUFFIX)
                _write_path(folder / _ORIGIN, self._file)
                database.create(fight, made)
                lock = WriterLock(made)
            except (OSError, sqlite3.Error, Refusal):
                shutil.rmtree(folder, ignore_errors=True)
                continue
            self.discard()
            self._lock, self._made, self.path = lock, made, made
            forward(self._file, made)
            return

    def discard(self) -> None:
        self.close()
        if self._made:
            discard(self._made)
            stop_forwarding(self._file)
        self._made = self.path = None

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None


def forward(old: Path, new: Path) -> None:
    """Tell whoever is watching a file that its fight is now played in another."""
    stop_forwarding(old)
    for root in _roots(make=True):
        with suppress(OSError):
            return _write_path(root / "moved" / path_key(old), new)
    return None


def stop_forwarding(path: Path) -> None:
    for note in _notes(path):
        with suppress(OSError):
            note.unlink()


def played_at(path: Path) -> Path:
    """Where the fight that had this path was last played."""
    seen = [path]
    while True:
        moves = (_read_path(note) for note in _notes(seen[-1]))
        new = next((each for each in moves if each and each not in seen), None)
        if new is None:
            return next((each for each in reversed(seen) if os.path.lexists(each)), path)
        seen.append(new)


def _notes(path: Path) -> list[Path]:
    return [root / "moved" / path_key(path) for root in _roots() if os.path.lexists(root / "moved")]


def _write_path(note: Path, path: Path) -> None:
    note.parent.mkdir(parents=True, exist_ok=True)
    note.write_bytes(os.fsencode(true_path(path)))


def _read_path(note: Path) -> Path | None:
    with suppress(OSError):
        if written := note.read_bytes():
            return Path(os.fsdecode(written))
    return None
