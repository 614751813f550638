"""The palette: every key and command that fits now, found by a word."""

from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.actions import DIGITS, Action, Registry
from starcombat_tui.ui.kit.editor import TypingPage
from starcombat_tui.ui.kit.lines import Line, block, columns, rule, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page


class Palette(TypingPage):
    cursor: ListCursor[Action[FightControls]]
    registry = Registry(
        [
            Action("up", ("up",), "The line above", lambda page: page.cursor.move(-1), "pick"),
            Action("down", ("down", "tab"), "The line below", lambda page: page.cursor.move(1), "pick"),
            Action("run", ("enter",), "Do it", lambda page: page.run(), "do it"),
            Action("close", ("escape", "ctrl+p"), "Close", Page.back, "close", pinned=True),
        ]
    )

    def __init__(self, fight: FightControls) -> None:
        super().__init__(fight.pages)
        self.fight = fight
        self.cursor = ListCursor(lambda: self.matches)
        self.offered = [
            action
            for action in fight.registry.actions
            if (fight.registry.is_live(action, fight) or action.id == "export")
            and action.keys != DIGITS
            and action.id not in ("palette", "up", "down")
        ]

    @property
    def matches(self) -> list[Action[FightControls]]:
        query = self.editor.text.lower().strip()
        found = [
            each for each in self.offered if all(word in f"{each.id} {each.summary}".lower() for word in query.split())
        ]
        return sorted(found, key=lambda each: not (each.id.startswith(query) or each.summary.lower().startswith(query)))

    def edited(self) -> None:
        self.cursor.place = 0

    def run(self) -> None:
        if self.matches:
            self.back()
            action = self.cursor.picked
            if action.keys:
                self.fight.press(action.keys[0])
            else:
                action.run(self.fight)

    def draw(self, width: int, height: int) -> list[Line]:
        def row(action: Action[FightControls]) -> Line:
            name = action.key_names[0] if action.keys else f":{action.id}"
            return columns([text(name, "key"), text(action.summary.removesuffix("."))], [11, width - 16])

        rows = self.cursor.rows(row, width, height - 8)
        picked = self.cursor.picked if rows else None
        about = [text(f" {picked.spelled}", "accent"), *wrap(picked.summary, width, "dim")] if picked else []
        body: list[Line] = [self.field(width), rule(width)]
        body += [*block(rows or [text("   Nothing matches.", "dim")], height - 8), rule(width), *about]
        return self.framed(text("Keys and commands", "title"), body, width, height, text("type to search", "dim"))
