"""The orders that tactics come to in the first edition."""

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.ship_tactics import Part, Tactics
from starcombat_tui.rules.d6.standing.orders import Share, ShotOrder
from starcombat_tui.rules.d6.standing.tactician import STANDING_PARTS, StandingTactician
from starcombat_tui.rules.d6.standing.volleys import Gun, Target
from starcombat_tui.rules.d6.tactics.tactician import due
from starcombat_tui.rules.first_edition import shot_values
from starcombat_tui.rules.first_edition.declare import redeclare
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.formations import stance
from starcombat_tui.rules.first_edition.ranges import Band, shifted
from starcombat_tui.rules.first_edition.round_end import JUMP_DIFFICULTY
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.shot_values import gun_of, value

ORDER_PARTS: dict[str, Part] = STANDING_PARTS | {"push": "course", "escort": "course"}
_MOST_SHARES = 4


class _Tactician(StandingTactician[Ship]):
    fight: Fight
    valuer = shot_values.VALUER

    def seen(self, ship: Ship) -> Target:
        return shot_values.target_of(ship)

    def band(self, ship: Ship, enemy: Ship) -> Band:
        return shifted(self.fight.range(ship, enemy), -1 if stance(ship) == "close" else 0)

    def threatening_band(self, enemy: Ship, ship: Ship) -> Band:
        return shifted(self.fight.range(enemy, ship), -1)

    def with_course(self, ship: Ship, *, fleeing: bool) -> Ship:
        navigator = ship.task_holder("jump")
        dice = ship.skill(navigator, "astrogation").cut(navigator.wounds) if navigator else DieCode()
        # A jump that can hardly be made is not worth the actions.
        jump = fleeing and not ship.cannot_jump and 5 * dice.dice + dice.pips >= JUMP_DIFFICULTY
        return ship.with_orders(move="flee" if fleeing else "close", jump=jump, push=fleeing and not jump, escort=None)

    def busy(self, ship: Ship) -> list[str]:
        tasks = [task for task in ("jump", "push") if getattr(ship.orders, task) and ship.orders.move == "flee"]
        return [each.name for task in tasks if (each := ship.task_holder(task))]

    def shared_out(self, ship: Ship, tactics: Tactics, target: Ship, shots: list[ShotOrder]) -> list[ShotOrder]:
        """Each further gunner takes the enemy that their own weapon adds most against."""
        left: dict[str, float] = {}
        orders: list[ShotOrder] = []
        near = [
            each
            for each in self.enemies(ship)
            if self.fight.range(ship, each) == self.fight.range(ship, target)
            and (each.formation == target.formation or self.distance(ship, each) == 0)
        ]
        guns = {post.name: dict(post.guns) for post in self.gunners_of(ship, tactics).posts}
        band, worths = self.band(ship, target), {each.id: self.worth(ship, each) for each in near}
        for order in shots:
            gun = guns[order.by][order.weapon or ""]
            values = {each.id: value(gun, self.targets[each.id], band, order.times) for each in near}
            best = (
                max(near, key=lambda each: (left.get(each.id, 1) * worths[each.id] * values[each.id], each is target))
                if orders
                else target
            )
            left[best.id] = left.get(best.id, 1) * (1 - values[best.id])
            orders.append(order if best is target else replace(order, target=best.id))
        return orders

    def split(self, ship: Ship, order: ShotOrder, target: Ship) -> ShotOrder:
        """A battery is shared evenly among as many enemies as does the most harm."""
        if not order.weapon or (guns := ship.guns(order.weapon)) < 2:
            return order
        skill = ship.skill(ship.person(order.by), "gunnery")
        whole = gun_of(ship, order.weapon, skill)

        def gain(enemy: Ship, gun: Gun) -> float:
            return self.worth(ship, enemy) * value(gun, self.targets[enemy.id], self.band(ship, enemy), order.times)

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
