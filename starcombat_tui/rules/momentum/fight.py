"""The working copy of a Momentum fight."""

from dataclasses import replace

from starcombat_tui.engine.play import Moment
from starcombat_tui.engine.renaming import Renaming
from starcombat_tui.rules.hexes.fight import HexFight
from starcombat_tui.rules.momentum.sheet import ShipSheet
from starcombat_tui.rules.momentum.state import DISABLED, Crew, Ship, State
from starcombat_tui.rules.roster.combatant import FLYING, HIDDEN
from starcombat_tui.rules.roster.reactions import usual_reaction

_STAGES = ("piloting", "speed", "action", "drift")


class Fight(HexFight[State, Ship]):
    sheet_form = ShipSheet

    def __init__(self, state: State) -> None:
        super().__init__(state, state.ships)
        self.tick, self.turns, self.deeds = state.tick, state.turns, list(state.deeds)

    def freeze(self) -> State:
        ships, deeds = tuple(self.ships.values()), tuple(self.deeds)
        return replace(
            self.state, table=self.common_state(), ships=ships, tick=self.tick, turns=self.turns, deeds=deeds
        )

    @staticmethod
    def fresh(sheet: ShipSheet, side: str, player: bool) -> Ship:
        crew = tuple(Crew(name=each.name, stations=tuple(dict.fromkeys(each.stations))) for each in sheet.crew)
        ship = Ship(name=sheet.name, side=side, sheet=sheet, crew=crew, hit_points=sheet.hit_points)
        return _run_by(ship, player)

    def handed_over(self, ship: Ship, player: bool) -> Ship:
        return _run_by(ship, player)

    def follow_renaming(self, renaming: Renaming) -> None:
        super().follow_renaming(renaming)
        self.deeds = [each._replace(by=renaming.of_crew([each.ship], each.by)) for each in self.deeds]

    def person_left(self, ship: Ship, name: str) -> None:
        """A shot that they have rolled still lands."""
        super().person_left(ship, name)
        rolled = {each for each in self.deeds if f"{each.kind}/{each.number}" in self.rolls}
        self.deeds = [each for each in self.deeds if (each.ship, each.by) != (ship.id, name) or each in rolled]

    def full_name(self, ship: Ship, person: str) -> str:
        """For the GM, who is also told which of their own crew it is."""
        return self.name_of(ship, person) if ship.player or len(ship.crew) == 1 else f"{ship.name} {person}"

    def done_by(self, ship: Ship, person: str) -> str:
        """For the figures of a line that the players read too, since the GM's crews are secret."""
        return "" if ship.player or len(ship.crew) == 1 else f"by {person}"

    def announce(self, heading: str) -> None:
        """Once, and only when something is about to be logged under it."""
        if self.first_time(f"heading/{heading}"):
            self.log(heading, "heading")

    @property
    def unresolved(self) -> bool:
        return bool(self.deeds)

    @property
    def moment(self) -> Moment:
        return self.round, self.tick, _STAGES.index(self.phase), self.turns

    @property
    def in_order(self) -> list[Ship]:
        """Within a phase the players act first, and then it is roster order."""
        return sorted(self.active, key=lambda ship: not ship.player)

    @property
    def adrift(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.present and ship.momentum.length]


def _run_by(ship: Ship, player: bool) -> Ship:
    return replace(ship, player=player, dodge=usual_reaction(player), spending="ask" if player else "auto")


def with_hit_points(ship: Ship, hit_points: int) -> Ship:
    left = max(0, min(ship.sheet.hit_points, hit_points))
    status = ship.status
    if left and status == DISABLED:
        status = HIDDEN if ship.unseen else FLYING
    elif not left and ship.in_fight:
        status = DISABLED
    return replace(ship, hit_points=left, status=status)
