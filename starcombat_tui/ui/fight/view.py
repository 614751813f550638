"""What the page of a fight needs from a rule set in order to show it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from starcombat_tui.engine.prompts import Turn
from starcombat_tui.ui.fight.rows import Row
from starcombat_tui.ui.fight.short_names import ShortNames
from starcombat_tui.ui.kit.lines import Line


@dataclass
class Cursor:
    """There is one: on a ship, on someone aboard it, or on a row of the panel."""

    ship: str = ""
    crew: str | None = None
    row: str | None = None
    unfolded: set[Hashable] = field(default_factory=set)
    draft: Any = None
    """An order that is half made, such as a path. It is dropped when the fight moves on."""
    outlook: dict[str, Any] = field(default_factory=dict)
    """How the view is being looked at, such as a map's zoom. It lasts while the fight is open."""


class ShipGroup(NamedTuple):
    """One row of the roster: a ship, or several of a squadron while they are alike."""

    ships: tuple[str, ...]
    crew: tuple[str, ...]
    fold: Hashable | None


Panel = Callable[[int, int], list[Line]]


class SegmentScreen(ABC):
    """The panel of one segment, inside the frame that they all share."""

    rule: ClassVar[str]
    """The segment's rule in short, for help."""

    @cached_property
    def short(self) -> ShortNames:
        return ShortNames()

    @abstractmethod
    def title(self) -> str: ...

    def enter_hint(self, turn: Turn) -> str:
        """What Enter does with the turn, for the footer."""
        return turn.default

    def rows(self) -> Iterable[Row]:
        return ()

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        """What it shows above its rows."""
        return []


class View(ABC):
    """One state of a fight, ready to draw. A new one is made after each step."""

    sidebar: ClassVar[bool] = True
    """A wide terminal's spare columns go to the card and the log, and not to the body."""
    screen: SegmentScreen

    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor

    @property
    @abstractmethod
    def groups(self) -> list[ShipGroup]: ...

    @property
    def group(self) -> ShipGroup | None:
        return next((group for group in self.groups if self.cursor.ship in group.ships), None)

    def is_out(self, ship: str) -> bool:
        """It is still listed, but takes no more orders."""
        return False

    @property
    @abstractmethod
    def place(self) -> Hashable:
        """Differs from one screen of the fight to the next."""

    @abstractmethod
    def segments(self) -> list[tuple[str, bool]]:
        """The round's segments, and which is the present one."""

    @abstractmethod
    def body(self, panel: Panel, width: int, height: int) -> list[Line]:
        """All between the header and the divider. `panel` draws the segment's own part, to a width and a height."""

    def goals(self, width: int) -> list[Line]:
        """They stand under the header, on every screen."""
        return []

    def shared_draft(self) -> str:
        """The half-made answer to a player's turn, for their display."""
        return ""

    def cue(self) -> str:
        """What is to be read aloud just now."""
        return ""

    @abstractmethod
    def notices(self) -> list[str]:
        """What the GM must not forget just now."""

    @abstractmethod
    def card(self, width: int) -> list[Line]:
        """All about the ship under the cursor."""

    @abstractmethod
    def recap(self, width: int) -> list[Line]:
        """Where each ship stands."""
