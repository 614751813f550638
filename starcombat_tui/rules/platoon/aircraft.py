"""The aircraft's cycle: along the re-arm track, over the map, and back."""

from collections.abc import Iterable
from dataclasses import replace

from starcombat_tui.engine.prompts import NO, YES, Choice, Option
from starcombat_tui.rules.platoon import stunts
from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.firing import held_first
from starcombat_tui.rules.platoon.moving import cannot_ride, make_contact, riders, tell_of_contact
from starcombat_tui.rules.platoon.skills import ANTI_AIR, MOVEMENT
from starcombat_tui.rules.platoon.state import LAUNCH, MOST_COUNTERS, RE_ARM, Order, Unit
from starcombat_tui.rules.platoon.zones import on_card
from starcombat_tui.rules.roster.combatant import names


def track_name(box: int) -> str:
    return {RE_ARM: "RE-ARM", LAUNCH: "LAUNCH!"}.get(box, f"{LAUNCH - box} short of LAUNCH!")


def whereabouts(unit: Unit) -> str:
    return track_name(unit.track) if unit.zone is None else f"over {unit.zone}" if unit.aircraft else unit.zone


def fly_in(fight: Fight, unit: Unit, zone: str | None) -> Unit:
    return fight.change(unit, zone=zone, spotted=MOST_COUNTERS)


def ground(fight: Fight, unit: Unit, box: int = RE_ARM) -> None:
    fight.change(unit, zone=None, track=box, spotted=0, quarry=None)


class _FromTheTrack(UnitAction):
    heading = "move"
    from_the_track = True

    @classmethod
    def bar(cls, fight: Fight, unit: Unit) -> str | None:
        if unit.zone:
            return "it is not on the re-arm track"
        return super().bar(fight, unit) or ("it has halted" if unit.halted else None)


class Rearm(_FromTheTrack):
    verb = "rearm"
    skills = (MOVEMENT,)

    @classmethod
    def bar(cls, fight: Fight, unit: Unit) -> str | None:
        return "it is on LAUNCH!" if unit.track == LAUNCH and not unit.zone else super().bar(fight, unit)

    @property
    def aim(self) -> str:
        return "along the track"

    def _box(self, shifts: int) -> int:
        return min(LAUNCH, self.unit.track + max(0, shifts))

    def story(self, defender: Unit | None) -> str:
        return "re-arms"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        return track_name(self._box(shifts)) if shifts > 0 else "no progress"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        self.fight.change(self.unit, track=self._box(shifts))


class Launch(_FromTheTrack):
    verb = "launch"

    @classmethod
    def bar(cls, fight: Fight, unit: Unit) -> str | None:
        return super().bar(fight, unit) or (None if unit.track == LAUNCH else "it is not on LAUNCH!")

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        loads = [(), *((rider.id,) for rider in riders(fight, unit))]
        zones = held_first(fight, unit, fight.zones)
        return [replace(cls.ordered(unit, zone=zone), others=load) for zone in zones for load in loads]

    def objection(self) -> str | None:
        for rider in self.fight.these(self.order.others):
            card = on_card(self.order.zone)
            foreign = card and card.platoon != rider.platoon
            return cannot_ride(self.unit, rider) or ("it cannot set infantry down there" if foreign else None)
        return None

    @property
    def words(self) -> list[str]:
        return [*super().words, *self.order.others]

    @property
    def aim(self) -> str:
        return f"launch to {self.order.zone}{self._load}"

    @property
    def _load(self) -> str:
        return f", with {names(self.fight.these(self.order.others))}" if self.order.others else ""

    def story(self, defender: Unit | None) -> str:
        return f"launches{self._load}"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        return f"over {self.order.zone}"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        fly_in(self.fight, self.unit, self.order.zone)
        for rider in self.fight.these(self.order.others):
            self.fight.change(rider, zone=self.order.zone, acted=True)

    def conclude(self) -> None:
        for rider in self.fight.these(self.order.others):
            tell_of_contact(self.fight, make_contact(self.fight, [rider], self.order.zone or ""))


def _agrees(fight: Fight, key: str, unit: Unit, question: str, yes: str, no: str) -> bool | None:
    answer = fight.choose(Choice(f"{unit.id}/{key}", question, (Option(YES, yes), Option(NO, no)), YES, unit.id))
    return None if answer is None else answer == YES


def after_action(fight: Fight, order: Order) -> bool:
    """What follows an aircraft's action. False while that waits for an answer."""
    unit = fight.ships[order.unit]
    if not (unit.aircraft and unit.zone and unit.active):
        return True
    if order.verb == Launch.verb:
        return _intercept(fight, unit)
    stays: bool | None = False
    if unit.has(stunts.VTOL):
        stays = _agrees(fight, "stay", unit, f"{unit.name} is a VTOL. Stay on the map?", "stay", "back to RE-ARM")
    if stays is False:
        fight.tell([unit], f"{unit.name} goes back to RE-ARM.", "minor")
        ground(fight, unit)
    return stays is not None


def _intercept(fight: Fight, quarry: Unit) -> bool:
    for unit in fight.active:
        ready = unit.aircraft and unit.zone is None and unit.track == LAUNCH and not unit.halted
        if ready and unit.has(stunts.INTERCEPTOR) and unit.rank(ANTI_AIR) and fight.opposed(unit, quarry):
            question = f"Does {unit.name} follow {quarry.name} in?"
            follows = _agrees(fight, "intercept", unit, question, "intercept", "stay on LAUNCH!")
            if follows is None:
                return False
            if follows:
                fight.change(fly_in(fight, unit, quarry.zone), quarry=quarry.id, acted=True)
                fight.tell([unit, quarry], f"{unit.name} follows {quarry.name} in.", "event")
    return True
