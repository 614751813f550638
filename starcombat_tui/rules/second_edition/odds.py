"""The chances behind rolls that meet another roll, and what a shot is worth to a tactician."""

from functools import lru_cache

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.wild_odds import wild_leads_by
from starcombat_tui.rules.d6.attacks import target_larger_by
from starcombat_tui.rules.d6.condition import Damage
from starcombat_tui.rules.d6.fields import SCALE_DICE
from starcombat_tui.rules.d6.scale import battery_bonus
from starcombat_tui.rules.d6.sheet import STOCK_SKILL
from starcombat_tui.rules.d6.standing.volleys import Gun, Target, Valuer
from starcombat_tui.rules.d6.weapon_ranges import range_of
from starcombat_tui.rules.second_edition.aiming import gunnery_roll, range_term, torpedo_penalty
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.injuries import MARGINS
from starcombat_tui.rules.second_edition.levels import top_of
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.speeds import units_at
from starcombat_tui.rules.second_edition.state import Attack

_WORTH: dict[Damage, tuple[float, ...]] = {
    "none": (0.1, 0.25, 0.5, 0.8, 1),
    "light": (0.1, 0.25, 0.5, 0.8, 1),
    "heavy": (0.1, 0.6, 0.6, 0.6, 1),
    "severe": (0.1, 1, 1, 1, 1),
    "destroyed": (0, 0, 0, 0, 0),
}
"""The share of a ship that each step of the margin table takes, by the damage that it has."""
_IONIZING, _HOLDING = (0.2, 0.35, 0.45, 0.5, 1), (0.3,) * 5


@lru_cache(maxsize=4096)
def margin_chances(damage: DieCode, hull: DieCode, drops: bool = True) -> tuple[float, ...]:
    """Of each step of the margin table. What they leave is no effect."""
    at_least = [wild_leads_by(damage, hull, margin, drops) for margin in MARGINS.least]
    return tuple(this - more for this, more in zip(at_least, [*at_least[1:], 0], strict=True))


def gun_of(ship: Ship, weapon: str, skill: DieCode) -> Gun | None:
    """As it bears on the ship that it is after, or that is after it."""
    if not (guns := ship.guns_bearing(weapon, "back" if ship.orders.move == "flee" else "front")):
        return None
    fitted = ship.weapon(weapon)
    codes = skill + fitted.fire_control.cut(ship.ionized), fitted.damage.cut(ship.ionized)
    return Gun(fitted.kind, *codes, SCALE_DICE[ship.sheet.scale_of(fitted)], guns, range_of(ship, weapon))


def target_of(ship: Ship) -> Target:
    sheet = ship.sheet
    # A move is an action, and so is a lone pilot's shot.
    dodge = DieCode() if ship.stuck else STOCK_SKILL.cut(1 + (len(sheet.crew) < 3)) + ship.maneuverability
    speed = DieCode(0, torpedo_penalty(units_at(ship.speed, sheet.space)))
    return Target(sheet.hull, ship.damage, SCALE_DICE[sheet.scale], dodge, speed, sheet.shields)


@lru_cache(maxsize=65536)
def value(gun: Gun, target: Target, distance: int, shots: int = 1) -> float:
    """From 0 to 1, of so many shots. Each past the first costs them all a die."""
    band = gun.reach.band(distance) if gun.reach else None
    if band is None or gun.kind == "other":
        return 0
    larger, smaller = DieCode(max(0, target.scale - gun.scale)), DieCode(max(0, gun.scale - target.scale))
    battery, fixed = battery_bonus(gun.guns), target.speed if gun.kind == "torpedo" else DieCode()
    dodge = target.evasion + smaller
    against = dodge if target.evasion and dodge.mean > top_of(band) else DieCode(0, top_of(band))
    hits = wild_leads_by(gun.gunnery.cut(shots - 1) + battery + larger, against + fixed, 0)
    hull = target.hull + larger + (target.shields if gun.kind == "laser" else DieCode())
    worth = {"ion": _IONIZING, "tractor": _HOLDING}.get(gun.kind) or _WORTH[target.damage]
    chances = margin_chances(gun.damage + battery + smaller, hull)
    return 1 - (1 - hits * sum(chance * each for chance, each in zip(chances, worth, strict=True))) ** shots


VALUER = Valuer(gun_of, value)


def hit_chance(fight: Fight, attack: Attack, dodge: DieCode) -> float:
    """Against a dodge that has yet to be rolled. Its dice of scale are counted as if they were thrown with it."""
    roll, target = fight.modified(gunnery_roll(fight, attack)), fight.ships[attack.target]
    by_range, dodge = range_term(fight, attack).value, dodge + DieCode(max(0, -target_larger_by(fight, attack)))
    fixed = (roll.difficulty or 0) - (0 if target.dodges_fully else by_range)
    floor = by_range if fight.state.dodge_floor and not target.dodges_fully else 0
    return wild_leads_by(roll.pool, dodge, fixed, fight.scoring == "wild", floor)
