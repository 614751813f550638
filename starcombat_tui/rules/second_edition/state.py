"""Everything that is stored at each step of a second-edition fight."""

from dataclasses import dataclass
from typing import Literal

from starcombat_tui.dice.code import DieCode
from starcombat_tui.rules.d6.attacks import D6Attack, D6Hit
from starcombat_tui.rules.d6.fight import Check, D6State
from starcombat_tui.rules.roster.quarters import Quarter
from starcombat_tui.rules.second_edition.levels import EASY
from starcombat_tui.rules.second_edition.ship import Ship

WildOne = Literal["drop", "add", "complication", "ask"]
Gravity = Literal["minor", "plain", "light", "grave"]
USUAL_DISTANCE, USUAL_ROUTE = 12, 15


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack(D6Attack):
    number: str = "0"
    """Tells it from the gunner's others in the round."""
    distance: int = 0
    struck: Quarter = "front"
    aimed_at: str | None = None

    @property
    def key(self) -> str:
        return f"{self.ship}/{self.by}/{self.number}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit(D6Hit):
    attack: Attack | None = None
    code: DieCode = DieCode()  # noqa: RUF009 - it is frozen
    """The damage of one from no weapon."""
    larger_by: int = 0
    """The target's scale, less that of the ship that it has struck."""
    struggle: bool = False
    """Against a beam that already holds it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Injury:
    key: str
    ship: str
    crew: str
    dice: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Volley:
    """Combined fire. Each person is a ship's id and a name."""

    leader: tuple[str, str]
    gunners: tuple[tuple[str, str], ...]
    to_damage: DieCode
    missed_by: int = 0
    """The leader's roll."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Combined:
    """A combined action whose leader has yet to roll."""

    check: Check
    volley: Volley
    """With the best gunner first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Deed:
    """Something that has happened on this screen, other than a roll."""

    key: str
    after: int
    """So many of its rolls."""
    ship: str
    who: str
    what: str
    result: str
    target: str | None = None
    gravity: Gravity = "minor"
    needs: int | None = None
    """What a move's ram or try for the tail needed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class State(D6State):
    opening_distance: int = USUAL_DISTANCE
    terrain: int = EASY
    route: int = USUAL_ROUTE
    ambush: str | None = None
    wild_one: WildOne = "drop"
    dodge_floor: bool = False
    least_to_freeze: int = 1

    ships: tuple[Ship, ...] = ()
    distances: tuple[tuple[int, ...], ...] = ()
    """Row N has one for each ship before the Nth."""

    order: tuple[str, ...] = ()
    """Of the sides."""
    winner: str | None = None
    """The ship whose roll won the initiative."""
    action: int = 0
    """1 while the first actions are taken, and so on."""
    turns: int = 0
    """How many have been taken this round."""
    attacks: tuple[Attack, ...] = ()
    """Those of this screen that have been rolled."""
    deeds: tuple[Deed, ...] = ()
    hits: tuple[Hit, ...] = ()
    injuries: tuple[Injury, ...] = ()
    mishaps: tuple[str, ...] = ()
    combined: tuple[Combined, ...] = ()
    volleys: tuple[Volley, ...] = ()
    """Those that wait for the orders to end."""
    salvos: tuple[Volley, ...] = ()
    """Those whose leader has rolled, and that wait for their best gunner's shot."""
