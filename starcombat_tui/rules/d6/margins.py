"""What a hit does by its margin: how far the damage roll is past the hull roll."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, NamedTuple

from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6 import damage_tables
from starcombat_tui.rules.d6.attacks import D6Hit, tell_of_hit
from starcombat_tui.rules.d6.condition import DAMAGE, Damage
from starcombat_tui.rules.d6.damage_tables import Battery, S
from starcombat_tui.rules.d6.faults import ShipWithFaults
from starcombat_tui.rules.d6.fight import AnyD6Fight

RESULTS = {
    "ion": ("1 ionization", "2", "3", "4", "controls dead"),
    "tractor": ("held", "1 hex nearer", "2", "3", "4"),
    "laser": ("shields −1D or ionized", "light", "heavy", "severe", "destroyed"),
}
"""For each step of a margin table."""


BatteryLost = Callable[[list[Battery], Damage], int | None]
"""The place in the list of the one that a line of this table takes. None while that is open."""


class MarginTable(NamedTuple):
    least: tuple[int, int, int, int, int]
    """The margin that each step takes."""

    def step(self, margin: int) -> int | None:
        """From 0, or None if the hull has held."""
        return None if margin < self.least[0] else bisect_right(self.least, margin) - 1


class Outcome(NamedTuple, Generic[S]):
    ship: S
    result: str
    """What anyone can see."""
    table_line: str = ""
    harmless: bool = False


def ion_outcome(ship: S, step: int) -> Outcome[S]:
    return (
        Outcome(*damage_tables.ionize(ship, step + 1))
        if step < 4
        else Outcome(ship.with_dead_controls(), "CONTROLS DEAD")
    )


def damage_outcome(fight: AnyD6Fight, ship: S, step: int, key: str, battery_lost: BatteryLost) -> Outcome[S] | None:
    """None while a roll on the table, or the choice of a weapon, is open. `key` is the hit's."""
    if not step:
        return Outcome(*damage_tables.weaken_shields(ship, 1))
    level = damage_tables.level_after(ship, step)
    if level == "destroyed":
        return Outcome(ship.damaged_to(level), "DESTROYED")
    return _consult_table(fight, ship, level, key, battery_lost)


def _consult_table(fight: AnyD6Fight, ship: S, level: Damage, key: str, battery_lost: BatteryLost) -> Outcome[S] | None:
    def one_die(kind: str, what: str) -> int | None:
        roll = fight.roll(fight.dice(kind, ship, what, (Part("table", 1),), about=key, scoring="sum"))
        return roll.result if roll else None

    face = one_die("system", damage_tables.table_name(level))
    if face is None:
        return None
    rounds = one_die("fuse", "rounds left") if damage_tables.has_a_fuse(level, face) else 0
    batteries = damage_tables.batteries(ship) if damage_tables.takes_a_weapon(level, face) else []
    chosen = battery_lost(batteries, level) if batteries else 0
    if rounds is None or chosen is None:
        return None
    ship = replace(ship, damage=max(ship.damage, level, key=DAMAGE.index))
    battery = batteries[chosen] if batteries else None
    ship, line = damage_tables.table_line(ship, level, face, battery, fight.round + rounds)
    return Outcome(ship, level if level == "light" else level.upper(), line)


def tell_of_outcome(fight: AnyD6Fight, hit: D6Hit, outcome: Outcome[S]) -> None:
    ship, result, line, harmless = outcome
    blow = fight.rolls.get(f"{'damage' if hit.attack else 'impact'}/{hit.key}")
    hull = fight.rolls.get(f"hull/{hit.key}")
    figures = [f"damage {blow.result} against hull {hull.result}"] if blow and hull else []
    if line and ship.active and not ship.player:
        # What has broken inside an enemy is not for the players' eyes.
        figures.insert(0, line)
    elif line:
        result += f", {line}"
    tell_of_hit(fight, hit, result, "; ".join(figures), harmless=harmless)


def count_down(fight: AnyD6Fight, ship: ShipWithFaults[Any], is_there: bool) -> None:
    if is_there and ship.doom and ship.doom.round <= fight.round:
        fight.put(ship.damaged_to("destroyed"))
        fight.first_time("doom")
        fight.tell([ship], f"{ship.name} {ship.doom.fate}: DESTROYED.", "harm")
