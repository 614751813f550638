"""The card of a ship in the library."""

from functools import lru_cache
from pathlib import Path

from starcombat_tui.engine.library_sheet import CREW, LibrarySheet
from starcombat_tui.library.ships import read_ship
from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.kit.lines import Line, fit, text, wrap


def sheet_card(sheet: LibrarySheet, width: int) -> list[Line]:
    card = sheet.card()
    figures = [fit([(f" {label} ", "dim"), (value, "")], 23) for label, value in card.figures]
    across = max(1, width // 23)
    lines = wrap(sheet.name, width, "key")
    lines += [
        [span for each in figures[start : start + across] for span in each] for start in range(0, len(figures), across)
    ]
    for title, rows in card.sections:
        for name, facts in rows:
            lines += [text(f" {name}", "player" if title == CREW else "title"), *wrap(facts, width, indent=3)]
    return lines + (wrap(sheet.notes[:4000], width, "dim") if sheet.notes else [])


def file_card(path: Path, width: int) -> list[Line]:
    try:
        return sheet_card(_read(path, path.stat().st_mtime_ns), width)
    except (Refusal, OSError) as trouble:
        return wrap(str(trouble), width, "warn")


@lru_cache(maxsize=64)
def _read(path: Path, changed: int) -> LibrarySheet:
    return read_ship(path)
