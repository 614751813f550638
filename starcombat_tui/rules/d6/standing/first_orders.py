"""A ship's first orders, as a scenario gives them."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, get_args

from pydantic import BeforeValidator

from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.forms import Flag, Form, Name, field_name, one_of
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.d6.scenario import ReactionWord, Shots, require_no_shots
from starcombat_tui.rules.d6.standing.fight import AnyFight, T
from starcombat_tui.rules.d6.standing.legality import require_gunner, require_mounts
from starcombat_tui.rules.d6.standing.orders import Move, ShotOrder
from starcombat_tui.rules.d6.standing.ship import AnyShip


def _as_shots(given: Any) -> object:
    """The short form, {WEAPON: N}, spelled as the long one."""
    if isinstance(given, str):
        require_no_shots(given)
        return []
    if isinstance(given, dict):
        long_form = {"by", "weapon"} & set(map(field_name, given))
        return [given] if long_form else [{"weapon": weapon, "times": times} for weapon, times in given.items()]
    return given


class ShotForm(Form):
    by: Name | None = None
    weapon: Name | None = None
    target: Name | None = None
    times: Shots = 1


class StandingOrdersForm(Form):
    spellings: ClassVar[Mapping[str, str]] = {"evasion": "evade"}

    move: Annotated[Move, one_of(get_args(Move))] = "close"
    target: Name | None = None
    shots: Annotated[tuple[ShotForm, ...], BeforeValidator(_as_shots)] | None = None
    evade: ReactionWord | None = None
    shields: ReactionWord | None = None
    jump: Flag = False
    repair: Flag = False


def with_first_orders(fight: AnyFight, ship: T, form: StandingOrdersForm) -> T:
    shots = ship.orders.shots
    if form.shots is not None:
        shots = ()
        for number, shot in enumerate(form.shots):
            with at("shots", number):
                shots += _shot_orders(fight, ship, shot)
    ship = ship.with_orders(
        move=form.move,
        target=_target(fight, ship, form.target),
        shots=shots,
        evade=form.evade or ship.orders.evade,
        shields=form.shields or ship.orders.shields,
        jump=form.jump,
        repair=form.repair,
    )
    with at("shots"):
        require_mounts(ship)
    return ship


def _target(fight: AnyFight, ship: AnyShip, word: str | None) -> str | None:
    if word is None:
        return None
    with at("target"):
        named = fight.ships_of(word)
        if not fight.opposed(ship, named[0]):
            raise Refusal(f"{named[0].name} is not an enemy of {ship.name}.")
    nearest: AnyShip = min(named, key=lambda other: (not other.active, fight.remoteness(ship, other)))
    return nearest.id


def _shot_orders(fight: AnyFight, ship: AnyShip, form: ShotForm) -> tuple[ShotOrder, ...]:
    weapon = ship.find_weapon(form.weapon) if form.weapon else None
    if form.by:
        gunners = [ship.person(pick(form.by, ship.sheet.crew_by_name, f"aboard {ship.name}"))]
        require_gunner(ship, gunners[0], weapon)
    elif weapon:
        gunners = [each for each in ship.crew if weapon in each.stations][: ship.seats(weapon)]
        if not gunners and form.times:
            raise Refusal(f"{weapon} has no gunner. Add it to someone's stations.")
    else:
        gunners = ship.gunners
    target = _target(fight, ship, form.target)
    return tuple(ShotOrder(by=each.name, weapon=weapon, target=target, times=form.times) for each in gunners)
