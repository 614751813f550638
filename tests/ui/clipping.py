"""Finding words that run off the screen, or off their pane.

A page that fits text to a cell means to cut it. The canvas, a list's row and a pane cut whatever they are given, so
what they cut is lost by accident, unless it is named here.
"""

import sys
from unittest.mock import patch

from rich.cells import cell_len

from starcombat_tui.ui.fight.command_line import CommandLine
from starcombat_tui.ui.fight.log_page import LogPage
from starcombat_tui.ui.kit import lines
from starcombat_tui.ui.kit.lines import MAIN_WIDTH, fit, plain, text
from starcombat_tui.words import printable
from tests.random_play import LONG_NAME

_EDGES = ("pointed", "side_by_side")


def drawn(pages, width, height):
    """The rows as the canvas shows them, and the whole text of each line that has lost words by accident."""
    at_an_edge = []

    def watched_fit(line, room, **options):
        if sys._getframe(1).f_code.co_qualname.startswith(_EDGES):
            at_an_edge.append((line, room))
        return fit(line, room, **options)

    with patch.object(lines, "fit", watched_fit):
        whole = pages.draw(width, height)
    rows = [plain(fit(line, width)) for line in whole]
    # The screens are laid out for no less, and a narrower terminal gets the start of each line.
    if width < MAIN_WIDTH:
        return rows, []
    at_an_edge += [(line, width) for line, row in zip(whole, rows, strict=True) if row.endswith("…")]
    return rows, [
        plain(line)
        for line, room in at_an_edge
        if _loses_words(line, room)
        and any(plain(fit(line, room)) in row for row in rows)
        and not _is_meant(line, pages.stack[-1])
    ]


def _loses_words(line, room):
    words = printable(plain(line))
    # The ellipsis takes the last cell, even when only spaces are past it.
    return cell_len(words) > room and cell_len(words.rstrip()) >= room


def _is_meant(line, page):
    words, roles = plain(line), [role for _, role in line]
    return (
        # No layout has room for every name.
        LONG_NAME in words
        # The entry under the cursor is given whole beneath the list.
        or isinstance(page, LogPage)
        # A search that has been left is only echoed.
        or (hasattr(page, "editor") and line == text(f"   {page.editor.text}", "dim"))
        # One line sums up a unit, the least needed last. Its card has the whole.
        or (not set("□■").isdisjoint(words) and (" · ", "dim") in line)
        # These scroll sideways: a question's answers, a ship's crew, text being typed, and the words that Tab offers.
        or (line[0] == ("     ", "") and (" · ", "dim") in line)
        or " actions: " in words
        or words.startswith(" › ")
        or roles[-3:] == ["title", "now", "title"]
        or (isinstance(page, CommandLine) and set(roles) <= {"", "dim", "now"} and ("  ", "dim") in line)
    )
