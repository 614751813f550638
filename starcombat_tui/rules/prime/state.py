"""Everything that is stored at each step of a dogfight, half-finished shots included."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from starcombat_tui.rules.d6.fight import D6State
from starcombat_tui.rules.hexes.fight import HexState
from starcombat_tui.rules.hexes.geometry import Quarter
from starcombat_tui.rules.prime.ship import Ship


class Sighting(NamedTuple):
    """Where one ship lies from another."""

    distance: int
    arc: Quarter = "front"
    """The arc of the first ship that the second is in."""
    struck: Quarter = "front"
    """The arc of the second that faces the first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack:
    key: str
    ship: str
    by: str
    weapon: str
    target: str
    sighting: Sighting
    guns: int = 1
    outcome: Literal["dropped", "miss", "hit"] | None = None
    result: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    """Damage on its way to a ship: from a shot or a beam that holds it, or else so many dice."""

    key: str
    target: str
    source: str
    attack: Attack | None = None
    dice: int = 0


@dataclass(frozen=True, kw_only=True)
class State(D6State, HexState):
    all_out_always_two: bool = False
    opening_range: int
    sightings: dict[str, dict[str, Sighting]] = field(default_factory=dict)
    """With no map, what the GM last said of each pair."""

    ships: tuple[Ship, ...] = ()
    turns: int = 0
    """How many moves and shots this round has had."""
    attacks: tuple[Attack, ...] = ()
    hits: tuple[Hit, ...] = ()
