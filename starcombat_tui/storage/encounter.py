"""An encounter: one SQLite file that holds every step of one fight.

A step holds the state after it, so opening never replays rules: it takes the same time however long the fight, and
a corrected rule cannot change an old one. Undo and redo add rows to the journal; nothing is deleted.
"""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.lock import WriterLock

APPLICATION_ID = int.from_bytes(b"StCb", "big")
FORMAT = 1
SQLITE_MARK = b"SQLite format 3\0"
_LARGEST_BLOB = 256 * 1024 * 1024

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE sheets (digest TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY,
    parent INTEGER REFERENCES steps,
    command TEXT NOT NULL,
    label TEXT NOT NULL,
    summary TEXT NOT NULL,
    version INTEGER NOT NULL,
    entries BLOB NOT NULL,
    state BLOB NOT NULL
);
CREATE INDEX children ON steps (parent);
CREATE TABLE journal (id INTEGER PRIMARY KEY, at REAL NOT NULL, action TEXT NOT NULL, head INTEGER NOT NULL);
"""


class Summary(NamedTuple):
    """Enough to list a fight without loading its rules."""

    round: int
    phase: str
    sides: str


class Step(NamedTuple):
    id: int
    parent: int | None
    command: list[str]
    label: str
    summary: Summary
    version: int
    entries: bytes
    state: bytes


class Damaged(Refusal):
    """The file is an encounter, but something in it cannot be read."""


def is_database(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(SQLITE_MARK)) == SQLITE_MARK
    except OSError:
        return False


class Encounter:
    def __init__(self, connection: sqlite3.Connection, path: Path | None, lock: WriterLock | None = None) -> None:
        self._db = connection
        self._lock = lock
        self._stored_sheets: set[str] = set()
        self.path = path

    @classmethod
    def in_memory(cls, name: str, rules: str) -> "Encounter":
        connection = sqlite3.connect(":memory:")
        connection.executescript(_SCHEMA)
        with connection:
            connection.executemany("INSERT INTO about VALUES (?, ?)", [("name", name), ("rules", rules)])
        return cls(connection, None)

    @classmethod
    def open(cls, path: Path, *, write: bool) -> "Encounter":
        if not path.exists():
            raise Refusal(f"{path}: There is no such file.")
        if not is_database(path):
            raise Refusal(f"{path}: This is not a Starcombat encounter.")
        lock = WriterLock(path) if write else None
        try:
            encounter = cls(_connect(path), path, lock)
        except sqlite3.Error as error:
            if lock:
                lock.release()
            raise Damaged(f"{path}: It cannot be opened ({error}). The file has been left as it is.") from None
        try:
            encounter._check_format(write)
        except Refusal:
            encounter.close()
            raise
        return encounter

    def _check_format(self, write: bool) -> None:
        # A reader still opens the file for writing: only so can it roll back what a killed writer left half done.
        self._rows(f"PRAGMA query_only = {int(not write)}")
        if self._rows("PRAGMA application_id")[0][0] != APPLICATION_ID:
            raise Refusal(f"{self.path}: This is not a Starcombat encounter.")
        if self._rows("PRAGMA user_version")[0][0] > FORMAT:
            raise Refusal(f"{self.path}: It was saved by a newer Starcombat. Update to open it.")

    def copy_to(self, path: Path) -> "Encounter":
        """The same fight in a new file, opened for writing. It never overwrites."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                raise Refusal(f"{path}: It is already there, and a fight never overwrites a file.")
            path.touch(exist_ok=False)
        except OSError as error:
            raise Refusal(f"{path}: It cannot be written: {error.strerror}.") from None
        try:
            copy = Encounter(_connect(path), path, WriterLock(path))
            self._db.backup(copy._db)
        except (sqlite3.Error, Refusal) as error:
            path.unlink()
            raise Refusal(f"{path}: It cannot be written: {error}.") from None
        return copy

    def close(self) -> None:
        self._db.close()
        if self._lock:
            self._lock.release()

    def about(self, key: str) -> str:
        return str(self._row("SELECT value FROM about WHERE key = ?", key)[0])

    def sheet(self, digest: str) -> str:
        return str(self._row("SELECT body FROM sheets WHERE digest = ?", digest)[0])

    def head(self) -> int:
        return int(self._row("SELECT head FROM journal ORDER BY id DESC LIMIT 1")[0])

    def last_played(self) -> float:
        return float(self._row("SELECT at FROM journal ORDER BY id DESC LIMIT 1")[0])

    def summary(self) -> Summary:
        with self.reading():
            return Summary(**json.loads(self._row("SELECT summary FROM steps WHERE id = ?", self.head())[0]))

    def step(self, number: int) -> Step:
        parent, command, label, summary, version, entries, state = self._row(
            "SELECT parent, command, label, summary, version, entries, state FROM steps WHERE id = ?", number
        )
        with self.reading():
            listed = Summary(**json.loads(summary))
            return Step(number, parent, json.loads(command), label, listed, version, _unzip(entries), _unzip(state))

    def parent(self, number: int) -> int | None:
        parent: int | None = self._row("SELECT parent FROM steps WHERE id = ?", number)[0]
        return parent

    def latest_child(self, number: int) -> int | None:
        """What redo goes to. An older child was left behind when a newer command was given."""
        child: int | None = self._row("SELECT max(id) FROM steps WHERE parent = ?", number)[0]
        return child

    def history(self, number: int, most: int = -1) -> list[tuple[int, bytes]]:
        """The log entries of the steps that led to this one, the oldest first."""
        rows = self._rows(
            """WITH RECURSIVE line (id, parent, entries) AS (
                   SELECT id, parent, entries FROM steps WHERE id = ?
                   UNION ALL SELECT steps.id, steps.parent, steps.entries FROM steps, line
                   WHERE steps.id = line.parent AND steps.id < line.id LIMIT ?
               ) SELECT id, entries FROM line ORDER BY id""",
            number,
            most,
        )
        with self.reading():
            return [(step, _unzip(entries)) for step, entries in rows]

    def append(self, step: Step, sheets: Mapping[str, str]) -> int:
        """Store a step and make it the head, in one transaction. Its id is given here."""
        new_sheets = [(digest, body) for digest, body in sheets.items() if digest not in self._stored_sheets]
        row = (step.parent, json.dumps(step.command), step.label, json.dumps(step.summary._asdict()), step.version)
        with self._writing():
            self._db.executemany("INSERT OR IGNORE INTO sheets VALUES (?, ?)", new_sheets)
            number = self._db.execute(
                "INSERT INTO steps VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                (*row, zlib.compress(step.entries, 1), zlib.compress(step.state, 1)),
            ).lastrowid
            assert number is not None
            self._note("do", number)
        self._stored_sheets.update(sheets)
        return number

    def move_head(self, action: str, number: int) -> None:
        with self._writing():
            self._note(action, number)

    def _note(self, action: str, head: int) -> None:
        self._db.execute("INSERT INTO journal VALUES (NULL, ?, ?, ?)", (time.time(), action, head))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._db:
                yield
        except sqlite3.Error as error:
            raise Refusal(f"{self.path}: The step could not be saved ({error}), so it was not taken.") from None

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever is wrong with stored data becomes one refusal that names the file."""
        try:
            yield
        except Refusal:
            raise
        except (sqlite3.Error, zlib.error, ValueError, TypeError, LookupError) as error:
            cause = str(error).splitlines()[0][:80]
            raise Damaged(f"{self.path}: It is damaged ({cause}). The file has been left as it is.") from None

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self.reading():
            # Fetch everything: one open cursor would block the writer.
            return self._db.execute(query, values).fetchall()

    def _row(self, query: str, *values: object) -> Any:
        with self.reading():
            if rows := self._rows(query, *values):
                return rows[0]
            raise LookupError("a part is missing")


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)
    try:
        # The default rollback journal keeps the whole fight in the one file. Under WAL, a copy of it would lack steps.
        connection.executescript("PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA;")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _unzip(blob: bytes) -> bytes:
    stream = zlib.decompressobj()
    data = stream.decompress(blob, _LARGEST_BLOB)
    if not stream.eof:
        raise zlib.error("a step is cut short or too large")
    return data
