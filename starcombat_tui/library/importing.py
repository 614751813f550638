"""Text that is to become ships: a stat block, or one of our own ship files."""

import re
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from starcombat_tui.library.document import errors_of
from starcombat_tui.library.yaml import reader
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.statblocks import Reading, read_ships

_OWN_KEY = re.compile(r"""(?:^|[{,]) *["']?hull["']? *:""", re.MULTILINE)
_SHORT = 100_000


def readings_of(text: str, fallback_name: str = "") -> list[Reading]:
    """Only keys spelled exactly as we write them mark a ship file. A short stat block can be YAML by chance."""
    tree = _tree(text) if _OWN_KEY.search(text) else None
    if tree and set(tree) <= set(ShipSheet.model_fields):
        own = _as_ship_file(tree)
        if own.sheet or isinstance(tree.get("weapons") or tree.get("crew"), list):
            return [own]
    readings = read_ships(text, fallback_name)
    # What is no stat block either is more likely a ship file with a slip in it.
    if len(text) < _SHORT and not any(each.sheet for each in readings) and (tree := _tree(text)):
        return [_as_ship_file(tree)]
    return readings


def _tree(text: str) -> dict[str, Any] | None:
    with suppress(Refusal):
        tree = reader.parse(text, "")
        if isinstance(tree, dict) and "name" in tree:
            return tree
    return None


def _as_ship_file(tree: dict[str, Any]) -> Reading:
    try:
        return Reading(ShipSheet.model_validate(tree), derived=("This is a ship file, and is taken as it is.",))
    except ValidationError as invalid:
        fault = errors_of(invalid)[0]
        return Reading(None, error=f"{'.'.join(map(str, fault.place))}: {fault}")
