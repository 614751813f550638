"""Paths as other systems spell them, and as terminals hand them over."""

import os
import re
import shlex
import unicodedata
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.words import quoted

WINDOWS = os.name == "nt"
DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", re.I)
"""The start of a name that Windows takes for a device, whatever its suffix."""


def require_nameable(path: Path) -> None:
    """Windows would write to a device, to a hidden stream, or under another name, and report success."""
    names = [name for name in path.parts[bool(path.anchor) :] if name != ".."] if WINDOWS else []
    for name in names:
        if DEVICE.match(name) or name.endswith((".", " ")) or ":" in name:
            raise Refusal(f"Windows cannot have a file or folder called {quoted(name)}. Choose another name.")


def undragged(typed: str) -> str:
    """A path that is dragged onto a terminal arrives as its shell would want it: in quotes, or with backslashes."""
    typed = typed.strip()
    if WINDOWS:
        found = re.fullmatch(r"(?:& )?'(.*)'", typed)
        return found[1].replace("''", "'") if found else typed.replace('"', "")
    if os.path.lexists(typed):
        return typed
    if typed.startswith(("'", '"')):
        with suppress(ValueError):
            return " ".join(shlex.split(typed))
        return typed.strip("'\"")
    return re.sub(r"\\(\W)", r"\1", typed)


def true_path(path: Path) -> Path:
    """As the disk spells it. A Mac takes Hoth for hoth, and either way of writing é for the other."""
    real = Path(os.path.realpath(path))
    true = Path(real.anchor)
    for name in real.parts[1:]:
        true /= _true_name(true, name)
    return true


def _true_name(folder: Path, name: str) -> str:
    # Where a name has only one spelling, its folder need not be read.
    if name.isascii() and not os.path.lexists(folder / name.swapcase()):
        return name
    with suppress(OSError, ValueError):
        if os.path.lexists(folder / name) and name not in (names := os.listdir(folder)):  # noqa: PTH208
            return next((each for each in names if _caseless(each) == _caseless(name)), name)
    return name


def _caseless(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()


def path_key(path: Path) -> str:
    """A name for what belongs to a file and is kept elsewhere."""
    return key_as_spelt(true_path(path))


def key_as_spelt(path: Path) -> str:
    return sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:24]


def stamp(path: Path) -> tuple[int, ...]:
    """It changes when the file is written, replaced or removed. Taking it opens nothing."""
    with suppress(OSError):
        stat = path.stat()
        return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
    return ()
