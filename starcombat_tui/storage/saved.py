"""The saved fights: listing, finding, naming and copying them, and the bin."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage import backups, rescue
from starcombat_tui.storage.database import Damaged, is_database
from starcombat_tui.storage.encounter import Encounter
from starcombat_tui.storage.folders import SUFFIX, bin_folder, data_folder, encounters_folder, unused, user_path
from starcombat_tui.storage.lock import WriterLock
from starcombat_tui.storage.paths import true_path
from starcombat_tui.storage.rows import Summary
from starcombat_tui.words import folded, hint, quoted, slug

_LIKELY_LATEST = 20


class SavedFight(NamedTuple):
    path: Path
    name: str
    played: float
    summary: Summary | None
    trouble: str = ""
    has_backup: bool = False
    """Set only on one that is damaged."""

    @property
    def handle(self) -> str:
        """What `starcombat open` takes."""
        return self.path.stem if self.path.parent == encounters_folder() else str(self.path)

    @property
    def sides(self) -> str:
        return self.summary.sides if self.summary else ""

    @property
    def position(self) -> str:
        if self.summary is None:
            return "damaged (backup)" if self.has_backup else "cannot be read"
        when, phase = f"{self.summary.round_word} {self.summary.round}", self.summary.phase
        return f"over in {when}" if self.is_over else f"{when}, {phase}"

    @property
    def is_over(self) -> bool:
        return bool(self.summary and self.summary.phase == "over")

    @property
    def is_rescue_copy(self) -> bool:
        return rescue.is_copy(self.path)

    @property
    def standing(self) -> str:
        """Its position, in a list of fights."""
        return f"rescued: {self.position}" if self.is_rescue_copy else self.position


def _elsewhere_list() -> Path:
    return data_folder() / "elsewhere.txt"


def _elsewhere() -> list[Path]:
    with suppress(OSError):
        return [Path(line) for line in _elsewhere_list().read_text("utf-8", "surrogateescape").splitlines()]
    return []


def remember(path: Path) -> None:
    """Keep track of a fight outside the data folder, so that it too can be continued."""
    path = true_path(path)
    if path.parent != true_path(encounters_folder()) and path not in map(true_path, _elsewhere()):
        with suppress(OSError), _elsewhere_list().open("a", encoding="utf-8", errors="surrogateescape") as file:
            file.write(f"{path}\n")


def _files() -> list[Path]:
    """The last written first."""
    written = {}
    for path in [*encounters_folder().glob(f"*{SUFFIX}"), *_elsewhere(), *rescue.copies()]:
        with suppress(OSError):
            written[path] = path.stat().st_mtime_ns
    return sorted(written, key=lambda path: -written[path])


def newest_file() -> Path | None:
    return next(iter(_files()), None)


def saved_fights(most: int | None = None) -> list[SavedFight]:
    """The last played first, and a copy after its original. One that cannot be read is listed too."""
    return sorted(map(look_at, _files()[:most]), key=lambda fight: (-fight.played, len(fight.path.name)))


def look_at(path: Path) -> SavedFight:
    try:
        with closing(Encounter.open(path, write=False)) as encounter, encounter.reading():
            return SavedFight(path, encounter.about("name"), encounter.mark().at, encounter.summary())
    except Refusal as refusal:
        has_backup = isinstance(refusal, Damaged) and bool(backups.backups_of(path))
        return SavedFight(path, path.stem, backups.written(path) / 1e9, None, str(refusal), has_backup)


def sound_backups(path: Path) -> Iterator[SavedFight]:
    """The last played first."""
    return _sound(backups.backups_of(path))


def backups_ahead(path: Path) -> Iterator[SavedFight]:
    """Those of them that hold steps which the file lacks."""
    return _sound(backups.ahead_of(path))


def _sound(copies: list[Path]) -> Iterator[SavedFight]:
    for backup in sorted(map(look_at, copies), key=lambda fight: -fight.played):
        if backup.summary and _is_sound(backup.path):
            yield backup


def _is_sound(path: Path) -> bool:
    with suppress(Refusal), closing(Encounter.open(path, write=False)) as encounter:
        return encounter.is_sound()
    return False


def find_fight(word: str | None) -> Path:
    """By its file, its file's name or its own name; with none, the last played."""
    files = [encounters_folder() / f"{word}{SUFFIX}", user_path(word)] if word else []
    if word:
        for path in files:
            try:
                if path.is_file():
                    return path
            except PermissionError as error:
                raise Refusal(f"{path}: It cannot be read: {error.strerror}.") from None
            except OSError:
                continue
    fights = saved_fights(_LIKELY_LATEST if word is None else None)
    if word is None and fights:
        return fights[0].path
    for fight in fights:
        if folded(word or "") in (folded(fight.name), folded(fight.path.stem), folded(fight.path.name)):
            return fight.path
    if gone := next((path for path in files if backups.backups_of(path)), None):
        return gone
    if not fights:
        missing = f"{quoted(word)} is not a file, and there" if word else "There"
        raise Refusal(f"{missing} are no saved fights yet. Start one with: starcombat new tie-ambush")
    raise Refusal(
        f"{quoted(word)} is not a saved fight or a file. {hint(word or '', (each.handle for each in fights))}"
    )


def is_encounter(path: Path) -> bool:
    """Or was one, before it was damaged."""
    return (
        path.suffix == SUFFIX
        or is_database(path)
        or (path.suffix not in (".yaml", ".yml") and bool(backups.backups_of(path)))
    )


def free_path(name: str) -> Path:
    return unused(encounters_folder(), slug(name, "fight"), SUFFIX)


def rename(fight: SavedFight, name: str) -> None:
    """The file keeps its name, so that whatever points at it still does."""
    with closing(Encounter.open(fight.path, write=True)) as encounter:
        encounter.rename(name)
        encounter.require_saved()


def copy(fight: SavedFight) -> str:
    name = f"{fight.name[:190]} (copy)"
    with closing(Encounter.open(fight.path, write=False)) as twin:
        twin.save_as(free_path(name))
        twin.rename(name)
    return name


def binned_fights() -> list[SavedFight]:
    return sorted(map(look_at, bin_folder().glob(f"*{SUFFIX}")), key=lambda fight: -fight.played)


def move_to_bin(fight: SavedFight) -> None:
    _move(fight.path, bin_folder())


def bring_back(fight: SavedFight) -> None:
    _move(fight.path, encounters_folder())


def _move(path: Path, folder: Path) -> None:
    try:
        with closing(WriterLock(path)):
            # Opening rolls back what a killed writer left half done, which a move would leave behind.
            look_at(path)
            folder.mkdir(parents=True, exist_ok=True)
            backups.move(path, unused(folder, path.stem, SUFFIX))
        rescue.discard(path)
    except OSError as error:
        raise Refusal(f"{path}: It cannot be moved: {error.strerror}.") from None
