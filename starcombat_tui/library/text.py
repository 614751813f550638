"""A file's text, however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from starcombat_tui.refusal import Refusal

LARGEST_FILE = 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Spaces that look like plain ones, marks that look like nothing, and DOS's end of file.
_INVISIBLE = dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f\u3000"), " ") | dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    """Enough of a file to tell whether it is past the limit."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise Refusal(f"{path}: There is no such file.") from None
    except OSError as error:
        raise Refusal(f"{path}: It cannot be read: {error.strerror}.") from None


def decode(data: bytes, source: str) -> str:
    if len(data) > LARGEST_FILE:
        raise Refusal(f"{source}: It is past the limit of 1 MB in a file.")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = "\0" if b"\0" in data else data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise Refusal(f"{source}: This is not a text file.")
    return _mended(text)


def _mended(text: str) -> str:
    # Sorting a long run of accents takes time that grows with its square, so short pieces are composed.
    if not text.isascii():
        text = re.sub(r"\S{1,200}", lambda word: unicodedata.normalize("NFC", word[0]), text)
    return text.replace("\r\n", "\n").replace("\r", "\n").translate(_INVISIBLE)


def survives_reading(text: str) -> bool:
    """Whether text can stand in a YAML file as it is. A leading accent would join the character before it."""
    is_plain = all(line.isprintable() for line in text.split("\n"))
    return is_plain and _mended(text) == text and not (text and unicodedata.combining(text[0]))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in every other byte being zero.
    start = data[:200]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    return "utf-8"
