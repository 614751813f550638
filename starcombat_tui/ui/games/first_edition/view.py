"""A first-edition fight, ready to draw."""

from collections.abc import Hashable
from typing import Any

from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.ui.fight.page import FightScreens
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.d6.standing.view import StandingView
from starcombat_tui.ui.games.first_edition.damage import DamageScreen
from starcombat_tui.ui.games.first_edition.describe import FirstEditionDescriber
from starcombat_tui.ui.games.first_edition.fire import FireScreen
from starcombat_tui.ui.games.first_edition.keys import KEYS
from starcombat_tui.ui.games.first_edition.piloting import PilotingScreen
from starcombat_tui.ui.games.first_edition.round_end import RoundEndScreen
from starcombat_tui.ui.games.first_edition.speed import SpeedScreen
from starcombat_tui.ui.games.roster.screen import BattleScreen, OverScreen

SCREENS: dict[str, type[BattleScreen[Any]]] = {
    "speed": SpeedScreen,
    "fire": FireScreen,
    "damage": DamageScreen,
    "end": RoundEndScreen,
    "over": OverScreen,
}


class FirstEditionView(StandingView[Fight]):
    def __init__(self, play: Fight, cursor: Cursor) -> None:
        super().__init__(describe := FirstEditionDescriber(play), cursor)
        self.screen = PilotingScreen(describe, self.groups) if self.phase == "piloting" else SCREENS[self.phase](play)

    @property
    def place(self) -> Hashable:
        return self.fight.round, self.phase, self.fight.state.segment

    def segments(self) -> list[tuple[str, bool]]:
        fire = f"Fire {self.fight.state.segment or 1}"
        return self.segments_of({"piloting": "Piloting", "speed": "Speed", "fire": fire, "damage": "Damage"})

    def reminders(self) -> list[str]:
        hazards = self.fight.state.hazards if self.fight.phase in ("piloting", "speed") else ()
        return [f"Hazard: {each.name}, {each.skill} {each.difficulty}" for each in hazards] + super().reminders()

    def range_to(self, ship: AnyShip, target: AnyShip) -> str:
        return f"{super().range_to(ship, target)} range"


FIGHT_SCREENS = FightScreens(FirstEditionView, KEYS)
