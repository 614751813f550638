"""The first edition's keys. Each one spells a command, and means the same on every screen."""

from collections.abc import Callable

from starcombat_tui.engine.prompts import Choice, OpenRoll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.standing.declare import armed_orders
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import shifted
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import ANSWERS, GM, ORDERS
from starcombat_tui.ui.fight.keys import Applies, Key, begin, key
from starcombat_tui.ui.fight.quick_menu import Pick
from starcombat_tui.ui.games.d6 import keys as d6
from starcombat_tui.ui.games.roster.improvising import improvise_key
from starcombat_tui.ui.games.roster.keys import REVEAL, ROSTER_KEYS, after, any_ship, enemies_flying, order


def _fight(page: FightControls[Fight]) -> Fight:
    fight: Fight = page.session.play
    return fight


def _ship(page: FightControls[Fight]) -> Ship:
    return _fight(page).ships[page.ships[0]]


def _person(page: FightControls[Fight]) -> Crew | None:
    return _ship(page).person(page.cursor.crew) if page.cursor.crew else None


def _gunner_picked(page: FightControls[Fight]) -> bool:
    person = _person(page)
    return bool(person and _ship(page).weapons_of(person))


def _target(page: FightControls[Fight], by: int) -> None:
    if page.row and isinstance(page.row.prompt, Choice):
        page.move_across(by)
        return
    ship, enemies = _ship(page), enemies_flying(page)
    # A pilot with guns of their own turns the whole ship.
    gunner = page.cursor.crew if _gunner_picked(page) and len(ship.gunners) > 1 else None
    own = [each.target for each in ship.orders.shots_by(gunner or "") if each.target]
    target = after(own[0] if own else ship.orders.target, enemies, by)
    page.run("target", page.subject(crew=bool(gunner)), target, cycling=True)


def _versatile(page: FightControls[Fight]) -> Crew | None:
    """The gunner whose weapon `w` would change."""
    ship, person = _ship(page), _person(page)
    return next((each for each in ([person] if person else ship.gunners) if len(ship.weapons_of(each)) > 1), None)


def _weapon(page: FightControls[Fight]) -> None:
    ship, gunner = _ship(page), _versatile(page) or _person(page)
    if gunner is None:
        raise Refusal(f"No gunner of {ship.name} has a second weapon.")
    weapons = [name for name in ship.weapons_of(gunner) if not ship.weapon_fault(name)]
    present = next((each.weapon for each in armed_orders(ship) if each.by == gunner.name), None)
    if not weapons or weapons == [present]:
        raise Refusal(f"{gunner.name} ({ship.name}) has no other working weapon.")
    page.run("weapon", f"{page.subject()}.{gunner.name}", after(present, weapons), cycling=True)


def _range(page: FightControls[Fight], by: int) -> None:
    fight, ship = _fight(page), _ship(page)
    # The range that the roster shows for a GM's ship is the one to the players.
    players = [each for each in fight.roster if each.player and each.present and fight.opposed(ship, each)]
    target = fight.ships.get(ship.orders.target or "")
    other = target if not players or target in players else players[0]
    if other is None:
        raise Refusal(f"{ship.name} has no target. The range command sets any range.")
    now = fight.range(ship, other)
    if shifted(now, by) == now:
        raise Refusal(f"{ship.name} and {other.name} are already at {now}.")
    page.run("range", page.subject(), other.id, shifted(now, by))


def _when(test: Callable[[Ship], object], *, whole_ship: bool = True) -> Applies[Fight]:
    """For the ship under the cursor, if it can take orders and the cursor is not on a roll or a person."""

    def applies(page: FightControls[Fight]) -> bool:
        if page.view.group is None or _fight(page).over or (whole_ship and (page.row or _crew_picked(page))):
            return False
        return _ship(page).in_fight and bool(test(_ship(page)))

    return applies


def _crew_picked(page: FightControls[Fight]) -> bool:
    return bool(page.cursor.crew) and len(_ship(page).crew) > 1


_takes_orders = _when(lambda ship: True)


def _steers(move: str) -> Applies[Fight]:
    return _when(lambda ship: not ship.stuck and ship.orders.move != move)


def _aims(page: FightControls[Fight]) -> bool:
    able = _when(lambda ship: ship.gunners and not ship.ionized, whole_ship=False)(page)
    return (
        able
        and not (page.row and page.row.is_question)
        and (_gunner_picked(page) or not (page.row or page.cursor.crew))
    )


def _someone(page: FightControls[Fight]) -> bool:
    return _when(lambda ship: ship.crew, whole_ship=False)(page) and bool(page.cursor.crew)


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
    key("stunt-menu", "z", "Call for a stunt", d6.call_for_a_stunt, applies=lambda page: bool(page.view.group),
        group=GM),
    key("close", "c", "Close on the target", order("move", "close"), "close", _steers("close"), group=ORDERS),
    key("flee", "f", "Flee from all enemies", order("move", "flee"), "flee", _steers("flee"), group=ORDERS),
    key("hold", "h", "Hold the range", order("move", "hold"), "hold", _steers("hold"), group=ORDERS),
    key("push", "p", "Push, or stop pushing", order("push"), "push", _when(lambda ship: not ship.stuck), group=ORDERS),
    key("target", "t", "Next target, for the ship or for the gunner who is picked", lambda page: _target(page, 1),
        "target", lambda page: _aims(page) or _takes_orders(page), group=ORDERS),
    key("target-back", "T", "Previous target", lambda page: _target(page, -1), applies=_aims, group=ORDERS),
    *d6.shot_keys(_aims),
    key("weapon", "w", "Next weapon", _weapon, "weapon", lambda page: _aims(page) and bool(_versatile(page)),
        group=ORDERS),
    *d6.reaction_keys(_takes_orders),
    *d6.task_keys(_takes_orders),
    d6.force_key(_someone),
    key("nearer", "[", "Set the range one band nearer: to the players' ship, or for theirs, to its target",
        lambda page: _range(page, -1), "range", any_ship, group=GM),
    key("farther", "]", "Set that range one band farther", lambda page: _range(page, 1), "range",
        any_ship, group=GM),
    key("range", "R", "Set the range to any ship", lambda page: begin(page, "range"), applies=any_ship, group=GM),
    *d6.GM_KEYS,
    *ROSTER_KEYS,
]
# fmt: on
