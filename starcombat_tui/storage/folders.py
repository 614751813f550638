"""The user's folders. STARCOMBAT_HOME replaces them all."""

import os
from itertools import count
from pathlib import Path

from platformdirs import user_config_path, user_data_path, user_log_path

from starcombat_tui.storage.paths import DEVICE, require_nameable, true_path, undragged

APP = "starcombat"
SUFFIX = ".starcombat"
_BUNDLED = "bundled:"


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


def stunts_folder() -> Path:
    return data_folder() / "stunts"


def adventures_folder() -> Path:
    return data_folder() / "adventures"


def campaigns_folder() -> Path:
    return data_folder() / "campaigns"


def party_file() -> Path:
    """Where the first release kept the party."""
    return data_folder() / "party.yaml"


def config_file() -> Path:
    folder = _home() or user_config_path(APP, appauthor=False)
    short = folder / "config.yml"
    return short if short.exists() and not (folder / "config.yaml").exists() else folder / "config.yaml"


def bundled_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    # A wheel carries the data inside the package; a checkout has it beside.
    return (package if (package / "data").is_dir() else package.parent) / "data"


def portable(path: Path) -> str:
    """How one of our files names another, so that the data folder can be moved to another machine."""
    real = true_path(path)
    for prefix, folder in ((_BUNDLED, bundled_folder()), ("", data_folder())):
        if real.is_relative_to(root := true_path(folder)):
            return prefix + real.relative_to(root).as_posix()
    return str(real)


def located(written: str) -> Path:
    return (
        bundled_folder() / written.removeprefix(_BUNDLED) if written.startswith(_BUNDLED) else data_folder() / written
    )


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
