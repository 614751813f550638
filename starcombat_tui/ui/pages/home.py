"""The home screen. It imports no rules, so that it opens at once."""

import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from starcombat_tui.library.locations import examples, own_scenarios
from starcombat_tui.rules import DEFAULT_RULES
from starcombat_tui.storage.saved import SavedFight, saved_fights
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.big_letters import big
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, columns, pointed, text, width_of, window
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.pages import choose_game, opening
from starcombat_tui.ui.pages.file_prompt import FilePrompt
from starcombat_tui.words import ago

if TYPE_CHECKING:
    from starcombat_tui.session import Session

FIRST_EXAMPLE = "tie-ambush"
_SKY = (
    ("  ·      ", "        ·           ", "     ·"),
    ("      ·  ", "    ·        ", "        ·"),
    ("·        ", "          ·              ", "  ·"),
)
_RECENT = 4
HELP = (
    "Pick an example, or set up a fight of your own. Every step of it is saved as you play, so you "
    "can stop anywhere and carry on from this screen weeks later. In a fight, ? gives the keys and the rule for the "
    "present segment.\n\nStarcombat is an unofficial fan tool, with no tie to Lucasfilm or West End Games."
)


class Item(NamedTuple):
    section: str
    name: str
    detail: Line
    choose: Callable[[], None]
    scenario: Path | None = None


