"""Files of dice lists: finding, reading and making them."""

import re
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from starcombat_tui.dice.lists import DICE, MOST_ROLLS, USUAL_ROLLS, PlayerLists
from starcombat_tui.engine.forms import as_name
from starcombat_tui.engine.held_lists import ListSheet
from starcombat_tui.library.list_layouts import Unreadable, read_players
from starcombat_tui.library.list_layouts.lines import unquoted
from starcombat_tui.library.text import LARGEST_FILE, cleaned, read_text
from starcombat_tui.library.writing import write_new
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import lists_folder, unused, user_path
from starcombat_tui.storage.paths import undragged
from starcombat_tui.words import folded, quoted, slug

MOST_PLAYERS = 20
_COLUMNS = 10
# A mail program may have put the long word on a line of its own.
_SEAL = re.compile(r"^[ \t\"|]*(salt|fingerprint)[\s:,;\"|]{1,40}([0-9a-z]{16,200})[ \t,;\"|]*$", re.I | re.M)


class ListFile(NamedTuple):
    sheet: ListSheet
    stated: str = ""
    """The fingerprint that the file gives for itself."""

    @property
    def altered(self) -> bool:
        return self.stated not in ("", self.sheet.fingerprint)


ALTERED = "Its names and numbers do not match its own fingerprint, so it has been changed since it was made."


def parse_lists(text: str, source: str) -> ListFile:
    text = unquoted(text)
    seals: dict[str, str] = {}
    try:
        for found in _SEAL.finditer(text):
            if seals.setdefault(found[1].lower(), found[2].lower()) != found[2].lower():
                line = text.count("\n", 0, found.start()) + 1
                raise Unreadable(line, f"This is a second {found[1].lower()}. Keep each set of lists in its own file.")
        players = read_players(_SEAL.sub(lambda found: "\n" * found[0].count("\n"), text))
    except Unreadable as fault:
        raise Refusal(f"{source}:{fault.line}: {fault}") from None
    return ListFile(ListSheet(players=players, salt=seals.get("salt", "")), seals.get("fingerprint", ""))


def read_lists(path: Path) -> ListFile:
    return parse_lists(read_text(path), str(path))


def list_files() -> list[Path]:
    """Those in the user's folder, the newest first."""
    files = [path for path in lists_folder().glob("[!.]*") if path.is_file()]
    return sorted(files, key=lambda path: (-path.stat().st_mtime_ns, path.name))


def find_lists(word: str, beside: Path | None = None) -> Path:
    """By its path, or by its name in the user's folder."""
    path = (beside or Path()) / user_path(undragged(word))
    try:
        if path.exists():
            return path
    except (OSError, ValueError):
        raise Refusal(f"{quoted(word)} cannot be the name of a file.") from None
    return next((each for each in list_files() if folded(word) in (folded(each.name), folded(each.stem))), path)


def look_up(key: str, form: type[ListSheet], beside: Path | None) -> ListSheet:
    path = find_lists(key, beside)
    file = read_lists(path)
    if file.altered:
        raise Refusal(f"{path}: {ALTERED}")
    return file.sheet


def fresh_lists(names: Sequence[str], rolls: int = USUAL_ROLLS) -> ListSheet:
    """From the operating system's random source."""

    def draw(dice: int, sides: int) -> tuple[int, ...]:
        return tuple(secrets.randbelow(sides) + 1 for _ in range(dice))

    if not 1 <= rolls <= MOST_ROLLS:
        raise Refusal(f"A list has 1 to {MOST_ROLLS:,} numbers.")
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise Refusal(f"Name 1 to {MOST_PLAYERS} players.")
    names = [as_name(name) for name in names]
    if len(set(map(folded, names))) < len(names):
        raise Refusal("Two players have the same name. Give each their own.")
    for name in names:
        _require_readable(name)
    sheet = ListSheet(
        players=tuple(PlayerLists.thrown(name, rolls, draw) for name in names), salt=secrets.token_hex(16)
    )
    if len(written(sheet).encode()) > LARGEST_FILE:
        raise Refusal("That would be past the limit of 1 MB in a file. Make shorter lists, or a file for each player.")
    return sheet


def _require_readable(name: str) -> None:
    trial = ListSheet(players=(PlayerLists(name, (1,), (7,)),))
    try:
        same = parse_lists(cleaned(written(trial), ""), "").sheet.players == trial.players
    except Refusal:
        same = False
    if not (same and name.isprintable()):
        raise Refusal(f"{quoted(name)} could not be read back from a list. Choose a plainer name.")


def written(sheet: ListSheet) -> str:
    lines = [
        "Dice lists. Read down each column, then down the next.",
        "Keep this from the players until the game is over.",
    ]
    lines += [f"Salt: {sheet.salt}"] * bool(sheet.salt) + [f"Fingerprint: {sheet.fingerprint}"]
    for player in sheet.players:
        dice = [die for die in DICE if player.of(die)]
        blocks = [[die, *_rows(player.of(die))] for die in dice]
        depth = max(map(len, blocks))
        rows = zip(*(block + [""] * (depth - len(block)) for block in blocks), strict=True)
        lines += ["", f"Player: {player.name}", *("".join(f"{cell:<36}" for cell in row).rstrip() for row in rows)]
    return "\n".join(lines) + "\n"


def _rows(numbers: Sequence[int]) -> list[str]:
    depth = column_depth(len(numbers))
    return [" ".join(f"{number:>2}" for number in numbers[row::depth]) for row in range(min(depth, len(numbers)))]


def column_depth(numbers: int) -> int:
    return max(10, -(-numbers // _COLUMNS))


def keep_lists(text: str, names: Sequence[str]) -> Path:
    """As a new file in the user's folder."""
    path = unused(lists_folder(), slug(" ".join(names), "lists"), ".txt")
    write_new(path, text)
    return path


def make_lists(names: Sequence[str], rolls: int = USUAL_ROLLS) -> Path:
    return keep_lists(written(fresh_lists(names, rolls)), names)
