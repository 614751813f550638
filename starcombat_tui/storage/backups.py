"""A file's backups: two encounters in the data folder that catch up with it in turn.

Each holds the whole fight with its undo, so older ones would add nothing. There are two so that one is always at rest.
"""

import re
import secrets
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage import database
from starcombat_tui.storage.folders import bin_folder, data_folder, unused

SUFFIX = ".starcombat"
_TAG = re.compile(rb"fight-tag:[0-9a-f]{32}")


def new_tag() -> str:
    """Stored near the start of a file, where it tells whose the file was even when SQLite cannot read it."""
    return f"fight-tag:{secrets.token_hex(16)}"


def _tag(path: Path) -> bytes | None:
    found = _TAG.search(database.first_bytes(path, 8192))
    return found and found[0]


def _root() -> Path:
    return data_folder() / "backups"


def _places(path: Path) -> list[Path]:
    """The last written first."""
    folder = _root() / database.path_key(path)
    return sorted((folder / f"{name}{SUFFIX}" for name in "ab"), key=written, reverse=True)


def written(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


def is_backup(path: Path) -> bool:
    return path.resolve().parent.parent == _root().resolve()


def backups_of(path: Path) -> list[Path]:
    """Sound or not. Those of another fight that once had this path are left out."""
    with suppress(Refusal):
        tag = _tag(path)
        return [each for each in _places(path) if written(each) and tag in (None, _tag(each))]
    return []


def follow(path: Path, moved: Path) -> None:
    """Backups go with a file that is moved."""
    old, new = (_places(each)[0].parent for each in (path, moved))
    with suppress(OSError):
        shutil.rmtree(new, ignore_errors=True)
        old.rename(new)


def clear_out(path: Path, fight: sqlite3.Connection) -> None:
    """Remove what is no backup of this fight. One that holds play may be its last copy, so it goes to the bin."""
    binned = False
    for backup in filter(written, _places(path)):
        with suppress(OSError, sqlite3.Error, Refusal):
            try:
                copy = database.connect(backup, 0)
            except database.Damaged:
                backup.unlink()
                continue
            with closing(copy):
                if database.is_earlier_copy(copy, fight):
                    continue
            if binned:
                backup.unlink()
            else:
                bin_folder().mkdir(parents=True, exist_ok=True)
                backup.rename(unused(bin_folder(), path.stem, SUFFIX))
                binned = True


def back_up(path: Path, fight: sqlite3.Connection) -> None:
    """Bring the older one up to date, or failing that the other. No failure here is worth stopping play for."""
    for backup in reversed(_places(path)):
        with suppress(OSError, sqlite3.Error, Refusal):
            if backup.exists():
                with closing(database.connect(backup, 0)) as copy:
                    database.catch_up(copy, fight)
            else:
                database.create(fight, backup)
            return
