"""What follows in the second edition when orders change, or ships join or leave."""

from collections.abc import Collection, Hashable

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6.standing.declare import trimmed
from starcombat_tui.rules.d6.standing.passing_on import pass_on_orders
from starcombat_tui.rules.second_edition import stakes
from starcombat_tui.rules.second_edition.declare import declared, redeclare
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.ship import Ship


class WholeFight(Fight):
    """Apart from Fight, because what it calls on is itself written against that."""

    def redeclare(
        self, ship: Ship, gunners: Collection[str] = (), *, adding: bool = False, besides: bool = False
    ) -> Ship:
        return redeclare(self, ship, gunners, adding=adding)

    def result_of(self, roll: Roll, total: int) -> Hashable:
        return stakes.result_of(self, roll, total)

    def roster_changed(self, ships: list[Ship]) -> None:
        # Later in the round, each ship finds another target when its turn comes.
        pass_on_orders(self, self.active, away_from=[ship.id for ship in ships] if self.declaring else [])
        self.take_stock()

    def arrived(self, ships: list[Ship]) -> None:
        """Those that come before the actions begin take part in them."""
        ids = {ship.id for ship in ships}
        pass_on_orders(self, [ship for ship in self.active if ship.id in ids or ship.orders.target is None])
        for ship in () if self.declaring else self.these(ship.id for ship in ships):
            if self.phase == "initiative":
                self.put(trimmed(declared(self, ship)))
            else:
                idle = (
                    replace(each, shots=each.shots[: each.fired], tasks=each.done, moves=False) for each in ship.crew
                )
                self.put(replace(ship, crew=tuple(idle)))
