"""The page of a fight: its controls, in the frame, with the keys of its game."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from starcombat_tui.engine.play import Play
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.storage import drafts
from starcombat_tui.ui.fight import frame, saving
from starcombat_tui.ui.fight.command_line import CommandLine
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import GM, ORDERS
from starcombat_tui.ui.fight.keys import Key, commands_of, shared_keys
from starcombat_tui.ui.fight.spare_die import SpareDieControls
from starcombat_tui.ui.fight.view import Cursor, View
from starcombat_tui.ui.kit.actions import Registry
from starcombat_tui.ui.kit.keymap import key_for, remapped
from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.ui.kit.pages import Pages

P = TypeVar("P", bound=Play[Any])
_KEEP_THE_TOTAL = ("enter", "total", "sign", "sum", "wild-one", "erase", "finish", "help", "log", "card")
"""The keys that leave a half-typed total where it is."""


@dataclass(frozen=True)
class FightScreens(Generic[P]):
    """What a rule set brings to the page. Its view and its keys must agree on its fight."""

    view: Callable[[P, Cursor], View]
    keys: Sequence[Key[P]]
    without: Collection[str] = ()
    """The names of the shared keys that mean nothing in this game."""
    instead: Callable[[FightControls[P], Sequence[str]], bool] | None = None
    """Sees each command first. True if it has dealt with it, as by asking about it."""

    def all_actions(self, rules: RuleSet[P]) -> list[Key[P]]:
        before, after = shared_keys(self.without)
        return [*before, *self.keys, *after, *commands_of(rules)]


class FightPage(SpareDieControls[P]):
    def __init__(self, pages: Pages, session: Session[P], screens: FightScreens[P]) -> None:
        self.registry = Registry(remapped(screens.all_actions(session.rules)))
        super().__init__(pages, session, screens.view)
        self._screens = screens
        self._shared: tuple[Path | None, int, str] | None = None

    def showing(self, session: Session[P]) -> "FightPage[P]":
        page = FightPage(self.pages, session, self._screens)
        page.surroundings = self.surroundings
        return page

    def run(self, *words: str, cycling: bool = False, moving_on: bool = False) -> None:
        if not (self._screens.instead and self._screens.instead(self, words)):
            super().run(*words, cycling=cycling, moving_on=moving_on)
        if self.pages.stack[-1] is self:
            self.shown()

    def shown(self) -> None:
        if page := self.next_page:
            self.next_page = None
            self.pages.push(page)

    def tend(self) -> bool:
        self._share(self.view.shared_draft())
        return saving.tend(self)

    def closed(self) -> None:
        self._share("")
        super().closed()

    def _share(self, draft: str) -> None:
        """Between keys, so that plotting never waits for the disk."""
        encounter, step = self.session.encounter, self.session.head if draft else 0
        if encounter.path and not encounter.read_only and self._shared != (encounter.path, step, draft):
            self._shared = encounter.path, step, draft
            drafts.leave(*self._shared)

    def may_close(self, then: Callable[[], None]) -> bool:
        return saving.may_close(self, then)

    def draw(self, width: int, height: int) -> list[Line]:
        return frame.draw(self, width, height)

    def press(self: Self, key: str) -> None:
        action = self.registry.action_for(key, self)
        name = action.id if action else ""
        if name != "enter":
            self._warned = False
        if action and self.typed and name not in _KEEP_THE_TOTAL:
            if action.group in (ORDERS, GM):
                raise Refusal(f"{key} is not part of a total. Enter takes {self.typed}, and Esc drops it.")
            dropped, self.typed = self.typed, ""
            if name == "undo":
                self.say(f"Undone: typing {dropped}")
                return
        if not action and len(key) == 1:
            self.say(f"{key} does nothing here. {key_for('help', '?')} lists the keys.", "dim")
        super().press(key)

    def paste(self, text: str) -> None:
        from starcombat_tui.ui.fight.importing import destination
        from starcombat_tui.ui.sheets.importing import ONLY_D6, is_stat_block, preview

        if not is_stat_block(text):
            self.command_line(" ".join(text.split()))
        elif not self.imports_ships:
            raise Refusal(ONLY_D6)
        else:
            preview(self.pages, text, destination(self))

    def import_ship(self) -> None:
        from starcombat_tui.ui.fight.importing import destination
        from starcombat_tui.ui.sheets.importing import PastePage

        self.pages.push(PastePage(self.pages, destination(self)))

    def command_line(self, text: str = "") -> None:
        self.pages.push(CommandLine(self, text))
