"""Turning tactics into orders at the start of a round. It reads only what can be seen of an enemy."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from typing import Any, Generic, NamedTuple

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.condition import DAMAGE
from starcombat_tui.rules.d6.fight import D, D6Fight
from starcombat_tui.rules.d6.ship_tactics import Aim, Plan, Tactics
from starcombat_tui.rules.roster.combatant import ESCAPED, REMOVED, names

_LEAST_WORTH, _GOAL_WEIGHT = 0.05, 3
"""What an enemy is worth besides its threat, which is from 0 to 1."""
_WHY: dict[Aim, str] = {
    "nearest": "the nearest",
    "focus": "the most damaged",
    "spread": "sharing the targets out",
    "threat": "the worst threat",
    "best": "the best odds",
}


class Choice(NamedTuple, Generic[D]):
    target: D | None
    why: str


class Tactician(ABC, Generic[D]):
    """For one round. A game says what a shot is worth, and writes its own kind of orders."""

    def __init__(self, fight: D6Fight[Any, D]) -> None:
        self.fight = fight
        self._active = fight.active
        self._by_id = {ship.id: ship for ship in self._active}
        self._enemies: dict[str, list[D]] = {}
        self._threats: dict[tuple[str, str], float] = {}
        self._aimed = {ship.id: self.targets_of(ship) for ship in self._active}
        """As they were before anyone planned, so that no side reads another's mind."""
        self._taken: Counter[tuple[str, str]] = Counter()
        self._worths: dict[tuple[str, str], float] = {}
        """By side and enemy, less the share that each ship already aimed at it should take."""
        self._unweighed: dict[tuple[str, str], list[tuple[D, Tactics]]] = defaultdict(list)

    @abstractmethod
    def targets_of(self, ship: D) -> list[str]:
        """Its own target first, if it has one."""

    @abstractmethod
    def distance(self, ship: D, other: D) -> int: ...

    @abstractmethod
    def harm(self, ship: D, tactics: Tactics, enemy: D) -> float:
        """From 0 to 1: how much of that enemy its guns should put out of action this round."""

    @abstractmethod
    def danger(self, enemy: D, ship: D) -> float:
        """The same of an enemy's guns, taking its crew to be ordinary ones."""

    @abstractmethod
    def with_course(self, ship: D, *, fleeing: bool) -> D: ...

    @abstractmethod
    def with_target(self, ship: D, target: D) -> D: ...

    @abstractmethod
    def with_fire(self, ship: D, tactics: Tactics, target: D | None) -> tuple[D, str]:
        """And any words of why. With no target, it holds fire."""

    def enemies(self, ship: D) -> list[D]:
        if ship.side not in self._enemies:
            self._enemies[ship.side] = [each for each in self._active if self.fight.opposed(ship, each)]
        return self._enemies[ship.side]

    def plan(self, ships: list[D]) -> None:
        planning = {ship.id for ship in ships if "target" not in ship.plan.overruled}
        sides = {ship.side for ship in ships}
        for ship in self._active:
            if ship.id not in planning and ship.side in sides and self._aimed[ship.id]:
                self._count(ship, ship.tactics or Tactics(), self.fight.ships[self._aimed[ship.id][0]])
        changed: dict[str, list[D]] = {}
        for ship in ships:
            planned = self.fight.put(self._planned(ship, ship.tactics or Tactics()))
            if planned.plan.why and planned.plan.why != ship.plan.why:
                changed.setdefault(planned.plan.why, []).append(planned)
        for why, group in () if self.fight.quiet else changed.items():
            self.fight.tell(group, f"{names(group)}: {why}.", "order")

    def _count(self, ship: D, tactics: Tactics, target: D) -> None:
        self._taken[ship.side, target.id] += 1
        self._unweighed[ship.side, target.id].append((ship, tactics))

    def _planned(self, ship: D, tactics: Tactics) -> D:
        aimed = next(iter(self._aimed[ship.id]), None)
        present = self._by_id.get(aimed or "")
        present = present if present and self.fight.opposed(ship, present) else None
        # An order to fire on one ship has been carried out once that ship is out of the fight.
        is_done = ship.plan.ordered_at and not self.fight.ships[ship.plan.ordered_at].in_fight
        overruled = tuple(part for part in ship.plan.overruled if part != "target" or not is_done)
        reason = None if "course" in overruled else self._why_break_off(ship, tactics)
        if reason or (ship.plan.breaking_off and "course" not in overruled):
            ship = self.with_course(ship, fleeing=bool(reason))
        target, why = (present, "") if "target" in overruled else self._choose(ship, tactics, present)
        if target and "target" not in overruled:
            ship = self.with_target(ship, target) if why else ship
        if "fire" not in overruled and (tactics.gives_fire_orders or reason or ship.plan.breaking_off):
            is_taken = target and self._is_taken(ship, tactics, target)
            ship, more = self.with_fire(ship, tactics, None if is_taken else target)
            why = (
                f"holding fire: {target.name} can be boarded"
                if is_taken and target
                else ", ".join(filter(None, [why, more]))
            )
        if target and "target" not in overruled:
            self._count(ship, tactics, target)
        plan = replace(
            ship.plan,
            round=self.fight.round,
            why=f"breaking off: {reason}" if reason else why,
            breaking_off=bool(reason),
            overruled=overruled,
        )
        return replace(ship, plan=plan)

    def _why_break_off(self, ship: D, tactics: Tactics) -> str | None:
        if tactics.break_off == "at once":
            return "it wants no fight"
        if tactics.break_off != "never" and DAMAGE.index(ship.damage) >= DAMAGE.index(tactics.break_off):
            return f"{ship.damage} damage"
        if tactics.losses and ship.squadron:
            mates = [each for each in self.fight.ships.values() if each.squadron == ship.squadron]
            mates = [each for each in mates if each.status != REMOVED]
            lost = sum(not each.in_fight and each.status != ESCAPED for each in mates)
            if lost and lost >= (len(mates) / 2 if tactics.losses == "half" else tactics.losses):
                return f"{lost} of {len(mates)} lost"
        goals = (goal for goal in self.fight.state.goals if goal.kind == "escape" and goal.state == "open")
        return "it must get away" if any(goal.side == ship.side and ship.id in goal.ships for goal in goals) else None

    def is_subdued(self, ship: D, enemy: D) -> bool:
        return enemy.damage == "severe" or bool(
            enemy.held and not self.fight.opposed(ship, self.fight.ships[enemy.held.ship])
        )

    def _is_taken(self, ship: D, tactics: Tactics, enemy: D) -> bool:
        return tactics.wants_whole(enemy.id) and self.is_subdued(ship, enemy)

    def _choose(self, ship: D, tactics: Tactics, present: D | None) -> Choice[D]:
        """With no words of why, it keeps the target that it has."""
        enemies = self.enemies(ship)
        taken = {each.id for each in enemies if self._is_taken(ship, tactics, each)} if tactics.prize else ()
        free = [each for each in enemies if each.id not in taken] if taken else enemies
        guard = set(tactics.guard)
        raiders = [each for each in free if not guard.isdisjoint(self._aimed[each.id])] if guard else []
        prizes = [each for each in free if each.id in tactics.prize] if tactics.prize else []
        candidates = raiders or prizes or free or enemies
        if not candidates or not (tactics.aim or raiders or prizes or (present not in candidates and tactics.prize)):
            return Choice(present, "")
        aim = tactics.aim or "nearest"
        target = self._pick(aim, ship, tactics, candidates, present) if len(candidates) > 1 else candidates[0]
        if raiders:
            guarded = next(each for each in self._aimed[target.id] if each in tactics.guard)
            return Choice(target, f"guarding {self.fight.ships[guarded].name}")
        return Choice(target, "taking a prize" if tactics.wants_whole(target.id) else _WHY[aim])

    def _pick(self, aim: Aim, ship: D, tactics: Tactics, candidates: list[D], present: D | None) -> D:
        ranks = self._ranks(aim, ship, tactics, candidates)
        lowest = min(ranks)
        equals = [each for each, rank in zip(candidates, ranks, strict=True) if rank == lowest]
        return min(equals, key=lambda each: (self.distance(ship, each), each is not present))

    def _ranks(self, aim: Aim, ship: D, tactics: Tactics, enemies: list[D]) -> list[float]:
        """The lowest is picked."""
        match aim:
            case "nearest":
                return [0] * len(enemies)
            case "focus":
                return [-DAMAGE.index(each.damage) for each in enemies]
            case "spread":
                return [self._taken.get((ship.side, each.id), 0) for each in enemies]
            case "threat":
                return [-self.threat(ship, each) for each in enemies]
            case "best":
                return [-round(self.worth(ship, each) * self.harm(ship, tactics, each), 9) for each in enemies]

    def threat(self, ship: D, enemy: D) -> float:
        """To whichever of that ship's side it could harm most."""
        if (key := (ship.side, enemy.id)) not in self._threats:
            own = {
                (each.sheet.digest, each.damage, self.distance(enemy, each)): each
                for each in self._active
                if each.side == ship.side
            }
            self._threats[key] = round(max(self.danger(enemy, each) for each in own.values()), 9)
        return self._threats[key]

    def is_goal(self, ship: D, enemy: D) -> bool:
        """Its side must stop that enemy, or keep it from getting away."""
        goals = (goal for goal in self.fight.state.goals if goal.state == "open" and enemy.id in goal.ships)
        return any((goal.kind == "stop") == (goal.side == ship.side) for goal in goals)

    def worth(self, ship: D, enemy: D) -> float:
        """Of harming it, after the shots that are already planned."""
        if (key := (ship.side, enemy.id)) not in self._worths:
            own = _GOAL_WEIGHT if self.is_goal(ship, enemy) else _LEAST_WORTH
            self._worths[key] = own + self.threat(ship, enemy)
        # Weighed only on demand, since most aims never ask.
        for other, tactics in self._unweighed.pop(key, ()):
            self._worths[key] *= 1 - self.harm(other, tactics, enemy)
        return self._worths[key]


def due(fight: D6Fight[Any, D]) -> list[D]:
    return [ship for ship in fight.ships.values() if ship.tactics and ship.active and ship.plan.round != fight.round]


def unplanned(ship: D, tactics: Tactics | None) -> D:
    """With these tactics, and all of its orders given back to them."""
    return replace(ship, tactics=tactics, plan=Plan(breaking_off=ship.plan.breaking_off and tactics is not None))
