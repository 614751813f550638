"""The orders that tactics come to in the second edition."""

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.ship_tactics import Part
from starcombat_tui.rules.d6.standing.orders import Share, ShotOrder
from starcombat_tui.rules.d6.standing.tactician import STANDING_PARTS, StandingTactician
from starcombat_tui.rules.d6.standing.volleys import Target
from starcombat_tui.rules.d6.tactics.tactician import due
from starcombat_tui.rules.second_edition import odds
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.speeds import units_at
from starcombat_tui.rules.second_edition.tasks import MOST_MISSED, jump_terms

ORDER_PARTS: dict[str, Part] = STANDING_PARTS | dict.fromkeys(("full-dodge", "ram"), "course")


class _Tactician(StandingTactician[Ship]):
    fight: Fight
    valuer = odds.VALUER

    def seen(self, ship: Ship) -> Target:
        return odds.target_of(ship)

    def band(self, ship: Ship, enemy: Ship) -> int:
        closes = ship.orders.move == "close" and not ship.stuck
        return self.threatening_band(ship, enemy) if closes else self.fight.distance(ship, enemy)

    def threatening_band(self, enemy: Ship, ship: Ship) -> int:
        distance = self.fight.distance(enemy, ship)
        return max(min(distance, enemy.gap), distance - units_at("high", enemy.sheet.space))

    def with_course(self, ship: Ship, *, fleeing: bool) -> Ship:
        navigator = ship.task_holder("jump")
        dice = ship.skill(navigator, "astrogation").cut(navigator.wounds) if navigator else DieCode()
        needed = sum(term.value for term in jump_terms(self.fight, ship)) - MOST_MISSED
        # A jump that can hardly be made is not worth the actions.
        jump = fleeing and not ship.cannot_jump and 5 * dice.dice + dice.pips >= needed
        return ship.with_orders(move="flee" if fleeing else "close", jump=jump)

    def busy(self, ship: Ship) -> list[str]:
        navigator = ship.orders.jump and ship.orders.move == "flee" and ship.task_holder("jump")
        return [navigator.name] if navigator else []

    def split(self, ship: Ship, order: ShotOrder, target: Ship) -> ShotOrder:
        """The guns on its left cannot bear on its target, and so take the enemy that they can harm most."""
        guns = ship.mounts(order.weapon).get("left", 0) if order.weapon and ship.capital else 0
        skill = ship.skill(ship.person(order.by), "gunnery")
        if not (guns and ship.orders.move != "flee" and (gun := odds.gun_of(ship, order.weapon or "", skill))):
            return order
        gains = {
            each.id: self.worth(ship, each)
            * odds.value(gun._replace(guns=guns), self.targets[each.id], self.distance(ship, each))
            for each in self.enemies(ship)
            if each.id != target.id
        }
        best = max(gains, key=gains.__getitem__, default=None)
        return replace(order, split=(Share(best, guns),)) if best and gains[best] else order


def run(fight: Fight) -> None:
    if ships := due(fight):
        _Tactician(fight).plan(ships)
