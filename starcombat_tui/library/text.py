"""A file's text, however it was saved."""

import re
import unicodedata
from pathlib import Path

from starcombat_tui.refusal import Refusal

MEGABYTE = 1024 * 1024
LARGEST_FILE = MEGABYTE

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_NOT_TEXT = "This is not a text file, or it is UTF-16 with no byte-order mark. Save it as UTF-8."
# Spaces that look like plain ones, marks that look like nothing, and DOS's end of file.
_INVISIBLE = dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f\u3000"), " ") | dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    """Enough of a file to tell whether it is past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise Refusal(f"{path}: There is no such file.") from None
    except OSError as error:
        raise Refusal(f"{path}: It cannot be read: {error.strerror}.") from None


def decode(data: bytes, source: str, limit: int = LARGEST_FILE) -> str:
    # It is slow to load, and a fight reopens without it.
    from charset_normalizer import from_bytes

    _require_within_limit(len(data), source, limit)
    # With a sample of one character, how tidy a text looks has no say: the first encoding that fits is taken.
    match = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=100, steps=1, chunk_size=1, preemptive_behaviour=False
    ).best()
    if match is None:
        raise Refusal(f"{source}: {_NOT_TEXT}")
    return cleaned(str(match), source, limit)


def cleaned(text: str, source: str, limit: int = LARGEST_FILE) -> str:
    """A file's text or a paste, with one kind of line end and of space."""
    _require_within_limit(len(text), source, limit)
    if "\0" in text:
        raise Refusal(f"{source}: {_NOT_TEXT}")
    return _tidied(text)


def _require_within_limit(length: int, source: str, limit: int) -> None:
    if length > limit:
        raise Refusal(f"{source}: It is past the limit of {limit // MEGABYTE} MB in a file.")


def _tidied(text: str) -> str:
    # Sorting a long run of accents takes time that grows with its square, so short pieces are composed.
    if not text.isascii():
        text = re.sub(r"\S{1,200}", lambda word: unicodedata.normalize("NFC", word[0]), text)
    return text.replace("\r\n", "\n").replace("\r", "\n").translate(_INVISIBLE)


def survives_reading(text: str) -> bool:
    """Whether text can stand in a YAML file as it is. A leading accent would join the character before it."""
    is_plain = all(line.isprintable() for line in text.split("\n"))
    return is_plain and _tidied(text) == text and not (text and unicodedata.combining(text[0]))
