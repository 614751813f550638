"""The user's folders. STARCOMBAT_HOME replaces them all."""

import os
from pathlib import Path

from platformdirs import user_data_path, user_log_path

APP = "starcombat"


def _home() -> Path | None:
    home = os.environ.get("STARCOMBAT_HOME")
    return Path(home).expanduser() if home else None


def data_folder() -> Path:
    return _home() or user_data_path(APP, appauthor=False)


def encounters_folder() -> Path:
    return data_folder() / "encounters"


def ships_folder() -> Path:
    return data_folder() / "ships"


def fault_log() -> Path:
    return (_home() or user_log_path(APP, appauthor=False)) / "faults.log"
