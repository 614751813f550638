"""Invented rule books, as PDF files."""

import textwrap

from reportlab.lib.pagesizes import letter
from reportlab.pdfgen.canvas import Canvas

from tests.statblocks.invented import BLOCK

PROSE = "Smugglers like it for its deep holds, and customs officers know that very well by now, so it is often stopped."
_ROWS, _LEADING = 56, 11


def name_of(number):
    return "Gannet " + "".join(chr(ord("a") + int(digit)) for digit in f"{number:03}").capitalize()


def ships(count):
    """They differ in their names, hulls and lengths of text."""
    return [
        BLOCK.replace("Gannet", name_of(number)).replace("Hull: 3D+1", f"Hull: {2 + number % 7}D")
        + f"Capsule: {' '.join([PROSE] * (1 + number % 3))}\n"
        for number in range(count)
    ]


def print_book(path, text, *, columns=2, across=False, turned=False, **options):
    """With `across`, each line is stored beside the next column's, as some programs do."""
    lines = [row for line in text.split("\n") for row in textwrap.wrap(line, 110 // columns) or [""]]
    book = Canvas(str(path), pagesize=letter, **options)
    for page, start in enumerate(range(0, len(lines), _ROWS * columns), 1):
        if turned:
            # The page's sides are swapped when it is turned.
            book.setPageRotation(90)
            book.setPageSize(letter)
            book.transform(0, 1, -1, 0, letter[1], 0)
        book.setFont("Helvetica", 9)
        book.drawString(54, 760, "Chapter Nine: Starships")
        book.drawRightString(558, 760, "The Smugglers' Almanac")
        book.drawCentredString(306, 30, str(200 + page))
        places = [
            (number // _ROWS, number % _ROWS, line) for number, line in enumerate(lines[start:][: _ROWS * columns])
        ]
        for column, row, line in sorted(places, key=lambda each: each[1]) if across else places:
            book.drawString(54 + column * 516 // columns, 720 - row * _LEADING, line)
        book.saveState()
        book.rotate(90)
        book.drawString(400, -590, "STARSHIPS")
        book.restoreState()
        book.showPage()
    book.save()
    return path
