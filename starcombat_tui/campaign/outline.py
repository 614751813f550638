"""The name and the scenes of an adventure, read without the rules, and how far a campaign has come in it."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from starcombat_tui.campaign.campaigns import (
    Campaign,
    current_campaign,
    ready_made_campaigns,
    ready_made_for,
    whereabouts,
)
from starcombat_tui.library.locations import SUFFIXES, ScenarioSource, SceneInPlace, bundled, is_bare_name, yaml_files
from starcombat_tui.library.text import read_text
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.campaigns import FightRecord
from starcombat_tui.storage.folders import adventures_folder, located, scenarios_folder, user_path
from starcombat_tui.storage.saved import SavedFight, look_at
from starcombat_tui.words import counted, folded, listed

MOST_SCENES = 200


class Scene(NamedTuple):
    key: str
    """What a campaign knows it by. It stays the same when the scenes are put in another order."""
    name: str
    about: str
    source: ScenarioSource


class Outline(NamedTuple):
    """Of a scenario too, which has no scenes."""

    path: Path
    name: str
    about: str
    scenes: tuple[Scene, ...] | None = None
    has_party: bool = False
    trouble: str = ""
    notes: str = ""

    def campaign(self, usual: Campaign | None = None) -> Campaign:
        """One that brings its own party is played with that, and never with the GM's."""
        if not self.has_party:
            return usual or current_campaign()
        for known in ready_made_campaigns():
            with suppress(Refusal), known.reading() as file:
                if file.scenes_played(self.path) or file.former_file(self.path, self.name):
                    return known._replace(ready_made=self.path)
        return ready_made_for(self.path)


def value_of(tree: Any, *names: str) -> Any:
    keys = tree if isinstance(tree, dict) else ()
    return next((tree[key] for key in keys if folded(key) in names), None)


def items_of(value: Any) -> list[Any]:
    if isinstance(value, str):
        return [word.strip() for word in value.split(",") if word.strip()]
    return [each for each in (value if isinstance(value, list) else [value]) if each is not None]


def _words(value: Any) -> str:
    first = next(iter(value), "") if isinstance(value, list) else value
    return " ".join(first.strip().partition("\n")[0].split()) if isinstance(first, str) else ""


def _about(tree: Any) -> str:
    """The first line of its notes, or else who is in it."""
    ships = []
    for entry in items_of(value_of(tree, "ships", "units")):
        sheet = value_of(entry, "ship", "unit")
        name = _words(value_of(entry, "name") or value_of(sheet, "name") or sheet)
        if name and not value_of(entry, "party"):
            ships.append(f"{count} × {name}" if (count := _words(value_of(entry, "count"))) else name)
    return _words(value_of(tree, "notes", "note")) or (f"With {listed(ships, most=3)}." if ships else "")


def outline(path: Path, *, with_scenes: bool = True) -> Outline:
    """A file that cannot be read has its `trouble`, and is named after itself."""
    # A fight reopens sooner without YAML.
    from starcombat_tui.library.yaml import reader

    try:
        tree = next(reader.readings(read_text(path), str(path))).tree
    except Refusal as refusal:
        return Outline(path, path.stem, "", trouble=str(refusal))
    found = Outline(path, _words(value_of(tree, "name")) or path.stem, _about(tree))
    if not (with_scenes and isinstance(tree, dict) and any(folded(key) in ("scenes", "scene") for key in tree)):
        return found
    scenes, repeats = [], Counter[str]()
    for number, written in enumerate(items_of(value_of(tree, "scenes"))[: MOST_SCENES + 1]):
        scene = _scene(path, number, written)
        repeats[scene.key] += 1
        scenes.append(scene._replace(key=scene.key + f" #{repeats[scene.key]}" * (repeats[scene.key] > 1)))
    about = found.about or f"{counted(len(scenes), 'scene')}."
    notes = "\n".join(map(str, value if isinstance(value := value_of(tree, "notes", "note") or "", list) else [value]))
    return found._replace(about=about, scenes=tuple(scenes), has_party=value_of(tree, "party") is not None, notes=notes)


def _scene(adventure: Path, number: int, written: Any) -> Scene:
    if not isinstance(written, str):
        name = _words(value_of(written, "name"))
        return Scene(folded(name), name or f"Scene {number + 1}", _about(written), SceneInPlace(adventure, number))
    path = adventure.parent / user_path(written.strip())
    if is_bare_name(written):
        beside = (path.with_name(path.name + suffix) for suffix in SUFFIXES)
        example = yaml_files(bundled("scenarios")).get(written, path.with_name(f"{path.name}.yaml"))
        path = next(filter(Path.is_file, beside), example)
    file = outline(path, with_scenes=False)
    return Scene(f"file {folded(written)}", file.name, file.trouble or file.about, path)


def own_files() -> list[Outline]:
    """The GM's adventures and scenarios. Either may be in either folder."""
    return [
        outline(path) for folder in (adventures_folder(), scenarios_folder()) for path in yaml_files(folder).values()
    ]


class Progress(NamedTuple):
    adventure: Outline
    fights: dict[str, FightRecord]
    """The latest of each scene that has been started, in the order of starting."""
    skipped: set[str]

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return self.adventure.scenes or ()

    def fight_of(self, scene: Scene) -> SavedFight | None:
        found = whereabouts(self.fights[scene.key]) if scene.key in self.fights else None
        return look_at(found[0]) if found else None

    @property
    def next(self) -> int | None:
        """From 0: the first that is still to be played after the last one started, or else the first of all."""
        keys = [scene.key for scene in self.scenes]
        waiting = [number for number, key in enumerate(keys) if key not in self.fights and key not in self.skipped]
        last = next((keys.index(key) for key in reversed(self.fights) if key in keys), -1)
        return next((number for number in waiting if number > last), next(iter(waiting), None))


def progress(adventure: Outline, campaign: Campaign) -> Progress:
    """It follows an adventure whose file has been renamed or moved."""
    with campaign.reading() as file:
        former = file.former_file(adventure.path, adventure.name)
    if former:
        with suppress(Refusal), campaign.writing() as file:
            file.move_adventure(former, adventure.path)
    with campaign.reading() as file:
        played, skipped = file.scenes_played(adventure.path), file.skipped(adventure.path)
    latest = {record.scene: record for record in played}
    return Progress(adventure, dict(sorted(latest.items(), key=lambda each: each[1].started)), skipped)


def adventure_in_hand(campaign: Campaign, own: list[Outline]) -> Progress | None:
    """The one that has a scene to play next: the last that was played, or else the first that has not been begun."""
    begun = []
    for each in [campaign, *ready_made_campaigns()]:
        with suppress(Refusal), each.reading() as file:
            begun += [last] if (last := file.last_scene()) else []
    paths = [located(record.adventure) for record in sorted(begun, key=lambda record: -record.started)]
    for adventure in [*map(outline, paths), *own]:
        with suppress(Refusal):
            if adventure.scenes and (found := progress(adventure, adventure.campaign(campaign))).next is not None:
                return found
    return None
