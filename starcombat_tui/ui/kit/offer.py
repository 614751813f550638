"""A page that says what has gone wrong, and offers the ways on."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.clicks import Top, clickable, pressing
from starcombat_tui.ui.kit.lines import Line, fit, pointed, text, wrap
from starcombat_tui.ui.kit.pages import Page, Pages


class Way(NamedTuple):
    key: str
    words: str
    take: Callable[[], None]

    def action(self) -> Action[Page]:
        return Action(self.words, (self.key,), self.words, lambda page: self.take(), self.words)


class OfferPage(Page):
    def __init__(self, pages: Pages, title: str, paragraphs: Sequence[str], ways: Sequence[Way]) -> None:
        super().__init__(pages)
        self.title, self.paragraphs = title, paragraphs
        back = Action("back", ("escape", "q", "backspace"), "Go back", Page.back, "go back", pinned=True)
        self.registry = Registry([*(way.action() for way in ways), back])
        self._picked = ""

    def _row(self, way: Action[Any], width: int) -> Line:
        """A way may throw something away, so only a click on the key itself takes it."""
        name = way.key_names[0]

        def pick(page: Top) -> None:
            self._picked = way.id
            self.say(f"Press {name}, or click on that key, to {way.summary[0].lower()}{way.summary[1:]}.")

        key = clickable(text(name, "key"), pressing(way.keys[0], self))
        line = [*fit(key, 8), (way.summary[0].upper() + way.summary[1:], "title")]
        return pointed(line, width, way.id == self._picked and bool(self.message[0]), pick)

    def draw(self, width: int, height: int) -> list[Line]:
        ways = [self._row(each, width) for each in self.registry.actions]
        words = [line for each in self.paragraphs for line in [[], *wrap(each, min(width, 100))[:4]]]
        return self.framed(text(self.title, "title"), [*words[: height - 3 - len(ways)], [], *ways], width, height)
