"""The targets and shots that tactics come to, where orders stand."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import Any, ClassVar

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.sheet import STOCK_SKILL
from starcombat_tui.rules.d6.ship_tactics import Part, Tactics
from starcombat_tui.rules.d6.standing.fight import StandingFight, T
from starcombat_tui.rules.d6.standing.orders import ShotOrder
from starcombat_tui.rules.d6.standing.volleys import Appraisal, Broadside, Gunners, Target, Valuer, gunners_of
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
        appraisal = self._appraisals[enemy.id]
        if appraisal.stock_guns is None:
            appraisal.stock_guns = [self.valuer.gun_of(enemy, name, STOCK_SKILL) for name in enemy.sheet.armament]
        band, target = self.threatening_band(enemy, ship), self.targets[ship.id]
        return max([self.valuer.value(gun, target, band, 1) for gun in appraisal.stock_guns if gun], default=0)

    def with_target(self, ship: T, target: T) -> T:
        if ship.orders.target == target.id and len(self.targets_of(ship)) == 1:
            return ship
        own = "fire" in ship.plan.overruled
        shots = ship.orders.shots if own else tuple(replace(each, target=None, split=()) for each in ship.orders.shots)
        return ship.with_orders(target=target.id, shots=shots)

    def with_fire(self, ship: T, tactics: Tactics, target: T | None) -> tuple[T, str]:
        busy = self.busy(ship)
        volleys = self._broadside(ship, tactics, target).volleys if target else ()
        shots = [ShotOrder(by=each.by, weapon=each.weapon, times=each.times) for each in volleys if each.by not in busy]
        if target and tactics.aim == "best" and len(shots) > 1 and not tactics.wants_whole(target.id):
            shots = self.shared_out(ship, tactics, target, shots)
        if target and tactics.split and not tactics.wants_whole(target.id):
            shots = [self.split(ship, order, self.fight.ships[order.target or target.id]) for order in shots]
        idle = [
            ShotOrder(by=each.name, times=int(bool(ship.silenced and target)))
            for each in ship.gunners
            if all(each.name != shot.by for shot in shots)
        ]
        kinds = {ship.weapon(each.weapon).kind for each in shots if each.weapon}
        words = [
            *["torpedoes"] * ("torpedo" in kinds),
            *["extra shots"] * any(each.times > 1 for each in shots),
            *["splitting its fire"] * any(each.split or each.target for each in shots),
        ]
        return ship.with_orders(shots=(*shots, *idle), resume=()), ", ".join(words)
