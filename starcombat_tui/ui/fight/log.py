"""The log on screen: its last lines, and the whole of it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from starcombat_tui.engine.log import Entry
from starcombat_tui.ui.fight.rows import explained
from starcombat_tui.ui.lines import Line, wrap
from starcombat_tui.ui.reader import Reader
from starcombat_tui.ui.theme import TONES

if TYPE_CHECKING:
    from starcombat_tui.ui.fight.page import FightPage


def entry_lines(entry: Entry, width: int) -> list[Line]:
    return wrap(entry.line, width, TONES.get(entry.tone, "dim"), hang=2)


def tail(entries: list[Entry], width: int, height: int) -> list[Line]:
    lines: list[Line] = []
    for entry in reversed(entries):
        more = entry_lines(entry, width)
        if len(lines) + len(more) > height:
            return lines or more[: max(0, height)]
        lines[:0] = more
    return lines


def news(entries: Iterable[Entry]) -> list[Entry]:
    """What happened, without the rolls that brought it about."""
    return [entry for entry in entries if entry.tone not in ("roll", "minor")]


def show_log(page: "FightPage") -> None:
    entries = page.session.log()

    def lines(width: int) -> list[Line]:
        found: list[Line] = []
        for entry in entries:
            found += [[]] * (entry.tone == "heading") + entry_lines(entry, width)
            if entry.roll:
                found += wrap(explained(entry.roll), width, "dim", indent=3, hang=2)
        return found

    page.pages.push(Reader(page.pages, "Log", lines, at_end=True))
