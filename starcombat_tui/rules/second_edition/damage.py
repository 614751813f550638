"""Landing a hit: damage against hull, and then the table. Nothing changes until all of its rolls are in."""

from functools import partial
from typing import get_args

from starcombat_tui.dice.seeded import seeded
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.rules.d6 import damage_tables
from starcombat_tui.rules.d6.attacks import damage_against_hull, damage_bonus, kind_of, weapon_of
from starcombat_tui.rules.d6.condition import DAMAGE, Damage
from starcombat_tui.rules.d6.damage_tables import Battery
from starcombat_tui.rules.d6.margins import Outcome, damage_outcome, ion_outcome, tell_of_outcome
from starcombat_tui.rules.d6.scale import scale_parts
from starcombat_tui.rules.d6.system_faults import Column, SystemFault
from starcombat_tui.rules.second_edition import injuries, tasks
from starcombat_tui.rules.second_edition.crew import KILLED
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.injuries import INJURY_DICE, MARGINS
from starcombat_tui.rules.second_edition.mounts import gunners_of_lost
from starcombat_tui.rules.second_edition.shields import shares
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import Gravity, Hit, Injury
from starcombat_tui.rules.second_edition.systems import called_faults
from starcombat_tui.rules.second_edition.tractor import beam_outcome


def run(fight: Fight) -> bool:
    """Land all that is on its way. False while something waits for a roll."""
    if not fight.unresolved:
        return True
    while fight.injuries or fight.hits:
        if fight.injuries:
            if not injuries.land(fight, fight.injuries[0]):
                return False
            del fight.injuries[0]
        elif outcome := _land(fight, hit := fight.hits[0]):
            del fight.hits[0]
            _conclude(fight, hit, outcome)
        else:
            return False
    if not tasks.roll_mishaps(fight):
        return False
    fight.take_stock()
    return True


def damage_rolls(fight: Fight, hit: Hit) -> tuple[Roll, Roll]:
    target, attack = fight.ships[hit.target], hit.attack
    hull = (Part.of("particle shields down", target.hull - target.sheet.hull),) * (target.hull != target.sheet.hull)
    if attack is None:
        scale = scale_parts(-hit.larger_by)
        damage = (
            (*scale, Part.of("low speed", hit.code)) if hit.code.dice < 0 else (Part.of("damage", hit.code), *scale)
        )
        return damage_against_hull(fight, hit, damage, hull + scale_parts(hit.larger_by))
    ship, weapon = fight.ships[attack.ship], weapon_of(fight, attack)
    damage = ship.code_parts("damage", weapon.damage, ship.damage_lost(weapon.name)) + damage_bonus(fight, attack)
    share = shares(target.shields, target.raised).get(attack.struck) if weapon.kind == "laser" else None
    return damage_against_hull(
        fight, hit, damage, hull + ((Part.of(f"{attack.struck} shields", share),) if share else ())
    )


def _land(fight: Fight, hit: Hit) -> Outcome[Ship] | None:
    ship, kind, attack = fight.ships[hit.target], kind_of(fight, hit), hit.attack
    if not ship.present or (hit.struggle and not ship.held):
        return Outcome(ship, "no effect", harmless=True)
    if kind == "other":
        return Outcome(ship, "the effect is the GM's to say")
    blow, hull = fight.roll_together(damage_rolls(fight, hit))
    if not (blow and hull):
        return None
    step = MARGINS.step(blow.result - hull.result)
    if kind == "tractor" and attack:
        return beam_outcome(fight, hit, attack, step, blow.result)
    if step is None:
        return Outcome(ship, "no effect", harmless=True)
    if kind == "ion":
        return ion_outcome(ship, step)
    level = damage_tables.level_after(ship, step)
    if step and level != "destroyed" and attack and attack.aimed_at:
        return _called(ship, attack.aimed_at, next(each for each in get_args(Column) if each == level))
    outcome = damage_outcome(fight, ship, step, hit.key, partial(_at_random, fight, ship, hit))
    return outcome and _with_weapons_burnt(fight, ship, hit, outcome)


def _called(ship: Ship, system: str, column: Column) -> Outcome[Ship]:
    lines = []
    ship = replace(ship, damage=max(ship.damage, column, key=DAMAGE.index))
    for fault in called_faults(ship, system, column):
        ship, line = ship.with_fault(fault)
        lines.append(line)
    return Outcome(ship, column if column == "light" else column.upper(), ", ".join(lines))


def _at_random(fight: Fight, ship: Ship, hit: Hit, batteries: list[Battery], level: Damage) -> int:
    """Light damage finds any one mount, and heavy any one type of weapon in any one arc."""
    places = [
        place
        for place, (weapon, arc) in enumerate(batteries)
        for _ in range(ship.mounts(weapon)[arc] if level == "light" else 1)
    ]
    digits = seeded(fight.seed, f"{fight.round}/mount/{hit.key}")(12, 6)
    return places[sum(digit * 6**power for power, digit in enumerate(digits)) % len(places)]


def _with_weapons_burnt(fight: Fight, before: Ship, hit: Hit, outcome: Outcome[Ship]) -> Outcome[Ship] | None:
    """All weapons out takes another die, to say whether they can be repaired."""
    ship = outcome.ship
    if len(ship.faults) == len(before.faults) or ship.faults[-1].lost != "weapons":
        return outcome
    what = "weapons past repair on 5 or 6"
    if not (
        made := fight.roll(fight.dice("system", ship, what, (Part("table", 1),), about=f"{hit.key}/2", scoring="sum"))
    ):
        return None
    fault = ship.faults[-1]._replace(lasting=made.result >= 5)
    return outcome._replace(ship=replace(ship, faults=(*ship.faults[:-1], fault)), table_line=str(fault))


def _hurt_gunners(fight: Fight, before: Ship, fault: SystemFault, dice: int, key: str) -> None:
    """Those of the mounts that it has destroyed. The mounts that are left are free for the others."""
    ship, weapon = fight.ships[before.id], fault.weapon
    gunners = [each.name for each in ship.crew if weapon in each.stations and each.wounds != KILLED]
    hurt = gunners_of_lost(gunners[: before.seats(weapon)], before.mounts(weapon), ship.mounts(weapon))
    fight.injuries += [Injury(key=f"{key}/{ship.id}/{name}", ship=ship.id, crew=name, dice=dice) for name in hurt]
    if not ship.capital:
        gone = {(weapon, fault.arc, name) for name in hurt}
        fight.put(replace(ship, in_use=tuple(use for use in ship.in_use if (use.weapon, use.arc, use.by) not in gone)))


def _conclude(fight: Fight, hit: Hit, outcome: Outcome[Ship]) -> None:
    before, ship = fight.ships[hit.target], fight.put(outcome.ship)
    if ship.adrift and not before.adrift:
        outcome = outcome._replace(ship=ship, result=f"{outcome.result}, DEAD IN SPACE")
    for fault in ship.faults[len(before.faults) :]:
        if fault.lost == "guns" and fault.lasting and fault.column:
            _hurt_gunners(fight, before, fault, INJURY_DICE[fault.column], hit.key)
    gravity: Gravity = "plain" if outcome.harmless else "light" if outcome.result.islower() else "grave"
    source = fight.ships[hit.attack.ship] if hit.attack else ship
    result = ", ".join(filter(None, [outcome.result, outcome.table_line]))
    fight.record(f"hit/{hit.key}", source, hit.source, f"→ {ship.name}", result, ship.id, gravity)
    tell_of_outcome(fight, hit, outcome)
