"""An encounter: one SQLite file that holds every step of one fight.

A step holds the state after it, so opening never replays rules: it takes the same time however long the fight, and
a corrected rule cannot change an old one. Undo and redo add rows to the journal; nothing is deleted.
"""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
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
    summary TEXT NOT NULL,
    version INTEGER NOT NULL,
    entries BLOB NOT NULL,
    state BLOB NOT NULL
);
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    action TEXT NOT NULL,
    head INTEGER NOT NULL REFERENCES steps,
    label TEXT NOT NULL,
    undo INTEGER REFERENCES journal,
    redo INTEGER REFERENCES journal
);
"""


_LINEAGE = """
WITH RECURSIVE line (id, parent) AS (
    SELECT id, parent FROM steps WHERE id = ?
    UNION ALL SELECT steps.id, steps.parent FROM steps, line WHERE steps.id = line.parent AND steps.id < line.id
    LIMIT ?
)"""


class Summary(NamedTuple):
    """Enough to list a fight without loading its rules."""

    round: int
    phase: str
    sides: str
    moment: tuple[int, ...]
    round_word: str


class Step(NamedTuple):
    id: int
    command: list[str]
    before: tuple[int, ...]
    """Its parent's moment."""
    summary: Summary
    entries: bytes


class Mark(NamedTuple):
    """A row of the journal: the step that the fight stands on, and the rows that undo and redo lead to."""

    id: int
    at: float
    head: int
    label: str
    undo: int | None
    redo: int | None


class Damaged(Refusal):
    """The file is an encounter, but something in it cannot be read."""


def is_database(path: Path) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(SQLITE_MARK)) == SQLITE_MARK
    except OSError as error:
        raise Refusal(f"{path}: It cannot be read: {error.strerror}.") from None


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

    def rename(self, name: str) -> None:
        with self._writing():
            self._db.execute("UPDATE about SET value = ? WHERE key = 'name'", (name,))

    def mark(self, number: int | None = None) -> Mark:
        """A row of the journal, by default the last."""
        query = (
            "SELECT id, at, head, label, undo, redo FROM journal WHERE id = coalesce(?, (SELECT max(id) FROM journal))"
        )
        return Mark(*self._row(query, number))

    def journal(self) -> list[tuple[str, int]]:
        """Every move of the head, the oldest first: what was done, and the step that it led to."""
        return self._rows("SELECT action, head FROM journal ORDER BY id")

    def summary(self) -> Summary:
        with self.reading():
            return _summary(self._row("SELECT summary FROM steps WHERE id = ?", self.mark().head)[0])

    def state(self, number: int) -> tuple[int, bytes]:
        """With its rule set's version."""
        version, state = self._row("SELECT version, state FROM steps WHERE id = ?", number)
        with self.reading():
            return int(version), _unzip(state)

    def entries(self, number: int) -> bytes:
        with self.reading():
            return _unzip(self._row("SELECT entries FROM steps WHERE id = ?", number)[0])

    def parent(self, number: int) -> int | None:
        parent: int | None = self._row("SELECT parent FROM steps WHERE id = ?", number)[0]
        return parent

    def lineage(self, number: int, most: int) -> list[int]:
        """The last steps that led to this one, the oldest first."""
        return [step for (step,) in self._rows(f"{_LINEAGE} SELECT id FROM line ORDER BY id", number, most)]

    def history(self, number: int) -> list[Step]:
        return self.steps(self.lineage(number, -1))

    def steps(self, numbers: Sequence[int]) -> list[Step]:
        query = """SELECT step.id, step.command, coalesce(parent.summary, step.summary), step.summary, step.entries
                   FROM json_each(?) AS wanted JOIN steps AS step ON step.id = wanted.value
                   LEFT JOIN steps AS parent ON parent.id = step.parent ORDER BY wanted.key"""
        with self.reading():
            return [
                Step(step, json.loads(command), _summary(before).moment, _summary(after), _unzip(entries))
                for step, command, before, after, entries in self._rows(query, json.dumps(list(numbers)))
            ]

    def append(
        self,
        parent: int | None,
        steps: Sequence[tuple[Step, bytes]],
        version: int,
        sheets: Mapping[str, str],
        label: str,
        *,
        instead: bool = False,
    ) -> list[int]:
        """Store a line of steps with their states, in one transaction that one undo takes back."""
        new_sheets = [(digest, body) for digest, body in sheets.items() if digest not in self._stored_sheets]
        ids: list[int] = []
        with self._writing():
            last = None if parent is None else self.mark()
            self._db.executemany("INSERT OR IGNORE INTO sheets VALUES (?, ?)", new_sheets)
            for step, state in steps:
                words, summary = json.dumps(step.command), json.dumps(step.summary._asdict())
                row = (ids[-1] if ids else parent, words, summary, version, _zip(step.entries), _zip(state))
                ids.append(self._db.execute("INSERT INTO steps VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid or 0)
            self._note("do", ids[-1], label, last and (last.undo if instead else last.id), None)
        self._stored_sheets.update(sheets)
        return ids

    def go_to(self, number: int, label: str) -> None:
        with self._writing():
            self._note("return", number, label, self.mark().id, None)

    def retrace(self, way: str, here: Mark, there: Mark) -> None:
        with self._writing():
            self._note(way, there.head, there.label, there.undo, here.id if way == "undo" else there.redo)

    def _note(self, action: str, head: int, label: str, undo: int | None, redo: int | None) -> None:
        row = (time.time(), action, head, label, undo, redo)
        self._db.execute("INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)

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


def _summary(stored: str) -> Summary:
    fields = json.loads(stored)
    phase, sides, word = (str(fields[key]) for key in ("phase", "sides", "round_word"))
    return Summary(int(fields["round"]), phase, sides, tuple(fields["moment"]), word)


def _zip(data: bytes) -> bytes:
    return zlib.compress(data, 1)


def _unzip(blob: bytes) -> bytes:
    stream = zlib.decompressobj()
    data = stream.decompress(blob, _LARGEST_BLOB)
    if not stream.eof:
        raise zlib.error("a step is cut short or too large")
    return data
