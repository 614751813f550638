"""The orders that tactics come to in D6 Prime. The autopilot flies them, and each gun takes its shot when it bears."""

import math
from dataclasses import replace
from functools import lru_cache

from starcombat_tui.dice.odds import prime_leads_by
from starcombat_tui.rules.d6.fields import SCALE_DICE, WeaponKind
from starcombat_tui.rules.d6.scale import battery_bonus
from starcombat_tui.rules.d6.sheet import STOCK_SKILL
from starcombat_tui.rules.d6.ship_tactics import Part, Tactics
from starcombat_tui.rules.d6.tactics.forms import MOST_SHOTS
from starcombat_tui.rules.d6.tactics.tactician import Tactician, due
from starcombat_tui.rules.d6.weapon_ranges import range_of
from starcombat_tui.rules.prime.autopilot import suggested_speed
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.damage import MARGINS
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship

ORDER_PARTS: dict[str, Part] = {
    **dict.fromkeys(("stance", "jump"), "course"),
    **dict.fromkeys(("shots", "weapon", "aim"), "fire"),
    "target": "target",
}
_WORTH = (0.1, 0.2, 0.45, 0.7, 1)
"""The share of a ship that each step of the margin table takes."""
_WORTH_ANOTHER_SHOT = 1.6
"""How much better it must be. A pilot never takes one, and keeps the die for evading."""
_LEAST_ASTROGATION = 3
_HEXES_TO_HALVE = 24
"""A target that is so much farther off is worth half as much, since it must first be brought into arc."""


@lru_cache(maxsize=16384)
def _value(kind: WeaponKind, gunnery: int, damage: int, evasion: int, more: int, hull: int, damaged: bool) -> float:
    if kind == "other" or gunnery < 1:
        return 0
    reaching = [prime_leads_by(damage, hull, margin) for margin in MARGINS.least]
    steps = [this - further for this, further in zip(reaching, [*reaching[1:], 0], strict=True)]
    worth = [min(1, each * (1.5 if damaged else 1)) * (1 if kind in ("laser", "torpedo") else 0.6) for each in _WORTH]
    return prime_leads_by(gunnery, evasion, more, 1) * sum(
        chance * each for chance, each in zip(steps, worth, strict=True)
    )


def _shot(ship: Ship, weapon: str, skill: int, enemy: Ship) -> float:
    """At an enemy that evades with an ordinary pilot, unless it plainly cannot."""
    fitted = ship.weapon(weapon)
    gap = SCALE_DICE[enemy.sheet.scale] - SCALE_DICE[ship.sheet.scale_of(fitted)]
    larger, smaller, battery = max(0, gap), max(0, -gap), battery_bonus(fitted.count if ship.capital else 1).dice
    is_stuck = bool(enemy.held or enemy.helpless)
    evasion = (0 if is_stuck else STOCK_SKILL.dice - 2 + enemy.sheet.maneuverability.dice) + smaller
    flown = min(4, max(0, enemy.sheet.space - 2)) if fitted.kind == "torpedo" and not is_stuck else 0
    gunnery, damage = skill + fitted.fire_control.dice + battery + larger, fitted.damage.dice + battery + smaller
    hull = enemy.sheet.hull.dice + larger
    return _value(fitted.kind, gunnery, damage, evasion, flown, hull, enemy.damage in ("heavy", "severe"))


