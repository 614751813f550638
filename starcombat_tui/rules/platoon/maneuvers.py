"""Putting aspects on zones, and an engineer's burning of their free tags."""

from collections.abc import Iterable
from dataclasses import replace

from starcombat_tui.rules.platoon import skills, stunts
from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.firing import open_fire
from starcombat_tui.rules.platoon.reach import distance, lacks_spotter
from starcombat_tui.rules.platoon.skills import ATTACK_SKILLS, SKILLS
from starcombat_tui.rules.platoon.state import Order, PlacedAspect, Unit
from starcombat_tui.words import folded, listed

_USUAL_ASPECTS = {
    **dict.fromkeys(ATTACK_SKILLS, "Under fire"),
    skills.ARMOUR: "Dug in",
    skills.CAMOUFLAGE: "Smoke",
    skills.MOVEMENT: "Outflanked",
    skills.OBSERVATION: "Watched",
    skills.SIGNALS: "Static",
}
SECOND_ASPECT = "Field works"


def usual_aspect(skill: str | None) -> str:
    return _USUAL_ASPECTS.get(skill or "", "Well planned")


def place(fight: Fight, new: PlacedAspect) -> None:
    """The same aspect again is one more free tag."""
    for old in fight.state.placed:
        if (old.zone, folded(old.name), old.side, old.prepared) == (new.zone, folded(new.name), new.side, new.prepared):
            add_tags(fight, old, new.free_tags)
            return
    fight.change_state(placed=(*fight.state.placed, new))


def add_tags(fight: Fight, aspect: PlacedAspect, more: int) -> None:
    changed = replace(aspect, free_tags=aspect.free_tags + more)
    fight.change_state(placed=tuple(changed if each == aspect else each for each in fight.state.placed))


class _OnAZone(UnitAction):
    heading = "maneuver"
    skills = SKILLS

    def objection(self) -> str | None:
        shelling = self.unit.artillery and self.order.skill in ATTACK_SKILLS
        return lacks_spotter(self.fight, self.unit, self.order.zone) if shelling else None

    def needed(self) -> int:
        return 0

    def begin(self) -> None:
        if self.order.skill in ATTACK_SKILLS:
            open_fire(self.fight, self.unit)


class Maneuver(_OnAZone):
    verb = "maneuver"

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        zones = sorted(fight.zones, key=lambda zone: distance(fight, unit.zone, zone))
        return [cls.ordered(unit, zone=zone) for zone in zones]

    @property
    def doubled(self) -> bool:
        return bool(self.unit.has(stunts.ENGINEER)) and self.order.zone == self.unit.zone

    @property
    def aspects(self) -> list[str]:
        named = self.order.aspects or (usual_aspect(self.order.skill),)
        return [*named, SECOND_ASPECT][: max(len(named), 1 + self.doubled)]

    def objection(self) -> str | None:
        if len(self.order.aspects) > 1 + self.doubled:
            return "only an engineer makes two aspects, and only in its own zone"
        return super().objection()

    def story(self, defender: Unit | None) -> str:
        return f"maneuvers on {self.order.zone}"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        tags = "a free tag" if len(self.aspects) == 1 else "a free tag each"
        return f"{listed(self.aspects)}, with {tags}" if shifts >= 0 else "no effect"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        for name in self.aspects if shifts >= 0 else ():
            place(self.fight, PlacedAspect(zone=self.order.zone or "", name=name, side=self.unit.side))


class Burn(_OnAZone):
    verb = "burn"

    @classmethod
    def bar(cls, fight: Fight, unit: Unit) -> str | None:
        return super().bar(fight, unit) if unit.has(stunts.ENGINEER) else "it is not an engineer"

    @staticmethod
    def _enemy_tags(fight: Fight, unit: Unit) -> list[PlacedAspect]:
        return [each for each in fight.state.placed if each.free_tags and fight.at_war(unit.side, each.side)]

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        return [cls.ordered(unit, zone=zone) for zone in dict.fromkeys(e.zone for e in cls._enemy_tags(fight, unit))]

    @property
    def tag(self) -> PlacedAspect | None:
        return next((each for each in self._enemy_tags(self.fight, self.unit) if each.zone == self.order.zone), None)

    def objection(self) -> str | None:
        return super().objection() if self.tag else f"the enemy has no free tag on {self.order.zone}"

    @property
    def aim(self) -> str:
        return f"burn a tag on {self.order.zone}"

    def story(self, defender: Unit | None) -> str:
        return f"clears {self.order.zone}"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        return f"burns a free tag on {self.tag.name}" if self.tag and shifts >= 0 else "no effect"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        if self.tag and shifts >= 0:
            add_tags(self.fight, self.tag, -1)
