"""An encounter's SQLite file: its format, what it is checked for, and bringing one copy up to date with another."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.paths import path_key

APPLICATION_ID = b"StCb"
FORMAT = 1
SQLITE_MARK = b"SQLite format 3\0"
LARGEST_FILE = 1024**3
LARGEST_VALUE = 64 * 1024**2
DURABLE = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;"
"""Without fullfsync, a Mac reports a write as done while it is still in the drive's cache."""

_TABLES = (
    "CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE sheets (digest TEXT PRIMARY KEY, body TEXT NOT NULL)",
    """CREATE TABLE steps (
    id INTEGER PRIMARY KEY,
    parent INTEGER REFERENCES steps,
    command TEXT NOT NULL,
    summary TEXT NOT NULL,
    version INTEGER NOT NULL,
    entries BLOB NOT NULL,
    state BLOB NOT NULL
)""",
    """CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    action TEXT NOT NULL,
    head INTEGER NOT NULL REFERENCES steps,
    label TEXT NOT NULL,
    undo INTEGER REFERENCES journal,
    redo INTEGER REFERENCES journal
)""",
)
_GROWING = {
    "sheets": "rowid, digest, body",
    "steps": "id, parent, command, summary, version, entries, state",
    "journal": "id, at, action, head, label, undo, redo",
}
"""Rows are only ever added to these, so a copy catches up by taking the newer ones."""


class Damaged(Refusal):
    """The file cannot be read as an encounter. A backup of it may be."""

    def __init__(self, path: Path | None, cause: str = "") -> None:
        """With no cause, nothing in it shows that it ever was one."""
        what = f"It is damaged ({cause})" if cause else "This is not a Starcombat encounter"
        super().__init__(f"{path}: {what}. The file has been left as it is.")
        self.path = path


class Missing(Damaged):
    def __init__(self, path: Path) -> None:
        Refusal.__init__(self, f"{path}: There is no such file.")
        self.path = path


class Diverged(Refusal):
    """A file is not an earlier copy of the fight: it holds another, or steps that this one lacks."""


def first_bytes(path: Path, count: int) -> bytes:
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise Refusal(f"{path}: It cannot be read: {error.strerror}.") from None


def is_database(path: Path) -> bool:
    return first_bytes(path, len(SQLITE_MARK)) == SQLITE_MARK


def blank() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:")
    marks = f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}", f"PRAGMA user_version = {FORMAT}"
    db.executescript(";".join([*marks, *_TABLES]))
    return db


def connect(path: Path, patience: float = 5) -> sqlite3.Connection:
    """To a file that has this release's tables and nothing else. `patience` is for another program's lock on it."""
    _check_header(path)
    # Even a reader opens it for writing: only so can it roll back what a killed writer left half done.
    with reading(path):
        db = sqlite3.connect(f"{_uri(path)}?mode=rw", uri=True, timeout=patience)
        try:
            db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LARGEST_VALUE)
            # The default rollback journal keeps the whole fight in the one file. Under WAL, a copy would lack steps.
            db.executescript(f"PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; {DURABLE}")
            # Play reads from memory, so a large cache would only hold the same pages twice.
            db.execute("PRAGMA cache_size = 50")
            _check_contents(db, path)
        except Exception:
            db.close()
            raise
    return db


def _uri(path: Path) -> str:
    uri = path.resolve().as_uri()
    # SQLite takes a Windows share as part of the path, and not as a host.
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _check_header(path: Path) -> None:
    """Before SQLite sees the file, since it may write to one that it opens."""
    header = first_bytes(path, 100)
    if not path.exists():
        raise Missing(path)
    if not header.startswith(SQLITE_MARK) or header[68:72] != APPLICATION_ID:
        raise Damaged(path)
    if int.from_bytes(header[60:64]) > FORMAT:
        raise Refusal(f"{path}: It was saved by a newer Starcombat. Update to open it.")
    if path.stat().st_size > LARGEST_FILE:
        raise Refusal(f"{path}: It is past the limit of 1 GB in an encounter.")


