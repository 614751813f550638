"""The keys that give standing orders. Each one spells a command, and means the same on every screen."""

from collections.abc import Callable
from typing import Any

from starcombat_tui.engine.prompts import Choice
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.standing.declare import armed_orders
from starcombat_tui.rules.d6.standing.fight import AnyFight
from starcombat_tui.rules.d6.standing.ship import StandingShip
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import GM, ORDERS
from starcombat_tui.ui.fight.keys import Applies, Key, key
from starcombat_tui.ui.games.d6 import keys as d6
from starcombat_tui.ui.games.roster.keys import after, enemies_flying, order, picked


def _ship(page: FightControls[AnyFight]) -> StandingShip[StandingCrew]:
    ship: StandingShip[StandingCrew] = picked(page)
    return ship


def _person(page: FightControls[AnyFight]) -> StandingCrew | None:
    return _ship(page).person(page.cursor.crew) if page.cursor.crew else None


def _gunner_picked(page: FightControls[AnyFight]) -> bool:
    person = _person(page)
    return bool(person and _ship(page).weapons_of(person))


def _target(page: FightControls[AnyFight], by: int) -> None:
    if page.row and isinstance(page.row.prompt, Choice):
        page.move_across(by)
        return
    ship, enemies = _ship(page), enemies_flying(page)
    # A pilot with guns of their own turns the whole ship.
    gunner = page.cursor.crew if _gunner_picked(page) and len(ship.gunners) > 1 else None
    own = [each.target for each in ship.orders.shots_by(gunner or "") if each.target]
    target = after(own[0] if own else ship.orders.target, enemies, by)
    page.run("target", page.subject(crew=bool(gunner)), target, cycling=True)


def _versatile(page: FightControls[AnyFight]) -> StandingCrew | None:
    """The gunner whose weapon `w` would change."""
    ship, person = _ship(page), _person(page)
    return next((each for each in ([person] if person else ship.gunners) if len(ship.weapons_of(each)) > 1), None)


def _weapon(page: FightControls[AnyFight]) -> None:
    ship, gunner = _ship(page), _versatile(page) or _person(page)
    if gunner is None:
        raise Refusal(f"No gunner of {ship.name} has a second weapon.")
    weapons = [name for name in ship.weapons_of(gunner) if not ship.weapon_fault(name)]
    present = next((each.weapon for each in armed_orders(ship) if each.by == gunner.name), None)
    if not weapons or weapons == [present]:
        raise Refusal(f"{gunner.name} ({ship.name}) has no other working weapon.")
    page.run("weapon", f"{page.subject()}.{gunner.name}", after(present, weapons), cycling=True)


def range_partner(page: FightControls[AnyFight]) -> Any:
    """The range that the roster shows for a GM's ship is the one to the players."""
    fight, ship = page.session.play, _ship(page)
    players = [each for each in fight.roster if each.player and each.present and fight.opposed(ship, each)]
    target = fight.ships.get(ship.orders.target or "")
    other = target if not players or target in players else players[0]
    if other is None:
        raise Refusal(f"{ship.name} has no target. R sets the range to any ship.")
    return other


def for_ship(test: Callable[[Any], object], *, whole_ship: bool = True) -> Applies[AnyFight]:
    """For the ship under the cursor, if it can take orders and the cursor is not on a roll or a person."""

    def applies(page: FightControls[AnyFight]) -> bool:
        if page.view.group is None or page.session.play.over or (whole_ship and (page.row or _crew_picked(page))):
            return False
        return _ship(page).in_fight and bool(test(_ship(page)))

    return applies


def _crew_picked(page: FightControls[AnyFight]) -> bool:
    return bool(page.cursor.crew) and len(_ship(page).crew) > 1


_takes_orders = for_ship(lambda ship: True)


def _steers(move: str) -> Applies[AnyFight]:
    return for_ship(lambda ship: not ship.stuck and ship.orders.move != move)


def _aims(page: FightControls[AnyFight]) -> bool:
    able = for_ship(lambda ship: ship.gunners and not ship.silenced, whole_ship=False)(page)
    return (
        able
        and not (page.row and page.row.is_question)
        and (_gunner_picked(page) or not (page.row or page.cursor.crew))
    )


def _someone(page: FightControls[AnyFight]) -> bool:
    return for_ship(lambda ship: ship.crew, whole_ship=False)(page) and bool(page.cursor.crew)


# fmt: off
STUNT_KEY: Key[AnyFight] = key("stunt-menu", "z", "Call for a stunt", d6.call_for_a_stunt,
                               applies=lambda page: bool(page.view.group), group=GM)
COURSE_KEYS: list[Key[AnyFight]] = [
    key("close", "c", "Close on the target", order("move", "close"), "close", _steers("close"), group=ORDERS),
    key("flee", "f", "Flee from all enemies", order("move", "flee"), "flee", _steers("flee"), group=ORDERS),
    key("hold", "h", "Hold the range", order("move", "hold"), "hold", _steers("hold"), group=ORDERS),
]
CREW_KEYS: list[Key[AnyFight]] = [
    key("target", "t", "Next target, for the ship or for the gunner who is picked", lambda page: _target(page, 1),
        "target", lambda page: _aims(page) or _takes_orders(page), group=ORDERS),
    key("target-back", "T", "Previous target", lambda page: _target(page, -1), applies=_aims, group=ORDERS),
    *d6.shot_keys(_aims),
    key("weapon", "w", "Next weapon", _weapon, "weapon", lambda page: _aims(page) and bool(_versatile(page)),
        group=ORDERS),
    *d6.reaction_keys(_takes_orders),
    *d6.task_keys(_takes_orders),
    d6.force_key(_someone),
]
# fmt: on
