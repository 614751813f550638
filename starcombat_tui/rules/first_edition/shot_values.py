"""What a shot is worth, by the exact odds of the first edition's rolls."""

from functools import lru_cache

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.odds import leads_by
from starcombat_tui.rules.d6.condition import Damage
from starcombat_tui.rules.d6.fields import SCALE_DICE
from starcombat_tui.rules.d6.scale import battery_bonus
from starcombat_tui.rules.d6.sheet import STOCK_SKILL
from starcombat_tui.rules.d6.standing.volleys import Gun, Target, Valuer
from starcombat_tui.rules.first_edition.odds import damage_chances
from starcombat_tui.rules.first_edition.ranges import DAMAGE_DICE_LOST, GUNNERY_DIFFICULTY, SHIELD_DIFFICULTY, Band
from starcombat_tui.rules.first_edition.ship import Ship

_WORTH: dict[Damage, tuple[float, float, float, float]] = {
    "none": (0.3, 0.3, 0.6, 1),
    "light": (0.3, 0.3, 0.6, 1),
    "heavy": (0.3, 0.5, 0.5, 1),
    "severe": (0.3, 1, 1, 1),
    "destroyed": (0, 0, 0, 0),
}
"""The share of a ship that a light (ionizing), heavy, severe or destroying hit takes, by the damage that it has."""
_IONIZING = (0, 0.3, 0.5, 0.6)
_HOLDING = 0.2


def gun_of(ship: Ship, weapon: str, skill: DieCode, guns: int | None = None) -> Gun:
    fitted = ship.weapon(weapon)
    scale = SCALE_DICE[ship.sheet.scale_of(fitted)]
    return Gun(
        fitted.kind, skill + fitted.fire_control.cut(ship.crippled), fitted.damage, scale, guns or ship.guns(weapon)
    )


def target_of(ship: Ship) -> Target:
    is_stuck, sheet = bool(ship.ionized or ship.held), ship.sheet
    # Someone who both flies and fires has spent an action.
    evasion = STOCK_SKILL.cut(int(len(sheet.crew) < 3)) + ship.maneuverability
    moving = (DieCode(), DieCode()) if is_stuck else (evasion, ship.speed)
    return Target(
        sheet.hull, ship.damage, SCALE_DICE[sheet.scale], *moving, DieCode(max(0, sheet.shields.dice - ship.crippled))
    )


@lru_cache(maxsize=65536)
def value(gun: Gun, target: Target, band: Band, shots: int = 1) -> float:
    """From 0 to 1, of so many shots. Each past the first costs them all a die, and the target's next evasion too."""
    left = 1.0
    for earlier in range(shots):
        left *= 1 - _one_shot(
            gun._replace(gunnery=gun.gunnery.cut(shots - 1)), target._replace(evasion=target.evasion.cut(earlier)), band
        )
    return 1 - left


def _one_shot(gun: Gun, target: Target, band: Band) -> float:
    if band == "out" or gun.kind == "other" or (gun.kind == "torpedo" and band != "short"):
        return 0
    larger, smaller = DieCode(max(0, target.scale - gun.scale)), DieCode(max(0, gun.scale - target.scale))
    battery = battery_bonus(gun.guns)
    against = target.evasion + smaller + (target.speed if gun.kind == "torpedo" else DieCode())
    hits = float(leads_by(gun.gunnery + battery + larger, against, GUNNERY_DIFFICULTY[band]))
    if gun.kind == "tractor":
        return 0 if larger else hits * _HOLDING
    if gun.kind == "torpedo" and target.shields:
        hits *= 1 - float(leads_by(STOCK_SKILL, DieCode(), SHIELD_DIFFICULTY[band]))
    chances = _results((gun.damage + battery + smaller).cut(DAMAGE_DICE_LOST[band]), target.hull + larger)
    worth = _IONIZING if gun.kind == "ion" else _WORTH[target.damage]
    # A weapon of a smaller scale does nothing unless it meets the hull.
    return hits * sum(chance * each for chance, each in list(zip(chances, worth, strict=True))[bool(larger) :])


_results = lru_cache(maxsize=4096)(damage_chances)
VALUER = Valuer(gun_of, value)
