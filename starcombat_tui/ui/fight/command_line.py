"""The `:` line, with completion."""

from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from starcombat_tui.engine.commands import join, slot_of, split
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import game
from starcombat_tui.ui.fight import frame
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.clicks import Top, clickable
from starcombat_tui.ui.kit.editor import TypingPage
from starcombat_tui.ui.kit.lines import Line, joined, text, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.words import folded

if TYPE_CHECKING:
    from starcombat_tui.library.search import Listing


class CommandLine(TypingPage):
    registry = Registry(
        [
            Action("run", ("enter",), "Run the command", lambda page: page.run(), "run"),
            Action("complete", ("tab",), "Complete the word", lambda page: page.complete(), "complete"),
            Action("earlier", ("up",), "An earlier command", lambda page: page.recall(-1), "earlier"),
            Action("later", ("down",), "A later command", lambda page: page.recall(1)),
            Action("cancel", ("escape",), "Cancel", Page.back, "cancel", pinned=True),
        ]
    )

    def __init__(self, fight: FightControls, start: str) -> None:
        super().__init__(fight.pages, start)
        self.fight = fight
        self._recalled = len(fight.history)
        self._cycling: tuple[list[str], list[str], int] | None = None

    @cached_property
    def _library(self) -> "list[Listing]":
        from starcombat_tui.library.search import listings

        return sorted(each for each in listings() if each.sheets == game(self.fight.session.rules.name).sheets)

    def edited(self) -> None:
        self._cycling = None

    def paste(self, text: str) -> None:
        from starcombat_tui.ui.sheets.importing import is_stat_block

        if is_stat_block(text) and self.fight.imports_ships and not self.editor.text.startswith("note"):
            self.back()
            self.fight.paste(text)
        else:
            super().paste(text)

    def run(self) -> None:
        """A refused line stays open, to be corrected. A # is text here, as in Red #5."""
        if words := split(self.editor.text.strip().removeprefix(":"), comments=False):
            self.fight.run(*words)
            self.fight.history.append(self.editor.text)
        self.back()

    def recall(self, by: int) -> None:
        lines = [*self.fight.history, ""]
        self._recalled = max(0, min(len(lines) - 1, self._recalled + by))
        self.editor.set(lines[self._recalled])
        self.edited()

    def _words(self) -> list[str]:
        """What is typed, with the word in progress last, even if that is empty or its quote is still open."""
        for ending in ("\0", '\0"'):
            with suppress(Refusal):
                words = split(self.editor.text.lstrip(": ") + ending, comments=False)
                return [*words[:-1], words[-1].rstrip("\0")] if words else [""]
        return [""]

    def _candidates(self, words: list[str]) -> list[str]:
        commands, session = self.fight.registry.commands, self.fight.session
        known: list[str] = []
        if len(words) == 1:
            known = sorted(commands)
        elif action := commands.get(words[0].lower()):
            words = [*session.rules.phrased(session.play, words[:-1], unfinished=True), words[-1]]
            for slot in slot_of(action.usage or "", len(words) - 2).split("|"):
                with suppress(Refusal):
                    if slot == "MODEL":
                        known += [each.id for each in self._library]
                    else:
                        known += (
                            [slot] if slot.islower() else session.rules.suggestions(session.play, slot, words[1:-1])
                        )
        typed = folded(words[-1])
        return [word for word in known if folded(word).startswith(typed)] or [w for w in known if typed in folded(w)]

    def complete(self) -> None:
        words = self._words()
        earlier, candidates, place = self._cycling or (words[:-1], self._candidates(words), -1)
        if candidates:
            place = (place + 1) % len(candidates)
            self.editor.set(join([*earlier, candidates[place]]) + (" " if len(candidates) == 1 else ""))
            self._cycling = (earlier, candidates, place) if len(candidates) > 1 else None

    def _fill_in(self, word: str, page: Top) -> None:
        self.editor.set(join([*(self._cycling[0] if self._cycling else self._words()[:-1]), word]) + " ")
        self.edited()

    def draw(self, width: int, height: int) -> list[Line]:
        words = self._words()
        _, candidates, place = self._cycling or ([], self._candidates(words), -1)
        start = max(0, place - 2)
        shown = [
            clickable(text(join([word]), "now" if n == place else "dim"), partial(self._fill_in, word))
            for n, word in enumerate(candidates[start:][:30], start)
        ]
        status: list[Line] = []
        if action := self.fight.registry.commands.get(words[0].lower()):
            status = [text(f" {action.spelled}", "accent"), *wrap(action.summary, width)[:2]]
        if self.message[0]:
            status = wrap(self.message[0], width, self.message[1]) + (status if self.message[1] == "accent" else [])
        elif shown:
            status.append([(" ", ""), *joined(shown, "  ")])
        return frame.draw(
            self.fight, width, height, status, [[(" :", "key"), *self.editor.line(width - 3)], self.footer(width)]
        )
