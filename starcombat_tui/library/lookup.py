"""The library as the rules see it: something that finds a sheet by its id."""

from importlib import import_module
from pathlib import Path
from typing import Any

from starcombat_tui.engine.codec import Sheet


def look_up(key: str, form: type[Sheet], beside: Path | None = None) -> Any:
    """`beside` is the folder of the scenario that names it."""
    return import_module(f"starcombat_tui.library.{form.shelf}").look_up(key, form, beside)
