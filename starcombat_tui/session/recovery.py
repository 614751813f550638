"""Bringing a fight back from a backup."""

from contextlib import closing, suppress
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.session.session import Session
from starcombat_tui.storage.folders import unused
from starcombat_tui.storage.lock import WriterLock
from starcombat_tui.storage.saved import SavedFight, sound_backups


def latest_backup(path: Path | None) -> SavedFight | None:
    """The one that is furthest on, of those that are whole and open."""
    for backup in sound_backups(path) if path else ():
        with suppress(Refusal), closing(Session.open(backup.path, write=False)):
            return backup
    return None


def advice(path: Path | None) -> str:
    """For a command that has no screen to make the offer on."""
    backup = latest_backup(path)
    if not backup:
        return ""
    return (
        f"Its latest sound backup ({backup.name}, {backup.position}) is {backup.path}. "
        f'To carry on from that: starcombat open "{path}"'
    )


def kept_name(path: Path) -> Path:
    return unused(path.parent, path.name, ".damaged")


def restore(path: Path, backup: Path) -> Session:
    """The backup takes the damaged file's name, so that whatever points at the fight still does."""
    with suppress(OSError):
        # Only to refuse if another Starcombat is playing it. That one has the fight in memory, and can save it.
        WriterLock(path).close()
    session, kept = Session.open(backup, write=False), kept_name(path)
    session.encounter.save_as(path, or_in_memory=True, keep_old_as=kept)
    session.warning = f"This is the backup. The damaged file is kept as {(kept if kept.exists() else path).name}."
    return session
