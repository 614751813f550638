"""Paste to import: taking the text, and the preview of what was read from it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from starcombat_tui.library.importing import readings_of
from starcombat_tui.library.ship_files import save_ship
from starcombat_tui.library.text import LARGEST_FILE, cleaned
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.statblocks import Reading
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.editor import TextPage
from starcombat_tui.ui.kit.lines import Line, block, rule, side_by_side, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.sheets.card import sheet_card
from starcombat_tui.ui.sheets.d6_form import sheet_form
from starcombat_tui.words import counted, listed

Then = Callable[[list[Path]], None]
"""What to do with the ships that were saved."""

ONLY_D6 = "Stat blocks are for the two D6 games. The library, on the home screen, takes one at any time."


def is_stat_block(pasted: str) -> bool:
    """As against a few words for a search or a command."""
    return len(pasted.strip().splitlines()) > 2 or ("hull" in pasted.lower() and ":" in pasted) or len(pasted) > 300


def preview(pages: Pages, pasted: str, then: Then, verb: str = "save") -> None:
    readings = readings_of(cleaned(pasted, "The paste"))
    if not any(reading.sheet for reading in readings):
        raise Refusal(f"Nothing was imported. {readings[0].error}")
    pages.push(Preview(pages, readings, then, verb))


class PastePage(TextPage):
    """Every key is text here, for a terminal that sends a paste as keys."""

    about_typing = "Paste a stat block, or type one. Enter starts a new line, and Backspace erases a letter."
    editing_keys = ()
    registry = Registry(
        [
            Action("read", ("ctrl+d",), "Read what is here", lambda page: page.read(), "read it"),
            Action("clear", ("ctrl+u",), "Start again", lambda page: page.typed.clear(), "clear"),
            Action("cancel", ("escape",), "Cancel", Page.back, "cancel", pinned=True),
        ]
    )

    def __init__(self, pages: Pages, then: Then, verb: str = "save") -> None:
        super().__init__(pages)
        self.then, self.verb = then, verb
        self.typed: list[str] = []

    def take_key(self, key: str) -> None:
        letter = {"enter": "\n", "ctrl+j": "\n", "tab": "\t"}.get(key, key)
        if len(letter) == 1 and len(self.typed) <= LARGEST_FILE:
            self.typed.append(letter)
        elif key == "backspace":
            del self.typed[-1:]
        else:
            super().take_key(key)

    def paste(self, text: str) -> None:
        """A block that a page break has cut in two can be pasted in two goes."""
        self.typed += ("\n" if self.typed else "") + text[: LARGEST_FILE + 1]
        self.read()

    def read(self) -> None:
        def saved(paths: list[Path]) -> None:
            self.back()
            self.then(paths)

        preview(self.pages, "".join(self.typed), saved, self.verb)

    def draw(self, width: int, height: int) -> list[Line]:
        intro = "Paste a stat block now: from a wiki, a browser, a PDF, a Markdown table or Foundry, in either edition."
        top: list[Line] = [[], *wrap(intro, width), rule(width)]
        room = height - 6 - len(top)
        shown = wrap("".join(self.typed[-room * width :]), width, "dim")[-room:]
        return self.framed(text("Import a ship", "title"), top + shown, width, height)


def _several(page: "Preview") -> bool:
    return len(page.readings) > 1


class Preview(Page):
    cursor: ListCursor[Reading]
    verb: str
    readings: list[Reading]
    # fmt: off
    registry = Registry([
        Action("save", ("enter",), "Save the ship", lambda page: page.save([page.cursor.place]),
               lambda page: page.verb),
        Action("all", ("A",), "Save them all", lambda page: page.save(range(len(page.readings))), "all", _several),
        Action("edit", ("e",), "Edit it first", lambda page: page.edit(), "edit"),
        Action("previous", ("left",), "The ship before", lambda page: page.turn(-1), "ship", _several),
        Action("next", ("right",), "The next ship", lambda page: page.turn(1), "ship", _several),
        Action("up", ("up",), "Scroll up", lambda page: page.scroll(-3), "scroll"),
        Action("down", ("down",), "Scroll down", lambda page: page.scroll(3), "scroll"),
        Action("close", ("escape", "q"), "Close", lambda page: page.finish(), "close", pinned=True),
    ])
    # fmt: on

    def __init__(self, pages: Pages, readings: list[Reading], then: Then, verb: str) -> None:
        super().__init__(pages)
        self.readings, self.then, self.verb = readings, then, verb
        self.saved: dict[int, Path] = {}
        self.cursor = ListCursor(lambda: readings)
        self.cursor.point_at(lambda reading: reading.sheet)
        self.top = 0

    def turn(self, by: int) -> None:
        self.cursor.move(by)
        self.top = 0

    def scroll(self, by: int) -> None:
        self.top = max(0, self.top + by)

    def wheel(self, by: int) -> None:
        self.scroll(3 * by)

    def _unsaved(self) -> ShipSheet:
        reading = self.cursor.picked
        if reading.sheet is None or self.cursor.place in self.saved:
            raise Refusal(reading.error or "It is saved already. Edit it in the library.")
        return reading.sheet

    def edit(self) -> None:
        def keep(sheet: ShipSheet) -> str:
            self.readings[self.cursor.place] = replace(self.readings[self.cursor.place], sheet=sheet)
            return "Changed, and not yet saved. The warnings are those of the text as it was pasted."

        self.pages.push(sheet_form(self.pages, "Edit before saving", self._unsaved(), keep))

    def save(self, places: range | list[int]) -> None:
        if len(places) == 1:
            self._unsaved()
        for place in places:
            if (sheet := self.readings[place].sheet) and place not in self.saved:
                self.saved[place] = save_ship(sheet)
        left = [place for place, each in enumerate(self.readings) if each.sheet and place not in self.saved]
        if left:
            self.say(f"Saved as {self.saved[self.cursor.place].stem}. This is the next.")
            self.cursor.place, self.top = left[0], 0
        else:
            self.finish()

    def finish(self) -> None:
        self.back()
        if paths := list(self.saved.values()):
            self.then(paths)
            failed = [each.error for each in self.readings if each.error]
            told = f"Saved in the library as {listed((path.stem for path in paths), most=5)}."
            self.pages.stack[-1].say(told + (f" Not read: {failed[0]}" if failed else ""))

    def draw(self, width: int, height: int) -> list[Line]:
        reading = self.cursor.picked
        left_width = width * 3 // 5
        room = width - left_width - 1
        card = sheet_card(reading.sheet, left_width) if reading.sheet else wrap(reading.error or "", left_width, "warn")
        remarks: list[Line] = []
        for heading, sentences, role in (
            (counted(len(reading.warnings), "warning"), reading.warnings, "warn"),
            ("Derived" if reading.derived else "", reading.derived, "dim"),
        ):
            remarks.append(text(f" {heading}", "title"))
            remarks += [line for sentence in sentences[:200] for line in wrap(f"• {sentence}", room, role, hang=2)]
        length = max(len(card), len(remarks))
        self.top = min(self.top, max(0, length - height + 2))
        body = side_by_side(block(card[self.top :], height - 2), left_width, remarks[self.top :])
        facts = [
            f"ship {self.cursor.place + 1} of {len(self.readings)}" if _several(self) else "",
            "saved" if self.cursor.place in self.saved else "",
            "more below" if length - self.top > height - 2 else "",
        ]
        return self.framed(
            text("What was read", "title"), body, width, height, text(" · ".join(filter(None, facts)), "accent")
        )
