"""The library: a list to search, and the card of the ship that is picked."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from starcombat_tui.engine.library_sheet import LibrarySheet
from starcombat_tui.library.books import SUFFIXES
from starcombat_tui.library.locations import is_bundled
from starcombat_tui.library.search import Listing, listings, search
from starcombat_tui.library.ship_files import delete_ship, save_ship, update_ship
from starcombat_tui.library.ships import read_ship
from starcombat_tui.library.text import read_text
from starcombat_tui.library.writing import write_new
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import GAMES
from starcombat_tui.storage.folders import ships_folder
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.editor import SearchingPage
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, block, side_by_side, spread, text
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.kit.scrolling import ScrollingPage
from starcombat_tui.ui.pages.file_prompt import FilePrompt
from starcombat_tui.ui.sheets.card import file_card
from starcombat_tui.ui.sheets.editors import editor_of
from starcombat_tui.ui.sheets.import_choices import Destination
from starcombat_tui.ui.sheets.importing import BookPage, PastePage, is_stat_block, preview

HELP = (
    "Paste a stat block here, from a wiki, a PDF or Foundry, and it is read into a ship. Your own ships are marked "
    "with a dot. Editing a bundled ship makes a copy of your own that takes its place; delete that, and the bundled "
    "one is back."
)
_LIST_WIDTH = 32


def _by_game() -> list[Listing]:
    return sorted(listings(), key=lambda each: each.sheets or "")


class LibraryPage(SearchingPage[Listing]):
    # fmt: off
    registry = Registry([
        Action("search", ("/",), "Search by a few letters", SearchingPage.search, "search"),
        Action("import", ("i",), "Import a stat block. Pasting one does the same",
               lambda page: page.pages.push(PastePage(page.pages, Destination(page.imported))), "import"),
        Action("file", ("o",), "Import a file: a PDF, a Foundry pack, text or a table", lambda page: page.open_book(),
               "file"),
        Action("new", ("n",), "A new one, for the same game", lambda page: page.create(None), "new"),
        Action("edit", ("e",), "Edit the ship", lambda page: page.edit(), "edit"),
        Action("copy", ("c",), "A new ship that starts as a copy", lambda page: page.copy(), "copy"),
        Action("delete", ("X",), "Move the ship to the bin", lambda page: page.delete(), "delete"),
        Action("undo", ("u",), "Bring back the ship that was just deleted", lambda page: page.undelete(), "undo",
               lambda page: bool(page.deleted)),
        Action("close", ("q", "escape"), "Close", Page.back, "close"),
        Action("card", ("enter",), "The whole card", lambda page: page.enlarge(), "card"),
        Action("up", ("up",), "The ship above", lambda page: page.cursor.move(-1)),
        Action("down", ("down",), "The ship below", lambda page: page.cursor.move(1)),
        Action("earlier", ("left", "pageup"), "A page up", lambda page: page.cursor.move(-15)),
        Action("later", ("right", "pagedown"), "A page down", lambda page: page.cursor.move(15)),
        help_key("The library", HELP),
    ])
    # fmt: on

    def __init__(self, pages: Pages) -> None:
        super().__init__(pages, ListCursor(lambda: self.matches, wraps=False))
        self.deleted: list[tuple[Path, Path]] = []
        self.ships = _by_game()
        self.matches: list[Listing] = self.ships

    def searched(self) -> None:
        self.matches, self.cursor.place = search(self.ships, self.editor.text), 0

    def reload(self, path: Path) -> None:
        """Read the folders again, and pick this ship."""
        self.editor.set("")
        self.searching = False
        self.ships = self.matches = _by_game()
        self.cursor.point_at(lambda ship: ship.id == path.stem)

    def paste(self, text: str) -> None:
        if is_stat_block(text):
            preview(self.pages, text, Destination(self.imported))
        else:
            super().paste(text)

    def open_book(self) -> None:
        def take(path: Path) -> None:
            self.pages.push(BookPage(self.pages, path, Destination(self.imported, leave=self.pages.pop)))

        about = "Type the path of a file with stat blocks in it: a PDF, a Foundry export or pack, text or a table."
        self.pages.push(FilePrompt(self.pages, about, SUFFIXES, take))

    def imported(self, paths: list[Path]) -> None:
        self.reload(paths[-1])

    @property
    def picked(self) -> Listing:
        if not self.matches:
            raise Refusal("No ship matches. Esc drops the search.")
        return self.cursor.picked

    def enlarge(self) -> None:
        self.pages.push(ScrollingPage(self.pages, str(self.picked.id), partial(file_card, self.picked.path)))

    def _form(
        self, title: str, sheet: LibrarySheet | None, write: Callable[[LibrarySheet], tuple[Path, str | None]]
    ) -> None:
        def keep(new: LibrarySheet) -> str:
            path, remark = write(new)
            self.reload(path)
            saved = "Nothing has changed." if is_bundled(path) else f"Saved in {path}."
            return " ".join(filter(None, [saved, remark, forms.advice(new)]))

        # A new ship is of the same game as the one that is picked.
        sheets = (self.picked.sheets if self.matches else None) or "d6"
        forms = editor_of(sheets)
        game = next(each.title for each in GAMES.values() if each.sheets == sheets)
        title = title or ("A new ship" if sheets == "d6" else f"A new sheet for {game}")
        self.pages.push(forms.form(self.pages, title, sheet, keep))

    def create(self, like: LibrarySheet | None) -> None:
        self._form("", like, lambda new: (save_ship(new), None))

    def copy(self) -> None:
        sheet = read_ship(self.picked.path)
        self.create(sheet.model_copy(update={"name": f"{sheet.name[:190]} copy"}))

    def edit(self) -> None:
        path = self.picked.path
        text_then, sheet = read_text(path), read_ship(path)

        def write(new: LibrarySheet) -> tuple[Path, str | None]:
            if read_text(path) != text_then:
                raise Refusal(f"{path} has changed since this form was opened. Close it with Esc, and edit again.")
            own = ships_folder() / path.name if is_bundled(path) and new.body != sheet.body else path
            if not own.exists():
                write_new(own, text_then)
            return own, None if new.body == sheet.body else update_ship(own, new)

        self._form(f"Edit {self.picked.id}", sheet, write)

    def delete(self) -> None:
        ship = self.picked
        self.deleted.append((delete_ship(ship.path), ship.path))
        self.reload(ship.path)
        self.say(f"{ship.name} is in {self.deleted[-1][0].parent}. u brings it back.")

    def undelete(self) -> None:
        if not self.deleted:
            raise Refusal("No ship has been deleted just now.")
        binned, home = self.deleted[-1]
        if home.exists():
            raise Refusal(f"Another ship is now at {home}. The deleted one is still {binned}.")
        try:
            shutil.move(binned, home)
        except OSError as error:
            raise Refusal(f"{binned}: It cannot be moved: {error.strerror}.") from None
        self.deleted.pop()
        self.reload(home)

    def draw(self, width: int, height: int) -> list[Line]:
        def row(ship: Listing) -> Line:
            mark = text("  " if is_bundled(ship.path) else "• ", "accent")
            mark = text("" if ship.sheets == "d6" else f" {ship.sheets} ", "dim") + mark
            return spread(text(ship.name), mark, _LIST_WIDTH - 3)

        rows = [self.search_line(_LIST_WIDTH), *self.cursor.rows(row, _LIST_WIDTH, height - 3)]
        card = file_card(self.picked.path, width - _LIST_WIDTH - 1) if self.matches else [text(" No ship matches.")]
        if len(card) > height - 2:
            card[height - 3 :] = [text(" … Enter shows the rest", "dim")]
        place_in_list = f"{self.picked.id} · {self.cursor.place + 1} of {len(self.matches)}" if self.matches else ""
        body = side_by_side(block(rows, height - 2), _LIST_WIDTH, card)
        return self.framed(text("Ships", "title"), body, width, height, text(place_in_list[-60:], "dim"))