class HomePage(Page):
    registry = Registry(
        [
            Action("up", ("up",), "Pick the line above", lambda page: page.cursor.move(-1), "pick"),
            Action("down", ("down", "tab"), "Pick the line below", lambda page: page.cursor.move(1), "pick"),
            Action("open", ("enter",), "Open it", lambda page: page.cursor.picked.choose(), "open"),
            Action("new", ("n",), "Set up a new fight", lambda page: page.set_up(), "new"),
            Action("games", ("g",), "Set up a fight in another game", lambda page: page.choose_game(), "games"),
            Action(
                "adapt",
                ("e",),
                "Change a scenario before it starts",
                lambda page: page.edit_scenario(),
                "edit",
                lambda page: bool(page.cursor.picked.scenario),
            ),
            Action("fights", ("f",), "The saved fights", lambda page: page.saved_fights(), "fights"),
            Action("file", ("o",), "Start a scenario file, or open an encounter", lambda page: page.open_file()),
            Action("ships", ("s",), "Look at the ships", lambda page: page.library(), "ships"),
            Action("quit", ("q",), "Quit. So does ctrl+q, anywhere", Page.back, "quit"),
            Action("lists", ("d",), "Make, read and check dice lists", lambda page: page.dice_lists(), "dice"),
            help_key("Help", HELP),
        ]
    )
    _items: list[Item] | None = None

    @cached_property
    def cursor(self) -> ListCursor[Item]:
        return ListCursor(lambda: self.items)

    @property
    def items(self) -> list[Item]:
        if self._items is None:
            fights = saved_fights(most=5 * _RECENT)
            own = text("Pick the ships, the sides and the crews.", "dim")
            self._items = [self._saved("Continue", fight) for fight in fights[:1]]
            self._items += [self._saved("Not saved", fight) for fight in fights[1:] if fight.is_rescue_copy]
            for each in sorted(examples(), key=lambda each: each.id != FIRST_EXAMPLE):
                self._items.append(self._scenario(each.name, each.blurb, each.path))
            self._items += [self._scenario(key, "Your scenario.", path) for key, path in own_scenarios().items()]
            self._items += [
                Item("New fight", "Set one up…", own, self.set_up),
                Item("New fight", "Another game…", text("Set up any of the five.", "dim"), self.choose_game),
                Item("New fight", "From a file…", text("A scenario, or someone's saved fight.", "dim"), self.open_file),
                Item("Library", "Ships", text("Search and edit them, or paste a stat block.", "dim"), self.library),
                Item(
                    "Library", "Dice lists", text("Dice that nobody can fudge, and the proof.", "dim"), self.dice_lists
                ),
                *(self._saved("Saved fights", fight) for fight in fights[1:_RECENT] if not fight.is_rescue_copy),
                Item("Saved fights", "All of them…", text("Search, rename, copy or delete.", "dim"), self.saved_fights),
            ]
        return self._items

    def shown(self) -> None:
        self._items = None

    def _scenario(self, name: str, blurb: str, path: Path) -> Item:
        return Item("New fight", name, text(blurb, "dim"), partial(self.start, path), path)

    def set_up(self) -> None:
        choose_game.set_up(self.pages, DEFAULT_RULES, self.play)

    def choose_game(self) -> None:
        self.pages.push(choose_game.GamesPage(self.pages, self.play))

    def edit_scenario(self) -> None:
        from starcombat_tui.library.document import Document

        path = self.cursor.picked.scenario
        choose_game.set_up(
            self.pages, Document(path, "scenario").rules().name if path else DEFAULT_RULES, self.play, path
        )

    def saved_fights(self) -> None:
        from starcombat_tui.ui.pages.saved_fights import SavedFightsPage

        self.pages.push(SavedFightsPage(self.pages, self.reopen))

    def _saved(self, section: str, fight: SavedFight) -> Item:
        facts = [fight.standing, fight.sides, ago(time.time() - fight.played)]
        detail = text(" · ".join(filter(None, facts)), "dim" if fight.summary and not fight.is_rescue_copy else "warn")
        return Item(section, fight.name, detail, partial(self.reopen, fight.path))

    def open_file(self) -> None:
        self.pages.push(FilePrompt(self.pages, self.start, self.reopen))

    def library(self) -> None:
        from starcombat_tui.ui.pages.library import LibraryPage

        self.pages.push(LibraryPage(self.pages))

    def dice_lists(self) -> None:
        from starcombat_tui.ui.pages.dice_lists import ShelfPage

        self.pages.push(ShelfPage(self.pages))

    def paste(self, text: str) -> None:
        from starcombat_tui.ui.sheets.importing import preview

        preview(self.pages, text, lambda paths: None)

    def start(self, scenario: Path) -> None:
        opening.start(self.pages, scenario)

    def reopen(self, encounter: Path) -> None:
        opening.reopen(self.pages, encounter)

    def play(self, session: "Session") -> None:
        opening.play(self.pages, session)

    def fight_opened(self) -> None:
        self._items, self.cursor.place = None, 0

    def _rows(self, width: int, spaced: bool) -> tuple[list[Line], int]:
        """And which of them the cursor is on."""
        rows: list[Line] = []
        at = 0
        name_width = min(28, max(16, *(width_of(text(item.name)) + 1 for item in self.items)))
        for number, item in enumerate(self.items):
            if not number or item.section != self.items[number - 1].section:
                rows += [[], text(f" {item.section}", "accent")][not spaced :]
            at = len(rows) if number == self.cursor.place else at
            cells = columns([text(item.name, "title"), item.detail], [name_width, width - name_width - 5])
            rows.append(pointed(cells, width, number == self.cursor.place))
        return rows, at

    def draw(self, width: int, height: int) -> list[Line]:
        banner: list[Line] = [[]]
        for title, (left, gap, right) in zip(big("starcombat"), _SKY, strict=True):
            banner.append([(f" {left}", "dim"), (title, "key"), (gap, "dim"), ("|-o-|", ""), (right, "dim")])
        room = height - 2 - len(banner)
        rows, at = self._rows(width, spaced=True)
        if len(rows) > room:
            rows, at = self._rows(width, spaced=False)
        shown = window(len(rows), at, room)
        body = [*banner, *(rows[number] for number in shown)]
        if shown[-1] < len(rows) - 1:
            body[-1] = text("   ↓ more", "dim")
        return self.framed(
            text("Starcombat", "title"), body, width, height, text("Star Wars D6 starship combat", "dim")
        )
