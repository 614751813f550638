"""The whole log: scroll it, search it, mend a roll in it, or return to any point of it."""

from typing import NamedTuple

from starcombat_tui.engine.log import LogEntry
from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.rows import explained
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.editor import SearchingPage
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, block, rule, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.kit.theme import TONES
from starcombat_tui.words import folded

_PAGE = 15


class Logged(NamedTuple):
    step: int
    entry: LogEntry
    number: int | None
    """A roll's, which `mend` takes."""


def logged(page: FightControls) -> list[Logged]:
    found, rolls = [], 0
    for step in page.session.history():
        for entry in step.entries:
            rolls += bool(entry.roll)
            found.append(Logged(step.id, entry, rolls if entry.roll else None))
    return found


def _on_roll(page: "LogPage") -> bool:
    return bool(page.matches and page.cursor.picked.number)


class LogPage(SearchingPage[Logged]):
    matches: list[Logged]
    # fmt: off
    registry = Registry([
        Action("search", ("/",), "Search", SearchingPage.search, "search"),
        Action("return", ("enter",), "Return the fight to this entry", lambda page: page.go_back(), "return here"),
        Action("mend", ("m", "M"), "Mend this total", lambda page: page.mend(), "mend", _on_roll),
        Action("reroll", ("r",), "Re-roll it", lambda page: page.reroll(), "re-roll", _on_roll),
        Action("up", ("up",), "The entry above", lambda page: page.cursor.move(-1)),
        Action("down", ("down",), "The entry below", lambda page: page.cursor.move(1)),
        Action("earlier", ("left", "pageup", "b"), "A page back", lambda page: page.cursor.move(-_PAGE), "page"),
        Action("later", ("right", "pagedown", " "), "A page on", lambda page: page.cursor.move(_PAGE), "page"),
        Action("top", ("g", "home"), "To the start", lambda page: page.cursor.move(-len(page.matches))),
        Action("end", ("G", "end"), "To the end", lambda page: page.cursor.move(len(page.matches))),
        Action("close", ("q", "escape", "l"), "Close", Page.back, "close", pinned=True),
    ])
    # fmt: on

    def __init__(self, fight: FightControls, *, to_mend: bool = False) -> None:
        super().__init__(fight.pages, ListCursor(lambda: self.matches, wraps=False))
        self.fight = fight
        self.all = logged(fight)
        self.matches: list[Logged] = self.all
        self.cursor.to_end()
        self.to_mend = to_mend
        if to_mend:
            self.all = self.matches = [each for each in self.all if each.number]
            if not self.all:
                raise Refusal("No roll has been made yet.")
            typed = [place for place, each in enumerate(self.all) if each.entry.roll and each.entry.roll.said]
            self.cursor.place = typed[-1] if typed else len(self.all) - 1
            self.registry = Registry(
                Action("choose", ("enter",), "Mend this total", LogPage.mend, "mend it")
                if each.id == "return"
                else each
                for each in self.registry.actions
                if each.id != "mend"
            )

    def searched(self) -> None:
        here = self.cursor.picked if self.matches and not self.editor.text else None
        words = folded(self.editor.text).split()
        self.matches = [each for each in self.all if all(word in folded(each.entry.line) for word in words)]
        # Dropping the search stays on the entry that it found, with what came before and after.
        self.cursor.to_end()
        self.cursor.point_at(lambda each: each is here)

    def _roll_number(self) -> str:
        if not _on_roll(self):
            raise Refusal("Pick a roll: they are the numbered lines.")
        return str(self.cursor.picked.number)

    def mend(self) -> None:
        number = self._roll_number()
        self.back()
        self.fight.start_command("mend", number)

    def reroll(self) -> None:
        number = self._roll_number()
        self.back()
        self.fight.run("reroll", number)

    def go_back(self) -> None:
        step = self.cursor.picked.step if self.matches else self.fight.session.head
        self.back()
        if step != self.fight.session.head:
            self.fight.session.return_to(step)
            self.fight.follow(to_open_row=True)
            self.fight.say(f"The fight is back at that entry. {key_for('undo', 'u')} comes forward again.")

    def draw(self, width: int, height: int) -> list[Line]:
        letter = self.fight.session.play.round_word[0].upper()

        def row(logged: Logged) -> Line:
            _, entry, number = logged
            return [(f"{letter}{entry.round:<3}{number or '':>4} ", "dim"), (entry.line, TONES.get(entry.tone, ""))]

        rows = self.cursor.rows(row, width, height - 7)
        about: list[Line] = []
        if self.matches:
            entry = self.cursor.picked.entry
            about = wrap(explained(entry.roll) if entry.roll else entry.line, width, "dim")
        body = [
            self.search_line(width),
            *block(rows or [text("   Nothing matches.", "dim")], height - 7),
            rule(width),
            *about,
        ]
        title = "Which total is wrong?" if self.to_mend else "Log"
        return self.framed(
            text(title, "title"),
            body,
            width,
            height,
            text(f"{min(self.cursor.place + 1, len(self.matches))} of {len(self.matches)}", "dim"),
        )
