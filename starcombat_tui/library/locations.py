"""Where ships and examples are found. Nothing here reads a ship, so the home screen stays quick."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

from starcombat_tui.library.config import read_config
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import bundled_folder, scenarios_folder, ships_folder, user_path
from starcombat_tui.words import folded, hint, quoted

SUFFIXES = (".yaml", ".yml")


class Example(NamedTuple):
    id: str
    name: str
    blurb: str
    path: Path


class SceneInPlace(NamedTuple):
    """A scenario that is written inside an adventure's file."""

    adventure: Path
    number: int
    """From 0."""

    @property
    def parent(self) -> Path:
        return self.adventure.parent


ScenarioSource = Path | SceneInPlace


@cache
def bundled(folder: str) -> Path:
    return bundled_folder() / folder


def yaml_files(folder: Path) -> dict[str, Path]:
    """A folder that is not there, as on a drive that is unplugged, is an empty one."""
    try:
        names = sorted(os.listdir(folder), reverse=True)  # noqa: PTH208 - several times as quick on a large library
    except OSError:
        return {}
    found = {name.rpartition(".")[0]: folder / name for name in names if name.lower().endswith(SUFFIXES)}
    return {key: path for key, path in reversed(found.items()) if key[:1] not in ("", ".")}


def ship_files() -> dict[str, Path]:
    """By id. The user's folder goes before the config's, in their order, and all of them before the bundled ships."""
    config = read_config()
    found: dict[str, tuple[str, Path]] = {}
    for folder in (bundled("units"), bundled("ships"), *reversed(config.ship_folders), ships_folder()):
        found |= {folded(key): (key, path) for key, path in yaml_files(folder).items()}
    return dict(sorted(found.values()))


def is_bundled(path: Path) -> bool:
    return path.parent in map(bundled, ("ships", "units", "scenarios", "adventures"))


def examples() -> list[Example]:
    from starcombat_tui.library.yaml.reader import parse

    found = []
    for key, path in yaml_files(bundled("scenarios")).items():
        tree = parse(path.read_text(encoding="utf-8"), str(path))
        found.append(Example(key, tree["name"], tree["notes"].splitlines()[0], path))
    return found


def own_scenarios() -> dict[str, Path]:
    return yaml_files(scenarios_folder())


def is_bare_name(word: str) -> bool:
    return not Path(word).suffix and os.sep not in word and "/" not in word


def find(word: str, files: dict[str, Path], noun: str) -> Path:
    for key, path in files.items():
        if folded(key) == folded(word):
            return path
    containing = [key for key in files if folded(word) in folded(key)]
    raise Refusal(f"{quoted(word)} is not {noun}. {hint(word, containing or files)}")


def scenario_file(word: str) -> Path:
    """A bare name is always an example, so that a stray file cannot stand in for one."""
    if not is_bare_name(word):
        return user_path(word)
    try:
        return find(word, yaml_files(bundled("scenarios")) | yaml_files(bundled("adventures")), "a bundled example")
    except Refusal as refusal:
        raise Refusal(
            f"{refusal} For the file of that name, write ./{word}" if Path(word).is_file() else str(refusal)
        ) from None
