"""The ways into a fight. It imports no rules until one is taken, so that the home screen opens at once."""

import time
from pathlib import Path
from typing import TYPE_CHECKING

from starcombat_tui.storage import faults
from starcombat_tui.storage.backups import is_backup
from starcombat_tui.storage.database import Damaged
from starcombat_tui.storage.lock import InUse
from starcombat_tui.storage.saved import free_path, remember
from starcombat_tui.ui.offer import OfferPage, Way
from starcombat_tui.ui.pages import Pages
from starcombat_tui.words import ago

if TYPE_CHECKING:
    from starcombat_tui.session import Session


def start(pages: Pages, scenario: Path) -> None:
    from starcombat_tui.session import Session

    session = Session.start(scenario)
    session.save_as(free_path(session.name))
    play(pages, session)


def reopen(pages: Pages, encounter: Path) -> None:
    """If the fight cannot be played as it is, offer what can be done instead. With nothing to offer, refuse."""
    from starcombat_tui.session import Session

    try:
        session = Session.open(encounter, write=not is_backup(encounter))
        if session.encounter.read_only:
            session.encounter.save_as(free_path(session.name), or_in_memory=True)
        play(pages, session, recap=True)
    except InUse:
        _offer_view(pages, encounter)
    except Damaged as damaged:
        if not offer_backup(pages, damaged):
            raise


def _offer_view(pages: Pages, path: Path) -> None:
    from starcombat_tui.session import Session

    def again() -> None:
        play(pages, Session.open(path), recap=True)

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

    facts = [backup.name, backup.position, backup.sides, f"played {ago(time.time() - backup.played)}"]
    words = [
        str(damaged),
        f"Its latest sound backup is: {' · '.join(filter(None, facts))}.",
        f"If you carry on from the backup, the damaged file is kept beside it as {recovery.kept_name(path).name}.",
    ]
    pages.push(OfferPage(pages, "A damaged file", words, [Way("enter", "carry on from the backup", restore)]))
    return True


def play(pages: Pages, session: "Session", *, recap: bool = False) -> None:
    """Show a fight, with only the home screen under it."""
    from starcombat_tui.ui.fight.page import FightPage
    from starcombat_tui.ui.fight.recap import Recap

    try:
        fight = FightPage(pages, session)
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
