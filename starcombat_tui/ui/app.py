"""The Textual app. It passes keys to the pages, in order, and shows what they draw."""

import sys
from typing import TYPE_CHECKING, Any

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
        super().__init__()
        self.pages = pages
        self.canvas = Canvas(pages.draw)

    def compose(self) -> ComposeResult:
        yield self.canvas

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
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("This needs a terminal. For a fight with no screen, use: starcombat run")


def open_pages(session: "Session | None" = None, *, recap: bool = False) -> Pages:
    pages = Pages()
    home = HomePage(pages)
    pages.push(home)
    if session:
        home.play(session, recap=recap)
    return pages


def launch(session: "Session | None" = None, **options: Any) -> int:
    pages = open_pages(session, **options)
    app = Starcombat(pages)
    try:
        # With the mouse left to the terminal, text can be selected and copied as usual.
        app.run(mouse=False)
    finally:
        pages.close()
    return app.return_code or 0
