"""A page of text that scrolls: help, the log, a ship's card."""

from collections.abc import Callable, Sequence

from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, text
from starcombat_tui.ui.kit.pages import Page, Pages

WHEEL_LINES = 3


class ScrollingPage(Page):
    room: int
    registry = Registry(
        [
            Action("up", ("up",), "Scroll up", lambda page: page.scroll(-1), "scroll"),
            Action("down", ("down",), "Scroll down", lambda page: page.scroll(1), "scroll"),
            Action("next", (" ", "pagedown", "right"), "A page on", lambda page: page.scroll(page.room), "page on"),
            Action("last", ("b", "pageup", "left"), "A page back", lambda page: page.scroll(-page.room), "page back"),
            Action("top", ("g", "home"), "To the top", lambda page: page.scroll(-page.length)),
            Action("end", ("G", "end"), "To the end", lambda page: page.scroll(page.length)),
            Action("close", ("q", "escape", "enter", "backspace"), "Close", Page.back, "close", pinned=True),
        ]
    )

    def __init__(self, pages: Pages, title: str, lines: Callable[[int], Sequence[Line]], *, at_end: bool = False):
        super().__init__(pages)
        self.opened_by = pages.stack[-1].key
        self.title = title
        self._lines = lines
        self._width = 80
        self._laid_out = lines(self._width)
        self.room = 22
        self.top = self.length if at_end else 0

    @property
    def length(self) -> int:
        return len(self._laid_out)

    def press(self, key: str) -> None:
        if key == self.opened_by:
            self.back()
        else:
            super().press(key)

    def scroll(self, lines: int) -> None:
        self.top = max(0, min(self.top + lines, self.length - self.room))

    def wheel(self, by: int) -> None:
        self.scroll(by * WHEEL_LINES)

    def draw(self, width: int, height: int) -> list[Line]:
        if width != self._width:
            self._width, self._laid_out = width, self._lines(width)
        self.room = height - 2
        self.scroll(0)
        end = min(self.length, self.top + self.room)
        place = text(f"lines {self.top + 1}–{end} of {self.length}", "dim") if self.length > self.room else []
        return self.framed(text(self.title, "title"), list(self._laid_out[self.top : end]), width, height, place)
