"""The Textual app. It passes keys to the pages, in order, and shows what they draw."""

import gc
import re
import signal
import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial

from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver

from starcombat_tui.library.config import read_config
from starcombat_tui.refusal import Refusal
from starcombat_tui.stopping import stop_requests
from starcombat_tui.ui.kit.canvas import Canvas
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.pages.home import HomePage
from starcombat_tui.ui.pages.key_config import install_keys
from starcombat_tui.ui.pages.opening import offer_backup

# Terminals with the kitty protocol report these, though nobody means anything by pressing one.
_NO_KEY = re.compile(
    r"(left|right)_(shift|control|alt|super|hyper|meta)|iso_level\d_shift|(caps|num|scroll)_lock|media_\w+|\w+_volume"
)
# They also tell these apart, where other terminals send the plain key. Shift is often still down after a capital.
_PLAIN = {"shift+backspace": "backspace", "shift+enter": "enter", "shift+space": " "}
_LEFT_BUTTON = 1


class Crash(Exception):
    """The app has stopped on a fault, which is this one's cause."""


class Starcombat(App[None]):
    TITLE = "Starcombat"
    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; }"

    def __init__(self, pages: Pages, stops: Sequence[int] = ()) -> None:
        # With no colours of our own, the terminal's must show through.
        super().__init__(ansi_color=pages.theme == "mono")
        self.pages, self._stops = pages, stops
        self.canvas = Canvas(pages.draw, pages.theme)
        self.crash: BaseException | None = None

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if sys.platform != "win32" and usual.__name__ == "LinuxDriver":
            from starcombat_tui.ui.kit.terminal import TerminalDriver

            return TerminalDriver
        return usual

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public hook that is given the exception, which the fault log needs. Left to itself, it would
        # print every local variable, and the GM's notes are among them.
        self.crash = self.crash or error
        self.panic()

    def panic(self, *renderables: object) -> None:
        self.crash = self.crash or RuntimeError("The terminal could not be read.")
        super().panic()

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self.set_interval(0.1, self._tick)
        # `main` holds off the collector while the program loads. None of what has loaded is garbage.
        self.call_after_refresh(_collect_from_now_on)

    def _tick(self) -> None:
        if self._stops:
            self.exit(return_code=self._stops[0])
        elif self.pages.stack and self.pages.tick():
            self.canvas.redraw()

    async def on_event(self, event: events.Event) -> None:
        # One handler, and no focus to move: keys that arrive in a burst are never lost or misread.
        if isinstance(event, events.Key):
            if _NO_KEY.fullmatch(event.key.rpartition("+")[2]):
                return
            key = event.character if event.is_printable and event.character else event.key
            self.pages.press(_PLAIN.get(key, key))
        elif isinstance(event, events.Paste):
            self.pages.paste(event.text)
        elif isinstance(event, events.MouseDown) and event.button == _LEFT_BUTTON:
            self.pages.click(self.canvas.lines, event.x, event.y)
        elif isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            self.pages.wheel(1 if isinstance(event, events.MouseScrollDown) else -1)
        elif isinstance(event, events.MouseEvent):
            return
        else:
            await super().on_event(event)
            return
        if self.pages.stack:
            self.canvas.redraw()
        else:
            self.exit()


def _collect_from_now_on() -> None:
    gc.freeze()
    # A key makes thousands of objects that are gone by the next, and at the usual 700 it would stop to look at them.
    gc.set_threshold(10_000)
    gc.enable()


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def require_terminal() -> None:
    if not has_terminal():
        raise Refusal("This needs a terminal. For a fight with no screen, use: starcombat run")


def open_pages() -> Pages:
    config = read_config()
    install_keys(config)
    pages = Pages(config.theme)
    pages.offer_way_out = partial(offer_backup, pages)
    pages.push(HomePage(pages))
    return pages


def run_pages(pages: Pages) -> int:
    with stop_requests(signal.SIGTERM) as stops, closing(pages):
        app = Starcombat(pages, stops)
        app.run(mouse=read_config().mouse)
    if app.crash:
        raise Crash from app.crash
    return app.return_code or 0
