"""The actions that add and remove counters: spot, cover, jam, unjam and rally."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from starcombat_tui.rules.platoon import damage, stunts
from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.fight import Fight, bounded
from starcombat_tui.rules.platoon.firing import nearest_first, not_a_target
from starcombat_tui.rules.platoon.reach import betrayed, sees
from starcombat_tui.rules.platoon.skills import CAMOUFLAGE, COMMAND, INDIRECT_FIRE, MOVEMENT, OBSERVATION, SIGNALS
from starcombat_tui.rules.platoon.state import MOST_COUNTERS, Order, Unit
from starcombat_tui.rules.roster.combatant import names


def hiding_skills(unit: Unit) -> list[str]:
    return [CAMOUFLAGE, MOVEMENT] if unit.has(stunts.SHOOT_AND_SCOOT) else [CAMOUFLAGE]


def _not_its_member(unit: Unit, other: Unit) -> str | None:
    fellow = other.active and other.member and other.platoon == unit.platoon
    return None if fellow else f"{other.name} is not a member"


class Spot(UnitAction):
    verb = heading = "spot"
    skills = (OBSERVATION,)
    lacking = "no enemy is in sight"
    unseen_outcome = "looks, and sees nothing new"

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        enemies = [enemy for enemy in fight.enemies_of(unit) if betrayed(enemy) or sees(fight, unit, enemy)]
        return [cls.ordered(unit, enemy) for enemy in nearest_first(fight, unit, enemies)]

    def objection(self) -> str | None:
        target = self.target
        if reason := not_a_target(self.fight, self.unit, target):
            return reason
        if not (betrayed(target) or sees(self.fight, self.unit, target)):
            return f"{target.name} {'has not fired' if target.artillery else 'is out of sight'}"
        return f"{target.name} is fully SPOTTED" if target.spotted == MOST_COUNTERS else None

    def defenders(self) -> list[Unit]:
        return [self.target]

    def defence_skills(self, defender: Unit) -> Sequence[str]:
        return hiding_skills(defender)

    def story(self, defender: Unit | None) -> str:
        return f"looks for {self.target.name}"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        return f"SPOTTED {bounded(self.target.spotted + shifts)}" if shifts > 0 else "nothing seen"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        self.fight.add_spotted(self.target, max(0, shifts))


class Cover(UnitAction):
    verb = heading = "cover"
    skills = (CAMOUFLAGE,)
    open_to_non_members = True

    @classmethod
    def skills_for(cls, unit: Unit) -> Sequence[str]:
        return hiding_skills(unit)

    @classmethod
    def bar(cls, fight: Fight, unit: Unit) -> str | None:
        if unit.aircraft and unit.zone:
            return "an aircraft is always seen"
        return super().bar(fight, unit) or (None if unit.spotted else "it is not SPOTTED")

    def story(self, defender: Unit | None) -> str:
        return "takes cover"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        left = bounded(self.unit.spotted - shifts)
        return "no effect" if shifts < 1 else f"SPOTTED {left}" if left else "hidden"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        self.fight.add_spotted(self.unit, -max(0, shifts))


class Jam(UnitAction):
    verb = heading = "jam"
    skills = (SIGNALS,)
    lacking = "no enemy is in the field"
    unseen_outcome = "jams blind"

    @classmethod
    def skills_for(cls, unit: Unit) -> Sequence[str]:
        return [SIGNALS, INDIRECT_FIRE] if unit.has(stunts.GRAPHITE_PAYLOAD) else cls.skills

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        return [cls.ordered(unit, enemy) for enemy in nearest_first(fight, unit, fight.enemies_of(unit))]

    def objection(self) -> str | None:
        target = self.target
        full = target.ooc == MOST_COUNTERS and not target.has(stunts.ORBITAL)
        return not_a_target(self.fight, self.unit, target) or (f"{target.name} is fully OOC" if full else None)

    def defenders(self) -> list[Unit]:
        return [self.target]

    def defence_skills(self, defender: Unit) -> Sequence[str]:
        return [SIGNALS]

    def hit(self, shifts: int, defender: Unit) -> int:
        return max(0, shifts) if defender.has(stunts.ORBITAL) else 0

    def story(self, defender: Unit | None) -> str:
        return f"jams {self.target.name}"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        harm = f", hit {shifts}, {damage.foretold(self.target, shifts)}" if self.hit(shifts, self.target) else ""
        return f"OOC {bounded(self.target.ooc + shifts)}{harm}" if shifts > 0 else "no effect"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        self.fight.add_ooc(self.target, max(0, shifts))


class Unjam(UnitAction):
    verb = heading = "unjam"
    skills = (SIGNALS,)
    lacking = "there is no OOC to remove"
    open_to_non_members = True

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        """Each of those that it can help may come first."""
        reached = [each for each in fight.units_of(unit.platoon) if each.member] if fight.leads(unit) else [unit]
        ids = tuple(each.id for each in reached if each.ooc)
        return [replace(cls.ordered(unit), others=ids[first:] + ids[:first]) for first in range(len(ids))]

    def objection(self) -> str | None:
        for other in self.fight.these(self.order.others):
            if other.id != self.unit.id and not self.fight.leads(self.unit):
                return "only a leader unjams others"
            if other.id != self.unit.id and (reason := _not_its_member(self.unit, other)):
                return reason
            if not other.ooc:
                return f"{other.name} has no OOC"
        return None

    def _shares(self, shifts: int) -> Iterable[tuple[Unit, int]]:
        for unit in self.fight.these(self.order.others):
            if (share := min(unit.ooc, shifts)) > 0:
                shifts -= share
                yield unit, share

    @property
    def words(self) -> list[str]:
        return [*super().words, *self.order.others]

    @property
    def aim(self) -> str:
        return "itself" if self.order.others == (self.unit.id,) else names(self.fight.these(self.order.others))

    def story(self, defender: Unit | None) -> str:
        return "unjams"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        return ", ".join(f"{unit.name} OOC {unit.ooc - share}" for unit, share in self._shares(shifts)) or "no effect"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        for unit, share in list(self._shares(shifts)):
            self.fight.add_ooc(unit, -share)


class Rally(UnitAction):
    verb = heading = "rally"
    skills = (COMMAND,)
    lacking = "no member has a marked box"

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        return [cls.ordered(unit, each) for each in fight.units_of(unit.platoon) if each.marked and each.member]

    def objection(self) -> str | None:
        target = self.target
        return _not_its_member(self.unit, target) or (None if target.marked else f"{target.name} has no marked box")

    def difficulty(self) -> int:
        return max(self.target.marked)

    def needed(self) -> int:
        return min(self.target.marked)

    def story(self, defender: Unit | None) -> str:
        return f"rallies {'itself' if self.target.id == self.unit.id else self.target.name}"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        cleared = [box for box in self.target.marked if box <= shifts]
        return f"clears {damage.box_names(cleared)}" if cleared else "no effect"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        self.fight.change(self.target, marked=tuple(box for box in self.target.marked if box > shifts))
