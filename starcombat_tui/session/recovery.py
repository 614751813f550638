"""Bringing a fight back from a backup or a rescue copy."""

import os
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.session.session import Session
from starcombat_tui.storage import database, rescue
from starcombat_tui.storage.folders import SUFFIX, unused
from starcombat_tui.storage.lock import require_free
from starcombat_tui.storage.saved import SavedFight, backups_ahead, free_path, remember, sound_backups


def latest_backup(path: Path | None) -> SavedFight | None:
    """The one that is furthest on, of those that are whole and open."""
    return _first_that_opens(sound_backups(path) if path else ())


def backup_ahead(path: Path) -> SavedFight | None:
    """The same, of those that hold steps which the file lacks."""
    return _first_that_opens(backups_ahead(path))


def _first_that_opens(backups: Iterable[SavedFight]) -> SavedFight | None:
    for backup in backups:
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
    # Another Starcombat that is playing it has the fight in memory, and can save it.
    require_free(path)
    session, kept = Session.open(backup, write=False), kept_name(path) if os.path.lexists(path) else None
    session.encounter.save_as(path, or_in_memory=True, keep_old_as=kept)
    session.warning = "This is the backup."
    if kept:
        session.warning += f" The damaged file is kept as {(kept if kept.exists() else path).name}."
    return session


def catch_up(path: Path, backup: Path) -> Session:
    """Carry on from a backup that is ahead of a sound file. If the file has steps of its own, it is kept too."""
    require_free(path)
    session = Session.open(backup, write=False)
    if database.file_is_earlier_copy(path, backup):
        session.encounter.take_over(path)
        session.warning = "The steps that the file lacked are back."
        return session
    kept = unused(path.parent, f"{path.stem}-other", SUFFIX)
    session.encounter.save_as(path, or_in_memory=True, keep_old_as=kept)
    if kept.exists():
        remember(kept)
        session.warning = f"The file had other steps, so it is kept among the saved fights, as {kept.name}."
    return session


def play_a_copy(backup: Path) -> Session:
    """A backup is never changed. A rescue copy has done its work once its steps are somewhere else."""
    require_free(backup)
    session, origin = Session.open(backup, write=False), rescue.origin(backup) if rescue.is_copy(backup) else None
    encounter, path = session.encounter, free_path(session.name)
    encounter.save_as(path, or_in_memory=True)
    encounter.tend(now=True)
    if origin and (encounter.rescue_copy or not encounter.trouble):
        if rescue.is_copy(rescue.played_at(origin)):
            rescue.forward(origin, path)
        rescue.discard(backup)
        session.warning = f"This is the rescue copy of {origin.name}. Its file is now {path}."
    return session
