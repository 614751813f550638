"""The orders that tactics come to in the first edition."""

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.sheet import STOCK_SKILL
from starcombat_tui.rules.d6.tactics.tactician import Tactician, due
from starcombat_tui.rules.d6.tactics.tactics import Part, Tactics
from starcombat_tui.rules.first_edition import shot_values
from starcombat_tui.rules.first_edition.declare import redeclare
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.formations import stance
from starcombat_tui.rules.first_edition.orders import Share, ShotOrder
from starcombat_tui.rules.first_edition.ranges import BANDS, Band, shifted
from starcombat_tui.rules.first_edition.round_end import JUMP_DIFFICULTY
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.shot_values import Gun, gun_of, value
from starcombat_tui.rules.first_edition.volleys import Broadside, Gunners, gunners_of

ORDER_PARTS: dict[str, Part] = {
    **dict.fromkeys(("move", "push", "jump", "escort"), "course"),
    **dict.fromkeys(("shots", "weapon", "fire", "split"), "fire"),
    "target": "target",
}
_MOST_SHARES = 4


class _Tactician(Tactician[Ship]):
    fight: Fight

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight)
        self._seen = {ship.id: shot_values.target_of(ship) for ship in fight.active}
        self._gunners: dict[str, Gunners] = {}
        self._guns: dict[str, list[Gun]] = {}

    def targets_of(self, ship: Ship) -> list[str]:
        orders = ship.orders
        return [each for each in (orders.target, *(shot.target for shot in orders.shots)) if each]

    def distance(self, ship: Ship, other: Ship) -> int:
        return BANDS.index(self.fight.range(ship, other))

    def _band(self, ship: Ship, enemy: Ship) -> Band:
        """Where it should be when the firing starts."""
        return shifted(self.fight.range(ship, enemy), -1 if stance(ship) == "close" else 0)

    def _gunners_of(self, ship: Ship, tactics: Tactics) -> Gunners:
        if ship.id not in self._gunners:
            self._gunners[ship.id] = gunners_of(ship, tactics)
        return self._gunners[ship.id]

    def _broadside(self, ship: Ship, tactics: Tactics, enemy: Ship) -> Broadside:
        if enemy.id not in self._seen:
            return Broadside((), 0)
        whole = tactics.wants_whole(enemy.id)
        return self._gunners_of(ship, tactics).against(self._seen[enemy.id], self._band(ship, enemy), whole)

    def harm(self, ship: Ship, tactics: Tactics, enemy: Ship) -> float:
        return self._broadside(ship, tactics, enemy).harm

    def danger(self, enemy: Ship, ship: Ship) -> float:
        if enemy.id not in self._guns:
            self._guns[enemy.id] = [gun_of(enemy, name, STOCK_SKILL) for name in enemy.sheet.armament]
        band, target = shifted(self.fight.range(enemy, ship), -1), self._seen[ship.id]
        return max([value(gun, target, band) for gun in self._guns[enemy.id]], default=0)

    def with_course(self, ship: Ship, *, fleeing: bool) -> Ship:
        navigator = ship.task_holder("jump")
        dice = ship.skill(navigator, "astrogation").cut(navigator.wounds) if navigator else DieCode()
        # A jump that can hardly be made is not worth the actions.
        jump = fleeing and not ship.cannot_jump and 5 * dice.dice + dice.pips >= JUMP_DIFFICULTY
        return ship.with_orders(move="flee" if fleeing else "close", jump=jump, push=fleeing and not jump, escort=None)

    def with_target(self, ship: Ship, target: Ship) -> Ship:
        if ship.orders.target == target.id and len(self.targets_of(ship)) == 1:
            return ship
        own = "fire" in ship.plan.overruled
        shots = ship.orders.shots if own else tuple(replace(each, target=None, split=()) for each in ship.orders.shots)
        return ship.with_orders(target=target.id, shots=shots)

    def with_fire(self, ship: Ship, tactics: Tactics, target: Ship | None) -> tuple[Ship, str]:
        # Whoever is to jump or to push needs their dice for that.
        busy = [
            each.name
            for task in ("jump", "push")
            if getattr(ship.orders, task) and ship.orders.move == "flee" and (each := ship.task_holder(task))
        ]
        volleys = self._broadside(ship, tactics, target).volleys if target else ()
        shots = [ShotOrder(by=each.by, weapon=each.weapon, times=each.times) for each in volleys if each.by not in busy]
        if target and tactics.aim == "best" and len(shots) > 1 and not tactics.wants_whole(target.id):
            shots = self._shared_out(ship, tactics, target, shots)
        if target and tactics.split and not tactics.wants_whole(target.id):
            shots = [self._split(ship, order, self.fight.ships[order.target or target.id]) for order in shots]
        idle = [
            ShotOrder(by=each.name, times=int(bool(ship.ionized and target)))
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

    def _shared_out(self, ship: Ship, tactics: Tactics, target: Ship, shots: list[ShotOrder]) -> list[ShotOrder]:
        """Each further gunner takes the enemy that their own weapon adds most against."""
        left: dict[str, float] = {}
        orders: list[ShotOrder] = []
        near = [
            each
            for each in self.enemies(ship)
            if self.fight.range(ship, each) == self.fight.range(ship, target)
            and (each.formation == target.formation or self.distance(ship, each) == 0)
        ]
        guns = {post.name: dict(post.guns) for post in self._gunners_of(ship, tactics).posts}
        for order in shots:
            gun = guns[order.by][order.weapon or ""]
            values = {each.id: value(gun, self._seen[each.id], self._band(ship, each), order.times) for each in near}
            best = (
                max(
                    near,
                    key=lambda each: (left.get(each.id, 1) * self.worth(ship, each) * values[each.id], each is target),
                )
                if orders
                else target
            )
            left[best.id] = left.get(best.id, 1) * (1 - values[best.id])
            orders.append(order if best is target else replace(order, target=best.id))
        return orders

    def _split(self, ship: Ship, order: ShotOrder, target: Ship) -> ShotOrder:
        """A battery is shared evenly among as many enemies as does the most harm."""
        if not order.weapon or (guns := ship.guns(order.weapon)) < 2:
            return order
        skill = ship.skill(ship.person(order.by), "gunnery")
        whole = gun_of(ship, order.weapon, skill)

        def gain(enemy: Ship, gun: Gun) -> float:
            return self.worth(ship, enemy) * value(gun, self._seen[enemy.id], self._band(ship, enemy), order.times)

        others = sorted(
            (each for each in self.enemies(ship) if each.id != target.id), key=lambda each: -gain(each, whole)
        )
        ways = [[target, *others[:more]] for more in range(min(_MOST_SHARES, guns, len(others) + 1))]
        best = max(ways, key=lambda way: sum(gain(each, whole._replace(guns=guns // len(way))) for each in way))
        return replace(order, split=tuple(Share(each.id, guns // len(best)) for each in best[1:]))


def run(fight: Fight) -> None:
    if ships := due(fight):
        _Tactician(fight).plan(ships)


def call_off_flight(fight: Fight, ship: Ship) -> None:
    redeclare(fight, ship.with_orders(jump=False, push=False))
