"""A campaign's file: its party, the changes that can be undone, and its fights. It is SQLite, so that a change is whole
or absent after a kill, and two apps take turns."""

import json
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.database import DURABLE, error_name
from starcombat_tui.storage.folders import located, portable

FORMAT = 1
MOST_CHANGES = 500
_TABLES = (
    "about (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "changes (id INTEGER PRIMARY KEY, label TEXT NOT NULL, patch TEXT NOT NULL, undone INTEGER NOT NULL)",
    "fights (tag TEXT PRIMARY KEY, file TEXT, adventure TEXT, scene TEXT, started REAL, read_row INT, read_at REAL)",
    "casts (tag TEXT PRIMARY KEY, members TEXT NOT NULL)",
    "following (member TEXT PRIMARY KEY, tag TEXT NOT NULL)",
    "skipped (adventure TEXT, scene TEXT, PRIMARY KEY (adventure, scene))",
)


class FightRecord(NamedTuple):
    tag: str
    """The encounter's own, which tells it from any other that is given its file's name."""
    file: str
    adventure: str = ""
    scene: str = ""
    started: float = 0
    read_row: int = 0
    """The row of its journal at which the party last read it, and that row's time."""
    read_at: float = 0

    @property
    def path(self) -> Path:
        return located(self.file)


class Change(NamedTuple):
    id: int
    label: str
    patch: Any


