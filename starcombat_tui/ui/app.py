"""The Textual app. It passes keys to the pages, in order, and shows what they draw."""

import sys
from typing import TYPE_CHECKING

from textual import events
from textual.app import App, ComposeResult

from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.canvas import Canvas
from starcombat_tui.ui.home import HomePage
from starcombat_tui.ui.pages import Pages

if TYPE_CHECKING:
    from starcombat_tui.session import Session


class Starcombat(App[None]):
    TITLE = "Starcombat"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; }"

    def __init__(self, pages: Pages) -> None:
        # With no colours of our own, the terminal's must show through.
        super().__init__(ansi_color=pages.theme == "mono")
        self.pages = pages
        self.canvas = Canvas(pages.draw, pages.theme)

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self.set_interval(0.1, self._tick)

    def _tick(self) -> None:
        if self.pages.stack and self.pages.tick():
            self.canvas.redraw()

    async def on_event(self, event: events.Event) -> None:
        # One handler, and no focus to move: keys that arrive in a burst are never lost or misread.
        if isinstance(event, events.Key):
            self.pages.press(event.character if event.is_printable and event.character else event.key)
        elif isinstance(event, events.Paste):
            self.pages.paste(event.text)
        else:
            await super().on_event(event)
            return
        if self.pages.stack:
            self.canvas.redraw()
        else:
            self.exit()


def require_terminal() -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("This needs a terminal. For a fight with no screen, use: starcombat run")


def open_pages(session: "Session | None" = None, *, recap: bool = False, pages: Pages | None = None) -> Pages:
    pages = pages or Pages()
    home = HomePage(pages)
    pages.push(home)
    if session:
        home.play(session, recap=recap)
    return pages


def run_pages(pages: Pages) -> int:
    app = Starcombat(pages)
    try:
        # With the mouse left to the terminal, text can be selected and copied as usual.
        app.run(mouse=False)
    finally:
        pages.close()
    return app.return_code or 0
