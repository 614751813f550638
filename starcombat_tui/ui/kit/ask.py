"""A page that asks for one line of text."""

from collections.abc import Callable

from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.editor import TypingPage
from starcombat_tui.ui.kit.lines import Line, text, wrap
from starcombat_tui.ui.kit.pages import Page, Pages


class Ask(TypingPage):
    registry = Registry(
        [
            Action("take", ("enter",), "Take it", lambda page: page.take(), "take it"),
            Action("cancel", ("escape",), "Cancel", Page.back, "cancel", pinned=True),
            Action("clear", ("ctrl+u",), "Clear the line", lambda page: page.editor.set(""), "clear"),
        ]
    )

    def __init__(self, pages: Pages, title: str, question: str, then: Callable[[str], str], start: str = "") -> None:
        """`then` takes the answer and returns what to tell the user. If it refuses, the page stays."""
        super().__init__(pages, start)
        self.title, self.question, self.then = title, question, then

    def take(self) -> None:
        message = self.then(self.editor.text.strip())
        self.back()
        self.pages.stack[-1].say(message)

    def draw(self, width: int, height: int) -> list[Line]:
        body: list[Line] = [[], *wrap(self.question, width), [], self.field(width)]
        return self.framed(text(self.title, "title"), body, width, height)