class CampaignFile:
    """Open for one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def get(self, key: str) -> Any:
        row = self._db.execute("SELECT value FROM about WHERE key = ?", (key,)).fetchone()
        return row and json.loads(row[0])

    def put(self, key: str, value: object) -> None:
        self._db.execute("REPLACE INTO about VALUES (?, ?)", (key, json.dumps(value)))

    def add_change(self, label: str, patch: object) -> None:
        self._db.execute("DELETE FROM changes WHERE undone")
        added = self._db.execute("INSERT INTO changes VALUES (NULL, ?, ?, 0)", (label, json.dumps(patch)))
        self._db.execute("DELETE FROM changes WHERE id <= ?", ((added.lastrowid or 0) - MOST_CHANGES,))

    def retrace(self, *, undo: bool) -> Change | None:
        """The change that an undo or a redo takes, which is marked as taken."""
        query = f"SELECT id, label, patch FROM changes WHERE undone = ? ORDER BY id {'DESC' if undo else 'ASC'} LIMIT 1"
        if not (row := self._db.execute(query, (not undo,)).fetchone()):
            return None
        self._db.execute("UPDATE changes SET undone = ? WHERE id = ?", (undo, row[0]))
        return Change(row[0], row[1], json.loads(row[2]))

    def _fights(self, clause: str, *values: object) -> list[FightRecord]:
        return [FightRecord(*row) for row in self._db.execute(f"SELECT * FROM fights WHERE {clause}", values)]

    def fight(self, tag: str) -> FightRecord | None:
        return next(iter(self._fights("tag = ?", tag)), None)

    def followed_fights(self) -> list[FightRecord]:
        return self._fights("tag IN (SELECT tag FROM following) ORDER BY rowid")

    def scenes_played(self, adventure: Path) -> list[FightRecord]:
        """The oldest first."""
        return self._fights("adventure = ? ORDER BY started", portable(adventure))

    def last_scene(self) -> FightRecord | None:
        return next(iter(self._fights("adventure != '' ORDER BY started DESC LIMIT 1")), None)

    def keep_fight(self, record: FightRecord) -> None:
        dated = record._replace(started=record.started or time.time())
        self._db.execute("REPLACE INTO fights VALUES (?, ?, ?, ?, ?, ?, ?)", dated)

    def cast(self, tag: str) -> Any:
        row = self._db.execute("SELECT members FROM casts WHERE tag = ?", (tag,)).fetchone()
        return json.loads(row[0]) if row else {}

    def keep_cast(self, tag: str, members: object) -> None:
        self._db.execute("REPLACE INTO casts VALUES (?, ?)", (tag, json.dumps(members)))

    def following(self) -> dict[str, str]:
        """The tag of the fight that each member was last in."""
        return dict(self._db.execute("SELECT member, tag FROM following"))

    def follow(self, members: Iterable[str], tag: str) -> None:
        self._db.executemany("REPLACE INTO following VALUES (?, ?)", ((member, tag) for member in members))

    def unfollow(self, members: Iterable[str]) -> None:
        self._db.executemany("DELETE FROM following WHERE member = ?", ((member,) for member in members))

    def skipped(self, adventure: Path) -> set[str]:
        rows = self._db.execute("SELECT scene FROM skipped WHERE adventure = ?", (portable(adventure),))
        return {scene for (scene,) in rows}

    def skip(self, adventure: Path, scene: str, skipped: bool) -> None:
        query = (
            "REPLACE INTO skipped VALUES (?, ?)" if skipped else "DELETE FROM skipped WHERE (adventure, scene) = (?, ?)"
        )
        self._db.execute(query, (portable(adventure), scene))

    def rename_scenes(self, adventure: Path, keys: dict[str, str]) -> None:
        for table in ("fights", "skipped"):
            rows = self._db.execute(f"SELECT rowid, scene FROM {table} WHERE adventure = ?", (portable(adventure),))
            moved = [(keys[scene], row) for row, scene in rows if scene in keys]
            self._db.executemany(f"UPDATE OR REPLACE {table} SET scene = ? WHERE rowid = ?", moved)

    def name_adventure(self, adventure: Path, name: str) -> None:
        self.put("adventures", (self.get("adventures") or {}) | {portable(adventure): name})

    def former_file(self, adventure: Path, name: str) -> str | None:
        """Of an adventure that was played under this name, from a file that is no longer there."""
        names = self.get("adventures") or {}
        gone = (file for file, known in names.items() if known == name and not located(file).exists())
        return None if portable(adventure) in names else next(gone, None)

    def move_adventure(self, old: str, new: Path) -> None:
        for table in ("fights", "skipped"):
            self._db.execute(f"UPDATE OR REPLACE {table} SET adventure = ? WHERE adventure = ?", (portable(new), old))
        names = self.get("adventures")
        self.put("adventures", {portable(new) if file == old else file: name for file, name in names.items()})

    def forget_party(self) -> None:
        for table in ("about", "changes", "fights", "casts", "following"):
            self._db.execute(f"DELETE FROM {table}")

    def forget_scenes(self, adventure: Path, name: str) -> None:
        if former := self.former_file(adventure, name):
            self.move_adventure(former, adventure)
        self._db.execute("UPDATE fights SET adventure = '', scene = '' WHERE adventure = ?", (portable(adventure),))
        self._db.execute("DELETE FROM skipped WHERE adventure = ?", (portable(adventure),))


def _files(folder: Path) -> tuple[Path, Path]:
    return folder / "campaign.sqlite", folder / "campaign-backup.sqlite"


def _is_there(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def exists(folder: Path) -> bool:
    return any(map(_is_there, _files(folder)))


@contextmanager
def _explained(folder: Path, verb: str) -> Iterator[None]:
    path, backup = _files(folder)
    try:
        yield
    except sqlite3.Error as error:
        if error_name(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            way_out = " Move it out of its folder, and its backup takes its place." * _is_there(backup)
            raise Refusal(f"{path}: It is damaged, and has been left as it is.{way_out}") from None
        raise Refusal(f"{path}: It cannot be {verb}: {error}.") from None


def _begin(db: sqlite3.Connection, path: Path, statement: str) -> CampaignFile:
    db.execute(statement)
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise Refusal(f"{path}: Format {version} is from a newer Starcombat. This one reads format {FORMAT}.")
    if not version:
        for table in _TABLES:
            db.execute(f"CREATE TABLE {table}")
        db.execute(f"PRAGMA user_version = {FORMAT}")
    return CampaignFile(db)


@contextmanager
def reading(folder: Path, *, scratch: bool = False) -> Iterator[CampaignFile]:
    """A campaign that has no file yet is an empty one. A `scratch` copy can be changed, and is thrown away."""
    path = next(filter(_is_there, _files(folder)), None)
    with _explained(folder, "read"), closing(sqlite3.connect(path or ":memory:", isolation_level=None)) as db:
        if not scratch:
            yield _begin(db, path or folder, "BEGIN")
            return
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            db.backup(copy)
            yield _begin(copy, path or folder, "BEGIN")


@contextmanager
def writing(folder: Path) -> Iterator[CampaignFile]:
    """Another app waits its turn, and then sees this change."""
    path, backup = _files(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if _is_there(backup) and not _is_there(path):
            Path(shutil.copy(backup, folder / "restoring")).replace(path)
    except OSError as error:
        raise Refusal(f"{path}: It cannot be written: {error.strerror}.") from None
    with _explained(folder, "written"), closing(sqlite3.connect(path, isolation_level=None, timeout=10)) as db:
        db.executescript(DURABLE)
        yield _begin(db, path, "BEGIN IMMEDIATE")
        db.execute("COMMIT")
        with suppress(sqlite3.Error), closing(sqlite3.connect(backup, timeout=0)) as copy:
            db.backup(copy, progress=_give_up_if_busy)


def _give_up_if_busy(status: int, remaining: int, total: int) -> None:
    """A backup would otherwise wait for ever. The app that is in its way makes one of its own."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError
