"""Everything that is stored at each step of a dogfight, half-finished shots included."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from starcombat_tui.engine.renaming import Renaming
from starcombat_tui.rules.d6.arcs import Sighting
from starcombat_tui.rules.d6.attacks import D6Attack, D6Hit
from starcombat_tui.rules.d6.fight import D6State
from starcombat_tui.rules.hexes.fight import HexState
from starcombat_tui.rules.prime.ship import Ship


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack(D6Attack):
    key: str
    sighting: Sighting
    outcome: Literal["dropped", "miss", "hit"] | None = None
    result: str = ""
    table_line: str = ""
    """What the damage table made of it."""
    harmless: bool = False

    def renamed(self, renaming: Renaming) -> Self:
        return replace(D6Attack.renamed(self, renaming), key=renaming.of_key(self.key))


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit(D6Hit):
    attack: Attack | None = None
    """A shot, or a beam that holds the ship."""
    dice: int = 0
    """The damage of one from no weapon."""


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
