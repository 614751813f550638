"""Writing a scenario or an adventure back to its file."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starcombat_tui.engine.forms import field_name
from starcombat_tui.library.document import Document
from starcombat_tui.library.locations import ScenarioSource, SceneInPlace, is_bundled
from starcombat_tui.library.text import LARGEST_FILE, read_text
from starcombat_tui.library.writing import write_over
from starcombat_tui.library.yaml.writer import dumped
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import bin_folder, unused

Tree = dict[str, Any]


def plain(value: Any) -> Any:
    """What the reader has kept as text, with numbers as such, so that they are written with no quotes."""
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return [plain(each) for each in value]
    if isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,8}", value):
        return int(value)
    return value


def rewrite(path: Path, edit: Callable[[Tree], Tree]) -> str:
    """A file that was written by hand loses its comments and layout, so the sentence says where the old one is."""
    if is_bundled(path.resolve()):
        raise Refusal(f"{path.stem} is bundled, and cannot be changed. Save a copy of your own.")
    document = Document(path, "scenario")
    for line, message in document.repeats:
        raise Refusal(f"{path}:{line}: {message}")
    old = plain(document.tree)
    text = dumped(edit({field_name(key): value for key, value in plain(old).items()}))
    if len(text.encode()) > LARGEST_FILE:
        raise Refusal(f"{path}: That would be past the limit of 1 MB in a file.")
    kept = None
    if read_text(path) != dumped(old):
        bin_folder().mkdir(parents=True, exist_ok=True)
        kept = shutil.copy2(path, unused(bin_folder(), path.stem, path.suffix))
    write_over(path, text.encode())
    return f"The file as you wrote it is kept as {kept}." if kept else ""


def scenes_of(tree: Tree) -> list[Any]:
    scenes = tree.get("scenes")
    listed = [word.strip() for word in scenes.split(",")] if isinstance(scenes, str) else scenes
    return [each for each in (listed if isinstance(listed, list) else [listed]) if each not in (None, "")]


def in_place(scenario: Tree) -> Tree:
    return {key: value for key, value in scenario.items() if key != "format"}


def save_over(source: ScenarioSource, scenario: Tree) -> str:
    if not isinstance(source, SceneInPlace):
        return rewrite(source, lambda _: scenario)

    def edit(adventure: Tree) -> Tree:
        scenes = scenes_of(adventure)
        scenes[source.number] = in_place(scenario)
        return adventure | {"scenes": scenes}

    return rewrite(source.adventure, edit)