def _check_contents(db: sqlite3.Connection, path: Path) -> None:
    # A trigger, a view or a computed column would be someone else's code, run by our queries.
    found = db.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL LIMIT 9").fetchall()
    if {sql for (sql,) in found} != set(_TABLES):
        raise Damaged(path, "its tables are not an encounter's")
    ((pages,),), ((page_size,),) = (db.execute(f"PRAGMA {name}").fetchall() for name in ("page_count", "page_size"))
    if path.stat().st_size < pages * page_size:
        raise Damaged(path, "it is cut short")
    if any(not 0 <= last_row(db, table) < 2**48 for table in _GROWING):
        raise Damaged(path, "its rows are misnumbered")


@contextmanager
def reading(path: Path | None) -> Iterator[None]:
    """Whatever is wrong with stored data becomes one refusal that names the file, and quotes nothing from it."""
    try:
        yield
    except Refusal:
        raise
    except sqlite3.Error as error:
        if error_name(error).startswith("SQLITE_BUSY"):
            raise Refusal(f"{path}: Another program has it locked.") from None
        raise Damaged(path, "it is cut short or overwritten") from error
    except Exception as error:
        raise Damaged(path, "a part is missing or makes no sense") from error


def error_name(error: BaseException) -> str:
    return str(getattr(error, "sqlite_errorname", ""))


def in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:")
    copy.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LARGEST_VALUE)
    source.backup(copy, progress=_give_up_if_busy)
    return copy


def _give_up_if_busy(status: int, *_: int) -> None:
    """Python would otherwise wait for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise Refusal("Another program has the fight's file locked.")


def create(source: sqlite3.Connection, path: Path, keep_old_as: Path | None = None) -> None:
    """Write a whole copy. It takes its name only once it is complete, so a kill cannot leave half a fight."""
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".starcombat-{path_key(path)}.part")
    try:
        part.write_bytes(b"")
        with closing(sqlite3.connect(part)) as copy:
            copy.executescript(f"PRAGMA journal_mode = OFF; {DURABLE}")
            source.backup(copy)
        if keep_old_as:
            path.rename(keep_old_as)
            with suppress(FileNotFoundError):
                _rollback_file(path).rename(_rollback_file(keep_old_as))
        if os.path.lexists(path):
            raise Diverged("Another file has taken its name.")
        # SQLite would roll what an earlier file of this name had left half done into the new one.
        _rollback_file(path).unlink(missing_ok=True)
        part.rename(path)
    finally:
        with suppress(OSError):
            part.unlink()


def _rollback_file(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def try_writing(db: sqlite3.Connection) -> None:
    """Raise what a save would, and change nothing."""
    try:
        db.execute("INSERT OR REPLACE INTO about VALUES ('trial', '')")
    finally:
        db.rollback()


def is_earlier_copy(copy: sqlite3.Connection, source: sqlite3.Connection) -> bool:
    """A row of the journal has the very instant of its step, so only copies of one fight share it."""
    query, last = "SELECT at, head FROM journal WHERE id = ?", (last_row(copy, "journal"),)
    row = copy.execute(query, last).fetchall()
    return bool(row) and row == source.execute(query, last).fetchall()


def file_is_earlier_copy(path: Path, other: Path) -> bool:
    with closing(connect(path)) as copy, closing(connect(other)) as source, reading(path):
        return is_earlier_copy(copy, source)


def is_level(copy: sqlite3.Connection, source: sqlite3.Connection) -> bool:
    return is_earlier_copy(copy, source) and is_earlier_copy(source, copy)


def catch_up(copy: sqlite3.Connection, source: sqlite3.Connection) -> None:
    """In one transaction, at a cost that does not grow with the fight."""
    with copy:
        copy.execute("BEGIN IMMEDIATE")
        if not is_earlier_copy(copy, source):
            raise Diverged("Something else has changed its file.")
        for table, columns in _GROWING.items():
            rows = source.execute(f"SELECT {columns} FROM {table} WHERE rowid > ?", (last_row(copy, table),)).fetchall()
            copy.executemany(f"INSERT INTO {table} ({columns}) VALUES (?{', ?' * columns.count(',')})", rows)
        for (name,) in source.execute("SELECT value FROM about WHERE key = 'name'").fetchall():
            copy.execute("UPDATE about SET value = :name WHERE key = 'name' AND value != :name", {"name": name})


def last_row(db: sqlite3.Connection, table: str) -> int:
    return int(db.execute(f"SELECT max(rowid) FROM {table}").fetchall()[0][0] or 0)
