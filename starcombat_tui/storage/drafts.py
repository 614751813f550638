"""A move that the GM is still plotting, left where the players' display can find it. It is no part of the fight."""

from contextlib import suppress
from pathlib import Path

from starcombat_tui.storage.folders import data_folder
from starcombat_tui.storage.paths import key_as_spelt

_LONGEST = 2000


def _file(encounter: Path) -> Path:
    return data_folder() / "drafts" / key_as_spelt(encounter)


def leave(encounter: Path, step: int, draft: str) -> None:
    """An empty one takes it away. If the disk refuses, the players only see the move once it is made."""
    path = _file(encounter)
    with suppress(OSError):
        if not draft:
            path.unlink(missing_ok=True)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        part = path.with_suffix(".part")
        part.write_text(f"{step} {draft}", encoding="utf-8")
        part.replace(path)


def read(encounter: Path | None, step: int) -> str:
    """Empty unless it was made at that step."""
    if encounter:
        with suppress(OSError, ValueError), _file(encounter).open(encoding="utf-8") as file:
            made_at, _, draft = file.read(_LONGEST).partition(" ")
            return draft if made_at == str(step) else ""
    return ""
