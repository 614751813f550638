"""Finding and reading maps of zones."""

from pathlib import Path

from starcombat_tui.library.document import Document
from starcombat_tui.library.locations import SUFFIXES, bundled, find, yaml_files
from starcombat_tui.rules.platoon.zones import ZoneMap
from starcombat_tui.storage.folders import maps_folder
from starcombat_tui.words import folded


def map_files() -> dict[str, Path]:
    """By id. One of the user's takes the place of a bundled one."""
    files = {
        folded(key): (key, path) for each in (bundled("maps"), maps_folder()) for key, path in yaml_files(each).items()
    }
    return dict(sorted(files.values()))


def is_file_name(key: str) -> bool:
    return key.lower().endswith(SUFFIXES)


def look_up(key: str, form: type[ZoneMap], beside: Path | None) -> ZoneMap:
    """A key that ends as a YAML file does is a path, from the scenario's folder."""
    path = (beside or Path()) / key if is_file_name(key) else find(key, map_files(), "a map in the library")
    return Document(path, "map").read(form)
