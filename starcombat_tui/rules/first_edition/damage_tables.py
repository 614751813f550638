"""What a damage roll does to a ship."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.condition import DAMAGE, Damage
from starcombat_tui.rules.d6.losses import System
from starcombat_tui.rules.d6.ship import DEAD
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.words import counted

RESULTS: tuple[Damage, ...] = ("light", "heavy", "severe", "destroyed")
SYSTEM_TABLE: dict[int, System | None] = {
    1: "drives",
    2: "nav computer",
    3: "hyperdrive",
    4: None,
    5: "shields",
    6: "thrusters",
}
"""None is one weapon."""


def times_hull(damage: int, hull: int) -> int:
    """How many times the damage roll covers the hull roll, up to three."""
    return max(0, min(3, damage // max(1, hull)))


def ionize(ship: Ship, rounds: int) -> tuple[Ship, str]:
    return replace(ship, ionized_for=max(ship.ionized_for, rounds)), f"ionized for {counted(rounds, 'round')}"


def strike(ship: Ship, result: Damage, shield_dice_rolled: bool) -> tuple[Ship, str]:
    """The ship after a hit, and a few words for what happened."""
    if result == "light":
        ship = replace(ship, damage=max(ship.damage, result, key=DAMAGE.index))
        if shield_dice_rolled:
            return replace(ship, shields_lost=ship.shields_lost + 1), "light, shields weakened"
        if ship.ionized or ship.status == DEAD:
            return ship, "light"
        return ionize(ship, 1)[0], "light, ionized"
    if result == "destroyed" or ship.status == DEAD or result == ship.damage == "severe":
        return set_state(ship, "destroyed"), "DESTROYED"
    if ship.damage == "severe":
        return set_state(ship, "dead"), "DEAD IN SPACE"
    worse: Damage = "severe" if ship.damage == "heavy" else result
    return replace(ship, damage=worse), worse.upper()


def set_state(ship: Ship, state: str) -> Ship:
    """Coming down from severe brings the lost system back, and coming down to none the shields."""
    after = ship.damaged_to(state)
    damage = after.damage
    restored = DAMAGE.index(damage) < DAMAGE.index("severe") <= DAMAGE.index(ship.damage)
    return replace(
        after,
        orders=replace(ship.orders, repair=ship.orders.repair and damage != "none"),
        shields_lost=0 if damage == "none" else ship.shields_lost,
        systems_out=() if restored else ship.systems_out,
        weapons_out=() if restored else ship.weapons_out,
    )


def repaired(ship: Ship) -> Ship:
    return set_state(ship, DAMAGE[DAMAGE.index(ship.damage) - 1])
