"""The ready-made stunts: the GM's own, and the bundled ones."""

from pathlib import Path

from starcombat_tui.library.document import Document
from starcombat_tui.library.locations import bundled, find, yaml_files
from starcombat_tui.rules.d6.stunt_sheet import StuntSheet
from starcombat_tui.storage.folders import stunts_folder


def stunt_files() -> dict[str, Path]:
    """By id. One of the GM's takes the place of a bundled one."""
    return yaml_files(bundled("stunts")) | yaml_files(stunts_folder())


def read_stunt(path: Path) -> StuntSheet:
    return Document(path, "stunt").read(StuntSheet)


def look_up(key: str, form: type[StuntSheet], beside: Path | None = None) -> StuntSheet:
    return read_stunt(find(key, stunt_files(), "a ready-made stunt"))
