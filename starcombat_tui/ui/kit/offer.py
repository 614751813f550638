"""A page that says what has gone wrong, and offers the ways on."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, fit, text, wrap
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

    def draw(self, width: int, height: int) -> list[Line]:
        ways: list[Line] = [
            [*fit(text(f"   {each.key_names[0]}", "key"), 11), (each.summary[0].upper() + each.summary[1:], "title")]
            for each in self.registry.actions
        ]
        words = [line for each in self.paragraphs for line in [[], *wrap(each, min(width, 100))[:4]]]
        return self.framed(text(self.title, "title"), [*words[: height - 3 - len(ways)], [], *ways], width, height)
