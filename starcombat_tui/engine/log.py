"""The lines of a fight's log."""

from dataclasses import dataclass
from typing import Literal

from starcombat_tui.engine.frozen import quick_init
from starcombat_tui.engine.rolls import Roll

Tone = Literal["plain", "heading", "roll", "minor", "event", "harm", "order", "gm", "warning"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Echo:
    """What some sides hear of an entry, in their own views. The GM's log has no need of it."""

    sides: tuple[str, ...]
    text: str
    tone: Tone = "plain"


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True)
class LogEntry:
    round: int
    text: str
    tone: Tone = "plain"
    figures: str = ""
    """The numbers behind the text, kept apart because they may be an enemy's."""
    secret: bool = False
    """For the GM alone. Fixed when written, or revealing a ship would reveal its past."""
    private_to: tuple[str, ...] = ()
    """Where players are on opposite sides: only one who is on all of these may hear it."""
    heard_by: tuple[str, ...] | None = None
    """If it is set, it alone says which sides have this in their own views, whoever runs them."""
    echoes: tuple[Echo, ...] = ()
    roll: Roll | None = None

    @property
    def line(self) -> str:
        if self.roll:
            return f"{self.text}, {self.roll.summary}"
        return f"{self.text} ({self.figures})" if self.figures else self.text
