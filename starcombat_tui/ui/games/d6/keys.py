"""The keys that both D6 rule sets have."""

from functools import partial
from typing import get_args

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.condition import STATES
from starcombat_tui.rules.d6.crew import D6Crew
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.ruleset import F
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.roster.reactions import Reaction
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import GM, ORDERS
from starcombat_tui.ui.fight.keys import Applies, Key, begin, key
from starcombat_tui.ui.fight.lists_key import LISTS_KEY
from starcombat_tui.ui.fight.quick_menu import Pick
from starcombat_tui.ui.games.d6 import tactics
from starcombat_tui.ui.games.roster.keys import after, any_ship, order, picked


def _ship(page: FightControls[AnyD6Fight]) -> D6Ship[D6Crew]:
    ship: D6Ship[D6Crew] = picked(page)
    return ship


def _shots(page: FightControls[AnyD6Fight], change: str) -> None:
    page.run("shots", page.subject(crew=True), change)


def _reaction(page: FightControls[AnyD6Fight], name: str) -> None:
    page.run(name, page.subject(), after(getattr(_ship(page).orders, name), get_args(Reaction)), cycling=True)


def _personal(page: FightControls[AnyD6Fight], name: str) -> None:
    ship = _ship(page)
    if not page.cursor.crew and len(ship.crew) != 1:
        raise Refusal(f"Pick one of {ship.name}'s crew first.")
    page.run(name, page.subject(crew=True))


def _damage(page: FightControls[AnyD6Fight], by: int) -> None:
    ship = _ship(page)
    place = STATES.index(ship.damage_state) + by
    if not 0 <= place < len(STATES):
        raise Refusal(f"{ship.name} is already {'undamaged' if by < 0 else 'destroyed'}.")
    page.run("damage", page.subject(), STATES[place])


def call_for_a_stunt(page: FightControls[AnyD6Fight]) -> None:
    from starcombat_tui.ui.games.d6.stunt_menu import StuntMenu

    StuntMenu(page).begin()


def crew_picks(page: FightControls[AnyD6Fight]) -> list[Pick]:
    from starcombat_tui.ui.games.d6 import crew_menu

    return [
        Pick("w", "Swap seats", partial(crew_menu.swap, page)),
        Pick("m", "Move someone", partial(crew_menu.move, page)),
        Pick("a", "Bring someone aboard", partial(crew_menu.bring_aboard, page)),
    ]


def picks(page: FightControls[AnyD6Fight]) -> list[Pick]:
    return [Pick("s", "Stunt", partial(call_for_a_stunt, page)), *crew_picks(page)]


# fmt: off
def shot_keys(applies: Applies[F]) -> list[Key[F]]:
    return [
        key("more", ("+", "="), "One more shot", lambda page: _shots(page, "+1"), "shots", applies, group=ORDERS),
        key("fewer", "-", "One shot fewer", lambda page: _shots(page, "-1"), "shots", applies, group=ORDERS),
    ]


def task_keys(applies: Applies[F]) -> list[Key[F]]:
    return [
        key("jump", "j", "Try a hasty jump, or call it off", order("jump"), "jump",
            lambda page: applies(page) and not _ship(page).cannot_jump, group=ORDERS),
        key("repair", "x", "Try a repair, or call it off", order("repair"), "repair",
            lambda page: applies(page) and _ship(page).repairable, group=ORDERS),
    ]


def reaction_keys(applies: Applies[F]) -> list[Key[F]]:
    return [
        key("evade", "e", "When to evade: always, never, ask or auto", lambda page: _reaction(page, "evade"), "evade",
            applies, group=ORDERS),
        key("shields", "s", "When to angle shields: always, never, ask or auto",
            lambda page: _reaction(page, "shields"), "shields",
            lambda page: applies(page) and bool(_ship(page).sheet.shields), group=ORDERS),
    ]


def force_key(applies: Applies[F]) -> Key[F]:
    return key("force", "*", "Spend a Force point for the person who is picked, or take it back",
               lambda page: _personal(page, "force"), "Force point", applies, group=ORDERS)


GM_KEYS: list[Key[AnyD6Fight]] = [
    key("wound", "W", "Wound the person who is picked", lambda page: _personal(page, "wound"), "wound",
        lambda page: any_ship(page) and bool(page.cursor.crew) and not page.turn, group=GM),
    key("worse", "d", "Set the damage one step worse", lambda page: _damage(page, 1), "damage", any_ship, group=GM),
    key("better", "D", "Set the damage one step better", lambda page: _damage(page, -1), "damage", any_ship,
        group=GM),
    key("check", "k", "Call for a skill check", lambda page: begin(page, "check"), applies=any_ship, group=GM),
    key("tactics-menu", "K", "Give it tactics, so that it flies itself, or give it back your orders", tactics.choose,
        tactics.hint, any_ship, group=GM),
    LISTS_KEY,
]
# fmt: on
