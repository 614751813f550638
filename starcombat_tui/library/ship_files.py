"""Adding, changing and removing the user's own ships."""

import re
import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from starcombat_tui.engine.library_sheet import LibrarySheet
from starcombat_tui.library.document import Document
from starcombat_tui.library.locations import is_bundled, ship_files
from starcombat_tui.library.text import LARGEST_FILE, read_bytes
from starcombat_tui.library.writing import Taken, write_new, write_over
from starcombat_tui.library.yaml.writer import dumped
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import ships_folder
from starcombat_tui.words import folded, quoted, slug

_WINDOWS_DEVICES = re.compile("con|prn|aux|nul|(?:com|lpt)[0-9]")


def bin_folder() -> Path:
    return ships_folder() / "bin"


def save_ship(sheet: LibrarySheet, comment: str = "", taken: set[str] | None = None) -> Path:
    """A new file, under an id that no ship in the library has. To save many, pass one set of the folded ids."""
    text = _within_limit(f"# {comment}\n" * bool(comment) + dumped(sheet.tidy_tree()), sheet)
    taken = set(map(folded, ship_files())) if taken is None else taken
    stem = slug(sheet.name, "ship")
    stems = _numbered(f"{stem}-ship" if _WINDOWS_DEVICES.fullmatch(stem) else stem)
    while True:
        path = ships_folder() / f"{next(each for each in stems if folded(each) not in taken)}.yaml"
        try:
            write_new(path, text)
        except Taken:
            continue
        taken.add(folded(path.stem))
        return path


def update_ship(path: Path, sheet: LibrarySheet) -> str | None:
    """Rewrite only what changed. If any of the user's writing is lost, the sentence says where the old file is."""
    from starcombat_tui.library.yaml.editing import edited

    _require_own(path, "changed")
    before = read_bytes(path)
    try:
        document = Document(path, "ship")
        old = document.read(type(sheet))
    except Refusal:
        text, lost = dumped(sheet.tidy_tree()), "what was in it, since it had a fault"
    else:
        if old.body == sheet.body:
            return None
        text, lost = edited(document.text, old, sheet)
    text = _within_limit(text, sheet)
    backup = _put_in_bin(path, keep=True) if lost else None
    write_over(path, (text.replace("\n", "\r\n") if re.search(b"\r\0?\n", before) else text).encode())
    return f"{path.name} could not keep {lost}. The file as it was is {backup}." if backup else None


def delete_ship(path: Path) -> Path:
    """Nothing is destroyed: the file goes to the bin, and this is where it is now."""
    _require_own(path, "deleted")
    return _put_in_bin(path, keep=False)


def _numbered(stem: str) -> Iterator[str]:
    return (f"{stem}-{number}" if number > 1 else stem for number in count(1))


def _within_limit(text: str, sheet: LibrarySheet) -> str:
    if len(text.encode()) + text.count("\n") > LARGEST_FILE:
        raise Refusal(f"{quoted(sheet.name)} would be past the limit of 1 MB in a file. Shorten its notes.")
    return text


def _require_own(path: Path, verb: str) -> None:
    if is_bundled(path.resolve()):
        raise Refusal(f"{path.stem} is a bundled ship, and cannot be {verb}. Make a copy of your own.")
    if not path.is_file():
        raise Refusal(f"{path}: There is no such file.")


def _put_in_bin(path: Path, *, keep: bool) -> Path:
    try:
        bin_folder().mkdir(parents=True, exist_ok=True)
        places = (bin_folder() / f"{stem}{path.suffix}" for stem in _numbered(path.stem))
        place = next(each for each in places if not each.exists() and not each.is_symlink())
        (shutil.copy2 if keep else shutil.move)(path, place)
    except OSError as error:
        raise Refusal(f"{path}: It cannot be put in {bin_folder()}: {error.strerror}.") from None
    return place
