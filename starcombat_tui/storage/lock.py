"""One writer to an encounter. The system frees the lock if its holder is killed."""

from hashlib import sha256
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import data_folder


class InUse(Refusal):
    """Another Starcombat has the fight open."""


class WriterLock:
    def __init__(self, encounter: Path) -> None:
        from filelock import FileLock, Timeout

        # Kept with the user's data, so that no stray file appears beside a fight saved elsewhere.
        name = sha256(bytes(encounter.resolve())).hexdigest()[:24]
        self._lock = FileLock(data_folder() / "locks" / f"{name}.lock", thread_local=False)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise InUse(f"{encounter}: It is open in another Starcombat. Close it there first.") from None
        except OSError as error:
            raise Refusal(f"{data_folder()}: It cannot be written: {error.strerror}.") from None

    def release(self) -> None:
        self._lock.release()
