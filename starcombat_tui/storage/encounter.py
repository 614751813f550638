"""An encounter: every step of one fight.

A step holds the state after it, so opening never replays rules: it takes the same time however long the fight, and
a corrected rule cannot change an old one. Undo and redo add rows to the journal; nothing is deleted.

A reader works on the file, and has it open only while it reads: Windows cannot move a file that is open. The writer
works on a copy in memory, which its keeper saves after each step, so nothing that happens to the disk can take the
fight away from the table.
"""

import json
import os
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage import backups, database, rescue
from starcombat_tui.storage.database import Damaged, is_database
from starcombat_tui.storage.keeper import Keeper
from starcombat_tui.storage.paths import require_nameable
from starcombat_tui.storage.rows import LONGEST_LABEL, Mark, Step, Summary, Unzipper, zipped
from starcombat_tui.words import digest_of, printable

__all__ = ["Damaged", "Encounter", "Mark", "Step", "Summary", "is_database"]

_LINEAGE = """
WITH RECURSIVE line (id, parent) AS (
    SELECT id, parent FROM steps WHERE id = ?
    UNION ALL SELECT steps.id, steps.parent FROM steps, line WHERE steps.id = line.parent AND steps.id < line.id
    LIMIT ?
)"""


class Encounter:
    def __init__(self, db: sqlite3.Connection, path: Path | None = None, keeper: Keeper | None = None) -> None:
        self._db = db
        self._keeper = keeper
        self._in_memory = path is None
        self._resting = False
        """A reader's connection is closed until the next reading."""
        self._stored_sheets: set[str] = set()
        self.path = path

    @classmethod
    def in_memory(cls, name: str, rules: str) -> "Encounter":
        with (db := database.blank()):
            about = {"name": name, "rules": rules, "tag": backups.new_tag()}
            db.executemany("INSERT INTO about VALUES (?, ?)", about.items())
        return cls(db)

    @classmethod
    def open(cls, path: Path, *, write: bool) -> "Encounter":
        encounter = cls(database.connect(path), path, Keeper(path) if write else None)
        try:
            if encounter._keeper:
                if backups.is_backup(path):
                    raise Refusal(f"{path}: A backup is never changed. Play on in a copy of it, with --save.")
                encounter._keeper.claim()
        except Refusal:
            encounter.close()
            raise
        if not write:
            encounter._rest()
        return encounter

    def _rest(self) -> None:
        self._db.close()
        self._resting = True

    @property
    def read_only(self) -> bool:
        return bool(self.path) and not self._keeper

    @property
    def trouble(self) -> str:
        """Why it is not being saved, if it should be and is not."""
        return self._keeper.trouble if self._keeper else ""

    @property
    def has_unsaved_steps(self) -> bool:
        return bool(self._keeper and self._keeper.behind)

    @property
    def rescue_copy(self) -> Path | None:
        """Where every step is, while the file lacks some."""
        return self._keeper.rescue.path if self._keeper else None

    @property
    def repairs(self) -> int:
        return self._keeper.repairs if self._keeper else 0

    def require_saved(self) -> None:
        if self.trouble:
            raise Refusal(f"{self.path}: It cannot be written: {self.trouble}.")

    def save_as(self, path: Path, *, or_in_memory: bool = False, keep_old_as: Path | None = None) -> None:
        """Carry on in a new file. It never overwrites.

        If the file cannot be written, that is a refusal, or with `or_in_memory` only `trouble`.
        """
        require_nameable(path)
        if os.path.lexists(path) and not keep_old_as:
            raise Refusal(f"{path}: It is already there, and a fight never overwrites a file.")
        with self.reading():
            # A reader that fails to save must go on following its file.
            fight = database.in_memory(self._db) if self.read_only else self._memory()
        keeper = Keeper(path)
        keeper.start(fight, keep_old_as)
        if keeper.trouble and not or_in_memory:
            keeper.close()
            raise Refusal(f"{path}: It cannot be written: {keeper.trouble}.")
        if self._keeper:
            self._keeper.close()
            if not keeper.trouble:
                self._keeper.rescue.discard()
                if self._keeper.path != path:
                    rescue.forward(self._keeper.path, path)
        self._carry_on(fight, keeper)

    def take_over(self, path: Path) -> None:
        """For a reader of a backup: carry on in a file that is an earlier copy of it."""
        with self.reading():
            fight = database.in_memory(self._db)
        keeper = Keeper(path)
        keeper.claim()
        keeper.finish(fight)
        self._carry_on(fight, keeper)

    def _carry_on(self, fight: sqlite3.Connection, keeper: Keeper) -> None:
        if fight is not self._db:
            self._db.close()
        self._db, self._keeper, self.path = fight, keeper, keeper.path
        self._in_memory, self._resting = True, False

    def tend(self, *, now: bool = False) -> None:
        """Between keys: check the file, back up, and retry a failed save. Without `now` it waits for a lull."""
        if self._keeper:
            with suppress(Refusal):
                (self._keeper.finish if now else self._keeper.tend)(self._memory())

    def close(self) -> None:
        if self._keeper:
            if self._in_memory:
                self._keeper.finish(self._db)
            self._keeper.close()
            self._keeper = None
        self._db.close()

    def _memory(self) -> sqlite3.Connection:
        """Read in when it is first needed, so that reopening a long fight does not wait for it."""
        if not self._in_memory:
            with self.reading():
                copy = database.in_memory(self._db)
            self._db.close()
            self._db, self._in_memory = copy, True
        return self._db

    def is_sound(self) -> bool:
        """Reads every byte, so it takes longer the longer the fight."""
        with suppress(Refusal), self.reading():
            unzip = Unzipper()
            for step in self._rows("SELECT entries, state FROM steps"):
                for blob in step:
                    unzip(blob)
            for (digest,) in self._rows("SELECT digest FROM sheets"):
                self.sheet(digest)
            self.lineage(self.mark().head, -1)
            return self._rows("PRAGMA quick_check(1)") == [("ok",)]
        return False

    def about(self, key: str) -> str:
        return str(self._row("SELECT value FROM about WHERE key = ?", key)[0])[:LONGEST_LABEL]

    def sheet(self, digest: str) -> str:
        body = str(self._row("SELECT body FROM sheets WHERE digest = ?", digest)[0])
        if digest_of(body) != digest:
            raise Damaged(self.path, "a sheet in it has been changed")
        return body

    def rename(self, name: str) -> None:
        with self._writing():
            self._db.execute("UPDATE about SET value = ? WHERE key = 'name'", (name,))

    def mark(self, number: int | None = None) -> Mark:
        """A row of the journal, by default the last."""
        query = (
            "SELECT id, at, head, label, undo, redo FROM journal WHERE id = coalesce(?, (SELECT max(id) FROM journal))"
        )
        with self.reading():
            return Mark.read(*self._row(query, number))

    def journal(self) -> list[tuple[str, int]]:
        """Every move of the head, the oldest first: what was done, and the step that it led to."""
        return self._rows("SELECT action, head FROM journal ORDER BY id")

    def summary(self) -> Summary:
        with self.reading():
            return Summary.read(self._row("SELECT summary FROM steps WHERE id = ?", self.mark().head)[0])

    def state(self, number: int) -> tuple[int, bytes]:
        """With its rule set's version."""
        version, state = self._row("SELECT version, state FROM steps WHERE id = ?", number)
        with self.reading():
            return int(version), Unzipper()(state)

    def parent(self, number: int) -> int | None:
        parent: int | None = self._row("SELECT parent FROM steps WHERE id = ?", number)[0]
        return parent

    def lineage(self, number: int, most: int) -> list[int]:
        """The last steps that led to this one, the oldest first."""
        line = self._rows(f"{_LINEAGE} SELECT id, parent FROM line ORDER BY id", number, most)
        if len(line) != most and line[:1] != [(1, None)]:
            raise Damaged(self.path, "some of its steps are missing")
        return [step for step, _ in line]

    def history(self, number: int) -> list[Step]:
        return self.steps(self.lineage(number, -1))

    def steps(self, numbers: Sequence[int]) -> list[Step]:
        query = """SELECT step.id, step.command, coalesce(parent.summary, step.summary), step.summary, step.entries
                   FROM json_each(?) AS wanted JOIN steps AS step ON step.id = wanted.value
                   LEFT JOIN steps AS parent ON parent.id = step.parent ORDER BY wanted.key"""
        unzip = Unzipper()
        with self.reading():
            return [
                Step.read(step, command, before, after, unzip(entries))
                for step, command, before, after, entries in self._rows(query, json.dumps(list(numbers)))
            ]

    def entries(self, numbers: Sequence[int]) -> Iterator[bytes]:
        """Those of each step, read only as they are asked for."""
        unzip = Unzipper()
        for number in numbers:
            with self.reading():
                entries = unzip(self._row("SELECT entries FROM steps WHERE id = ?", number)[0])
            yield entries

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
                row = (ids[-1] if ids else parent, words, summary, version, zipped(step.entries), zipped(state))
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

    def repeat(self, mark: Mark) -> None:
        """Stand again just as at an earlier row, with its undo and its redo."""
        with self._writing():
            self._note("undo", mark.head, mark.label, mark.undo, mark.redo)

    def _note(self, action: str, head: int, label: str, undo: int | None, redo: int | None) -> None:
        row = (time.time(), action, head, printable(label[:LONGEST_LABEL]), undo, redo)
        self._db.execute("INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)

    def require_writable(self) -> None:
        if self.read_only:
            raise Refusal("This view is read-only, so nothing can be changed in it.")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self.require_writable()
        try:
            with self._memory():
                yield
        except sqlite3.Error as error:
            raise Damaged(self.path, "a step cannot be added to it") from error
        if self._keeper:
            self._keeper.save(self._db)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Readings inside this one share its opening of the file."""
        woken = self._resting
        if woken and self.path:
            self._db, self._resting = database.connect(self.path), False
        try:
            with database.reading(self.path):
                yield
        finally:
            if woken:
                self._rest()

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self.reading():
            # Fetch everything: one open cursor would block the writer.
            return self._db.execute(query, values).fetchall()

    def _row(self, query: str, *values: object) -> Any:
        with self.reading():
            if rows := self._rows(query, *values):
                return rows[0]
            raise LookupError("a part is missing")
