"""Everything that is stored at each step of a Momentum fight."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple, Self

from starcombat_tui.engine.codec import by_digest
from starcombat_tui.rules.hexes.fight import HexState, Placed
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.momentum.sheet import ShipSheet, Shtick, Station
from starcombat_tui.rules.roster.crewed import Crewed, Person
from starcombat_tui.rules.roster.reactions import Reaction

DISABLED = "disabled"
PHASES = range(1, 11)
DRIFTS = (3, 6, 9)
RolledKind = Literal["gunnery", "sensors", "repair", "engineering", "piloting"]
Spending = Literal["ask", "auto", "never"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Crew(Person):
    stations: tuple[Station, ...]

    # The rest lasts one round.
    phases: tuple[int, ...] | None = None
    """Those of their actions that are left, in order. None before speed is rolled."""
    acted: tuple[int, ...] = ()
    fortune: int = 0
    """Dice bought for their next roll."""
    armed: tuple[str, ...] = ()
    """Shticks that wait for the roll or the move that they help."""


@dataclass(frozen=True, kw_only=True)
class Ship(Crewed[Crew], Placed):
    HULKS = (DISABLED,)

    sheet: Annotated[ShipSheet, by_digest]
    crew: tuple[Crew, ...]
    departed: tuple[Crew, ...] = ()
    hit_points: int
    momentum: Hex = Hex()  # noqa: RUF009 - a tuple
    fires: bool = True
    dodge: Reaction = "auto"
    spending: Spending = "auto"
    used: dict[str, int] = field(default_factory=dict)
    """Of each shtick, by `owner_of`."""

    # The rest lasts one round.
    successes: int | None = None
    """Of the piloting roll, still to be spent. None before it is rolled."""
    braking: int = 0
    """Successes spent on the next drift."""
    gunners: dict[str, str] = field(default_factory=dict)
    """Who has fired each set of weapons."""
    helm: str | None = None
    """Who has moved it, or dodged."""

    @property
    def fate(self) -> str:
        hurt = self.in_fight and self.hit_points < self.sheet.hit_points
        return self.status + (f" with {self.hit_points} of {self.sheet.hit_points} hit points" if hurt else "")

    @property
    def drift(self) -> int:
        """How many hexes its next drift is."""
        return max(0, self.momentum.length - 2 * self.braking)

    @property
    def useful_braking(self) -> int:
        """The successes on it that shorten the drift."""
        return min(self.braking, (self.momentum.length + 1) // 2) if self.present else 0

    def at_station(self, station: Station) -> list[Crew]:
        return [person for person in self.crew if station in person.stations]

    @property
    def pilots(self) -> list[Crew]:
        """Those who may fly it: whoever has done so this round, for as long as they keep the station."""
        posted = self.at_station("pilot")
        return [person for person in posted if person.name == self.helm] or posted

    def is_flown_by(self, person: Crew) -> bool:
        return any(pilot.name == person.name for pilot in self.pilots)

    def without_person(self, name: str) -> Self:
        gunners = {weapon: gunner for weapon, gunner in self.gunners.items() if gunner != name}
        return replace(super().without_person(name), gunners=gunners)

    def with_person_renamed(self, old: str, new: str) -> Self:
        gunners = {weapon: new if gunner == old else gunner for weapon, gunner in self.gunners.items()}
        own = {f"{old}/{each.name}": f"{new}/{each.name}" for each in self.sheet.crew_by_name[old].shticks}
        used = {own.get(owner, owner): times for owner, times in self.used.items()}
        helm = new if self.helm == old else self.helm
        return replace(super().with_person_renamed(old, new), gunners=gunners, used=used, helm=helm)

    def shticks_of(self, person: Crew) -> tuple[Shtick, ...]:
        return self.sheet.shticks + self.sheet.crew_by_name[person.name].shticks

    def owner_of(self, person: Crew, shtick: Shtick) -> str:
        return f"{'' if shtick in self.sheet.shticks else person.name}/{shtick.name}"

    def uses_left(self, person: Crew, shtick: Shtick) -> int:
        return (shtick.uses or 0) - self.used.get(self.owner_of(person, shtick), 0)


class RolledAction(NamedTuple):
    """An action whose dice are not all in."""

    ship: str
    by: str
    kind: RolledKind
    number: int
    target: str = ""
    weapon: str = ""
    distance: int = 0


@dataclass(frozen=True, kw_only=True)
class State(HexState):
    ships: tuple[Ship, ...] = ()
    tick: int = 0
    """Which of the ten phases it is."""
    turns: int = 0
    """How many actions and drifts this round has had."""
    deeds: tuple[RolledAction, ...] = ()
    stopped: dict[str, Hex] = field(default_factory=dict)
    """In a drift, the ships that an obstacle has stopped, each with where it was bound."""
    drifted: bool = False
