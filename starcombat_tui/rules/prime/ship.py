"""A ship in a dogfight: its orders, its round so far, and what damage has left of it."""

from dataclasses import dataclass, replace
from typing import Any, Self

from starcombat_tui.rules.d6.arcs import Angles
from starcombat_tui.rules.d6.faults import ShipWithFaults
from starcombat_tui.rules.d6.ship import D6Orders
from starcombat_tui.rules.d6.system_faults import MOVES
from starcombat_tui.rules.hexes.fight import Placed
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.speeds import SPEEDS, Speed, hexes_at, turn_number
from starcombat_tui.words import counted


@dataclass(frozen=True, slots=True, kw_only=True)
class Orders(D6Orders):
    speed: Speed | None = None
    """None leaves it to the tracker on the GM's ships, and as it is on the players'."""
    full_evade: bool = False
    angles: Angles | None = None
    """None puts all the dice on the arc that is fired on."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sortie:
    """What lasts one round."""

    initiative: int | None = None
    plot: str | None = None
    missed: int = 0
    """By how much its piloting roll failed."""
    braved: int = 0
    """The terrain that it was for."""
    moved: bool = False
    hexes: int = 0
    trail: tuple[Hex, ...] = ()
    obstacle: Hex | None = None
    """The one that stopped it while nobody was steering, until the GM has it crash."""
    evasion: int | None = None
    full_evade: bool = False
    angles: Angles | None = None
    declines: bool = False


@dataclass(frozen=True, kw_only=True)
class Ship(ShipWithFaults[Crew], Placed):
    crew: tuple[Crew, ...]
    departed: tuple[Crew, ...] = ()
    orders: Orders
    speed: Speed = "cruising"
    last_speed: Speed = "cruising"
    sortie: Sortie = Sortie()

    def with_sortie(self, **changes: Any) -> "Ship":
        return replace(self, sortie=replace(self.sortie, **changes))

    def after_ionizing(self, times: int) -> tuple[Self, str]:
        if self.ionized >= max(1, self.sound_dice("maneuverability")):
            return self.with_dead_controls(), "CONTROLS DEAD"
        return self, counted(times, "ionization")

    def with_dead_controls(self) -> Self:
        """For its next two moves, and until the round of the second is over."""
        return replace(self, controls_dead=max(self.controls_dead, 2 + self.sortie.moved))

    @property
    def pilot(self) -> Crew | None:
        return next(iter(self.at_station("pilot")), None)

    @property
    def top_speed(self) -> Speed:
        return SPEEDS[max(0, len(SPEEDS) - 1 - self.lost("move"))]

    @property
    def stopped(self) -> bool:
        return self.lost("move") >= MOVES or bool(self.lost("drives")) or not self.sheet.space

    def hexes_at(self, speed: Speed) -> int:
        return 0 if self.stopped else hexes_at(speed, self.sheet.space)

    def turn_number(self, speed: Speed) -> int | None:
        return turn_number(speed, self.dice("maneuverability"))

    @property
    def helpless(self) -> str | None:
        """Why it has no actions of any kind."""
        return "has dead controls" if self.controls_dead else "is spinning" if self.spinning else None

    @property
    def idle(self) -> str | None:
        return self.helpless or ("is going all-out" if self.speed == "all-out" else None)

    @property
    def unsteered(self) -> str | None:
        """Why its pilot has no say in its move."""
        if self.held or self.stopped:
            return "is held by a tractor beam" if self.held else "cannot move"
        return self.helpless or (None if self.pilot else "has no pilot")

    def usual_weapons(self, gunner: Crew) -> list[str]:
        """The one that they are ordered to fire, or else those that need no ammunition."""
        working = [name for name in self.weapons_of(gunner) if not self.weapon_fault(name)]
        if gunner.weapon in working:
            return [gunner.weapon]
        return [name for name in working if not self.weapon(name).needs_ammunition]
