"""The user's folders. STARCOMBAT_HOME replaces them all."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_config_path, user_data_path, user_log_path

from starcombat_tui.storage.paths import DEVICE, require_nameable, undragged

APP = "starcombat"
SUFFIX = ".starcombat"


def _home() -> Path | None:
    home = os.environ.get("STARCOMBAT_HOME")
    return user_path(home) if home else None


def data_folder() -> Path:
    return _home() or user_data_path(APP, appauthor=False)


def encounters_folder() -> Path:
    return data_folder() / "encounters"


def ships_folder() -> Path:
    return data_folder() / "ships"


def bin_folder() -> Path:
    return data_folder() / "bin"


def scenarios_folder() -> Path:
    return data_folder() / "scenarios"


def reports_folder() -> Path:
    return data_folder() / "reports"


def lists_folder() -> Path:
    return data_folder() / "dice-lists"


def charts_folder() -> Path:
    return data_folder() / "charts"


def maps_folder() -> Path:
    return data_folder() / "maps"


def party_file() -> Path:
    return data_folder() / "party.yaml"


def config_file() -> Path:
    folder = _home() or user_config_path(APP, appauthor=False)
    short = folder / "config.yml"
    return short if short.exists() and not (folder / "config.yaml").exists() else folder / "config.yaml"


def user_path(written: str) -> Path:
    return Path(os.path.expanduser(written))  # noqa: PTH111 - Path's own raises on an unknown ~name


def typed_path(typed: str) -> Path:
    """For every prompt that takes a path."""
    path = user_path(undragged(typed))
    require_nameable(path)
    return path


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """A name that is free, and that every system can hold: the folder may be synced to another."""
    if device := DEVICE.match(stem):
        stem = f"{device[0]}-1{stem[device.end() :]}"
    stem = stem if suffix else stem.rstrip(". ")
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def fault_log() -> Path:
    return (_home() or user_log_path(APP, appauthor=False)) / "faults.log"
