"""The players' report of an impulse or a turn, to copy from the screen or write to a file."""

from starcombat_tui.library.writing import write_new
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.session.dice_audit.email_report import mail, told
from starcombat_tui.storage.folders import reports_folder, unused
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.words import slug


class ReportPage(Page):
    whole_turn: bool
    # fmt: off
    registry = Registry([
        Action("write", ("w",), "Write it to a file", lambda page: page.write(), "to a file"),
        Action("span", ("tab",), "The whole turn, or one impulse", lambda page: page.widen(),
               lambda page: "impulse" if page.whole_turn else "whole turn"),
        Action("earlier", ("left",), "An earlier one", lambda page: page.move(-1), "others"),
        Action("later", ("right",), "A later one", lambda page: page.move(1), "others"),
        Action("up", ("up", "pageup"), "Scroll up", lambda page: page.scroll(-1)),
        Action("down", ("down", "pagedown", " "), "Scroll down", lambda page: page.scroll(1)),
        Action("close", ("escape", "q", "R", "enter"), "Close", Page.back, "close", pinned=True),
    ])
    # fmt: on

    def __init__(self, fight: FightControls[Game]) -> None:
        super().__init__(fight.pages)
        self.session = fight.session
        self.moments = list(dict.fromkeys(moment for moment, _ in told(self.session)))
        self.cursor = ListCursor(lambda: self.moments)
        self.cursor.to_end()
        self.whole_turn = False
        self._compose()

    def _compose(self) -> None:
        turn, impulse = self.cursor.picked
        self.report = mail(self.session, turn, None if self.whole_turn else impulse)
        self.top = 0

    def widen(self) -> None:
        self.whole_turn = not self.whole_turn
        self._compose()

    def move(self, by: int) -> None:
        size = 1 if self.whole_turn else 2
        places = range(self.cursor.place, len(self.moments) if by > 0 else -1, by)
        here = self.cursor.picked[:size]
        self.cursor.place = next((place for place in places if self.moments[place][:size] != here), self.cursor.place)
        self._compose()

    def scroll(self, by: int) -> None:
        self.top += 10 * by

    def write(self) -> None:
        turn, impulse = self.cursor.picked
        stem = f"{slug(self.session.name, 'game')}-turn-{turn}" + ("" if self.whole_turn else f"-impulse-{impulse}")
        write_new(path := unused(reports_folder(), stem, ".txt"), self.report)
        self.say(f"Wrote {path}.")

    def draw(self, width: int, height: int) -> list[Line]:
        # With no margin, the text can be copied from the terminal as it is.
        lines = [
            piece
            for line in self.report.splitlines()
            for piece in ([text(line)] if len(line) <= width else wrap(line, width, indent=0, hang=4))
        ]
        room = height - 2
        self.top = max(0, min(self.top, len(lines) - room))
        place = f"↑↓ lines {self.top + 1}–{self.top + room} of {len(lines)}" if len(lines) > room else ""
        return self.framed(text("For both players", "title"), lines[self.top :], width, height, text(place, "dim"))
