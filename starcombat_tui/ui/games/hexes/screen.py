"""A segment's screen in a fight on hexes, where a turn can have the arrows."""

from collections.abc import Hashable
from typing import ClassVar, TypeVar

from starcombat_tui.engine.prompts import Turn, is_due
from starcombat_tui.rules.hexes.fight import AnyHexFight
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.roster.screen import BattleScreen
from starcombat_tui.ui.maps.hex_drawing import Overlay

H = TypeVar("H", bound=AnyHexFight)


class HexScreen(BattleScreen[H]):
    height: ClassVar[int] = 6
    """What its panel takes of the 18 lines of a small terminal."""

    def __init__(self, fight: H, cursor: Cursor) -> None:
        super().__init__(fight)
        self.cursor = cursor
        due = list(filter(is_due, fight.prompts))
        self.turn = due[0] if len(due) == 1 and isinstance(due[0], Turn) else None
        self.place: Hashable = fight.moment, fight.over, self.turn is None

    @property
    def steering(self) -> bool:
        """The arrows belong to the turn, until Tab hands them to the list of ships."""
        return self.turn is not None and self.cursor.row is None and self.cursor.outlook.get("browsing") != self.place

    def drafted(self) -> str:
        """The answer that Enter gives to the turn."""
        assert self.turn
        return self.turn.default

    def overlay(self) -> Overlay | None:
        """What it draws on the map while it steers."""
        return None

    def concerns(self) -> list[Hex]:
        """Other places that it wants in view."""
        return []
