"""Asking for a file by its path."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from starcombat_tui.storage.folders import typed_path
from starcombat_tui.storage.paths import undragged
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.clicks import Top, clickable
from starcombat_tui.ui.kit.editor import TypingPage
from starcombat_tui.ui.kit.lines import Line, text, wrap
from starcombat_tui.ui.kit.pages import Page, Pages


class FilePrompt(TypingPage):
    registry = Registry(
        [
            Action("open", ("enter",), "Open the file", lambda page: page.open(), "open"),
            Action("complete", ("tab",), "Complete the path", lambda page: page.complete(), "complete"),
            Action("close", ("escape",), "Close", Page.back, "close", pinned=True),
        ]
    )

    def __init__(self, pages: Pages, about: str, suffixes: tuple[str, ...], take: Callable[[Path], None]) -> None:
        super().__init__(pages)
        self.about, self.suffixes, self.take = about, suffixes, take

    def open(self) -> None:
        if self.editor.text.strip():
            self.take(typed_path(self.editor.text))

    def matches(self) -> list[str]:
        folder, start = os.path.split(undragged(self.editor.text))
        try:
            with os.scandir(os.path.expanduser(folder) or ".") as entries:  # noqa: PTH111
                found = {each.name: each.is_dir() for each in entries if each.name.startswith(start)}
        except OSError:
            return []
        return sorted(
            name + os.sep * is_folder
            for name, is_folder in found.items()
            if (is_folder or name.lower().endswith(self.suffixes)) and (start or not name.startswith("."))
        )

    def complete(self) -> None:
        path = undragged(self.editor.text)
        common = os.path.commonprefix(self.matches())  # noqa: RUF071 - letter by letter is what completion wants
        self.editor.set(path + common[len(os.path.split(path)[1]) :])

    def _fill_in(self, name: str, page: Top) -> None:
        path = undragged(self.editor.text)
        self.editor.set(path.removesuffix(os.path.split(path)[1]) + name)

    def draw(self, width: int, height: int) -> list[Line]:
        body: list[Line] = [
            [],
            *wrap(self.about, width),
            [],
        ]
        body += [self.field(width), []]
        body += [clickable(text(f"   {name}", "dim"), partial(self._fill_in, name)) for name in self.matches()[:height]]
        return self.framed(text("Open a file", "title"), body, width, height)
