"""What a hit does by its margin: how far the damage roll is past the hull roll."""

from bisect import bisect_right
from dataclasses import replace
from typing import Generic, NamedTuple

from starcombat_tui.engine.prompts import Choice, Option
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6 import damage_tables
from starcombat_tui.rules.d6.condition import DAMAGE, Damage
from starcombat_tui.rules.d6.damage_tables import Battery, S
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.roster.quarters import Quarter

RESULTS = {
    "ion": ("1 ionization", "2", "3", "4", "controls dead"),
    "tractor": ("held", "1 hex nearer", "2", "3", "4"),
    "laser": ("shields −1D or ionized", "light", "heavy", "severe", "destroyed"),
}
"""For each step of a margin table."""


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
    return Outcome(*(damage_tables.ionize(ship, step + 1) if step < 4 else damage_tables.kill_controls(ship)))


def damage_outcome(fight: AnyD6Fight, ship: S, step: int, key: str, struck: Quarter | None) -> Outcome[S] | None:
    """None while a roll on the table, or the choice of a weapon, is open. `key` is the hit's."""
    if not step:
        return Outcome(*damage_tables.weaken_shields(ship, 1))
    level = damage_tables.level_after(ship, step)
    if level == "destroyed":
        return Outcome(ship.damaged_to(level), "DESTROYED")
    return _consult_table(fight, ship, level, key, struck)


def _consult_table(fight: AnyD6Fight, ship: S, level: Damage, key: str, struck: Quarter | None) -> Outcome[S] | None:
    def one_die(kind: str, what: str) -> int | None:
        roll = fight.roll(fight.dice(kind, ship, what, (Part("table", 1),), about=key, scoring="sum"))
        return roll.result if roll else None

    face = one_die("system", damage_tables.table_name(level))
    if face is None:
        return None
    rounds = one_die("fuse", "rounds left") if damage_tables.has_a_fuse(level, face) else 0
    batteries = damage_tables.batteries(ship) if damage_tables.takes_a_weapon(level, face) else []
    chosen = _battery_lost(fight, ship, batteries, key, struck) if batteries else 0
    if rounds is None or chosen is None:
        return None
    ship = replace(ship, damage=max(ship.damage, level, key=DAMAGE.index))
    battery = batteries[chosen] if batteries else None
    ship, line = damage_tables.table_line(ship, level, face, battery, fight.round + rounds)
    return Outcome(ship, level if level == "light" else level.upper(), line)


def _battery_lost(fight: AnyD6Fight, ship: S, batteries: list[Battery], key: str, struck: Quarter | None) -> int | None:
    """Its place in the list. The GM's ships lose the first on the side struck. Players are offered their last."""
    usual = next((place for place, (_, arc) in enumerate(batteries) if arc == struck), 0)
    if len(batteries) == 1 or not ship.player:
        return usual
    usual = len(batteries) - 1
    labels = [f"{weapon} ({arc})" for weapon, arc in batteries]
    options = tuple(Option(label, label) for label in dict.fromkeys([labels[usual], *labels]))
    chosen = fight.choose(
        Choice(f"weapon/{key}", f"{ship.name}: which weapon is hit?", options, labels[usual], ship.id)
    )
    return None if chosen is None else labels.index(chosen) if chosen in labels else usual
