"""The second edition's keys."""

from collections.abc import Callable
from typing import Any

from starcombat_tui.dice.pools import WILD_ONE
from starcombat_tui.engine.prompts import OpenRoll
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.speeds import SPEEDS
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import ANSWERS, GM, ORDERS
from starcombat_tui.ui.fight.keys import Key, begin, key
from starcombat_tui.ui.games.d6 import keys as d6
from starcombat_tui.ui.games.d6.standing.keys import COURSE_KEYS, CREW_KEYS, STUNT_KEY, for_ship, range_partner
from starcombat_tui.ui.games.roster.improvising import improvise_key
from starcombat_tui.ui.games.roster.keys import REVEAL, ROSTER_KEYS, after, any_ship, picked


def _open_roll(page: FightControls[Fight]) -> Roll | None:
    prompt = page.row and page.row.prompt
    return prompt.roll if isinstance(prompt, OpenRoll) else None


def _on_wild_roll(page: FightControls[Fight]) -> bool:
    roll = _open_roll(page)
    return bool(roll and roll.scoring != "sum" and roll.kind != "points" and not page.session.play.lists_of(roll.ship))


def _wild_one(page: FightControls[Fight]) -> None:
    if not page.typed:
        raise Refusal("Type the total first, with the wild 1 counted in it, and then this key.")
    # After a warning it stays in the box, so that Enter takes the wild 1 too.
    page.typed += WILD_ONE * (WILD_ONE not in page.typed)
    page.enter()


def _speed(page: FightControls[Fight], by: int) -> None:
    ship = picked(page)
    place = SPEEDS.index(ship.orders.speed or ship.pace) + by
    if not 0 <= place < len(SPEEDS):
        raise Refusal(f"{ship.name} is already to be {SPEEDS[place - by]}.")
    page.run("speed", page.subject(), SPEEDS[place], cycling=True)


def _distance(page: FightControls[Fight], by: int) -> None:
    ship, other = picked(page), range_partner(page)
    units = page.session.play.distance(ship, other) + by
    if units < 0:
        raise Refusal(f"{ship.name} and {other.name} are already at 0.")
    page.run("distance", page.subject(), other.id, str(units))


def _has_won(page: FightControls[Fight]) -> bool:
    return page.session.play.phase == "initiative" and page.session.play.state.winner is not None


def _initiative(page: FightControls[Fight]) -> None:
    fight = page.session.play
    ship = fight.ships[fight.state.winner or ""] if _has_won(page) else picked(page)
    page.run("initiative", ship.id, after(ship.orders.initiative, ("first", "last")), cycling=True)


def _menu(name: str) -> Callable[[FightControls[Fight]], Any]:
    def show(page: FightControls[Fight]) -> Any:
        from starcombat_tui.ui.games.second_edition import menus

        return {"picks": menus.picks, "shields": menus.shields, "orders": menus.other_orders}[name](page)

    return show


_steers = for_ship(lambda ship: not ship.stuck)

# fmt: off
KEYS: list[Key[Fight]] = [
    REVEAL,
    key("wild-one", WILD_ONE, "After a total, in place of Enter: its wild die showed a 1", _wild_one, "wild 1",
        _on_wild_roll, group=ANSWERS, first=True),
    improvise_key(_menu("picks"), "a stunt, sensors, a called shot, ramming, combined fire, stations, "),
    STUNT_KEY,
    key("initiative-order", "o", "Whether the side that wins the initiative goes first or last", _initiative,
        "first or last", _has_won, group=ORDERS),
    *COURSE_KEYS,
    key("slower", ("<", ","), "Make for a speed one level lower", lambda page: _speed(page, -1), "speed", _steers,
        group=ORDERS),
    key("faster", (">", "."), "Make for a speed one level higher", lambda page: _speed(page, 1), "speed", _steers,
        group=ORDERS),
    key("other-orders", "p", "The pilot's other orders: full dodge, tailing, ramming, the gap, automatic speed",
        _menu("orders"), "pilot", for_ship(lambda ship: True), group=ORDERS),
    *CREW_KEYS,
    key("angle", "A", "Say which arcs the shields are to cover", _menu("shields"), "arcs",
        for_ship(lambda ship: ship.sheet.shields), group=ORDERS),
    key("nearer", "[", "Set the distance one unit less: to the players' ship, or for theirs, to its target",
        lambda page: _distance(page, -1), "distance", any_ship, group=GM),
    key("farther", "]", "Set that distance one unit more", lambda page: _distance(page, 1), "distance", any_ship,
        group=GM),
    key("range", "R", "Set the distance and the arcs to any ship", lambda page: begin(page, "distance"),
        applies=any_ship, group=GM),
    *d6.GM_KEYS,
    *ROSTER_KEYS,
]
# fmt: on
