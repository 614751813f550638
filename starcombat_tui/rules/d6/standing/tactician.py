"""The targets and shots that tactics come to, where orders stand."""

from abc import abstractmethod
from collections.abc import Hashable
from functools import lru_cache
from typing import Any, ClassVar

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.sheet import STOCK_SKILL
from starcombat_tui.rules.d6.ship_tactics import Part, Tactics
from starcombat_tui.rules.d6.standing.fight import StandingFight, T
from starcombat_tui.rules.d6.standing.orders import ShotOrder
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.d6.standing.volleys import Appraisal, Broadside, Gunners, Target, Valuer, Volley, gunners_of
from starcombat_tui.rules.d6.tactics.tactician import Tactician

STANDING_PARTS: dict[str, Part] = {
    **dict.fromkeys(("move", "jump"), "course"),
    **dict.fromkeys(("shots", "weapon", "fire", "split"), "fire"),
    "target": "target",
}


class StandingTactician(Tactician[T]):
    fight: StandingFight[Any, T]
    valuer: ClassVar[Valuer]

    def __init__(self, fight: StandingFight[Any, T]) -> None:
        super().__init__(fight)
        self._appraisals = {
            ship.id: fight.appraisals.of(ship, lambda each: Appraisal(self.seen(each))) for ship in self._active
        }
        self.targets = {ship: each.target for ship, each in self._appraisals.items()}

    @abstractmethod
    def seen(self, ship: T) -> Target: ...

    @abstractmethod
    def band(self, ship: T, enemy: T) -> Hashable:
        """Where it should be when the firing starts."""

    @abstractmethod
    def threatening_band(self, enemy: T, ship: T) -> Hashable:
        """The same for an enemy, whose orders are not known."""

    @abstractmethod
    def busy(self, ship: T) -> list[str]:
        """Those who need their dice to get away."""

    @abstractmethod
    def split(self, ship: T, order: ShotOrder, target: T) -> ShotOrder: ...

    def shared_out(self, ship: T, tactics: Tactics, target: T, shots: list[ShotOrder]) -> list[ShotOrder]:
        """With any other targets for its further gunners."""
        return shots

    def targets_of(self, ship: T) -> list[str]:
        orders = ship.orders
        return [each for each in (orders.target, *(shot.target for shot in orders.shots)) if each]

    def distance(self, ship: T, other: T) -> int:
        return self.fight.remoteness(ship, other)

    def gunners_of(self, ship: T, tactics: Tactics) -> Gunners:
        known, move = self._appraisals[ship.id].gunners, ship.orders.move
        if move not in known:
            known[move] = gunners_of(ship, tactics, self.valuer)
        return known[move]

    def _broadside(self, ship: T, tactics: Tactics, enemy: T) -> Broadside:
        if enemy.id not in self.targets:
            return Broadside((), 0)
        whole = tactics.wants_whole(enemy.id)
        return self.gunners_of(ship, tactics).against(self.targets[enemy.id], self.band(ship, enemy), whole)

    def harm(self, ship: T, tactics: Tactics, enemy: T) -> float:
        return self._broadside(ship, tactics, enemy).harm

    def danger(self, enemy: T, ship: T) -> float:
        known, move = self._appraisals[enemy.id].stock_guns, enemy.orders.move
        if move not in known:
            known[move] = [self.valuer.gun_of(enemy, name, STOCK_SKILL) for name in enemy.sheet.armament]
        band, target = self.threatening_band(enemy, ship), self.targets[ship.id]
        return max([self.valuer.value(gun, target, band, 1) for gun in known[move] if gun], default=0)

    def with_target(self, ship: T, target: T) -> T:
        if ship.orders.target == target.id and len(self.targets_of(ship)) == 1:
            return ship
        own = "fire" in ship.plan.overruled
        shots = ship.orders.shots if own else tuple(replace(each, target=None, split=()) for each in ship.orders.shots)
        return ship.with_orders(target=target.id, shots=shots)

    def with_fire(self, ship: T, tactics: Tactics, target: T | None) -> tuple[T, str]:
        volleys = self._broadside(ship, tactics, target).volleys if target else ()
        shots = own = _shot_orders(volleys, tuple(self.busy(ship)))
        if target and not tactics.wants_whole(target.id):
            if tactics.aim == "best" and len(shots) > 1:
                shots = tuple(self.shared_out(ship, tactics, target, list(shots)))
            if tactics.split:
                shots = tuple(self.split(ship, order, self.fight.ships[order.target or target.id]) for order in shots)
        known, key = self._appraisals[ship.id].fire_orders, (own, bool(target))
        if key not in known:
            known[key] = _idle_orders(ship, own, has_target=bool(target)), _words_for(ship, own)
        idle, words = known[key]
        if shots is not own and any(each.split or each.target for each in shots):
            words = (*words, "splitting its fire")
        if (ship.orders.shots, ship.orders.resume) != (shots + idle, ()):
            ship = ship.with_orders(shots=shots + idle, resume=())
        return ship, ", ".join(words)


@lru_cache(maxsize=1024)
def _shot_orders(volleys: tuple[Volley, ...], busy: tuple[str, ...]) -> tuple[ShotOrder, ...]:
    return tuple(ShotOrder(by=each.by, weapon=each.weapon, times=each.times) for each in volleys if each.by not in busy)


def _idle_orders(ship: AnyShip, shots: tuple[ShotOrder, ...], *, has_target: bool) -> tuple[ShotOrder, ...]:
    firing = {shot.by for shot in shots}
    times = int(bool(ship.silenced and has_target))
    return tuple(ShotOrder(by=each.name, times=times) for each in ship.gunners if each.name not in firing)


def _words_for(ship: AnyShip, shots: tuple[ShotOrder, ...]) -> tuple[str, ...]:
    kinds = {ship.weapon(each.weapon).kind for each in shots if each.weapon}
    return ("torpedoes",) * ("torpedo" in kinds) + ("extra shots",) * any(each.times > 1 for each in shots)
