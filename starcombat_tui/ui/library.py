"""The ship library: a list, and the card of the ship that is picked."""

from functools import cache

from starcombat_tui.library.shelves import ship_files
from starcombat_tui.library.ships import read_ship
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6 import card
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.ui.actions import Action, Registry
from starcombat_tui.ui.lines import Line, block, pointed, side_by_side, text, window, wrap
from starcombat_tui.ui.pages import Page, Pages
from starcombat_tui.ui.reader import Reader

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
        self.read = cache(read_ship)

    def move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.ids)

    def enlarge(self) -> None:
        self.pages.push(Reader(self.pages, self.ids[self.cursor], self.card))

    def card(self, width: int) -> list[Line]:
        try:
            return sheet_card(self.read(self.files[self.ids[self.cursor]]), width)
        except Refusal as refusal:
            return wrap(str(refusal), width, "warn")

    def draw(self, width: int, height: int) -> list[Line]:
        shown = window(len(self.ids), self.cursor, height - 2)
        left = block([pointed(text(self.ids[row]), _LIST_WIDTH, row == self.cursor) for row in shown], height - 2)
        right = self.card(width - _LIST_WIDTH - 1)
        if len(right) > height - 2:
            right[height - 3 :] = [text(" … Enter shows the rest", "dim")]
        place = text(f"{self.cursor + 1} of {len(self.ids)}", "dim")
        return self.framed(text("Ships", "title"), side_by_side(left, _LIST_WIDTH, right), width, height, place)


def sheet_card(sheet: ShipSheet, width: int) -> list[Line]:
    lines = [*wrap(sheet.name, width, "key"), *(wrap(sheet.notes, width, "dim") if sheet.notes else [])]
    lines += [[(f" {label:<16}", "dim"), (value, "")] for label, value in card.figures(sheet)]
    for title, facts in (
        *((card.weapon_title(weapon), card.weapon_facts(weapon)) for weapon in sheet.weapons),
        *((member.name, card.crew_facts(member)) for member in sheet.crew),
    ):
        lines += [text(f" {title}", "player" if title in sheet.roster else "title"), *wrap(facts, width, indent=3)]
    return lines
