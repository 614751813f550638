"""Everything that is stored at each step of a moderated game."""

from dataclasses import dataclass
from typing import Annotated

from starcombat_tui.engine.codec import by_digest
from starcombat_tui.engine.common_state import CommonState
from starcombat_tui.rules.tournament import targets
from starcombat_tui.rules.tournament.charts import Charts
from starcombat_tui.rules.tournament.weapons import Weapon

IMPULSES = 32
IN_PLAY, DESTROYED, GONE = "in play", "destroyed", "gone"
LAUNCH = "a launch"


@dataclass(frozen=True, slots=True, kw_only=True)
class Unit:
    id: str = ""
    name: str
    player: str
    size: int | None = None
    """Its size class. One that never fires needs none."""
    bpv: int = 0
    number: int = 0
    weapons: tuple[Weapon, ...] = ()
    known: tuple[str, ...] = ()
    """All that it could be, by what both players know."""
    really: str = ""
    """For the moderator alone."""
    damage: int = 0
    """What both players know that it has taken."""
    ew: bool = False
    status: str = IN_PLAY
    notes: str = ""

    @property
    def in_play(self) -> bool:
        return self.status == IN_PLAY

    @property
    def order(self) -> tuple[int, int, int]:
        return self.size or 99, -self.bpv, self.number

    @property
    def certain_kill(self) -> int | None:
        """The damage that both players know will kill it."""
        toughest = targets.toughest(self.known)
        return None if toughest is None else toughest - self.damage

    @property
    def real_kill(self) -> int | None:
        needed = targets.damage_needed(self.really)
        return self.certain_kill if needed is None else needed - self.damage

    @property
    def public(self) -> str:
        """What both players know of it."""
        facts = [
            "" if self.in_play else self.status,
            targets.described(self.known) if self.known else "",
            f"{self.damage} damage" if self.damage and self.in_play else "",
            "under EW" if self.ew and self.in_play else "",
        ]
        return ", ".join(filter(None, facts))


@dataclass(frozen=True, slots=True, kw_only=True)
class Shot:
    unit: str
    weapon: Weapon
    target: str
    range: int
    mode: str = ""
    """What it is fired as: a weaker phaser, or a bolt."""
    needed: bool | None = None
    """The moderator's word on its roll, in place of the rule's."""
    reason: str = ""

    @property
    def fired(self) -> Weapon:
        """The weapon whose figures it has. Its place in the order stays that of its mount."""
        return self.weapon.fired_as(self.mode)

    @property
    def label(self) -> str:
        return f"{self.weapon} as {self.mode}" if self.mode else str(self.weapon)


@dataclass(frozen=True, slots=True)
class Fired:
    unit: str
    weapon: Weapon
    impulse: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Done:
    """A shot or a single roll of the present impulse, for the screen. The log has them all."""

    player: str
    what: str
    shot: Shot | None = None
    place: str = ""
    numbers: tuple[int, ...] = ()
    result: str = ""
    why: str = ""
    """The ruling within the result, in short."""
    detail: str = ""
    """The reason for that ruling."""
    damage: int | None = None
    """What a chart gives for its roll."""

    @property
    def is_launch(self) -> bool:
        return self.why == LAUNCH


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    table: CommonState
    players: tuple[str, ...]
    impulse: int = 1
    units: tuple[Unit, ...] = ()
    volley: tuple[Shot, ...] = ()
    """Declared, and not yet rolled."""
    done: tuple[Done, ...] = ()
    fired: tuple[Fired, ...] = ()
    """Each shot of this turn."""
    settled: tuple[str, ...] = ()
    """The doubts that the moderator has answered."""
    charts: tuple[Annotated[Charts, by_digest], ...] = ()
    notes: str = ""
