"""The library as the rules see it: something that finds a sheet by its id."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from starcombat_tui.engine.codec import Sheet, Shelf


def look_up(key: str, form: type[Sheet], beside: Path | None = None) -> Any:
    """`beside` is the folder of the scenario that names it."""
    return _finder(form.shelf)(key, form, beside)


def _finder(shelf: Shelf) -> Callable[[str, Any, Path | None], Sheet]:
    # Reopening a fight reads no YAML, and is quicker without these.
    match shelf:
        case "ships":
            from starcombat_tui.library import ships

            return ships.look_up
        case "maps":
            from starcombat_tui.library import maps

            return maps.look_up
        case "charts":
            from starcombat_tui.library import charts

            return charts.look_up
        case "dice_lists":
            from starcombat_tui.library import dice_lists

            return dice_lists.look_up
        case "stunts":
            from starcombat_tui.library import stunts

            return stunts.look_up
