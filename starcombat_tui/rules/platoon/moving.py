"""Moving on the ground: alone, as a platoon, or with a passenger."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Self

from starcombat_tui.rules.platoon import stunts
from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.reach import sees
from starcombat_tui.rules.platoon.skills import INFANTRY, MOVEMENT, TYPES
from starcombat_tui.rules.platoon.state import Order, Unit
from starcombat_tui.rules.platoon.zones import on_card
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.words import counted

CONTACT = 3
"""The SPOTTED of enemies who share a zone."""


def most_zones(fight: Fight, unit: Unit) -> int:
    if unit.aircraft or not unit.member:
        return 1
    if on_card(unit.zone):
        return fight.platoon_of(unit).card
    return TYPES[unit.sheet.type].most_zones + unit.has(stunts.CAVALRY)


def holders(fight: Fight, unit: Unit) -> list[Unit]:
    """The enemies that stand in its way. Aircraft hold no ground, and nothing stops one."""
    return [] if unit.aircraft else [enemy for enemy in fight.enemies_of(unit) if not enemy.aircraft]


def make_contact(fight: Fight, arrivals: Sequence[Unit], zone: str) -> list[Unit]:
    """Spot those who meet in a zone, and return the ones that have gained by it."""
    enemies = [enemy for enemy in holders(fight, arrivals[0]) if enemy.zone == zone]
    met = fight.these(unit.id for unit in (*arrivals, *enemies)) if enemies else []
    exposed = [unit for unit in met if unit.spotted < CONTACT and not unit.has(stunts.SPECIAL_FORCES)]
    return [fight.change(unit, spotted=CONTACT) for unit in exposed]


def tell_of_contact(fight: Fight, exposed: Sequence[Unit]) -> None:
    if exposed:
        fight.tell(exposed, f"Contact. SPOTTED {CONTACT}: {names(exposed)}.", "event")


def cannot_ride(carrier: Unit, rider: Unit) -> str | None:
    if not carrier.has(stunts.INFANTRY_CARRIER):
        return "it is not an infantry carrier"
    if rider.sheet.type != INFANTRY or rider.side != carrier.side or not rider.active or rider.id == carrier.id:
        return f"{rider.name} is not infantry of its side"
    if carrier.zone and rider.zone != carrier.zone:
        return f"{rider.name} is in another zone"
    if rider.acted or rider.halted:
        return f"{rider.name} has {'acted' if rider.acted else 'halted'}"
    return None


def riders(fight: Fight, carrier: Unit) -> list[Unit]:
    able = carrier.has(stunts.INFANTRY_CARRIER)
    return [unit for unit in fight.fielded if not cannot_ride(carrier, unit)] if able else []


class Move(UnitAction):
    verb = heading = "move"
    lacking = "there is nowhere to go"
    open_to_non_members = True
    _exposed: Sequence[Unit] = ()
    """Those that the move has brought into contact."""

    @classmethod
    def bar(cls, fight: Fight, unit: Unit) -> str | None:
        if unit.aircraft and unit.zone and not unit.has(stunts.VTOL):
            return "an aircraft cannot move"
        return super().bar(fight, unit) or ("it has halted" if unit.halted else None)

    @classmethod
    def parties(cls, fight: Fight, unit: Unit) -> Iterable[Sequence[Unit]]:
        """Each set of others that it could take along."""
        return [()]

    @classmethod
    def pacers(cls, unit: Unit, others: Sequence[Unit]) -> Sequence[Unit]:
        """Those that go on their own feet or tracks."""
        return [unit, *others]

    @classmethod
    def routes(cls, fight: Fight, unit: Unit, others: Sequence[Unit]) -> dict[str, tuple[str, ...]]:
        """The cheapest to each zone in reach, which never leads on past an enemy that it knows of."""
        assert unit.zone
        pacers = cls.pacers(unit, others)
        scouting = all(each.has(stunts.SCOUT) for each in pacers)
        held = set() if scouting else {enemy.zone for enemy in holders(fight, unit) if enemy.spotted}
        best: dict[str, tuple[int, tuple[str, ...]]] = {unit.zone: (0, ())}
        edge = dict(best)
        for _ in range(min(most_zones(fight, each) for each in pacers)):
            steps = [
                (cost + 1 + value, (*route, there))
                for here, (cost, route) in edge.items()
                if not (route and here in held)
                for there, value in fight.borders(here).items()
            ]
            edge = {}
            for cost, route in steps:
                if route[-1] not in best or cost < best[route[-1]][0]:
                    best[route[-1]] = edge[route[-1]] = cost, route
        return {zone: route for zone, (_, route) in best.items() if route}

    @classmethod
    def along(cls, unit: Unit, others: Sequence[Unit], route: tuple[str, ...]) -> Order:
        return replace(cls.ordered(unit, zone=route[-1]), route=route, others=tuple(each.id for each in others))

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        for others in cls.parties(fight, unit):
            yield from (cls.along(unit, others, route) for route in cls.routes(fight, unit, others).values())

    @classmethod
    def ways(cls, fight: Fight, aim: Order) -> list[Self]:
        stroll = cls(fight, aim)
        return [stroll if stroll.needs_no_roll else cls(fight, replace(aim, skill=MOVEMENT))]

    @cached_property
    def others(self) -> list[Unit]:
        return [unit for unit in self.fight.these(self.order.others) if unit.active]

    @cached_property
    def costs(self) -> list[int]:
        """The shifts that it takes to reach each zone of the route."""
        steps = pairwise((self.unit.zone or "", *self.order.route))
        return list(accumulate(1 + self.fight.borders(here).get(there, 0) for here, there in steps))

    @property
    def needs_no_roll(self) -> bool:
        """One zone needs none, unless its border has a pass value or it is on a card."""
        easy = self.unit.aircraft or (self.costs[0] == 1 and not on_card(self.unit.zone))
        return easy and len(self.order.route) == 1

    def objection(self) -> str | None:
        fight, unit, route = self.fight, self.unit, self.order.route
        for here, there in pairwise((unit.zone or "", *route)):
            if there not in fight.borders(here):
                return f"{there} is not next to {here}"
        most = min(most_zones(fight, each) for each in self.pacers(unit, self.others))
        if len(route) > most:
            return f"it moves {counted(most, 'zone')} at most"
        if not unit.member and any(enemy.zone == route[0] for enemy in holders(fight, unit)):
            return f"an enemy is in {route[0]}"
        return None

    def needed(self) -> int:
        return self.costs[-1]

    def travelled(self, shifts: int) -> tuple[str, ...]:
        route = self.order.route
        paid = route[: sum(cost <= shifts for cost in self.costs)] if self.order.skill else route
        if all(each.has(stunts.SCOUT) for each in self.pacers(self.unit, self.others)):
            return paid
        held = {enemy.zone for enemy in holders(self.fight, self.unit)}
        return paid[: next((place + 1 for place, zone in enumerate(paid) if zone in held), None)]

    @property
    def words(self) -> list[str]:
        return [self.verb, self.unit.id, self.order.route[-1]]

    def story(self, defender: Unit | None) -> str:
        return "moves"

    def outcome(self, shifts: int, defender: Unit | None) -> str:
        way = self.travelled(shifts)
        if not way:
            return f"stuck in {self.unit.zone}"
        return f"reaches {way[-1]}" if way == self.order.route else f"stops in {way[-1]}"

    def apply(self, shifts: int, defender: Unit | None) -> None:
        fight, way, party = self.fight, self.travelled(shifts), [self.unit, *self.others]
        on_foot = [unit for unit in party if not unit.aircraft]
        self._exposed = [unit for zone in way if on_foot for unit in make_contact(fight, on_foot, zone)]
        for unit in party if way else ():
            moved = fight.change(unit, zone=way[-1])
            if not on_card(moved.zone) and not any(sees(fight, enemy, moved) for enemy in fight.enemies_of(moved)):
                fight.add_spotted(moved, -1)

    def begin(self) -> None:
        for unit in self.others:
            self.fight.change(unit, acted=True)

    def conclude(self) -> None:
        tell_of_contact(self.fight, self._exposed)


class Advance(Move):
    """A leader's one roll for all in its zone."""

    verb = "advance"

    @classmethod
    def followers(cls, fight: Fight, leader: Unit) -> list[Unit]:
        here = [unit for unit in fight.units_of(leader.platoon) if unit.zone == leader.zone and unit.id != leader.id]
        return [unit for unit in here if unit.member and not (unit.acted or unit.halted or unit.aircraft)]

    @classmethod
    def bar(cls, fight: Fight, unit: Unit) -> str | None:
        if not fight.leads(unit):
            return "it is not a leader"
        return super().bar(fight, unit) or (None if cls.followers(fight, unit) else "no member here has yet to act")

    @classmethod
    def parties(cls, fight: Fight, unit: Unit) -> Iterable[Sequence[Unit]]:
        return [cls.followers(fight, unit)]

    @property
    def aim(self) -> str:
        return f"{self.order.zone}, all {len(self.others) + 1}"

    def story(self, defender: Unit | None) -> str:
        return f"leads {names(self.others)}"


class Carry(Move):
    verb = "carry"

    @classmethod
    def parties(cls, fight: Fight, unit: Unit) -> Iterable[Sequence[Unit]]:
        return [[rider] for rider in riders(fight, unit)]

    @classmethod
    def pacers(cls, unit: Unit, others: Sequence[Unit]) -> Sequence[Unit]:
        return [unit]

    def objection(self) -> str | None:
        return cannot_ride(self.unit, self.fight.ships[self.order.others[0]]) or super().objection()

    @property
    def words(self) -> list[str]:
        return [self.verb, self.unit.id, *self.order.others, self.order.route[-1]]

    @property
    def aim(self) -> str:
        return f"{self.order.zone}, with {names(self.others)}"

    def story(self, defender: Unit | None) -> str:
        return f"carries {names(self.others)}"
