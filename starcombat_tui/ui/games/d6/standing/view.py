"""A fight with no map, ready to draw."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any

from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.fight.view import Cursor, Panel, ShipGroup
from starcombat_tui.ui.games.d6.standing import card, picture, roster
from starcombat_tui.ui.games.d6.standing.describer import Describer, F
from starcombat_tui.ui.games.roster.screen import name_role
from starcombat_tui.ui.games.roster.view import BattleView
from starcombat_tui.ui.kit.lines import Line, aligned, joined, text

_FOR_THE_PANEL = 11
"""The picture has the lines that the panel and the ships leave."""


class StandingView(BattleView[F]):
    def __init__(self, describe: Describer[F, Any], cursor: Cursor) -> None:
        super().__init__(describe.fight, cursor)
        self.describe = describe
        self._pictures: dict[Hashable, list[Line]] = {}

    @cached_property
    def groups(self) -> list[ShipGroup]:
        return roster.groups(self.describe, self.cursor.unfolded)

    def body(self, panel: Panel, width: int, height: int) -> list[Line]:
        scene = picture.draw(
            self.describe,
            self.groups,
            self.cursor.ship,
            width,
            height - _FOR_THE_PANEL - max(8, len(self.groups) + 3),
            self._pictures,
        )
        height -= len(scene)
        ships = roster.draw(
            self.describe, self.groups, self.cursor, width, height * 4 // 9, max(height // 2, height - 9)
        )
        return [*scene, *ships, *panel(width, height - len(ships))]

    def labels(self) -> list[str]:
        return []

    def reminders(self) -> list[str]:
        state = self.fight.state
        sides = [f"Allies: {side} and {other}" for side, other in state.allies]
        return sides + [f"Neutral: {side}" for side in state.neutral] if self.fight.declaring else []

    def card(self, width: int) -> list[Line]:
        group = self.group
        return card.draw(self.describe, self.fight.these(group.ships), width) if group else []

    def range_to(self, ship: AnyShip, target: AnyShip) -> str:
        return self.fight.range_words(ship, target)

    def recap(self, width: int) -> list[Line]:
        fight = self.fight
        rows = []
        for group in self.groups:
            ships = fight.these(group.ships)
            ship = ships[0]
            hurt = [
                text(f"{each.name} {each.condition}", "bad") for each in ship.crew if each.condition and ship.in_fight
            ]
            target = fight.ships.get(ship.orders.target or "") if ship.active else None
            course = self.describe.course(ship) if ship.active else ""
            if target and target.present:
                course += f", {self.range_to(ship, target)}" + (
                    f" to {target.name}" if self.describe.stance(ship) != "close" else ""
                )
            state = joined([self.describe.state(ship) or text("undamaged"), *hurt], ", ")
            rows.append([text(names(ships), name_role(ship)), text(ship.side, "dim"), state, text(course)])
        return aligned(rows, width)
