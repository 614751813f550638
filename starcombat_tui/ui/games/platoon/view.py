"""A platoon fight, ready to draw."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property

from starcombat_tui.rules.platoon import reach
from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.battlefield import Battlefield, battlefield
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.ui.fight.page import FightScreens
from starcombat_tui.ui.fight.pointing import picking_ship
from starcombat_tui.ui.fight.view import Cursor, Panel, ShipGroup
from starcombat_tui.ui.games.platoon import describe
from starcombat_tui.ui.games.platoon.keys import KEYS
from starcombat_tui.ui.games.platoon.resolve_screen import ResolveScreen
from starcombat_tui.ui.games.platoon.turn_screens import ActivateScreen, ActScreen, PlatoonScreen
from starcombat_tui.ui.games.roster.screen import OverScreen
from starcombat_tui.ui.games.roster.view import BattleView
from starcombat_tui.ui.kit.lines import Line, block
from starcombat_tui.ui.maps import forces
from starcombat_tui.ui.maps.zone_board import Look

SCREENS: dict[str, type[PlatoonScreen]] = {"activate": ActivateScreen, "act": ActScreen, "resolve": ResolveScreen}
_LOW_PANEL, _TALL_PANEL, _TALL_BODY = 7, 12, 32


class PlatoonView(BattleView[Fight]):
    def __init__(self, play: Fight, cursor: Cursor) -> None:
        super().__init__(play, cursor)
        self.screen = OverScreen(play) if play.over else SCREENS[play.phase](play, cursor)

    @cached_property
    def groups(self) -> list[ShipGroup]:
        return [ShipGroup((each.id,), (), None) for each in self.fight.in_order]

    @cached_property
    def battlefield(self) -> Battlefield:
        return battlefield(self.fight)

    @property
    def place(self) -> Hashable:
        attempt = self.fight.state.attempt
        return self.phase, self.fight.moment, self.fight.state.compel, attempt and (attempt.boosts, attempt.hits)

    def segments(self) -> list[tuple[str, bool]]:
        return [(name.capitalize(), name == self.phase) for name in ([self.phase] if self.fight.over else SCREENS)]

    def _action(self) -> UnitAction | None:
        """The one that is under way, or that is being picked."""
        screen = self.screen
        if isinstance(screen, ResolveScreen):
            return screen.contest.action if screen.contest.attempt.stage != "damage" else None
        picking = screen.picking() if isinstance(screen, ActScreen) else None
        return picking[0].item(picking[1]).action if picking else None

    def look(self) -> Look:
        fight, action = self.fight, self._action()
        unit = fight.ships.get(self.cursor.ship)
        if unit is None or not (unit.active and unit.zone):
            return Look(unit=unit.id if unit else None, aimed=action.order.zone if action else None)
        order = action.order if action else None
        targets = [*(each.id for each in action.defenders() or ()), *order.others] if action and order else []
        zones = fight.map.named
        if unit.artillery:
            ranges, unseen = {}, {zone for zone in zones if not reach.spotter(fight, unit, zone, None)}
        else:
            ranges = {zone: reach.range_to(fight, unit, zone) for zone in zones}
            unseen = {zone for zone in zones if not reach.sees_zone(fight, unit, zone)}
        return Look(
            unit=unit.id,
            here=unit.zone,
            ranges=ranges,
            unseen=unseen,
            targets=targets,
            aimed=(fight.ships[order.target].zone if order.target else order.zone) if order else None,
            route=order.route if order else (),
        )

    def body(self, panel: Panel, width: int, height: int) -> list[Line]:
        room = height - (_TALL_PANEL if height >= _TALL_BODY else _LOW_PANEL)
        drawn = forces.draw(
            self.battlefield, replace(self.look(), picking=picking_ship), width, room, self.fight.state.activated
        )
        return [*block(drawn, room), *panel(width, height - room)]

    def card(self, width: int) -> list[Line]:
        return describe.card(self.fight, self.fight.ships[self.cursor.ship], width) if self.group else []

    def recap(self, width: int) -> list[Line]:
        return describe.overview(self.fight, width)


FIGHT_SCREENS = FightScreens(PlatoonView, KEYS, without=("import", "none", "unfold", "switch", "sum"))
