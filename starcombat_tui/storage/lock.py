"""One writer to an encounter. The system frees the lock if its holder is killed."""

from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.database import path_key
from starcombat_tui.storage.folders import data_folder


class InUse(Refusal):
    """Another Starcombat has the fight open."""


class WriterLock:
    def __init__(self, encounter: Path) -> None:
        self._encounter = encounter
        name = f"{path_key(encounter)}.lock"
        try:
            # Kept with the user's data, so that no stray file appears beside a fight saved elsewhere.
            self._take(data_folder() / "locks" / name)
        except OSError:
            # A fight must still be saved to another disk when the data folder's is full.
            self._take(encounter.with_name(f".starcombat-{name}"))

    def _take(self, path: Path) -> None:
        from filelock import FileLock, Timeout

        self._lock = FileLock(path, thread_local=False)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise InUse(f"{self._encounter}: It is open in another Starcombat. Close it there first.") from None

    def close(self) -> None:
        self._lock.release()
