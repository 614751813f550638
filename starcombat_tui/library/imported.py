"""Saving imported ships, so that importing the same book again makes no duplicates."""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from starcombat_tui.library.locations import is_bundled
from starcombat_tui.library.search import listings, start_of
from starcombat_tui.library.ship_files import save_ship
from starcombat_tui.library.ships import read_ship
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.statblocks.names import figures_of
from starcombat_tui.words import folded

_COMMENT = "Imported as {}. While this line is here, the same stat block is not imported twice."
_FINGERPRINT = re.compile("^# Imported as ([0-9a-f]{16})", re.MULTILINE)


def _fingerprint(sheet: ShipSheet) -> str:
    return sha256(f"{folded(sheet.name)}\n{figures_of(sheet)}".encode()).hexdigest()[:16]


def _main_figures(sheet: ShipSheet) -> object:
    """What a ship that was imported with no fingerprint was sure to be given."""
    weapons = [(each.name, each.count, each.fire_control, each.damage) for each in sheet.weapons]
    crew = [(each.name, each.piloting) for each in sheet.crew]
    return sheet.scale, sheet.space, sheet.maneuverability, sheet.hull, sheet.shields, weapons, crew


class ImportedShips:
    """The user's own ships, as they were when this was made, and those that it has saved since."""

    def __init__(self) -> None:
        everything = listings()
        self._ids = {folded(each.id) for each in everything}
        self._by_fingerprint: dict[str, Path] = {}
        self._unmarked: dict[str, list[Path]] = {}
        for each in everything:
            if is_bundled(each.path):
                continue
            if mark := _FINGERPRINT.search(start_of(each.path)):
                self._by_fingerprint[mark[1]] = each.path
            else:
                self._unmarked.setdefault(folded(each.name), []).append(each.path)

    def find(self, sheet: ShipSheet) -> Path | None:
        """The file that it was saved in before, even if that has been edited or renamed."""
        if path := self._by_fingerprint.get(_fingerprint(sheet)):
            return path
        for path in self._unmarked.get(folded(sheet.name), ()):
            with suppress(Refusal):
                if isinstance(own := read_ship(path), ShipSheet) and _main_figures(own) == _main_figures(sheet):
                    return path
        return None

    def save(self, sheet: ShipSheet, as_read: ShipSheet | None = None) -> Path:
        """`as_read` is the sheet before the user edited it."""
        fingerprint = _fingerprint(as_read or sheet)
        self._by_fingerprint[fingerprint] = path = save_ship(sheet, _COMMENT.format(fingerprint), self._ids)
        return path
