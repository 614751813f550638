"""A ship in a dogfight: its orders, its round so far, and what damage has left of it."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.fields import Arc
from starcombat_tui.rules.d6.ship import D6Orders, D6Ship
from starcombat_tui.rules.hexes.fight import Placed
from starcombat_tui.rules.hexes.geometry import Hex, Quarter
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.speeds import SPEEDS, Speed, hexes_at, turn_number
from starcombat_tui.words import counted

Lost = Literal["maneuverability", "move", "shields", "guns", "weapons", "slow hyperdrive", "jumps", "hyperdrive"]
Angles = dict[Quarter, int]
"""Shield dice, by arc."""


class Fault(NamedTuple):
    """One line of a damage table, as it stands on a ship."""

    lost: Lost
    amount: int = 1
    weapon: str = ""
    arc: Arc | None = None
    lasting: bool = False
    """Destroyed, and so past repair."""

    def __str__(self) -> str:
        which = f"{self.amount} of {self.weapon}" if self.amount else self.weapon
        return {
            "move": f"{counted(self.amount, 'Move')} lost",
            "guns": f"{which} ({self.arc}) {'destroyed' if self.lasting else 'out'}",
            "weapons": "all weapons out",
            "slow hyperdrive": "hyperdrive slow",
            "jumps": "every jump harder",
            "hyperdrive": "hyperdrive out",
        }.get(self.lost, f"{self.lost} −{self.amount}D")


class Doom(NamedTuple):
    fate: Literal["explodes", "breaks up"]
    round: int
    """At whose end."""


class Hold(NamedTuple):
    """The tractor beam that holds a ship."""

    ship: str
    by: str
    weapon: str
    guns: int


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
    evasion: int | None = None
    full_evade: bool = False
    angles: Angles | None = None
    declines: bool = False


@dataclass(frozen=True, kw_only=True)
class Ship(D6Ship[Crew], Placed):
    crew: tuple[Crew, ...]
    departed: tuple[Crew, ...] = ()
    orders: Orders
    speed: Speed = "cruising"
    last_speed: Speed = "cruising"
    sortie: Sortie = Sortie()

    faults: tuple[Fault, ...] = ()
    ionized: int = 0
    ionized_next: int = 0
    """Of those ionizations, how many last through the next round."""
    controls_dead: int = 0
    spinning: int = 0
    """Both count rounds, this one included."""
    doom: Doom | None = None
    held: Hold | None = None

    def with_sortie(self, **changes: Any) -> "Ship":
        return replace(self, sortie=replace(self.sortie, **changes))

    def lost(self, what: Lost) -> int:
        return sum(fault.amount for fault in self.faults if fault.lost == what)

    def sound_dice(self, what: Literal["maneuverability", "shields"]) -> int:
        """What damage has left, ionized or not."""
        return max(0, int(getattr(self.sheet, what).dice) - self.lost(what))

    def dice(self, what: Literal["maneuverability", "shields"]) -> int:
        return max(0, self.sound_dice(what) - self.ionized)

    def code_parts(self, label: str, code: DieCode, damage: int = 0) -> tuple[Part, ...]:
        """One of its codes, with what has been taken from it as parts of their own."""
        damage = min(damage, code.dice)
        cuts = (Part("damage", -damage), Part("ionized", -min(self.ionized, code.dice - damage)))
        return (Part(label, code.dice), *(cut for cut in cuts if cut.dice))

    def flying_parts(self, pilot: Crew, more: int = 0) -> tuple[Part, ...]:
        own = self.code_parts("maneuverability", self.sheet.maneuverability, self.lost("maneuverability"))
        return self.skill_parts(pilot, "piloting", more) + own

    @property
    def pilot(self) -> Crew | None:
        return next(iter(self.at_station("pilot")), None)

    @property
    def top_speed(self) -> Speed:
        return SPEEDS[max(0, len(SPEEDS) - 1 - self.lost("move"))]

    @property
    def stopped(self) -> bool:
        return self.lost("move") >= len(SPEEDS) or not self.sheet.space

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
        """Why nobody aboard can do anything but fly it."""
        return self.helpless or ("is going all-out" if self.speed == "all-out" else None)

    @property
    def unsteered(self) -> str | None:
        """Why its pilot has no say in its move."""
        if self.held or self.stopped:
            return "is held by a tractor beam" if self.held else "cannot move"
        return self.helpless or (None if self.pilot else "has no pilot")

    def mounts(self, weapon: str) -> dict[Arc, int]:
        """Those that work, by arc."""
        entry = self.weapon(weapon)
        mounts = dict(entry.arcs or {entry.arc or "front": entry.count})
        for fault in self.faults:
            if fault.lost == "weapons":
                return {}
            if fault.weapon == weapon and fault.arc in mounts:
                mounts[fault.arc] -= fault.amount or mounts[fault.arc]
        return {arc: number for arc, number in mounts.items() if number > 0}

    def weapon_fault(self, weapon: str) -> str | None:
        if not self.mounts(weapon):
            return "knocked out"
        return "out of ammunition" if self.ammo.get(weapon) == 0 else None

    def usual_weapons(self, gunner: Crew) -> list[str]:
        """The one that they are ordered to fire, or else those that need no ammunition."""
        working = [name for name in self.weapons_of(gunner) if not self.weapon_fault(name)]
        if gunner.weapon in working:
            return [gunner.weapon]
        return [name for name in working if not self.weapon(name).needs_ammunition]

    @property
    def cannot_jump(self) -> str | None:
        if not self.sheet.hyperdrive or self.lost("hyperdrive"):
            return "has no working hyperdrive"
        return "is held by a tractor beam" if self.held else None

    @property
    def mendable(self) -> bool:
        return self.damage != "none" or any(not fault.lasting for fault in self.faults)
