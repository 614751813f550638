"""What follows in the first edition when ships join or leave."""

from collections.abc import Collection

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.standing.declare import trimmed
from starcombat_tui.rules.d6.standing.passing_on import pass_on_orders
from starcombat_tui.rules.first_edition import damage, formations
from starcombat_tui.rules.first_edition.declare import declared, redeclare
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.points import why_no_point
from starcombat_tui.rules.first_edition.ship import Ship


class WholeFight(Fight):
    """Apart from Fight, because the phases that it calls on are themselves written against that."""

    @property
    def unresolved(self) -> bool:
        return damage.unresolved(self)

    def redeclare(
        self, ship: Ship, gunners: Collection[str] = (), *, adding: bool = False, besides: bool = False
    ) -> Ship:
        return redeclare(self, ship, gunners, adding=adding, besides=besides)

    def with_followers(self, ships: list[Ship]) -> list[Ship]:
        return formations.with_escorts(self, ships)

    def require_point(self, roll: Roll) -> None:
        if reason := why_no_point(self, roll):
            raise Refusal(reason)

    def pay_points(self, roll: Roll) -> None:
        self.owed.append(roll)

    def roster_changed(self, ships: list[Ship]) -> None:
        if len({(ship.formation, ship.side) for ship in self.roster}) > len({ship.formation for ship in self.roster}):
            formations.regroup(self)
        # Later in the round, shots at a lost target are dropped, and the orders pass on when it ends.
        lost = [ship.id for ship in ships] if self.phase == "piloting" else []
        pass_on_orders(self, self.active, away_from=lost)
        self.judge()

    def arrived(self, ships: list[Ship]) -> None:
        """Ships that arrive before the firing starts take part in it. Later ones have declared nothing."""
        # Ships that had no enemy to aim at start along with the newcomers.
        ids = {ship.id for ship in ships}
        starting = [ship for ship in self.active if ship.id in ids or ship.orders.target is None]
        pass_on_orders(self, starting)
        for ship in self.these(ship.id for ship in starting if ship.id in ids or self.phase == "speed"):
            if self.phase == "speed":
                # A push that comes after the ranges have moved is too late, unless it was the one that moved them.
                push = ship.orders.push and (not self.state.moved or any(each.done for each in ship.crew))
                ready = declared(ship.with_orders(push=push))
                self.put(replace(trimmed(ready), orders=ship.orders))
            elif self.phase != "piloting":
                idle = tuple(replace(each, shots=each.shots[: each.fired], tasks=each.done) for each in ship.crew)
                self.put(replace(ship, crew=idle))
