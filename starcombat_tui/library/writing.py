"""Writing a file so that a failure loses nothing."""

import os
import shutil
import tempfile
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.paths import require_nameable


class Taken(Refusal):
    """There is already a file of that name."""


def _taken(path: Path) -> Taken:
    return Taken(f"{path}: It is already there, and is never overwritten.")


def require_new(path: Path) -> None:
    if os.path.lexists(path):
        raise _taken(path)


def write_new(path: Path, text: str) -> None:
    require_nameable(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"{path.parent}: This folder cannot be made: {error.strerror}.") from None
    try:
        file = path.open("x", encoding="utf-8", newline="\n")
    except FileExistsError:
        raise _taken(path) from None
    except OSError as error:
        raise Refusal(f"{path}: It cannot be written: {error.strerror}.") from None
    try:
        with file:
            file.write(text)
    except OSError as error:
        path.unlink(missing_ok=True)
        raise Refusal(f"{path}: It cannot be written: {error.strerror}.") from None


def write_over(path: Path, data: bytes) -> None:
    """Whatever happens, the file is wholly the old one or wholly the new."""
    real = path.resolve()
    try:
        with tempfile.TemporaryDirectory(prefix=".", dir=real.parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(real, draft)
            draft.replace(real)
    except OSError as error:
        raise Refusal(f"{path}: It cannot be written: {error.strerror}.") from None
