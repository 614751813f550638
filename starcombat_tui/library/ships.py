"""Reading ships from the library."""

from pathlib import Path

from starcombat_tui.library.document import Document
from starcombat_tui.library.shelves import find, ship_files
from starcombat_tui.rules.d6.sheet import ShipSheet


def read_ship(path: Path) -> ShipSheet:
    return Document(path, "ship").read(ShipSheet)


def library_ship(key: str) -> ShipSheet:
    return read_ship(find(key, ship_files(), "a ship in the library"))
