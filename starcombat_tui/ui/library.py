"""The ship library: a list, and the card of the ship that is picked."""

from starcombat_tui.library.shelves import ship_files
from starcombat_tui.ui.actions import Action, Registry
from starcombat_tui.ui.lines import Line, block, pointed, side_by_side, text, window
from starcombat_tui.ui.pages import Page, Pages
from starcombat_tui.ui.reader import Reader
from starcombat_tui.ui.sheet_card import file_card

_LIST_WIDTH = 28


class LibraryPage(Page):
    registry = Registry(
        [
            Action("up", ("up",), "The ship above", lambda page: page.move(-1), "pick"),
            Action("down", ("down",), "The ship below", lambda page: page.move(1), "pick"),
            Action("card", ("enter",), "The whole card", lambda page: page.enlarge(), "whole card"),
            Action("close", ("q", "escape", "backspace"), "Close", Page.back, "close", pinned=True),
        ]
    )

    def __init__(self, pages: Pages) -> None:
        super().__init__(pages)
        self.files = ship_files()
        self.ids = list(self.files)
        self.cursor = 0

    def move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.ids)

    def enlarge(self) -> None:
        self.pages.push(Reader(self.pages, self.ids[self.cursor], self.card))

    def card(self, width: int) -> list[Line]:
        return file_card(self.files[self.ids[self.cursor]], width)

    def draw(self, width: int, height: int) -> list[Line]:
        shown = window(len(self.ids), self.cursor, height - 2)
        left = block([pointed(text(self.ids[row]), _LIST_WIDTH, row == self.cursor) for row in shown], height - 2)
        right = self.card(width - _LIST_WIDTH - 1)
        if len(right) > height - 2:
            right[height - 3 :] = [text(" … Enter shows the rest", "dim")]
        place = text(f"{self.cursor + 1} of {len(self.ids)}", "dim")
        return self.framed(text("Ships", "title"), side_by_side(left, _LIST_WIDTH, right), width, height, place)
