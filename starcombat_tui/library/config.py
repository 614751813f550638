"""The user's config file. It is read without pydantic, which the home screen does not load."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from starcombat_tui.library.text import read_text
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import config_file
from starcombat_tui.words import folded, hint, quoted

THEMES = ("auto", "dark", "light", "mono")
_KEYS = ("format", "theme", "mouse", "keys", "ship folders")

_FLAGS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)


@dataclass
class Config:
    path: Path
    tree: Any = None
    theme: str = "auto"
    mouse: bool = True
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By the action's name, as it was written."""
    ship_folders: tuple[Path, ...] = ()

    def refusal(self, message: str, *place: str) -> Refusal:
        from starcombat_tui.library.yaml import reader

        name = f"{'.'.join(place)}: " if place else ""
        return Refusal(f"{self.path}:{reader.line_of(self.tree, place, lambda name: [])}: {name}{message}")


def read_config() -> Config:
    path = config_file()
    if not path.exists():
        return Config(path)
    # Most people have no config, and reopen a fight sooner without YAML.
    from starcombat_tui.library.yaml import reader

    config = Config(path, reader.parse(read_text(path), str(path)))
    if not isinstance(config.tree or {}, dict):
        raise config.refusal("A config file is keys with values, like theme: light.")
    seen = set()
    for key, value in (config.tree or {}).items():
        name = next((each for each in _KEYS if folded(key).replace(" ", "") == each.replace(" ", "")), None)
        if name is None:
            raise config.refusal(
                f"This is not a known key. {hint(key, (each.replace(' ', '_') for each in _KEYS))}", key
            )
        if name in seen:
            raise config.refusal("This is given twice. Keep one.", key)
        seen.add(name)
        if value is not None:
            _take(config, name, key, value)
    return config


def _take(config: Config, name: str, key: str, value: Any) -> None:
    if name == "format" and value not in ("1", "1.0"):
        raise config.refusal(f"This Starcombat reads format 1, not {quoted(value)}.", key)
    if name == "theme":
        config.theme = folded(str(value)).removesuffix(".")
        if config.theme not in THEMES:
            raise config.refusal(f"{quoted(value)} is not a theme. {hint(config.theme, THEMES)}", key)
    if name == "mouse":
        if (word := folded(str(value))) not in _FLAGS:
            raise config.refusal(f"This should be true or false, not {quoted(value)}.", key)
        config.mouse = _FLAGS[word]
    if name == "keys":
        if not isinstance(value, dict):
            raise config.refusal("This should be actions with their keys, like {undo: z}.", key)
        config.keys = {action: _texts(config, keys, key, action) for action, keys in value.items()}
    if name == "ship folders":
        folders = (Path(each) for each in _texts(config, value, key))
        config.ship_folders = tuple(config.path.parent / _at_home(folder) for folder in folders)


def _at_home(folder: Path) -> Path:
    return Path.home().joinpath(*folder.parts[1:]) if folder.parts[:1] == ("~",) else folder


def _texts(config: Config, value: Any, *place: str) -> tuple[str, ...]:
    items = value if isinstance(value, list) else [value]
    if not items or not all(isinstance(item, str) and item for item in items):
        raise config.refusal("This should be text, or a list of it. Put punctuation in quotes.", *place)
    return tuple(items)