class _Tactician(Tactician[Ship]):
    fight: Fight

    def targets_of(self, ship: Ship) -> list[str]:
        target = ship.target or ((quarry := self.fight.quarry(ship)) and quarry.id)
        return [each for each in (target, *(person.target for person in ship.crew)) if each]

    def distance(self, ship: Ship, other: Ship) -> int:
        return self.fight.distance(ship, other)

    def _best(self, ship: Ship, gunner: Crew, tactics: Tactics, enemy: Ship) -> tuple[float, str | None, int]:
        """What the gunner's fire is worth, a weapon if it must be named, and how many shots."""
        working = [name for name in ship.weapons_of(gunner) if not ship.weapon_fault(name)]
        kinds = {name: ship.weapon(name).kind for name in working}
        # Flying and evading each cost a pilot a die.
        skill = ship.skill(gunner, "gunnery").dice - gunner.wounds - 2 * ("pilot" in gunner.stations)
        named = self._for_a_prize(ship, kinds, enemy) if tactics.wants_whole(enemy.id) else None
        usual = next((name for name in working if not ship.weapon(name).needs_ammunition), None)
        if named is None and tactics.torpedoes in ("odds", "always"):
            near = (name for name in working if kinds[name] == "torpedo" and self._is_in_reach(ship, name, enemy))
            is_slow = enemy.held or enemy.capital or tactics.torpedoes == "always"
            # A gunner who waits for a torpedo to bear loses the shots of their guns.
            near = (name for name in near if is_slow or not usual)
            to_beat = 1.3 * _shot(ship, usual, skill, enemy) if usual and tactics.torpedoes == "odds" else -1
            named = next((name for name in near if _shot(ship, name, skill, enemy) > to_beat), None)
        if not (weapon := usual if named is None else named):
            return 0, None, 0
        values = {n: 1 - (1 - _shot(ship, weapon, skill - n + 1, enemy)) ** n for n in range(1, MOST_SHOTS + 1)}
        toll = math.inf if "pilot" in gunner.stations else _WORTH_ANOTHER_SHOT
        times = (
            max(values, key=lambda n: values[n] / toll ** (n - 1)) if tactics.shots == "odds" else tactics.shots or 1
        )
        times = 1 if kinds[weapon] == "torpedo" else times
        return values[times], named, times

    def _is_in_reach(self, ship: Ship, weapon: str, enemy: Ship) -> bool:
        return self.distance(ship, enemy) <= range_of(ship, weapon).long + ship.sheet.space // 2

    def _for_a_prize(self, ship: Ship, kinds: dict[str, WeaponKind], enemy: Ship) -> str | None:
        """Empty if this gunner must hold fire, since another has a gentler weapon."""
        gentle = ["tractor", "ion"] if enemy.helpless else ["ion", "tractor"]
        gentle = gentle if ship.capital or not enemy.capital else ["ion"]
        has_one = any(
            ship.weapon(name).kind in gentle and not ship.weapon_fault(name)
            for each in ship.crew
            for name in ship.weapons_of(each)
        )
        return next((name for kind in gentle for name in kinds if kinds[name] == kind), "" if has_one else None)

    def _nearness(self, ship: Ship, other: Ship) -> float:
        return float(0.5 ** (self.distance(ship, other) / _HEXES_TO_HALVE))

    def harm(self, ship: Ship, tactics: Tactics, enemy: Ship) -> float:
        left = 1.0
        for gunner in ship.gunners if not ship.helpless else ():
            left *= 1 - self._best(ship, gunner, tactics, enemy)[0] * self._nearness(ship, enemy)
        return 1 - left

    def danger(self, enemy: Ship, ship: Ship) -> float:
        shots = (_shot(enemy, name, STOCK_SKILL.dice, ship) for name in enemy.sheet.armament)
        return max(shots, default=0) * self._nearness(enemy, ship)

    def with_course(self, ship: Ship, *, fleeing: bool) -> Ship:
        navigator = ship.task_holder("jump")
        can_jump = navigator and ship.skill(navigator, "astrogation").dice - navigator.wounds >= _LEAST_ASTROGATION
        jump = bool(fleeing and can_jump and not ship.cannot_jump)
        return replace(ship.with_orders(jump=jump), stance="flee" if fleeing else "close")

    def with_target(self, ship: Ship, target: Ship) -> Ship:
        tactics = ship.tactics or Tactics()
        # Flying at the nearest keeps something in arc, and the guns take the better target whenever it bears.
        guns_only = tactics.aim == "best" and not (tactics.guard or tactics.prize or self.is_goal(ship, target))
        if "fire" not in ship.plan.overruled:
            ship = replace(
                ship, crew=tuple(replace(each, target=target.id if guns_only else None) for each in ship.crew)
            )
        return replace(ship, target=None if guns_only else target.id)

    def with_fire(self, ship: Ship, tactics: Tactics, target: Ship | None) -> tuple[Ship, str]:
        navigator = ship.task_holder("jump") if ship.orders.jump else None
        for gunner in ship.gunners:
            _, weapon, shots = (
                self._best(ship, gunner, tactics, target) if target and gunner is not navigator else (0, None, 0)
            )
            ship = ship.with_person(replace(gunner, weapon=weapon or None, shots=shots))
        torpedoes = any(each.weapon and ship.weapon(each.weapon).kind == "torpedo" for each in ship.crew)
        return ship, ", ".join(["torpedoes"] * torpedoes + ["extra shots"] * any(each.shots > 1 for each in ship.crew))


def run(fight: Fight) -> None:
    if ships := due(fight):
        _Tactician(fight).plan(ships)
        for ship in fight.these(ship.id for ship in ships):
            fight.put(replace(ship, speed=suggested_speed(fight, ship)))


def call_off_flight(fight: Fight, ship: Ship) -> None:
    fight.put(ship.with_orders(jump=False))
