"""Text that is to become ships: a stat block, or one of our own ship files."""

import re
from contextlib import suppress

from pydantic import ValidationError

from starcombat_tui.library import yaml_tree
from starcombat_tui.library.document import faults_of
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.statblocks import Reading, read_ships

_OWN_KEY = re.compile(r"""(?:^|[{,]) *["']?hull["']? *:""", re.MULTILINE)


def readings_of(text: str, fallback_name: str = "") -> list[Reading]:
    """Only keys spelled exactly as we write them mark a ship file. A short stat block can be YAML by chance."""
    with suppress(Refusal):
        tree = yaml_tree.parse(text, "") if _OWN_KEY.search(text) else None
        if isinstance(tree, dict) and "name" in tree and set(tree) <= set(ShipSheet.model_fields):
            try:
                return [
                    Reading(ShipSheet.model_validate(tree), derived=("This is a ship file, and is taken as it is.",))
                ]
            except ValidationError as invalid:
                if isinstance(tree.get("weapons") or tree.get("crew"), list):
                    fault = faults_of(invalid)[0]
                    return [Reading(None, error=f"{'.'.join(map(str, fault.place))}: {fault}")]
    return read_ships(text, fallback_name)
