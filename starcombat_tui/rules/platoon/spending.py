"""After a roll: invoking aspects, free tags and spin."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from starcombat_tui.dice.odds import fate_at_least
from starcombat_tui.rules.platoon import damage
from starcombat_tui.rules.platoon.contest import Contest
from starcombat_tui.rules.platoon.maneuvers import add_tags
from starcombat_tui.rules.platoon.membership import OUT_OF_AMMO, aspects_of
from starcombat_tui.rules.platoon.state import Boost, Consequence, PlacedAspect, Unit

INVOKE, TAG, SPIN = "invoke", "tag", "spin"
BONUS = {INVOKE: 2, TAG: 2, SPIN: 1}
BEST_DICE = 4


class Lever(NamedTuple):
    """One thing that a unit could spend on its roll."""

    how: str
    unit: Unit
    aspect: str = ""
    scope: str | None = None
    owner: Unit | None = None
    """The other unit whose aspect it is."""
    tagged: PlacedAspect | Consequence | None = None

    @property
    def words(self) -> list[str]:
        return [self.how, self.unit.id, *filter(None, [self.aspect])]


class Purse:
    """What one of those who have just rolled can spend."""

    def __init__(self, contest: Contest, unit: Unit) -> None:
        self.contest, self.fight, self.unit = contest, contest.fight, unit
        self.platoon = self.fight.platoon_of(unit)
        self.opponents = contest.defenders if unit.id == contest.actor.id else [contest.actor]
        order = contest.attempt.order
        places = [unit.zone, *(each.zone for each in self.opponents), order.zone, *order.route]
        self.zones = list(dict.fromkeys(filter(None, places)))
        self.used = {boost.scope for boost in contest.attempt.boosts if boost.unit == unit.id}
        self.tags = list(self._tags())
        self.spin = [Lever(SPIN, unit)] if self.platoon.spin else []

    @cached_property
    def invokes(self) -> list[Lever]:
        """Those that it can pay for, in the scopes that it has not used."""
        paid = self.unit.member and self.platoon.fate
        return [each for each in self.aspects() if each.scope not in self.used] if paid else []

    def aspects(self) -> Iterator[Lever]:
        fight, unit = self.fight, self.unit
        for name in aspects_of(fight, unit):
            if name != OUT_OF_AMMO:
                yield Lever(INVOKE, unit, name, "self")
        for other in self.opponents:
            yield from (Lever(INVOKE, unit, name, "opponent", other) for name in aspects_of(fight, other))
        for zone in self.zones:
            names = fight.map.named[zone].aspects if zone in fight.map.named else ()
            yield from (Lever(INVOKE, unit, name, "zone") for name in names)
            for placed in fight.state.placed:
                if placed.zone == zone and (not placed.prepared or fight.friendly(placed.side, unit.side)):
                    yield Lever(INVOKE, unit, placed.name, "zone", tagged=placed)
        for ally in fight.fielded:
            near = ally.platoon == unit.platoon or ally.zone == unit.zone
            if near and ally.id != unit.id and fight.friendly(ally.side, unit.side):
                yield from (Lever(INVOKE, unit, name, "ally", ally) for name in ally.sheet.aspects)
        yield from (Lever(INVOKE, unit, name, "scene") for name in fight.state.scene_aspects)

    def _tags(self) -> Iterator[Lever]:
        fight, unit = self.fight, self.unit
        for placed in fight.state.placed:
            if placed.zone in self.zones and fight.friendly(placed.side, unit.side):
                usable = placed.free_tags if unit.artillery or not placed.prepared else 0
                yield from [Lever(TAG, unit, placed.name, tagged=placed)] * usable
        for other in {each.platoon: each for each in self.opponents if fight.opposed(unit, each)}.values():
            for suffered in fight.platoon_of(other).consequences:
                if suffered.free_tag:
                    yield Lever(TAG, unit, suffered.aspect, owner=other, tagged=suffered)

    @property
    def dice(self) -> int:
        """What the four dice of its latest roll came to."""
        roll = self.contest.latest(self.unit.id)
        return roll.result - roll.pool.pips

    @property
    def reroll_chance(self) -> float:
        """That a re-roll beats the dice that it has."""
        return float(fate_at_least(0, self.dice + 1))

    @property
    def matters(self) -> bool:
        """Whether all that it has, taken together, could change the result."""
        # A defence that holds could gain only a spin, which is worth less than the fate point.
        holding = self.unit.id != self.contest.actor.id and self.contest.shifts(self.unit) < 1
        invokes = 0 if holding else min(self.platoon.fate, len({each.scope for each in self.invokes}))
        rerolled = max(0, BEST_DICE - self.dice - BONUS[INVOKE]) if invokes else 0
        most = BONUS[INVOKE] * invokes + rerolled + BONUS[TAG] * len(self.tags) + BONUS[SPIN] * self.platoon.spin
        return self.changes(most)

    def changes(self, more: int) -> bool:
        return more > 0 and self.contest.outlook(self.unit, more) != self.contest.outlook(self.unit)

    def _removals(self, more: int) -> int:
        contest = self.contest
        concerned = contest.defenders if self.unit.id == contest.actor.id else [self.unit]
        hits = ((each, contest.action.hit(contest.shifts(each, {self.unit.id: more}), each)) for each in concerned)
        return sum(damage.removes(each, hit) for each, hit in hits)

    def advice(self) -> Lever | None:
        """What is free is spent if it helps. A fate point is kept for destroying a unit, or for saving one."""
        for lever in (*self.spin, *self.tags[:1]):
            if self.changes(BONUS[lever.how]):
                return lever
        decisive = self._removals(BONUS[INVOKE]) != self._removals(0)
        return self.invokes[0] if decisive and self.invokes else None

    def spend(self, lever: Lever, *, reroll: bool = False) -> None:
        fight, unit, platoon = self.fight, self.unit, self.platoon
        if lever.how == INVOKE:
            fight.add_fate(unit.platoon, -1)
        elif lever.how == SPIN:
            left = platoon.spin - 1
            fight.change_platoon(unit.platoon, spin=left, late_spin=min(left, platoon.late_spin))
        elif isinstance(lever.tagged, PlacedAspect):
            add_tags(fight, lever.tagged, -1)
        elif lever.owner:
            suffered = fight.platoon_of(lever.owner).consequences
            kept = tuple(replace(each, free_tag=False) if each == lever.tagged else each for each in suffered)
            fight.change_platoon(lever.owner.platoon, consequences=kept)
        bonus, attempt = 0 if reroll else BONUS[lever.how], self.contest.attempt
        boost = Boost(unit=unit.id, bonus=bonus, scope=lever.scope, reroll=reroll)
        fight.change_state(attempt=replace(attempt, boosts=(*attempt.boosts, boost)))
        self._tell(lever, "a re-roll" if reroll else f"+{bonus}")

    def _tell(self, lever: Lever, gain: str) -> None:
        fight, unit, owner = self.fight, self.unit, lever.owner
        deed = "spends spin" if lever.how == SPIN else f"{lever.how}s {lever.aspect}"
        if isinstance(lever.tagged, PlacedAspect) and lever.tagged.prepared:
            fight.tell_camp(unit.side, f"{unit.name} {deed}: {gain}.", "event")
            return
        fight.tell([unit, *filter(None, [owner])], f"{unit.name} {deed}: {gain}.", "event")
        if owner:
            # The aspect of an enemy that is still hidden is a secret, but what a side has paid is its own affair.
            sides = [side for side in fight.camp(unit.side) if side not in fight.aware_of(owner)]
            paid = "spends a fate point" if lever.how == INVOKE else "uses a free tag"
            logged = fight.with_players(unit.side) and not fight.known(owner)
            fight.hint(f"{unit.name} {paid}: {gain}.", "event", sides, logged=logged)


def purses(contest: Contest) -> list[Purse]:
    """Of those whose spending could change something."""
    every = (Purse(contest, unit) for unit in contest.fight.these(contest.first_rolls))
    return [purse for purse in every if purse.matters]
