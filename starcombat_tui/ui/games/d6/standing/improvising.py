"""The menus for ready-made stunts and called shots."""

from collections.abc import Callable
from functools import partial

from starcombat_tui.library.stunts import read_stunt, stunt_files
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.standing.fight import AnyFight
from starcombat_tui.rules.d6.standing.ready_made import stunt_words
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.quick_menu import Pick, QuickMenu, numbered
from starcombat_tui.ui.games.d6 import keys as d6
from starcombat_tui.ui.games.d6.stunt_menu import Attempt
from starcombat_tui.ui.kit.lines import Line, wrap

_OURS = {"jam": ("j", "Jam"), "sweep": ("e", "Sensor sweep"), "lure": ("l", "Lure into a hazard")}


def standing_picks(
    page: FightControls[AnyFight], ram: Callable[[], None], called_shot: Callable[[], None]
) -> list[Pick]:
    own = [(name, partial(ready_made_menu, page, name), "") for name in stunt_files() if name not in (*_OURS, "ram")]
    return [
        Pick("s", "Stunt", partial(d6.call_for_a_stunt, page)),
        *(Pick(key, label, partial(ready_made_menu, page, name)) for name, (key, label) in _OURS.items()),
        Pick("r", "Ram", ram),
        Pick("c", "Called shot", called_shot),
        *numbered(own),
        *d6.crew_picks(page),
    ]


def ready_made_menu(page: FightControls[AnyFight], name: str) -> None:
    sheet, attempt = read_stunt(stunt_files()[name]), Attempt(page)

    def target() -> list[str]:
        return [attempt.target.id] if sheet.has_target else []

    def about(width: int) -> list[Line]:
        try:
            rolls = attempt.odds(stunt_words(page.session.play, sheet, attempt.who, *target()))[1]
        except Refusal as refusal:
            rolls = str(refusal)
        return [*wrap(sheet.notes, width, "dim")[:4], *wrap(rolls, width, "accent")[:3]]

    def call() -> list[Pick]:
        label = "Call for it" + (f", on {attempt.target.name}" if sheet.has_target and attempt.enemies else "")
        return [Pick("enter", label, lambda: page.run("try", name, attempt.who, *target()))]

    title = sheet.name[0].upper() + sheet.name[1:] + " (a ruling)" * (name in (*_OURS, "ram"))
    page.pages.push(QuickMenu(page, title, call, about, attempt.keys()))


def ask_whose(attempt: Attempt, weapons: dict[str, str], then: Callable[[str], None]) -> None:
    """Of the gunners with a shot to come, who are given with their weapons."""
    if not weapons:
        raise Refusal(f"{attempt.ship.name} has no shot still to fire this round.")
    if attempt.crew in weapons or len(weapons) == 1:
        then(attempt.crew if attempt.crew in weapons else next(iter(weapons)))
    else:
        gunners = numbered([(name, partial(then, name), weapon) for name, weapon in weapons.items()])
        attempt.page.pages.push(QuickMenu(attempt.page, "Whose called shot?", lambda: gunners))
