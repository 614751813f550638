"""What every page that sets up a fight does with it: start it, save it as a scenario, or leave it."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from starcombat_tui.session import Session
from starcombat_tui.storage.folders import scenarios_folder, typed_path, unused
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.words import slug


class Plan(Protocol):
    @property
    def name(self) -> str: ...

    def start(self) -> Session: ...

    def save(self, path: Path) -> None: ...


P = TypeVar("P", bound=Plan, covariant=True)


class SetUpPage(Page, Generic[P]):
    def __init__(self, pages: Pages, play: Callable[[Session], None], line_up: P) -> None:
        super().__init__(pages)
        self.play, self.line_up = play, line_up
        self.may_leave = False
        """It has just been saved, or Esc has just warned that it has not."""

    def press(self, key: str) -> None:
        self.may_leave &= key == "escape"
        super().press(key)

    def start(self) -> None:
        self.play(self.line_up.start())

    def save(self) -> None:
        def write(typed: str) -> str:
            self.line_up.save(path := typed_path(typed))
            self.may_leave = True
            return f"Saved as {path}."

        usual = str(unused(scenarios_folder(), slug(self.line_up.name, "fight"), ".yaml"))
        about = "Scenarios in this folder are offered on the home screen."
        self.pages.push(Ask(self.pages, "Save as a scenario", about, write, usual))

    def leave(self, *, empty: bool) -> None:
        if empty or self.may_leave:
            self.back()
        else:
            self.may_leave = True
            self.say("Esc again leaves, and this set-up is not kept.", "warn")
