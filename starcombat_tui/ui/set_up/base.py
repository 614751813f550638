"""What every page that sets up a fight does with it: start it, save it as a scenario or a scene, or leave it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from starcombat_tui.library.locations import is_bundled
from starcombat_tui.library.scenario_files import save_over
from starcombat_tui.library.writing import require_new, write_new
from starcombat_tui.library.yaml.writer import dumped
from starcombat_tui.session import Session
from starcombat_tui.storage.folders import scenarios_folder, typed_path, unused
from starcombat_tui.storage.paths import true_path
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.set_up.draft import Draft
from starcombat_tui.words import slug


class Plan(Protocol):
    options: dict[str, Any]

    @property
    def name(self) -> str: ...

    def start(self) -> Session: ...

    def to_save(self) -> dict[str, Any]: ...


P = TypeVar("P", bound=Plan, covariant=True)


class SetUpPage(Page, Generic[P]):
    def __init__(self, pages: Pages, play: Callable[[Session], None], line_up: P, draft: Draft) -> None:
        super().__init__(pages)
        self.play, self.line_up, self.draft = play, line_up, draft
        self.may_leave = False
        """It has just been saved, or Esc has just warned that it has not."""
        own = draft.scenario
        self._file = own if isinstance(own, Path) and not is_bundled(own) and not draft.keep else None
        """The scenario's own, which may be saved over."""
        if draft.name:
            line_up.options["name"] = draft.name

    @property
    def start_word(self) -> str:
        return "keep the scene" if self.draft.keep else "start"

    def press(self, key: str) -> None:
        self.may_leave &= key == "escape"
        super().press(key)

    def start(self) -> None:
        if self.draft.keep:
            message = self.draft.keep(self.line_up.to_save())
            self.back()
            self.pages.stack[-1].say(message)
        else:
            self.play(self.line_up.start())

    def save(self) -> None:
        def write(typed: str) -> str:
            path, remark = typed_path(typed), ""
            if self._file and true_path(path) == true_path(self._file):
                remark = save_over(path, self.line_up.to_save())
            else:
                # Ships join the party as they are saved, which a refusal must come before.
                require_new(path)
                write_new(path, dumped(self.line_up.to_save()))
            self._file, self.may_leave = path, True
            return f"Saved as {path}. {remark}".strip()

        usual = self._file or unused(scenarios_folder(), slug(self.line_up.name, "fight"), ".yaml")
        about = "Scenarios in this folder are offered on the home screen."
        about = "This saves over its file. Give another name to keep both." if self._file else about
        self.pages.push(Ask(self.pages, "Save as a scenario", about, write, str(usual)))

    def leave(self, *, empty: bool) -> None:
        if empty or self.may_leave:
            self.back()
        else:
            self.may_leave = True
            self.say("Esc again leaves, and this set-up is not kept.", "warn")
