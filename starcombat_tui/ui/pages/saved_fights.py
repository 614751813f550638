"""The saved fights: search them, open, rename, copy, and move to the bin and back."""

import time
from collections.abc import Callable
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage import saved
from starcombat_tui.storage.saved import SavedFight
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.editor import SearchingPage
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, block, columns, rule, squeezed, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.words import ago, folded

HELP = "Every fight is saved as it is played. One that you delete stays in the bin until you bring it back."


def _kept(page: "SavedFightsPage") -> bool:
    return not (page.in_bin or page.searching) and bool(page.matches)


def _about(fight: SavedFight) -> str:
    if fight.has_backup:
        return f"It is damaged. Opening it offers its backup. {fight.path}"
    if fight.is_rescue_copy:
        return f"A rescue copy, with steps that could not be saved. {fight.path}"
    return fight.trouble or str(fight.path)


class SavedFightsPage(SearchingPage[SavedFight]):
    in_bin: bool
    # fmt: off
    registry = Registry([
        Action("open", ("enter",), "Open the fight, or bring it back", lambda page: page.open(),
               lambda page: "bring back" if page.in_bin else "open"),
        Action("up", ("up",), "The fight above", lambda page: page.cursor.move(-1)),
        Action("down", ("down",), "The fight below", lambda page: page.cursor.move(1)),
        Action("search", ("/",), "Search", SearchingPage.search, "search"),
        Action("rename", ("r",), "Rename it", lambda page: page.rename(), "rename", _kept),
        Action("copy", ("c",), "Copy it", lambda page: page.copy(), "copy", _kept),
        Action("delete", ("X",), "Move it to the bin", lambda page: page.delete(), "delete", _kept),
        Action("bin", ("b",), "Look in the bin, or leave it", lambda page: page.turn(),
               lambda page: "leave the bin" if page.in_bin else "bin"),
        Action("close", ("q", "escape"), "Close", Page.back, "close", pinned=True),
        help_key("Saved fights", HELP),
    ])
    # fmt: on

    def __init__(self, pages: Pages, reopen: Callable[[Path], None]) -> None:
        super().__init__(pages, ListCursor(lambda: self.matches))
        self.reopen = reopen
        self.in_bin = False
        self.fights = saved.saved_fights()

    def shown(self) -> None:
        self.fights = saved.binned_fights() if self.in_bin else saved.saved_fights()

    @property
    def matches(self) -> list[SavedFight]:
        words = folded(self.editor.text).split()
        return [
            each
            for each in self.fights
            if all(word in folded(f"{each.name} {each.standing} {each.sides}") for word in words)
        ]

    def _picked(self, *, binned: bool = False) -> SavedFight:
        if not self.matches or self.in_bin != binned:
            raise Refusal("Bring it back from the bin first." if self.matches else "There is no fight here.")
        return self.cursor.picked

    def open(self) -> None:
        fight = self._picked(binned=self.in_bin)
        if self.in_bin:
            saved.bring_back(fight)
            self.shown()
            self.say(f"{fight.name} is back among the saved fights.")
        else:
            self.reopen(fight.path)

    def rename(self) -> None:
        from starcombat_tui.engine.forms import as_name

        fight = self._picked()

        def take(name: str) -> str:
            saved.rename(fight, as_name(name))
            return f"{fight.name} is now {as_name(name)}."

        self.pages.push(Ask(self.pages, "Rename", "The fight's new name:", take, fight.name))

    def copy(self) -> None:
        name = saved.copy(self._picked())
        self.shown()
        self.say(f"Copied as {name}.")

    def delete(self) -> None:
        from starcombat_tui.campaign.keeping import catch_up_all

        fight = self._picked()
        # A party reads its ships' condition from their last fight, so it must do that now.
        catch_up_all()
        saved.move_to_bin(fight)
        self.shown()
        self.say(f"{fight.name} is in the bin. b looks there, to bring it back.")

    def turn(self) -> None:
        self.in_bin, self.cursor.place = not self.in_bin, 0
        self.shown()

    def draw(self, width: int, height: int) -> list[Line]:
        matches = self.matches
        widths = [width - 55, 17, 18, 13] if width < 100 else [width - 70, 20, 28, 15]
        heads = columns(
            [text(head, "dim") for head in ("Name", "Where it stands", "Ships flying", "Last played")], widths
        )

        def row(fight: SavedFight) -> Line:
            cells = [
                text(squeezed(fight.name, widths[0]), "title"),
                text(fight.standing, "" if fight.summary and not fight.is_rescue_copy else "warn"),
                text(fight.sides),
                text(ago(time.time() - fight.played), "dim"),
            ]
            return columns(cells, widths)

        rows = self.cursor.rows(row, width, height - 9)
        about = wrap(_about(self.cursor.picked), width, "dim")[:2] if matches else []
        body: list[Line] = [self.search_line(width), [("   ", ""), *heads]]
        body += [*block(rows or [text("   Nothing here.", "dim")], height - 9), rule(width), *about]
        return self.framed(text("The bin" if self.in_bin else "Saved fights", "title"), body, width, height)
