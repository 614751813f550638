"""Attacks, on a unit or on a whole zone, and interdiction."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.platoon import damage, stunts
from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.membership import counted_zone
from starcombat_tui.rules.platoon.reach import cannot_reach, distance, range_penalty
from starcombat_tui.rules.platoon.skills import ANTI_AIR, ARMOUR, ATTACK_SKILLS, CAMOUFLAGE, MOVEMENT
from starcombat_tui.rules.platoon.state import Interdiction, Order, Unit
from starcombat_tui.rules.platoon.zones import on_card

ZONE_PENALTY = 2


def open_fire(fight: Fight, unit: Unit) -> None:
    fight.add_spotted(fight.change(unit, fired=True), 1)


def armour_skills(unit: Unit) -> list[str]:
    """Those that it may defend against an attack with."""
    others = {MOVEMENT: stunts.AGILE, CAMOUFLAGE: stunts.STEALTH}
    return [ARMOUR, *(skill for skill, stunt in others.items() if unit.has(stunt))]


def nearest_first(fight: Fight, unit: Unit, others: Iterable[Unit]) -> list[Unit]:
    return sorted(others, key=lambda other: (other.aircraft, distance(fight, unit.zone, other.zone)))


def held_first(fight: Fight, unit: Unit, zones: Iterable[str]) -> list[str]:
    """The zones with a SPOTTED enemy, then those with a hidden one, and last of the rest the unit's own."""
    enemies = fight.enemies_of(unit)
    held, spotted = {enemy.zone for enemy in enemies}, {enemy.zone for enemy in enemies if enemy.spotted}
    return sorted(zones, key=lambda zone: (zone not in spotted, zone not in held, zone == unit.zone))


def not_a_target(fight: Fight, unit: Unit, target: Unit) -> str | None:
    if not fight.opposed(unit, target):
        return f"{target.name} is not an enemy"
    if not target.active:
        return f"{target.name} is {target.status}"
    return None if target.zone else f"{target.name} is on the re-arm track"


class _Fire(UnitAction):
    skills: ClassVar[Sequence[str]] = ATTACK_SKILLS

    @property
    def skill(self) -> str:
        return self.order.skill or ""

    @property
    def zone(self) -> str | None:
        return self.order.zone

    def objection(self) -> str | None:
        return cannot_reach(self.fight, self.unit, self.skill, self.zone)

    def penalties(self) -> Iterable[Part]:
        return [Part("range", 0, -range_penalty(self.fight, self.unit, self.skill, self.zone))]

    def begin(self) -> None:
        open_fire(self.fight, self.unit)


class _Strike(_Fire):
    heading = "attack"

    def immune(self, target: Unit) -> str | None:
        if target.aircraft != (self.skill == ANTI_AIR):
            return f"only {ANTI_AIR} can hit {target.name}" if target.aircraft else f"{ANTI_AIR} is only for aircraft"
        if target.has(stunts.ORBITAL) and not self.unit.has(stunts.ORBITAL):
            return f"{target.name} is in orbit"
        return None

    def defence_skills(self, defender: Unit) -> Sequence[str]:
        return armour_skills(defender)

    @property
    def gives_spin(self) -> bool:
        return not self.unit.has(stunts.GUERRILLA_TACTICS)

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        return f"hit {shifts}, {damage.foretold(defender, shifts)}" if defender and shifts > 0 else "miss"

    def hit(self, shifts: int, defender: Unit) -> int:
        return max(0, shifts)

    def apply(self, shifts: int, defender: Unit | None) -> None:
        if defender and self.unit.id not in defender.fired_on_by:
            self.fight.change(defender, fired_on_by=(*defender.fired_on_by, self.unit.id))


class Attack(_Strike):
    verb = "attack"
    lacking = "no enemy is SPOTTED"
    open_to_non_members = True

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        spotted = [enemy for enemy in fight.enemies_of(unit) if enemy.spotted]
        return [cls.ordered(unit, enemy) for enemy in nearest_first(fight, unit, spotted)]

    @property
    def zone(self) -> str | None:
        return self.target.zone

    def objection(self) -> str | None:
        fight, unit, target = self.fight, self.unit, self.target
        if reason := not_a_target(fight, unit, target):
            return reason
        if not target.spotted:
            return f"{target.name} is not SPOTTED"
        if not unit.member and target.id not in unit.fired_on_by:
            return "a non-member only fires back"
        return self.immune(target) or cannot_reach(fight, unit, self.skill, target.zone, target)

    def defenders(self) -> list[Unit]:
        return [self.target]

    def story(self, defender: Unit | None) -> str:
        return f"attacks {self.target.name}"


class Barrage(_Strike):
    """One roll against all in a zone."""

    verb = "barrage"

    @classmethod
    def bar(cls, fight: Fight, unit: Unit) -> str | None:
        return super().bar(fight, unit) if unit.has(stunts.ZONE_EFFECTS) else f"it has no {stunts.ZONE_EFFECTS}"

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        return [cls.ordered(unit, zone=zone) for zone in held_first(fight, unit, fight.zones)]

    def penalties(self) -> Iterable[Part]:
        return [*super().penalties(), Part("whole zone", 0, -ZONE_PENALTY)]

    def defenders(self) -> list[Unit]:
        fight, from_above = self.fight, self.unit.aircraft
        exposed = [unit for unit in fight.fielded if unit.id != self.unit.id and not self.immune(unit)]
        return [unit for unit in exposed if (counted_zone(fight, unit) if from_above else unit.zone) == self.zone]

    @property
    def aim(self) -> str:
        return f"all in {self.zone}"

    def story(self, defender: Unit | None) -> str:
        return f"fires on {defender.name}" if defender else f"fires on all in {self.zone}"

    def begin(self) -> None:
        super().begin()
        # Told apart from its victims, so that an empty zone reads the same as one with hidden units.
        self.fight.tell([self.unit], f"{self.unit.name} {self.story(None)}.", "event")


class Interdict(_Fire):
    verb = heading = "interdict"
    skills = tuple(skill for skill in ATTACK_SKILLS if skill != ANTI_AIR)

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        return [cls.ordered(unit, zone=zone) for zone in held_first(fight, unit, fight.map.named)]

    def objection(self) -> str | None:
        return "a card has no borders to close" if on_card(self.zone) else super().objection()

    def story(self, defender: Unit | None) -> str:
        return f"{'mines' if self.unit.has(stunts.SCATTERABLE_MINES) else 'interdicts'} {self.zone}"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        return f"pass +{shifts} on its borders" if shifts > 0 else "no effect"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        if shifts > 0:
            mines = bool(self.unit.has(stunts.SCATTERABLE_MINES))
            laid = Interdiction(unit=self.unit.id, zone=self.zone or "", value=shifts, mines=mines)
            self.fight.change_state(interdictions=(*self.fight.state.interdictions, laid))


def lift_interdictions(fight: Fight, units: Iterable[Unit]) -> None:
    ids = {unit.id for unit in units}
    lifted = [each for each in fight.state.interdictions if each.unit in ids and not each.mines]
    fight.change_state(interdictions=tuple(each for each in fight.state.interdictions if each not in lifted))
    for each in lifted:
        fight.log(f"The interdiction of {each.zone} is lifted.", "minor")
