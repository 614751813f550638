"""The card of a ship in the library."""

from functools import lru_cache
from pathlib import Path

from starcombat_tui.library.ships import read_ship
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6 import card
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.ui.lines import Line, fit, text, wrap


def sheet_card(sheet: ShipSheet, width: int) -> list[Line]:
    figures = [fit([(f" {label} ", "dim"), (value, "")], 23) for label, value in card.figures(sheet)]
    across = max(1, width // 23)
    lines = wrap(sheet.name, width, "key")
    lines += [
        [span for each in figures[start : start + across] for span in each] for start in range(0, len(figures), across)
    ]
    for weapon in sheet.weapons:
        lines += [text(f" {card.weapon_title(weapon)}", "title"), *wrap(card.weapon_facts(weapon), width, indent=3)]
    for member in sheet.crew:
        lines += [text(f" {member.name}", "player"), *wrap(card.crew_facts(member), width, indent=3)]
    return lines + (wrap(sheet.notes[:4000], width, "dim") if sheet.notes else [])


def file_card(path: Path, width: int) -> list[Line]:
    try:
        return sheet_card(_read(path, path.stat().st_mtime_ns), width)
    except (Refusal, OSError) as trouble:
        return wrap(str(trouble), width, "warn")


@lru_cache(maxsize=64)
def _read(path: Path, changed: int) -> ShipSheet:
    return read_ship(path)
