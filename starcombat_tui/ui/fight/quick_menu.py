"""A short menu over the foot of a fight, in which one key picks; and a line of text in the same place."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.clicks import clickable, pressing
from starcombat_tui.ui.kit.editor import TypingPage
from starcombat_tui.ui.kit.lines import Line, columns, fit, rule, width_of, wrap
from starcombat_tui.ui.kit.pages import Page

_NARROWEST = 19


class Pick(NamedTuple):
    key: str
    label: str
    """With none, it is not shown."""
    take: Callable[[], None]
    """It runs once the menu has closed. If it refuses, the menu is back."""
    aside: str = ""


def _take(page: Page, take: Callable[[], None]) -> None:
    page.pages.pop()
    try:
        take()
    except Exception:
        page.pages.push(page)
        raise


def _over(page: Page, fight: FightControls, title: str, lines: list[Line], width: int, height: int) -> list[Line]:
    message = wrap(page.message[0], width, page.message[1])[:3] if page.message[0] else []
    foot = [rule(width, title), *lines[: height - 6 - len(message)], *message]
    foot += [[]] * (4 - len(foot))
    return [*fight.draw(width, height)[: height - len(foot) - 1], *foot, page.footer(width)]


def numbered(picks: Sequence[tuple[str, Callable[[], None], str]]) -> list[Pick]:
    return [Pick(key, *each) for key, each in zip("123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", picks, strict=False)]


class QuickMenu(Page):
    def __init__(
        self,
        fight: FightControls,
        title: str,
        picks: Callable[[], Sequence[Pick]],
        about: Callable[[int], list[Line]] = lambda width: [],
        keys: Sequence[Action[Page]] = (),
    ) -> None:
        """`keys` change what the menu is about, and leave it open."""
        super().__init__(fight.pages)
        self.fight, self.title, self.picks, self.about = fight, title, picks, about
        self.registry = Registry([*keys, Action("cancel", ("escape",), "Cancel", Page.back, "cancel", pinned=True)])

    def press(self, key: str) -> None:
        self.key = key
        if pick := next((each for each in self.picks() if key == each.key), None):
            _take(self, pick.take)
        elif key in self.registry.by_key:
            super().press(key)
        elif len(key) == 1:
            self.say(f"{key} is not one of these.", "dim")

    def draw(self, width: int, height: int) -> list[Line]:
        cells: list[Line] = [
            clickable(
                [
                    (each.key.replace("enter", "Enter").rjust(6), "key"),
                    (f" {each.label}", ""),
                    (f" {each.aside}", "dim"),
                ],
                pressing(each.key, self),
            )
            for each in self.picks()
            if each.label
        ]
        across = max(1, min(width // max([_NARROWEST, *(width_of(each) + 1 for each in cells)]), 3))
        across = 1 if len(cells) < 4 else max(across, -(-len(cells) // (height - 10)))
        down = -(-len(cells) // across)
        rows = [columns(row := cells[place::down], [width // across - 1] * len(row)) for place in range(down)]
        return _over(self, self.fight, self.title, [*self.about(width), *rows], width, height)


class QuickText(TypingPage):
    registry = Registry(
        [
            Action("take", ("enter",), "Take it", lambda page: page.take(), "take it"),
            Action("cancel", ("escape",), "Cancel", Page.back, "cancel", pinned=True),
        ]
    )

    def __init__(
        self, fight: FightControls, title: str, about: str, then: Callable[[str], None], start: str = ""
    ) -> None:
        super().__init__(fight.pages, start)
        self.fight, self.title, self.about, self.then = fight, title, about, then

    def take(self) -> None:
        _take(self, lambda: self.then(self.editor.text.strip()))

    def draw(self, width: int, height: int) -> list[Line]:
        lines = [*wrap(self.about, width, "dim")[:2], fit(self.field(width), width)]
        return _over(self, self.fight, self.title, lines, width, height)
