"""The rows of an encounter. Each is checked as it is read, since the file may be anyone's."""

import json
import zlib
from typing import Any, NamedTuple

from zlib_ng import zlib_ng

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.database import LARGEST_VALUE

LONGEST_LABEL = 2000
_YEAR_3000 = 32_503_680_000


class Summary(NamedTuple):
    """Enough to list a fight without loading its rules."""

    round: int
    phase: str
    sides: str
    moment: tuple[int, ...]
    round_word: str

    @classmethod
    def read(cls, stored: str) -> "Summary":
        fields = json.loads(stored)
        phase, sides, word = (str(fields[key])[:LONGEST_LABEL] for key in ("phase", "sides", "round_word"))
        return cls(int(fields["round"]), phase, sides, tuple(map(int, fields["moment"])), word)


class Step(NamedTuple):
    id: int
    command: list[str]
    before: tuple[int, ...]
    """Its parent's moment."""
    summary: Summary
    entries: bytes

    @classmethod
    def read(cls, number: int, command: str, before: str, after: str, entries: bytes) -> "Step":
        words = [str(word) for word in json.loads(command)]
        return cls(number, words, Summary.read(before).moment, Summary.read(after), entries)


class Mark(NamedTuple):
    """A row of the journal: the step that the fight stands on, and the rows that undo and redo lead to."""

    id: int
    at: float
    head: int
    label: str
    undo: int | None
    redo: int | None

    @classmethod
    def read(cls, number: int, at: Any, head: Any, label: Any, undo: Any, redo: Any) -> "Mark":
        if not (isinstance(head, int) and isinstance(undo, int | None) and isinstance(redo, int | None)):
            raise TypeError("a row is named by something other than its number")
        return cls(number, min(max(0.0, float(at)), _YEAR_3000), head, str(label)[:LONGEST_LABEL], undo, redo)


def require_modest_numbers(state: bytes, seed: int) -> None:
    """No play makes a number of eight digits, and the rules might count up to one."""
    numbers: set[str] = set()
    json.loads(state, parse_int=numbers.add)
    if any(len(number.lstrip("-")) >= 8 for number in numbers - {str(seed)}):
        raise ValueError("a number is too large")


def zipped(data: bytes) -> bytes:
    if len(data) > LARGEST_VALUE:
        raise Refusal("This is past the limit of 64 MB in one step.")
    # It writes zlib's own format, in a fifth of the time.
    return zlib_ng.compress(data, 2)


class Unzipper:
    """For the blobs of one reading. They share an allowance, so that a small file cannot swell without end."""

    def __init__(self) -> None:
        self._allowance = LARGEST_VALUE

    def __call__(self, blob: bytes) -> bytes:
        self._allowance += 100 * len(blob)
        stream = zlib.decompressobj()
        data = stream.decompress(blob, max(1, min(self._allowance, LARGEST_VALUE)))
        if not stream.eof:
            raise zlib.error("a step is cut short or too large")
        self._allowance -= len(data)
        return data
