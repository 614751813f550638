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
from starcombat_tui.storage import database, rescue
from starcombat_tui.storage.folders import SUFFIX, bin_folder, data_folder, encounters_folder, unused
from starcombat_tui.storage.paths import key_as_spelt, path_key

_TAG = re.compile(rb"fight-tag:[0-9a-f]{32}")


def new_tag() -> str:
    """Stored near the start of a file, where it tells whose the file was even when SQLite cannot read it."""
    return f"fight-tag:{secrets.token_hex(16)}"


def _tag(path: Path) -> bytes | None:
    found = _TAG.search(database.first_bytes(path, 8192))
    return found and found[0]


def _root() -> Path:
    return data_folder() / "backups"


def _places(key: str) -> list[Path]:
    """The last written first."""
    return sorted((_root() / key / f"{name}{SUFFIX}" for name in "ab"), key=written, reverse=True)


def _made_for(path: Path) -> list[Path]:
    # Version 0.1.0 filed them under the path as it was typed.
    keys = dict.fromkeys([path_key(path), key_as_spelt(path)])
    return [backup for key in keys for backup in _places(key) if written(backup)]


def written(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


def is_backup(path: Path) -> bool:
    return path_key(path.resolve().parent.parent) == path_key(_root()) or rescue.is_copy(path)


def backups_of(path: Path) -> list[Path]:
    """Sound or not, rescue copies among them. Those of another fight that once had this path are left out."""
    with suppress(Refusal):
        tag = _tag(path)
        return [each for each in [*_made_for(path), *rescue.copies(path)] if tag in (None, _tag(each))]
    return []


def ahead_of(path: Path) -> list[Path]:
    """The backups that hold steps which a readable file lacks."""
    ahead = []
    for backup in backups_of(path):
        with suppress(Refusal):
            if not database.file_is_earlier_copy(backup, path):
                ahead.append(backup)
    return ahead


def move(path: Path, moved: Path) -> None:
    """Move a file, and its backups with it."""
    made = _made_for(path)
    shutil.move(path, moved)
    new = _root() / path_key(moved)
    with suppress(OSError):
        shutil.rmtree(new, ignore_errors=True)
        if made:
            made[0].parent.rename(new)


def clear_out(path: Path, fight: sqlite3.Connection) -> None:
    """Make way for this fight's backups. Whatever holds play that it lacks may be the last copy, and is kept."""
    others: list[tuple[int, Path]] = []
    tag = _tag(path)
    rescued = [copy for copy in rescue.copies(path) if _tag(copy) == tag]
    for backup in [*_made_for(path), *rescued]:
        with suppress(OSError, sqlite3.Error, Refusal):
            try:
                with closing(database.connect(backup, 0)) as copy, database.reading(backup):
                    if not database.is_earlier_copy(copy, fight):
                        others.append((database.last_row(copy, "journal"), backup))
                        continue
            except database.Damaged:
                backup.unlink()
            rescue.discard(backup)
    kept: list[Path] = []
    for _, backup in sorted(others, reverse=True):
        with suppress(OSError, sqlite3.Error, Refusal):
            if any(database.file_is_earlier_copy(backup, each) for each in kept):
                backup.unlink()
            else:
                kept.append(_set_aside(backup, path.stem, same_fight=_tag(backup) == tag))
            rescue.discard(backup)


def _set_aside(backup: Path, stem: str, *, same_fight: bool) -> Path:
    """Another line of this fight becomes a saved fight. A fight whose file was deleted goes to the bin."""
    folder, stem = (encounters_folder(), f"{stem}-backup") if same_fight else (bin_folder(), stem)
    folder.mkdir(parents=True, exist_ok=True)
    kept = Path(shutil.move(backup, unused(folder, stem, SUFFIX)))
    if same_fight:
        with suppress(sqlite3.Error, Refusal), closing(database.connect(kept)) as db, db:
            db.execute("UPDATE about SET value = substr(value, 1, 190) || ' (backup)' WHERE key = 'name'")
    return kept


def back_up(path: Path, fight: sqlite3.Connection) -> None:
    """Bring the older one up to date, or failing that the other. No failure here is worth stopping play for."""
    for backup in reversed(_places(path_key(path))):
        with suppress(OSError, sqlite3.Error, Refusal):
            if backup.exists():
                with closing(database.connect(backup, 0)) as copy:
                    database.catch_up(copy, fight)
            else:
                database.create(fight, backup)
            return
