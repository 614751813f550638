"""All that a platoon fight remembers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from starcombat_tui.engine.codec import by_digest
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.platoon.sheet import UnitSheet
from starcombat_tui.rules.platoon.skills import AIRCRAFT, ARTILLERY
from starcombat_tui.rules.platoon.zones import ZoneMap
from starcombat_tui.rules.roster.battle import BattleState
from starcombat_tui.rules.roster.combatant import HIDDEN, Combatant

FIGHTING = "fighting"
MOST_COUNTERS = 4
"""Of SPOTTED, and of OOC."""
RE_ARM, LAUNCH = 0, 5
"""The first and last of the re-arm track's six boxes."""
USUAL_CARD, LARGEST_CARD = 2, 9
SEVERITIES = {"mild": 1, "moderate": 2, "severe": 4}
"""The consequences, and how much of a hit each takes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Unit(Combatant):
    ACTIVE: ClassVar[str] = FIGHTING

    sheet: Annotated[UnitSheet, by_digest]
    status: str = FIGHTING
    platoon: str = ""
    number: int = 0
    zone: str | None = None
    """None for an aircraft on the re-arm track."""
    track: int = LAUNCH
    marked: tuple[int, ...] = ()
    spotted: int = 0
    ooc: int = 0
    member: bool = True
    fired: bool = False
    fired_on_by: tuple[str, ...] = ()
    defends_with: str | None = None
    """Set where a stunt gives a choice, and the best skill is not wanted."""
    quarry: str | None = None
    """The aircraft that an interceptor has followed in."""
    awaited: bool = False
    """It has yet to come into the fight, and to bring its fate points and its prepared zones."""
    prepared: tuple[str, ...] = ()
    # The rest last for one turn.
    acted: bool = False
    rallied: bool = False
    """A leader has had its second action."""
    halted: bool = False
    eased: bool = False
    """It has dropped this turn's OOC."""
    actions: int = 0
    """How many it has begun, which tells their rolls apart."""
    defences: dict[str, int] = field(default_factory=dict)
    """The totals that stand, by skill."""

    @property
    def token(self) -> str:
        """Its mark on the map."""
        return f"{self.platoon}{self.number}"

    @property
    def aircraft(self) -> bool:
        return self.sheet.type == AIRCRAFT

    @property
    def artillery(self) -> bool:
        return self.sheet.type == ARTILLERY

    @property
    def morale(self) -> str:
        return "".join("■" if box in self.marked else "□" for box in range(1, self.sheet.boxes + 1))

    @property
    def standing(self) -> str:
        """Its status, in words that cannot be taken for its being unspotted."""
        return "in reserve" if self.status == HIDDEN else self.status

    def rank(self, skill: str) -> int:
        return self.sheet.ranks[skill]

    def defence_among(self, skills: Sequence[str]) -> str:
        """The one that it has chosen, or else its best."""
        return max(skills, key=lambda skill: (skill == self.defends_with, self.rank(skill)))

    def has(self, stunt: str) -> int:
        """How many times."""
        return self.sheet.stunt_counts[stunt]


@dataclass(frozen=True, slots=True, kw_only=True)
class Consequence:
    severity: str
    aspect: str
    free_tag: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Platoon:
    letter: str
    name: str
    side: str
    fate: int = 0
    spin: int = 0
    late_spin: int = 0
    """Of its spin, what it earned while activated. That outlasts this activation."""
    consequences: tuple[Consequence, ...] = ()
    acted: bool = False
    card: int = USUAL_CARD
    """The zones of its battery card."""
    awaited: bool = False
    """With secret letters: none of it has come into the fight, so its letter is only for now."""

    @property
    def title(self) -> str:
        """Its letter and its name, unless the name has the letter."""
        return self.name if self.name == f"Platoon {self.letter}" else f"{self.letter} {self.name}"


@dataclass(frozen=True, slots=True, kw_only=True)
class PlacedAspect:
    """An aspect that a side has put on a zone."""

    zone: str
    name: str
    side: str
    free_tags: int = 1
    prepared: bool = False
    """Only artillery can tag it, and the enemy does not know of it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Interdiction:
    unit: str
    zone: str
    value: int
    mines: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Order:
    """What a unit does with its action."""

    verb: str
    unit: str
    skill: str | None = None
    """None if it needs no roll."""
    target: str | None = None
    zone: str | None = None
    route: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    """Those that move with it, or that it unjams."""
    aspects: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Boost:
    """A fate point, a free tag or a spin that has been spent on a unit's roll."""

    unit: str
    bonus: int
    scope: str | None = None
    reroll: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Defence:
    unit: str
    skill: str
    standing: int | None = None
    """The total from earlier in the turn, if there is one."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    unit: str
    shifts: int


Stage = Literal["roll", "spend", "damage"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    """An action from its order to its last effect."""

    order: Order
    roll: Roll | None = None
    """As it was announced, with no total."""
    needed: int = 1
    """The shifts that the roll's difficulty includes."""
    defences: tuple[Defence, ...] = ()
    boosts: tuple[Boost, ...] = ()
    stage: Stage = "roll"
    hits: tuple[Hit, ...] = ()
    """Those that have yet to be taken."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Compel:
    key: str
    unit: str
    halt: bool
    """Or else it is to lose its action."""
    aspect: str = ""
    payer: str | None = None
    """The platoon whose fate point it is, if it is not the GM's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class State(BattleState):
    map: Annotated[ZoneMap, by_digest]
    units: tuple[Unit, ...] = ()
    platoons: tuple[Platoon, ...] = ()
    scene_aspects: tuple[str, ...] = ()
    placed: tuple[PlacedAspect, ...] = ()
    interdictions: tuple[Interdiction, ...] = ()
    players_sides: tuple[str, ...] | None = None
    """Whose units the players know of, unspotted. None, in an older fight, is every side that they have a unit on."""
    secret_letters: bool = False
    defender: str = ""
    objective: str | None = None
    last_turn: int | None = None
    timed_out: int | None = None
    """The turn at whose end the time ran out."""
    activations: tuple[str, ...] = ()
    """This turn's platoons so far, in order."""
    activated: str | None = None
    attempts: int = 0
    """Begun in this activation."""
    attempt: Attempt | None = None
    compel: Compel | None = None
