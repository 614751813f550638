"""The home screen. It imports no rules, so that it opens at once."""

import os
import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from starcombat_tui.campaign.campaigns import Campaign, current_campaign
from starcombat_tui.campaign.outline import Outline, Progress, adventure_in_hand, outline, own_files, progress
from starcombat_tui.library.locations import SUFFIXES, bundled, examples, yaml_files
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import DEFAULT_RULES
from starcombat_tui.storage.database import is_database
from starcombat_tui.storage.folders import SUFFIX
from starcombat_tui.storage.paths import true_path
from starcombat_tui.storage.saved import SavedFight, saved_fights
from starcombat_tui.ui.games import choose
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.big_letters import big
from starcombat_tui.ui.kit.clicks import clickable
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, columns, pointed, text, width_of, window
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.pages import opening
from starcombat_tui.ui.pages.file_prompt import FilePrompt
from starcombat_tui.ui.set_up.draft import Draft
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
_MOST_SCENES = 5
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
    edit: Callable[[], None] | None = None


def _party_line(campaign: Campaign) -> str:
    try:
        if campaign.is_behind():
            from starcombat_tui.campaign.keeping import read_party

            return read_party(campaign).summary
    except Refusal as refusal:
        return str(refusal)
    return campaign.summary()


class HomePage(Page):
    registry = Registry(
        [
            Action("up", ("up",), "Pick the line above", lambda page: page.cursor.move(-1)),
            Action("down", ("down", "tab"), "Pick the line below", lambda page: page.cursor.move(1)),
            Action("open", ("enter",), "Open it", lambda page: page.cursor.picked.choose(), "open"),
            Action("new", ("n",), "Set up a new fight", lambda page: page.set_up(), "new"),
            Action("party", ("p",), "The party: its ships and characters", lambda page: page.open_party(), "party"),
            Action("onward", (">",), "Start the next scene", lambda page: page.go_on()),
            Action(
                "adapt",
                ("e",),
                "Change a scenario before it starts, or an adventure",
                lambda page: (page.cursor.picked.edit or page.set_up)(),
                "edit",
                lambda page: bool(page.cursor.picked.edit),
            ),
            Action("games", ("g",), "Set up a fight in another game", lambda page: page.choose_game(), "games"),
            Action("fights", ("f",), "The saved fights", lambda page: page.saved_fights(), "fights"),
            Action("file", ("o",), "Start a scenario file, or open an encounter", lambda page: page.open_file()),
            Action("ships", ("s",), "Look at the ships", lambda page: page.library(), "ships"),
            Action("quit", ("q",), "Quit. So does ctrl+q, anywhere", Page.back, "quit", pinned=True),
            Action("lists", ("d",), "Make, read and check dice lists", lambda page: page.dice_lists(), "dice"),
            Action("phones", ("Q",), "Put the players' view on their phones", lambda page: page.phones()),
            help_key("Help", HELP),
        ]
    )
    _items: list[Item] | None = None
    _in_hand: Progress | None = None

    @cached_property
    def cursor(self) -> ListCursor[Item]:
        return ListCursor(lambda: self.items)

    @property
    def items(self) -> list[Item]:
        if self._items is None:
            self._items = self._listed()
        return self._items

    def _listed(self) -> list[Item]:
        fights, campaign, files = saved_fights(most=5 * _RECENT), current_campaign(), own_files()
        self._in_hand = adventure_in_hand(campaign, files)
        latest, onward = [self._saved("Continue", fight) for fight in fights[:1]], self._next_scene()
        rescued = [self._saved("Not saved", fight) for fight in fights[1:] if fight.is_rescue_copy]
        own, new = self._own(campaign, files, summary := _party_line(campaign)), self._new_fights()
        return [
            *([*onward, *latest] if fights and fights[0].is_over else [*latest, *onward]),
            *rescued,
            # A newcomer has nothing of their own, and starts an example with one Enter.
            *([*own, *new] if files or summary else [*new, *own]),
            Item(
                "Library", "Ships", text("Search and edit them, or import a stat block or a PDF.", "dim"), self.library
            ),
            Item("Library", "Dice lists", text("Dice that nobody can fudge, and the proof.", "dim"), self.dice_lists),
            Item("Players", "Their phones", text("Show them the fight, on your own network.", "dim"), self.phones),
            *(self._saved("Saved fights", fight) for fight in fights[1:_RECENT] if not fight.is_rescue_copy),
            Item("Saved fights", "All of them…", text("Search, rename, copy or delete.", "dim"), self.saved_fights),
        ]

    def _next_scene(self) -> list[Item]:
        if not (found := self._in_hand) or found.next is None:
            return []
        scene = found.scenes[found.next]
        where = f"{found.adventure.name}, {found.next + 1} of {len(found.scenes)}"
        detail = text(" · ".join(filter(None, [where, scene.about])), "dim")
        return [Item("Next scene", scene.name, detail, self.go_on, partial(self.open_adventure, found.adventure.path))]

    def _own(self, campaign: Campaign, files: list[Outline], summary: str) -> list[Item]:
        section = campaign.name
        party = text(summary, "player") if summary else text("Ships and characters that last between fights.", "dim")
        items = [Item(section, "The party", party, self.open_party)]
        adventures = [each for each in files if each.scenes is not None]
        if (found := self._in_hand) and found.adventure not in adventures:
            adventures.insert(0, found.adventure)
        for adventure in adventures:
            items.append(self._file(section, adventure))
            items += self._scenes(section, found) if found and found.adventure == adventure else []
        in_adventures = {true_path(s.source) for a in adventures for s in a.scenes or () if isinstance(s.source, Path)}
        scenarios = (each for each in files if each.scenes is None and true_path(each.path) not in in_adventures)
        items += [self._file(section, each, joins=True) for each in scenarios]
        return [*items, Item(section, "New adventure…", text("Scenes that the party plays in turn.", "dim"), self.plan)]

    def _scenes(self, section: str, found: Progress) -> list[Item]:
        """Those around the next."""
        items = []
        for number in window(len(found.scenes), found.next or 0, _MOST_SCENES):
            scene = found.scenes[number]
            state = "played" if scene.key in found.fights else "skipped" if scene.key in found.skipped else ""
            state = fight.standing if (fight := found.fight_of(scene)) else state
            show = partial(self.open_adventure, found.adventure.path, number)
            detail = text(" · ".join(filter(None, [state, scene.about])), "dim")
            start = show if scene.key in found.fights else partial(self.start_scene, found.adventure, number)
            choice = partial(self.reopen, fight.path) if fight else start
            items.append(Item(section, f"  {number + 1} {scene.name}", detail, choice, show))
        return items

    def _new_fights(self) -> list[Item]:
        section = "New fight"
        adventures = {path: self._file(section, outline(path)) for path in yaml_files(bundled("adventures")).values()}
        edition = "" if current_campaign().edition() == DEFAULT_RULES else "Second edition. "
        ordered = sorted(examples(), key=lambda each: each.id != FIRST_EXAMPLE)
        return [
            *(item._replace(choose=partial(self.try_out, path)) for path, item in adventures.items()),
            *(self._file(section, Outline(each.path, each.name, each.blurb)) for each in ordered),
            Item(
                section, "Set one up…", text(f"{edition}Pick the ships, the sides and the crews.", "dim"), self.set_up
            ),
            Item(section, "Another game…", text("Set up any of the six.", "dim"), self.choose_game),
            Item(section, "From a file…", text("A scenario, or someone's saved fight.", "dim"), self.open_file),
        ]

    def shown(self) -> None:
        self._items = None

    def _file(self, section: str, file: Outline, *, joins: bool = False) -> Item:
        trouble = file.trouble.removeprefix(f"{file.path.parent}{os.sep}")
        detail = text(trouble, "warn") if trouble else text(file.about, "dim")
        edit = self.edit_scenario if file.scenes is None else self.open_adventure
        start = partial(opening.start, self.pages, file.path, joins=joins)
        return Item(section, file.name, detail, start, partial(edit, file.path))

    def try_out(self, file: Path) -> None:
        """Its first scene at once; or its page, once it has been begun."""
        adventure = outline(file)
        if progress(adventure, adventure.campaign()).fights:
            self.open_adventure(file)
        else:
            self.start_scene(adventure, 0)

    def go_on(self) -> None:
        if not (found := self.items and self._in_hand) or found.next is None:
            raise Refusal("No scene is waiting. Open an adventure, or make one.")
        self.start_scene(found.adventure, found.next)

    def start_scene(self, adventure: Outline, number: int) -> None:
        from starcombat_tui.campaign.starting import Start

        opening.start_scene(self.pages, Start.of_scene(adventure, number, current_campaign()))

    def open_adventure(self, file: Path, scene: int | None = None) -> None:
        opening.open_adventure(self.pages, file, scene)

    def plan(self) -> None:
        from starcombat_tui.ui.adventures.editing import start_adventure

        start_adventure(self.pages, self.open_adventure)

    def open_party(self) -> None:
        from starcombat_tui.ui.party.controls import Onward
        from starcombat_tui.ui.party.page import PartyPage

        is_theirs = self.items and self._in_hand and not self._in_hand.adventure.has_party
        onward = next((Onward(item.name, item.choose) for item in self._next_scene() if is_theirs), None)
        self.pages.push(PartyPage(self.pages, current_campaign(), onward=onward))

    def set_up(self) -> None:
        choose.set_up(self.pages, current_campaign().edition(), self.play)

    def choose_game(self) -> None:
        self.pages.push(choose.GamesPage(self.pages, self.play))

    def edit_scenario(self, file: Path) -> None:
        from starcombat_tui.library.document import Document

        choose.set_up(self.pages, Document(file, "scenario").rules().name, self.play, Draft(file))

    def saved_fights(self) -> None:
        from starcombat_tui.ui.pages.saved_fights import SavedFightsPage

        self.pages.push(SavedFightsPage(self.pages, self.reopen))

    def _saved(self, section: str, fight: SavedFight) -> Item:
        facts = [fight.standing, fight.sides, ago(time.time() - fight.played)]
        detail = text(" · ".join(filter(None, facts)), "dim" if fight.summary and not fight.is_rescue_copy else "warn")
        return Item(section, fight.name, detail, partial(self.reopen, fight.path))

    def open_file(self) -> None:
        def take(path: Path) -> None:
            (self.reopen if is_database(path) or path.suffix == SUFFIX else self.start)(path)

        about = "Type the path of a scenario, an adventure or a saved fight."
        self.pages.push(FilePrompt(self.pages, about, (*SUFFIXES, SUFFIX), take))

    def library(self) -> None:
        from starcombat_tui.ui.pages.library import LibraryPage

        self.pages.push(LibraryPage(self.pages))

    def phones(self) -> None:
        from starcombat_tui.ui.phones.page import PhonesPage

        self.pages.push(PhonesPage(self.pages))

    def dice_lists(self) -> None:
        from starcombat_tui.ui.pages.dice_lists import ShelfPage

        self.pages.push(ShelfPage(self.pages))

    def paste(self, text: str) -> None:
        from starcombat_tui.ui.sheets.import_choices import Destination
        from starcombat_tui.ui.sheets.importing import preview

        preview(self.pages, text, Destination(joined=lambda people: self.shown()))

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
            rows.append(pointed(cells, width, number == self.cursor.place, self.cursor.picking(number)))
        return rows, at

    def draw(self, width: int, height: int) -> list[Line]:
        banner: list[Line] = [[]]
        for title, (left, gap, right) in zip(big("starcombat"), _SKY, strict=True):
            banner.append([(f" {left}", "dim"), (title, "key"), (gap, "dim"), ("|-o-|", ""), (right, "dim")])
        room = height - 2 - len(banner)
        rows, at = self._rows(width, spaced=True)
        if len(rows) > room:
            rows, at = self._rows(width, spaced=False)
        shown = self.cursor.viewport.rows(len(rows), at, room)
        body = [*banner, *(rows[number] for number in shown)]
        if shown[-1] < len(rows) - 1:
            body[-1] = clickable(text("   ↓ more", "dim"), lambda page: self.cursor.slide(room // 2))
        return self.framed(
            text("Starcombat", "title"), body, width, height, text("Star Wars D6 starship combat", "dim")
        )
