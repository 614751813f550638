"""A second-edition fight, ready to draw."""

from collections.abc import Hashable
from typing import Any

from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import EASY, LEVELS
from starcombat_tui.ui.fight.page import FightScreens
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.d6.standing.view import StandingView
from starcombat_tui.ui.games.roster.screen import BattleScreen, OverScreen
from starcombat_tui.ui.games.second_edition.actions import ActionsScreen, InitiativeScreen, RoundEndScreen
from starcombat_tui.ui.games.second_edition.describe import SecondEditionDescriber
from starcombat_tui.ui.games.second_edition.keys import KEYS
from starcombat_tui.ui.games.second_edition.orders import RoundOrdersScreen

SCREENS: dict[str, type[BattleScreen[Any]]] = {
    "initiative": InitiativeScreen,
    "actions": ActionsScreen,
    "end": RoundEndScreen,
    "over": OverScreen,
}


class SecondEditionView(StandingView[Fight]):
    def __init__(self, play: Fight, cursor: Cursor) -> None:
        super().__init__(describe := SecondEditionDescriber(play), cursor)
        self.screen = RoundOrdersScreen(describe, self.groups) if self.phase == "orders" else SCREENS[self.phase](play)

    @property
    def place(self) -> Hashable:
        return self.fight.round, self.phase, self.fight.state.action

    def segments(self) -> list[tuple[str, bool]]:
        actions = f"Actions {self.fight.state.action or 1}"
        return self.segments_of({"orders": "Orders", "initiative": "Initiative", "actions": actions})

    def reminders(self) -> list[str]:
        fight = self.fight
        doomed = [ship for ship in fight.active if ship.doom and ship.doom.fate == "explodes"]
        notices = [f"{names(doomed)} will explode, unless you give the command shutdown"] * bool(doomed)
        notices += [f"{each.leader[1]} leads combined fire" for each in fight.state.volleys]
        terrain = [f"Terrain: {LEVELS[fight.state.terrain]}"] * (fight.declaring and fight.state.terrain != EASY)
        return notices + terrain + super().reminders()


FIGHT_SCREENS = FightScreens(SecondEditionView, KEYS)
