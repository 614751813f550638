"""Paste to import: taking the text, or the file that it names."""

import os
import re
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from starcombat_tui.library.books import SUFFIXES, Book, read_book
from starcombat_tui.library.importing import readings_of
from starcombat_tui.library.text import LARGEST_FILE, cleaned
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import typed_path
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.editor import TextPage
from starcombat_tui.ui.kit.lines import Line, rule, text, wrap
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.sheets.import_choices import Destination
from starcombat_tui.ui.sheets.import_review import Review
from starcombat_tui.words import bar

ONLY_D6 = "Stat blocks are for the D6 games. The library, on the home screen, takes one at any time."

_PERSON = re.compile(r"all stats|\bdex(?:terity)?:? [0-9]D.*[0-9]D", re.IGNORECASE)


def _dragged_file(pasted: str) -> Path | None:
    """A file that is dropped on a terminal arrives as its path."""
    if "\n" in pasted.strip() or not pasted.strip("\"' \n").lower().endswith(SUFFIXES):
        return None
    return path if os.path.isfile(path := typed_path(pasted.strip())) else None  # noqa: PTH113 - it never raises


def is_stat_block(pasted: str) -> bool:
    """Or a file of them; as against a few words for a search or a command."""
    is_short_block = (":" in pasted and "hull" in pasted.lower()) or bool(_PERSON.search(pasted[:400]))
    return len(pasted.strip().splitlines()) > 2 or is_short_block or len(pasted) > 300 or bool(_dragged_file(pasted))


def preview(pages: Pages, pasted: str, destination: Destination) -> None:
    if path := _dragged_file(pasted):
        pages.push(BookPage(pages, path, destination))
    else:
        _review(pages, Book(readings_of(cleaned(pasted, "The paste"))), destination)


def _review(pages: Pages, book: Book, destination: Destination) -> None:
    readings = book.readings
    if len(readings) == 1 and readings[0].error:
        raise Refusal(f"Nothing was imported. {readings[0].error}")
    pages.push(page := Review(pages, readings, destination))
    page.say(book.remark, "warn")


class BookPage(Page):
    """A file while it is read, which for a long PDF takes a while."""

    registry = Registry([Action("cancel", ("escape", "q"), "Cancel", Page.back, "cancel", pinned=True)])

    def __init__(self, pages: Pages, path: Path, destination: Destination) -> None:
        super().__init__(pages)
        self.path, self.destination = path, destination
        self.page = self.length = 0
        self.book: Future[Book] = Future()
        self._is_cancelled = False

    def opened(self) -> None:
        Thread(target=self._read, daemon=True).start()

    def closed(self) -> None:
        self._is_cancelled = True

    def _read(self) -> None:
        try:
            self.book.set_result(read_book(self.path, self._progress))
        except Exception as error:
            self.book.set_exception(error)

    def _progress(self, page: int, length: int) -> None:
        if self._is_cancelled:
            raise Refusal("Cancelled.")
        self.page, self.length = page, length

    def tick(self) -> bool:
        if self.book.done():
            self.back()
            _review(self.pages, self.book.result(), self.destination)
        return True

    def draw(self, width: int, height: int) -> list[Line]:
        doing = f"Page {self.page} of {self.length}" if self.page < self.length else "Looking for stat blocks…"
        body = [[], text(f"   {doing}"), text(f"   {bar(self.page / max(1, self.length), width - 6)}", "accent")]
        return self.framed([("Reading ", "dim"), (self.path.name, "title")], body, width, height)


class PastePage(TextPage):
    """Every key is text here, for a terminal that sends a paste as keys."""

    about_typing = "Paste a stat block, or type one. Enter starts a new line, and Backspace erases a letter."
    editing_keys = ()
    registry = Registry(
        [
            Action("read", ("ctrl+d",), "Read what is here", lambda page: page.read(), "read it"),
            Action("clear", ("ctrl+u",), "Start again", lambda page: page.typed.clear(), "clear"),
            Action("cancel", ("escape",), "Cancel", Page.back, "cancel", pinned=True),
        ]
    )

    def __init__(self, pages: Pages, destination: Destination) -> None:
        super().__init__(pages)
        self.destination = destination
        self.typed: list[str] = []

    def take_key(self, key: str) -> None:
        letter = {"enter": "\n", "ctrl+j": "\n", "tab": "\t"}.get(key, key)
        if len(letter) == 1 and len(self.typed) <= LARGEST_FILE:
            self.typed.append(letter)
        elif key == "backspace":
            del self.typed[-1:]
        else:
            super().take_key(key)

    def paste(self, text: str) -> None:
        """A block that a page break has cut in two can be pasted in two goes."""
        self.typed += ("\n" if self.typed else "") + text[: LARGEST_FILE + 1]
        self.read()

    def read(self) -> None:
        preview(self.pages, "".join(self.typed), self.destination._replace(leave=self.back))

    def draw(self, width: int, height: int) -> list[Line]:
        intro = (
            "Paste ships or characters now: from a wiki, a browser, a PDF, a table or Foundry, in either edition. "
            "Or drop a file here, or type its path."
        )
        top: list[Line] = [[], *wrap(intro, width), rule(width)]
        room = height - 6 - len(top)
        shown = wrap("".join(self.typed[-room * width :]), width, "dim")[-room:]
        return self.framed(text("Import", "title"), top + shown, width, height)
