"""The saved fights: listing them, finding one by name, and naming a new one."""

from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.encounter import Encounter, Summary
from starcombat_tui.storage.folders import data_folder, encounters_folder
from starcombat_tui.words import folded, hint, quoted, slug

SUFFIX = ".starcombat"


class SavedFight(NamedTuple):
    path: Path
    name: str
    played: float
    summary: Summary | None
    trouble: str = ""

    @property
    def handle(self) -> str:
        """What `starcombat open` takes."""
        return self.path.stem if self.path.parent == encounters_folder() else str(self.path)

    @property
    def position(self) -> str:
        if self.summary is None:
            return "cannot be read"
        number, phase, _ = self.summary
        return f"over in round {number}" if phase == "over" else f"round {number}, {phase}"


def _elsewhere_list() -> Path:
    return data_folder() / "elsewhere.txt"


def _elsewhere() -> list[Path]:
    with suppress(OSError):
        return [Path(line) for line in _elsewhere_list().read_text("utf-8", "surrogateescape").splitlines()]
    return []


def remember(path: Path) -> None:
    """Keep track of a fight outside the data folder, so that it too can be continued."""
    path = path.resolve()
    if path.parent != encounters_folder().resolve() and path not in _elsewhere():
        with suppress(OSError), _elsewhere_list().open("a", encoding="utf-8", errors="surrogateescape") as file:
            file.write(f"{path}\n")


def saved_fights() -> list[SavedFight]:
    """The last played first. One that cannot be read is listed too, and hides no other."""
    paths = [*encounters_folder().glob(f"*{SUFFIX}"), *_elsewhere()]
    return sorted((_look_at(path) for path in paths if path.is_file()), key=lambda fight: -fight.played)


def _look_at(path: Path) -> SavedFight:
    try:
        with closing(Encounter.open(path, write=False)) as encounter:
            return SavedFight(path, encounter.about("name"), encounter.last_played(), encounter.summary())
    except Refusal as refusal:
        return SavedFight(path, path.stem, path.stat().st_mtime, None, str(refusal))


def find_fight(word: str | None) -> Path:
    """By its file, its file's name or its own name; with none, the last played."""
    if word:
        for path in (encounters_folder() / f"{word}{SUFFIX}", Path(word).expanduser()):
            with suppress(OSError):
                if path.is_file():
                    return path
    fights = saved_fights()
    if word is None and fights:
        return fights[0].path
    for fight in fights:
        if folded(word or "") in (folded(fight.name), folded(fight.path.stem), folded(fight.path.name)):
            return fight.path
    if not fights:
        missing = f"{quoted(word)} is not a file, and there" if word else "There"
        raise Refusal(f"{missing} are no saved fights yet. Start one with: starcombat new tie-ambush")
    raise Refusal(
        f"{quoted(word)} is not a saved fight or a file. {hint(word or '', (each.handle for each in fights))}"
    )


def free_path(name: str) -> Path:
    stem = slug(name, "fight")
    paths = (encounters_folder() / f"{stem}{f'-{number}' if number > 1 else ''}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())
