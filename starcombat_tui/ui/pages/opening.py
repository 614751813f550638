"""The ways into a fight. It imports no rules until one is taken, so that the home screen opens at once."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from starcombat_tui.storage import faults, rescue
from starcombat_tui.storage.backups import is_backup
from starcombat_tui.storage.database import Damaged
from starcombat_tui.storage.lock import InUse, require_free
from starcombat_tui.storage.saved import SavedFight, look_at, remember
from starcombat_tui.ui.games.registry import screens_of
from starcombat_tui.ui.kit.offer import OfferPage, Way
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.words import ago

if TYPE_CHECKING:
    from starcombat_tui.campaign.starting import Start
    from starcombat_tui.session import Session


def start(pages: Pages, file: Path, *, joins: bool = False) -> None:
    """A scenario; or for an adventure, its page."""
    from starcombat_tui.campaign.campaigns import current_campaign
    from starcombat_tui.campaign.outline import outline
    from starcombat_tui.campaign.starting import Start

    if outline(file).scenes is None:
        start_scene(pages, Start(file, current_campaign()), joins=joins)
    else:
        open_adventure(pages, file)


def start_scene(pages: Pages, scene: "Start", *, joins: bool = True) -> None:
    from starcombat_tui.ui.adventures.scene_start import SceneStart

    SceneStart(pages, scene, partial(play, pages), joins).go()


def open_adventure(pages: Pages, file: Path, scene: int | None = None) -> None:
    from starcombat_tui.ui.adventures.page import AdventurePage

    pages.push(page := AdventurePage(pages, file, partial(play, pages), partial(reopen, pages)))
    if scene is not None:
        page.cursor.place = scene


def reopen(pages: Pages, encounter: Path) -> None:
    """If the fight cannot be played as it is, offer what can be done instead. With nothing to offer, refuse."""
    from starcombat_tui.session import Session, recovery

    origin = rescue.origin(encounter) if rescue.is_copy(encounter) else None
    if origin and (ahead := recovery.backup_ahead(origin)) and ahead.path.samefile(encounter):
        encounter = origin
    try:
        if is_backup(encounter):
            play(pages, recovery.play_a_copy(encounter), recap=True)
        elif ahead := recovery.backup_ahead(encounter):
            require_free(encounter)
            _offer_ahead(pages, encounter, ahead)
        else:
            play(pages, Session.open(encounter), recap=True)
    except InUse:
        _offer_view(pages, encounter)
    except Damaged as damaged:
        if not offer_backup(pages, damaged):
            raise


def _offer_view(pages: Pages, path: Path) -> None:
    from starcombat_tui.session import Session

    def again() -> None:
        require_free(path)
        pages.pop()
        reopen(pages, path)

    words = [
        f"{path}",
        "This fight is already open in another Starcombat, and only one can play it at a time.",
        "A read-only view follows it as it is played. It shows the GM's screen, secrets and all. For the players, "
        "use: starcombat view",
    ]
    ways = [
        Way("enter", "read-only view", lambda: play(pages, Session.open(path, write=False))),
        Way("r", "try again", again),
    ]
    pages.push(OfferPage(pages, "Already open", words, ways))


def _facts(fight: SavedFight) -> str:
    facts = [fight.name, fight.position, fight.sides, f"played {ago(time.time() - fight.played)}"]
    return " · ".join(filter(None, facts))


def _offer_ahead(pages: Pages, path: Path, backup: SavedFight) -> None:
    from starcombat_tui.session import Session, recovery

    noun = "rescue copy" if backup.is_rescue_copy else "backup"

    def from_backup() -> None:
        play(pages, recovery.catch_up(path, backup.path), recap=True)

    def from_file() -> None:
        session = Session.open(path)
        session.encounter.tend(now=True)
        kept = "" if recovery.backup_ahead(path) else f' It is among the saved fights, as "{backup.name} (backup)".'
        session.warning = f"The {noun} is kept.{kept}"
        play(pages, session, recap=True)

    cause = "They could not be saved when they were played" if backup.is_rescue_copy else "It may have been replaced"
    words = [
        f"{path}",
        f"This file lacks steps that its {noun} has. {cause}. Whichever you choose, nothing is lost.",
        f"The file: {_facts(look_at(path))}.",
        f"The {noun}: {_facts(backup)}.",
    ]
    ways = [Way("enter", f"carry on from the {noun}", from_backup), Way("f", "play the file as it is", from_file)]
    pages.push(OfferPage(pages, "Steps are missing", words, ways))


def offer_backup(pages: Pages, damaged: Damaged) -> bool:
    from starcombat_tui.session import recovery

    path, backup = damaged.path, recovery.latest_backup(damaged.path)
    if not (path and backup):
        return False

    def restore() -> None:
        if all(page.may_close(carry_on) for page in pages.stack[::-1]):
            carry_on()

    def carry_on() -> None:
        _go_home(pages)
        # Closing the fight may have brought a backup further on.
        play(pages, recovery.restore(path, (recovery.latest_backup(path) or backup).path), recap=True)

    words = [str(damaged), f"Its latest sound backup is: {_facts(backup)}."]
    if path.exists():
        kept = recovery.kept_name(path).name
        words.append(f"If you carry on from the backup, the damaged file is kept beside it as {kept}.")
    title = "A damaged file" if path.exists() else "A missing file"
    pages.push(OfferPage(pages, title, words, [Way("enter", "carry on from the backup", restore)]))
    return True


def play(pages: Pages, session: "Session", *, recap: bool = False) -> None:
    """Show a fight, with only the home screen under it."""
    from starcombat_tui.ui.adventures.interlude import Interlude
    from starcombat_tui.ui.fight.page import FightPage
    from starcombat_tui.ui.fight.recap import Recap

    try:
        interlude = Interlude(pages, session, partial(play, pages))
        if recap:
            session.warning = f"{session.warning} {interlude.on_reopening()}".strip()
        fight = FightPage(pages, session, screens_of(session.rules.name).fight())
        fight.surroundings = interlude
        shown = [fight, Recap(fight)] if recap else [fight]
        if recap:
            fight.draw(80, 24)
    except Exception as error:
        session.close()
        if not recap:
            raise
        # A state from someone else's file may be one that no play could reach. If the fault is ours, it is logged.
        faults.record(error)
        raise Damaged(session.encounter.path, "its last step cannot be shown") from error
    fight.say("" if recap else session.warning, "warn")
    _go_home(pages)
    if session.encounter.path:
        remember(session.encounter.path)
    pages.stack[0].fight_opened()
    pages.stack += shown


def _go_home(pages: Pages) -> None:
    while len(pages.stack) > 1:
        pages.pop()
