"""The stat blocks in a file: text, a Foundry pack or a PDF."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from starcombat_tui.library.importing import readings_of
from starcombat_tui.library.text import MEGABYTE, cleaned, decode, read_bytes
from starcombat_tui.refusal import Refusal
from starcombat_tui.statblocks import Reading, read_ships
from starcombat_tui.words import counted

LARGEST_BOOK = 5 * MEGABYTE
"""Of text. A rule book of 500 pages has about half of that."""
LARGEST_PACK = 50 * MEGABYTE
SUFFIXES = (".pdf", ".txt", ".md", ".htm", ".html", ".wiki", ".csv", ".tsv", ".json", ".db", ".yaml", ".yml")

_SCANNED = "it is a scan: its pages are pictures. Put it through text recognition (OCR) first."


class Book(NamedTuple):
    readings: list[Reading]
    remark: str = ""
    """On the file as a whole."""


def read_book(path: Path, progress: Callable[[int, int], None] = lambda page, pages: None) -> Book:
    """A refusal starts with the path. `progress` is told of each page of a PDF."""
    name = re.sub("_+", " ", path.stem)
    limit = LARGEST_PACK if path.suffix.lower() in (".db", ".json") else LARGEST_BOOK
    data = read_bytes(path, limit)
    if data.startswith(b"SQLite format"):
        raise Refusal(f"{path}: This is a database, and not a Foundry pack, which has one actor on each line.")
    if not data.lstrip().startswith(b"%PDF-"):
        return Book(readings_of(decode(data, str(path), limit), name, limit))
    try:
        return _read_pdf(path, name, progress)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None


def _read_pdf(path: Path, name: str, progress: Callable[[int, int], None]) -> Book:
    from starcombat_tui.library.pdf import pdf_text

    text, pages, without_text = pdf_text(path, LARGEST_BOOK, progress)
    if not text.strip():
        raise Refusal(f"This PDF has no text, so {_SCANNED}")
    readings = read_ships(cleaned(text, "Its text", 2 * LARGEST_BOOK), name, 2 * LARGEST_BOOK)
    if not any(each.name for each in readings) and 2 * without_text >= pages:
        raise Refusal(f"This PDF has no stat block, and no text on {without_text} of {pages} pages, so {_SCANNED}")
    remark = f"There is no text on {counted(without_text, 'page')} of {pages}. A ship in a picture is not read."
    return Book(readings, remark if without_text else "")
