"""Following up the units that come into a fight, and those that leave it."""

from dataclasses import replace

from starcombat_tui.rules.platoon import membership
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.firing import lift_interdictions
from starcombat_tui.rules.platoon.mustering import (
    enrol,
    meet,
    prepare_positions,
    station,
    take_the_field,
    transfer,
    usual_platoon,
    usual_zone,
    warn_of_faults,
)
from starcombat_tui.rules.platoon.state import Unit
from starcombat_tui.rules.roster.combatant import names


class WholeFight(Fight):
    """With the roster's hooks, which need rules that themselves need a fight."""

    def deploy(self, ships: list[Unit], options: list[str], among: list[Unit]) -> None:
        ids = [unit.id for unit in (*among, *ships)]
        for unit in ships:
            unit = enrol(self, unit, usual_platoon(self, unit, self.these(ids)))
            if not unit.aircraft:
                station(self, unit, usual_zone(self, unit, self.these(ids)))
            prepare_positions(self, unit, [])
        warn_of_faults(self, self.these(unit.id for unit in ships))

    def bring_in(self, ships: list[Unit]) -> None:
        """The players hear only of those that they could know of."""
        for unit in ships:
            take_the_field(self, self.change(unit, status=unit.ACTIVE, unseen=False, arrives=None))
        ships = self.these(unit.id for unit in ships)
        self.tell(ships, f"Into the fight: {names(ships)} ({ships[0].side}).", "gm")
        for unit in ships:
            mates = self.units_of(unit.platoon) if unit.sheet.leader else [unit]
            for each in mates:
                self.change(each, member=membership.out_of_command(self, each) is None)
        meet(self, ships)
        self.judge()

    def roster_changed(self, ships: list[Unit]) -> None:
        for unit in self.roster:
            if unit.side != self.platoon_of(unit).side:
                among = [each for each in self.roster if unit.unseen or not each.unseen]
                moved = transfer(self, unit, usual_platoon(self, unit, among).letter)
                membership.test(self, moved.platoon)
        lift_interdictions(self, [unit for unit in self.ships.values() if not unit.active])
        led = {unit.platoon for unit in self.active if unit.sheet.leader and not unit.aircraft}
        if orphans := [unit for unit in self.active if unit.member and not unit.aircraft and unit.platoon not in led]:
            for unit in orphans:
                self.change(unit, member=False)
            self.tell(orphans, f"With no leader, these are no longer members: {names(orphans)}.", "event")
        self._drop_what_cannot_go_on()
        self.judge()

    def _drop_what_cannot_go_on(self) -> None:
        attempt, compel = self.state.attempt, self.state.compel
        if compel and not self.ships[compel.unit].active:
            self.change_state(compel=None)
        if attempt and attempt.stage == "damage":
            self.change_state(
                attempt=replace(attempt, hits=tuple(hit for hit in attempt.hits if self.ships[hit.unit].active))
            )
        elif attempt:
            order = attempt.order
            if not all(unit.active for unit in self.these(filter(None, [order.unit, order.target, *order.others]))):
                self.drop_attempt()
