"""Everything that is stored at each step of a first-edition fight, half-finished segments included."""

from dataclasses import dataclass
from typing import Literal

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import quick_init
from starcombat_tui.rules.d6.attacks import D6Attack, D6Hit
from starcombat_tui.rules.d6.fight import D6State
from starcombat_tui.rules.first_edition.ranges import Band
from starcombat_tui.rules.first_edition.ship import Ship

Gravity = Literal["harmless", "light", "ionizing", "grave"]


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True)
class Shift:
    """What the speed segment did to the range between two formations."""

    ships: tuple[str, ...]
    others: tuple[str, ...]
    before: Band
    after: Band
    reason: str
    totals: tuple[int, int] | None = None


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True)
class Attack(D6Attack):
    """One shot in the present fire segment."""

    band: Band = "out"
    outcome: Literal["dropped", "stopped", "miss", "hit"] | None = None
    reason: str = ""
    aimed_at: str | None = None
    """Set on a called shot, once it has been rolled."""

    @property
    def key(self) -> str:
        return f"{self.ship}/{self.by}/{self.weapon}/{self.target}"

    @property
    def settled(self) -> bool:
        """A dropped shot is not: the GM may yet correct the range or the order."""
        return self.outcome not in (None, "dropped")


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True)
class Hit(D6Hit):
    attack: Attack | None = None
    code: DieCode | None = None
    """The damage of one from no weapon."""
    shielded: bool = False
    result: str | None = None
    gravity: Gravity = "grave"
    system_due: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Hazard:
    name: str
    skill: str
    difficulty: int
    damage: DieCode
    ships: tuple[str, ...] | None = None
    """None is every ship, later arrivals too."""


@dataclass(frozen=True, slots=True, kw_only=True)
class State(D6State):
    opening_range: Band
    simultaneous_fire: bool = False
    character_points: bool = False

    ships: tuple[Ship, ...] = ()
    ranges: tuple[str, ...] = ()
    hazards: tuple[Hazard, ...] = ()

    moved: bool = False
    shifts: tuple[Shift, ...] = ()
    segment: int = 0
    """The fire segment's number; 0 before the first."""
    attacks: tuple[Attack, ...] = ()
    hits: tuple[Hit, ...] = ()
