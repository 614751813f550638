"""A ship's tactics in a fight: saying what they are doing, and the menu that changes them."""

from functools import partial
from typing import Any, get_args

from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.ship_tactics import ABOUT, Aim
from starcombat_tui.rules.d6.tactics.commands import described
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.quick_menu import Pick, QuickMenu, numbered
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import wrap
from starcombat_tui.words import listed

_KEYS = {"patrol": "p", "pirate": "i", "fanatic": "f", "freighter": "r", "ace": "a", "warship": "w"}


def doing(fight: AnyD6Fight, ship: D6Ship[Any]) -> str:
    """Why it has the orders that it has, and for how long any of the GM's will stand."""
    if not (ship.tactics and ship.active) or fight.over:
        return ""
    plan = ship.plan
    said = [f"{ship.tactics.character.capitalize() or 'Tactics'}: {plan.why or 'keeping its orders'}."]
    if plan.overruled:
        lapses = (
            f", or {fight.ships[plan.ordered_at].name} is out"
            if plan.overruled == ("target",) and plan.ordered_at
            else ""
        )
        said.append(f"Your orders ({listed(plan.overruled)}) stand until {key_for('tactics-menu', 'K')} Enter{lapses}.")
    return " ".join(said)


def hint(page: FightControls[AnyD6Fight]) -> str:
    return "tactics" if any(not page.session.play.ships[each].player for each in page.ships) else ""


def choose(page: FightControls[AnyD6Fight]) -> None:
    fight, who = page.session.play, page.subject()
    ship: D6Ship[Any] = fight.ships[page.ships[0]]
    give = partial(page.run, "tactics", who)

    def menu(title: str, picks: list[Pick], about: str = "") -> None:
        page.pages.push(
            QuickMenu(page, title, lambda: picks, lambda width: wrap(about, width, "accent")[:2] * bool(about))
        )

    def among(key: str, title: str, words: list[tuple[str, str]]) -> None:
        menu(title, numbered([(label, partial(give, key, word), "") for label, word in words]))

    friends = {
        each.squadron or each.id: each
        for each in fight.active
        if not fight.opposed(ship, each) and each.id not in page.ships
    }
    wards = [(fight.state.squadrons.get(key, each.name), key) for key, each in friends.items()]
    aims, levels = (
        [(each, each) for each in words] for words in (get_args(Aim), ("at once", "light", "heavy", "severe", "never"))
    )
    picks = [
        *[Pick("enter", "give your orders back to it", give)] * bool(ship.tactics and ship.plan.overruled),
        *(Pick(key, name, partial(give, name), ABOUT[name]) for name, key in _KEYS.items()),
        Pick("t", "aim…", partial(among, "aim", "Whom it aims at", aims)),
        *[Pick("g", "guard…", partial(among, "guard", "Whom it guards", wards))] * bool(wards),
        Pick("b", "break off…", partial(among, "break_off", "The damage at which it breaks off", levels)),
        Pick("n", "none", partial(give, "none"), "you give it all its orders"),
    ]
    now = described(fight, ship.tactics) if ship.tactics else "none"
    menu(f"Tactics of {fight.subject(who).label}", picks, f"Now: {now}.")
