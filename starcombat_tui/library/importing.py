"""Text that is to become ships: a stat block, or one of our own ship files."""

import re
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from starcombat_tui.library.document import errors_of
from starcombat_tui.library.text import LARGEST_FILE
from starcombat_tui.library.yaml import reader
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.statblocks import Reading, read_ships
from starcombat_tui.statblocks.names import told_apart
from starcombat_tui.statblocks.trees import is_json, read_tree

_OWN_KEY = re.compile(r"""(?:^|[{,]) *["']?hull["']? *:""", re.MULTILINE)
_AS_DATA = re.compile(
    r"""^[ -]*["']?(?:hull\w*["']? *:|(?i:hull\w*)["']? *: *["'])|^ *- +(?i:name|craft) *:.*\n +\w+.*:"""
    r"|^[ -]*type: (?:starship|vehicle|character|npc)$",
    re.MULTILINE,
)
_SHORT = 100_000


def readings_of(text: str, fallback_name: str = "", limit: int = LARGEST_FILE) -> list[Reading]:
    """Only keys spelled exactly as we write them mark a ship file. A short stat block can be YAML by chance."""
    is_data = bool(_AS_DATA.search(text)) and not is_json(text)
    tree = _tree(text) if is_data or (_OWN_KEY.search(text) and len(text) < _SHORT * 5) else None
    if isinstance(tree, dict) and "name" in tree and set(tree) <= set(ShipSheet.model_fields):
        own = _as_ship_file(tree, text)
        if own.sheet or _has_our_marks(tree):
            return [own]
    readings = told_apart(_in_documents(text, tree, fallback_name, limit)) if is_data else []
    is_read = any(each.sheet or each.person for each in readings)
    readings = readings if is_read else read_ships(text, fallback_name, limit)
    # What is no stat block either is more likely a ship file with a slip in it.
    if len(text) < _SHORT and not is_json(text) and all(each.error for each in readings):
        tree = _tree(text)
        return [_as_ship_file(tree, text)] if isinstance(tree, dict) and "name" in tree else readings
    return readings


def _in_documents(text: str, tree: Any, fallback_name: str, limit: int) -> list[Reading]:
    """YAML may hold several, and a Markdown note has one above its text."""
    parts = re.split(r"(?m)^--- *\r?$", text) if tree is None else []
    if len(parts) < 2:
        return read_tree(tree, fallback_name)
    readings: list[Reading] = []
    for part in filter(str.strip, parts):
        found = read_tree(_tree(part), fallback_name) if _AS_DATA.search(part) else []
        readings += found or [each for each in read_ships(part, fallback_name, limit) if each.name]
    return readings


def _has_our_marks(tree: dict[str, Any]) -> bool:
    """Another tool's file may have the same keys, and never has these."""
    entries = [each for key in ("crew", "weapons") if isinstance(tree.get(key), list) for each in tree[key]]
    return "format" in tree or any(
        isinstance(each, dict) and each.keys() & {"stations", "kind", "arcs"} for each in entries
    )


def _tree(text: str) -> Any:
    with suppress(Refusal):
        return reader.parse(text, "")


def _as_ship_file(tree: dict[str, Any], text: str) -> Reading:
    try:
        sheet = ShipSheet.model_validate(tree)
        return Reading(sheet, derived=("This is a ship file, and is taken as it is.",), name=sheet.name, source=text)
    except ValidationError as invalid:
        fault = errors_of(invalid)[0]
        return Reading(None, error=f"{'.'.join(map(str, fault.place))}: {fault}")
