"""Making an adventure's file, and changing its list of scenes."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from starcombat_tui.campaign.campaigns import all_campaigns, ready_made_campaigns
from starcombat_tui.campaign.outline import MOST_SCENES, Outline, outline
from starcombat_tui.library.locations import SceneInPlace, is_bundled
from starcombat_tui.library.scenario_files import Tree, rewrite, scenes_of
from starcombat_tui.library.text import read_bytes, read_text
from starcombat_tui.library.writing import write_new, write_over
from starcombat_tui.library.yaml.writer import dumped
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import adventures_folder, data_folder, unused
from starcombat_tui.storage.paths import true_path
from starcombat_tui.words import slug

Scenes = list[tuple[str | None, Any]]
"""Each as the file has it, after the key that it had. A new one has none."""


class Edit(NamedTuple):
    """One that has been made, with what it takes to undo it."""

    path: Path
    before: bytes
    after: bytes
    keys: dict[str, str]
    remark: str

    def undo(self) -> None:
        if read_bytes(self.path) != self.after:
            raise Refusal(f"{self.path} has been changed elsewhere since then, so that cannot be undone.")
        write_over(self.path, self.before)
        _rename_scenes(self.path, {new: old for old, new in self.keys.items()})


def new_adventure(name: str) -> Path:
    return _new_file(name, dumped({"format": 1, "name": name, "scenes": []}))


def own_copy(adventure: Outline) -> Path:
    """Of a bundled one, whose scenes are all written in place."""
    return _new_file(adventure.name, read_text(adventure.path))


def _new_file(name: str, text: str) -> Path:
    write_new(path := unused(adventures_folder(), slug(name, "adventure"), ".yaml"), text)
    # One of the same name may have been played, and deleted.
    for campaign in all_campaigns():
        with suppress(Refusal), campaign.writing() as file:
            file.forget_scenes(path, name)
    return path


def reference(adventure: Path, scenario: Path) -> str:
    """How an adventure names a scenario's file."""
    if is_bundled(scenario):
        return scenario.stem
    paths = true_path(scenario), true_path(adventure.parent)
    together = all(path.is_relative_to(true_path(data_folder())) for path in paths) or paths[0].parent == paths[1]
    return Path(os.path.relpath(*paths)).as_posix() if together else str(paths[0])


def own_file_of(adventure: Outline, number: int) -> Path | None:
    """None for a scene that is written in place, or that is a bundled example."""
    source = (adventure.scenes or ())[number].source
    return None if isinstance(source, SceneInPlace) or is_bundled(source) else source


def edit_adventure(shown: Outline, change: Callable[[Scenes], Scenes] = list, **heading: str) -> Edit:
    """What campaigns have played and skipped follows each scene to its new place or name."""
    path, old = shown.path, [scene.key for scene in shown.scenes or ()]
    if old != [scene.key for scene in outline(path).scenes or ()]:
        raise Refusal(f"{path} has been changed elsewhere. This is how it is now.")
    before, scenes = read_bytes(path), Scenes()

    def edit(tree: Tree) -> Tree:
        scenes.extend(change(list(zip(old, scenes_of(tree), strict=True))))
        if len(scenes) > MOST_SCENES:
            raise Refusal(f"That is past the limit of {MOST_SCENES} scenes in an adventure.")
        rest = {key: value for key, value in (tree | heading).items() if key != "scenes" and value != ""}
        return rest | {"scenes": [written for _, written in scenes]}

    remark = rewrite(path, edit)
    now = {was: scene.key for (was, _), scene in zip(scenes, outline(path).scenes or (), strict=True)}
    keys = {was: new for was in old if (new := now.get(was, f"{was} (removed)")) != was}
    _rename_scenes(path, keys)
    return Edit(path, before, read_bytes(path), keys, remark)


def _rename_scenes(path: Path, keys: dict[str, str]) -> None:
    for campaign in [*all_campaigns(), *ready_made_campaigns()] if keys else ():
        with suppress(Refusal), campaign.writing() as file:
            file.rename_scenes(path, keys)
