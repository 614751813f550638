"""The first edition's keys."""

from starcombat_tui.engine.prompts import OpenRoll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import shifted
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import ANSWERS, GM, ORDERS
from starcombat_tui.ui.fight.keys import Key, begin, key
from starcombat_tui.ui.fight.quick_menu import Pick
from starcombat_tui.ui.games.d6 import keys as d6
from starcombat_tui.ui.games.d6.standing.keys import COURSE_KEYS, CREW_KEYS, STUNT_KEY, for_ship, range_partner
from starcombat_tui.ui.games.roster.improvising import improvise_key
from starcombat_tui.ui.games.roster.keys import REVEAL, ROSTER_KEYS, any_ship, order, picked


def _range(page: FightControls[Fight], by: int) -> None:
    fight, ship, other = page.session.play, picked(page), range_partner(page)
    now = fight.range(ship, other)
    if shifted(now, by) == now:
        raise Refusal(f"{ship.name} and {other.name} are already at {now}.")
    page.run("range", page.subject(), other.id, shifted(now, by))


def _on_shields(page: FightControls[Fight]) -> bool:
    prompt = page.row and page.row.prompt
    return isinstance(prompt, OpenRoll) and prompt.optional and prompt.roll.kind == "shields"


def _choose_shots(page: FightControls[Fight]) -> None:
    from starcombat_tui.ui.games.first_edition.improvising import choose_shots

    choose_shots(page)


def _picks(page: FightControls[Fight]) -> list[Pick]:
    from starcombat_tui.ui.games.first_edition.improvising import picks

    return picks(page)


# fmt: off
KEYS: list[Key[Fight]] = [
    REVEAL,
    key("shots-to-shield", "s", "At a question about the shields, pick the shots to angle them against", _choose_shots,
        "pick shots", _on_shields, group=ANSWERS, first=True),
    improvise_key(_picks, "a stunt, jamming, a called shot, ramming, stations, "),
    STUNT_KEY,
    *COURSE_KEYS,
    key("push", "p", "Push, or stop pushing", order("push"), "push", for_ship(lambda ship: not ship.stuck),
        group=ORDERS),
    *CREW_KEYS,
    key("nearer", "[", "Set the range one band nearer: to the players' ship, or for theirs, to its target",
        lambda page: _range(page, -1), "range", any_ship, group=GM),
    key("farther", "]", "Set that range one band farther", lambda page: _range(page, 1), "range",
        any_ship, group=GM),
    key("range", "R", "Set the range to any ship", lambda page: begin(page, "range"), applies=any_ship, group=GM),
    *d6.GM_KEYS,
    *ROSTER_KEYS,
]
# fmt: on
