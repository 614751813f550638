"""Reading ships and units from the library."""

from pathlib import Path
from typing import Any

from starcombat_tui.engine.library_sheet import LibrarySheet
from starcombat_tui.library.document import Document
from starcombat_tui.library.locations import find, ship_files
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import quoted


def read_ship(path: Path) -> LibrarySheet:
    document = Document(path, "ship")
    return document.read(document.sheet_form())


def library_ship(key: str) -> LibrarySheet:
    return read_ship(find(key, ship_files(), "a ship in the library"))


def look_up(key: str, form: type[LibrarySheet], beside: Path | None) -> Any:
    sheet = library_ship(key)
    if not isinstance(sheet, form):
        raise Refusal(f"{quoted(key)} is for {sheet.game}, and this fight is under {form.game}.")
    return sheet
