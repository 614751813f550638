"""A first-edition fight, ready to draw."""

from collections.abc import Hashable
from functools import cached_property
from typing import Any

from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.formations import stance
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.fight.page import FightScreens
from starcombat_tui.ui.fight.view import Cursor, Panel, ShipGroup
from starcombat_tui.ui.games.first_edition import card, describe, picture, roster
from starcombat_tui.ui.games.first_edition.damage import DamageScreen
from starcombat_tui.ui.games.first_edition.fire import FireScreen
from starcombat_tui.ui.games.first_edition.keys import KEYS
from starcombat_tui.ui.games.first_edition.piloting import PilotingScreen
from starcombat_tui.ui.games.first_edition.round_end import RoundEndScreen
from starcombat_tui.ui.games.first_edition.speed import SpeedScreen
from starcombat_tui.ui.games.roster.screen import BattleScreen, OverScreen, name_role
from starcombat_tui.ui.games.roster.view import BattleView
from starcombat_tui.ui.kit.lines import Line, aligned, joined, text

_FOR_THE_PANEL = 11
"""The picture has the lines that the panel and the ships leave."""
SCREENS: dict[str, type[BattleScreen[Any]]] = {
    "speed": SpeedScreen,
    "fire": FireScreen,
    "damage": DamageScreen,
    "end": RoundEndScreen,
    "over": OverScreen,
}


class FirstEditionView(BattleView[Fight]):
    def __init__(self, play: Fight, cursor: Cursor) -> None:
        super().__init__(play, cursor)
        self._pictures: dict[Hashable, list[Line]] = {}
        self.screen = PilotingScreen(play, self.groups) if self.phase == "piloting" else SCREENS[self.phase](play)

    @cached_property
    def groups(self) -> list[ShipGroup]:
        return roster.groups(self.fight, self.cursor.unfolded)

    @property
    def place(self) -> Hashable:
        return self.fight.round, self.phase, self.fight.state.segment

    def segments(self) -> list[tuple[str, bool]]:
        fire = f"Fire {self.fight.state.segment or 1}"
        return self.segments_of({"piloting": "Piloting", "speed": "Speed", "fire": fire, "damage": "Damage"})

    def body(self, panel: Panel, width: int, height: int) -> list[Line]:
        scene = picture.draw(
            self.fight,
            self.groups,
            self.cursor.ship,
            width,
            height - _FOR_THE_PANEL - max(8, len(self.groups) + 3),
            self._pictures,
        )
        height -= len(scene)
        ships = roster.draw(self.fight, self.groups, self.cursor, width, height * 4 // 9, max(height // 2, height - 9))
        return [*scene, *ships, *panel(width, height - len(ships))]

    def labels(self) -> list[str]:
        return []

    def reminders(self) -> list[str]:
        fight, notices = self.fight, []
        if fight.phase in ("piloting", "speed"):
            notices += [f"Hazard: {each.name}, {each.skill} {each.difficulty}" for each in fight.state.hazards]
        if fight.phase == "piloting":
            notices += [f"Allies: {side} and {other}" for side, other in fight.state.allies]
            notices += [f"Neutral: {side}" for side in fight.state.neutral]
        return notices

    def card(self, width: int) -> list[Line]:
        group = self.group
        return card.draw(self.fight, self.fight.these(group.ships), width) if group else []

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
            course = describe.course(fight, ship) if ship.active else ""
            if target and target.present:
                course += f", {fight.range(ship, target)} range" + (
                    f" to {target.name}" if stance(ship) != "close" else ""
                )
            state = joined([describe.state(ship, fight.round) or text("undamaged"), *hurt], ", ")
            rows.append([text(names(ships), name_role(ship)), text(ship.side, "dim"), state, text(course)])
        return aligned(rows, width)


FIGHT_SCREENS = FightScreens(FirstEditionView, KEYS)
