"""Every verb that a unit can be ordered with, under the nine actions."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.aircraft import Launch, Rearm
from starcombat_tui.rules.platoon.counters import Cover, Jam, Rally, Spot, Unjam
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.firing import Attack, Barrage, Interdict
from starcombat_tui.rules.platoon.maneuvers import Burn, Maneuver
from starcombat_tui.rules.platoon.moving import Advance, Carry, Move
from starcombat_tui.rules.platoon.reach import NO_SPOTTER
from starcombat_tui.rules.platoon.state import LAUNCH, Order, Unit


class Pass(UnitAction):
    verb = heading = "pass"
    open_to_non_members = from_the_track = True
    tone = "plain"

    @property
    def aim(self) -> str:
        return ""

    def story(self, defender: Unit | None) -> str:
        return "passes"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        return ""

    def apply(self, shifts: int, defender: Unit | None) -> None:
        self.fight.change(self.unit, rallied=True)


_ALL: list[type[UnitAction]] = [
    *(Advance, Move, Carry, Launch, Rearm, Attack, Barrage, Interdict),
    *(Rally, Jam, Unjam, Maneuver, Burn, Spot, Cover, Pass),
]
VERBS = {each.verb: each for each in _ALL}


def action_of(fight: Fight, order: Order) -> UnitAction:
    return VERBS[order.verb](fight, order)


def has_second_action(fight: Fight, unit: Unit) -> bool:
    return not unit.rallied and fight.leads(unit)


def is_to_act(fight: Fight, unit: Unit) -> bool:
    """A leader's second action holds the turn up only while there is someone to rally."""
    return unit.active and (not unit.acted or (has_second_action(fight, unit) and bool(Rally.legal(fight, unit))))


def spent(fight: Fight, unit: Unit, heading: str) -> str | None:
    """Why it has no action left for this."""
    if not unit.acted:
        return None
    if not has_second_action(fight, unit):
        return "it has acted"
    return None if heading in (Rally.heading, Pass.heading) else "it has only a rally left"


class LegalWays(NamedTuple):
    """The legal ways to take one of the nine actions, or why there are none."""

    ways: list[UnitAction]
    reason: str = ""


def offer(fight: Fight, unit: Unit, heading: str) -> LegalWays:
    if reason := spent(fight, unit, heading):
        return LegalWays([], reason)
    if ways := [way for verb in _ALL if verb.heading == heading for way in verb.legal(fight, unit)]:
        return LegalWays(ways)
    verb = VERBS[heading] if heading != Move.heading or unit.zone else Launch if unit.track == LAUNCH else Rearm
    return LegalWays([], verb.bar(fight, unit) or _telling_flaw(verb.candidates(fight, unit)) or verb.lacking)


def _telling_flaw(ways: Iterator[UnitAction]) -> str | None:
    """Of the likeliest aim. A gun that lacks a spotter is not helped by hearing why its other skills fail."""
    first = next(ways, None)
    if first is None:
        return None
    flaws = [each.flaw or "" for each in (first, *takewhile(lambda way: way.aim == first.aim, ways))]
    return next((flaw for flaw in flaws if flaw.startswith(NO_SPOTTER)), flaws[0])
