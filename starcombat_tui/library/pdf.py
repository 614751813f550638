"""The text of a PDF file, in reading order."""

import math
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from starcombat_tui.library.page_layout import Box, Piece, PrintedPage, page_texts
from starcombat_tui.library.text import MEGABYTE
from starcombat_tui.refusal import Refusal

LARGEST_PDF = 200 * MEGABYTE
MOST_PAGES = 5000

# PDFium must not be called from two threads at once.
_ONE_AT_A_TIME = threading.Lock()
_MOST_DRAWINGS, _MOST_BOXES = 2000, 40
_SMALLEST_BOX = 20
"""In points. Anything thinner is a rule."""
_LINE_END_HYPHEN = "\x02"


class PdfText(NamedTuple):
    text: str
    pages: int
    without_text: int
    """How many pages are blank, or only pictures."""


def pdf_text(path: Path, limit: int, progress: Callable[[int, int], None]) -> PdfText:
    """`limit` is on its characters. `progress` is told each page's number and how many there are, and may raise."""
    if path.stat().st_size > LARGEST_PDF:
        raise Refusal(f"It is past the limit of {LARGEST_PDF // MEGABYTE} MB in a PDF.")
    pages, length = [], 0
    try:
        with _ONE_AT_A_TIME, closing(pdfium.PdfDocument(path)) as book:
            if len(book) > MOST_PAGES:
                raise Refusal(f"It is past the limit of {MOST_PAGES:,} pages in a PDF.")
            for number in range(len(book)):
                progress(number + 1, len(book))
                with closing(book[number]) as page, closing(page.get_textpage()) as letters:
                    if (length := length + letters.count_chars()) > limit:
                        raise Refusal(f"It is past the limit of {limit // MEGABYTE} MB of text. Split it in parts.")
                    pages.append(_printed(page, letters))
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise Refusal(
                "This PDF needs a password. Save a copy without one, or copy its text and paste it."
            ) from None
        raise Refusal("This PDF is damaged or cut short, and cannot be opened.") from None
    texts = page_texts(pages)
    return PdfText("\n".join(filter(None, texts)), len(texts), texts.count(""))


def _printed(page: pdfium.PdfPage, letters: pdfium.PdfTextPage) -> PrintedPage:
    """As it is seen, which is not as it is stored if the page is turned."""
    turns = page.get_rotation() // 90
    left, bottom, right, top = page.get_bbox()

    def seen(x: float, y: float) -> tuple[float, float]:
        return ((x - left, top - y), (y - bottom, x - left), (right - x, y - bottom), (top - y, right - x))[turns]

    pieces: list[Piece] = []
    for word, first, last in _words(letters):
        # A chapter's tab or a watermark runs another way.
        if math.cos(raw.FPDFText_GetCharAngle(letters, first) + turns * math.pi / 2) < 0.8:
            continue
        boxes = letters.get_charbox(first, loose=True), letters.get_charbox(last, loose=True)
        across, down = zip(*(seen(*corner) for box in boxes for corner in (box[:2], box[2:])), strict=True)
        piece = Piece(word, min(across), min(down), max(across), max(down))
        before = pieces[-1] if pieces else None
        if before and before.is_level_with(piece) and abs(piece.left - before.right) < piece.height:
            pieces[-1] = before._replace(text=f"{before.text} {word}", right=piece.right)
        else:
            pieces.append(piece)
    panels = []
    for drawn in islice(page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1), _MOST_DRAWINGS):
        corners = drawn.get_bounds()
        across, down = zip(seen(*corners[:2]), seen(*corners[2:]), strict=True)
        if min(max(across) - min(across), max(down) - min(down)) > _SMALLEST_BOX:
            panels.append(Box(min(across), min(down), max(across), max(down)))
    return PrintedPage(pieces, page.get_width(), page.get_height(), panels[:_MOST_BOXES])


def _words(letters: pdfium.PdfTextPage) -> Iterator[tuple[str, int, int]]:
    """Each with the places of its first and last letters."""
    codes = (raw.FPDFText_GetUnicode(letters, place) for place in range(letters.count_chars()))
    text = "".join(chr(code) if 0 < code < 0xD800 or 0xDFFF < code < 0x110000 else " " for code in codes)
    for word in re.finditer(f"[^\\s{_LINE_END_HYPHEN}]+{_LINE_END_HYPHEN}?", text):
        yield word[0].replace(_LINE_END_HYPHEN, "-"), word.start(), word.end() - 1
