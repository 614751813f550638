"""A ship in the fight: its sheet, what has happened to it, and what it can still do."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.codec import by_digest, from_digest
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.sheet import ShipSheet, Weapon
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.orders import Orders
from starcombat_tui.rules.roster.combatant import ESCAPED, Combatant

Damage = Literal["none", "light", "heavy", "severe", "destroyed"]
DAMAGE: tuple[Damage, ...] = ("none", "light", "heavy", "severe", "destroyed")
System = Literal["drives", "nav computer", "hyperdrive", "shields", "thrusters"]

DEAD = "dead in space"


class Hold(NamedTuple):
    """The tractor beam that holds a ship."""

    ship: str
    by: str
    weapon: str
    guns: int
    round: int
    segment: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Ship(Combatant):
    HULKS = (DEAD,)

    sheet: Annotated[ShipSheet, from_digest(ShipSheet), by_digest]
    number: int = 0
    """Its place in the roster and on the range chart."""
    formation: int = 0

    damage: Damage = "none"
    shields_lost: int = 0
    systems_out: tuple[System, ...] = ()
    weapons_out: tuple[str, ...] = ()
    ammo: dict[str, int] = field(default_factory=dict)
    ionized: bool = False
    ionized_for: int = 0
    """Rounds after this one."""
    held: Hold | None = None

    orders: Orders
    crew: tuple[Crew, ...]

    @property
    def fate(self) -> str:
        harmed = self.damage != "none" and (self.in_fight or self.status == ESCAPED)
        return self.status + (f" with {self.damage} damage" if harmed else "")

    @property
    def aboard(self) -> tuple[str, ...]:
        return tuple(self.sheet.roster)

    @property
    def capital(self) -> bool:
        return self.sheet.scale == "capital"

    @property
    def crippled(self) -> int:
        """The dice that damage takes from speed, maneuverability, fire control and shields."""
        return int(self.damage in ("heavy", "severe", "destroyed"))

    @property
    def speed(self) -> DieCode:
        return self.sheet.speed.cut(self.crippled)

    @property
    def maneuverability(self) -> DieCode:
        return self.sheet.maneuverability.cut(self.crippled)

    @property
    def shields(self) -> DieCode:
        if "shields" in self.systems_out:
            return DieCode()
        return self.sheet.shields.cut(self.crippled + self.shields_lost)

    def code_parts(self, label: str, code: DieCode) -> tuple[Part, ...]:
        """One of its codes, with what damage has taken as a part of its own."""
        lost = code.cut(self.crippled) - code
        return (Part.of(label, code), Part.of(f"{self.damage} damage", lost)) if lost else (Part.of(label, code),)

    @property
    def stuck(self) -> str | None:
        """Why it must hold, if it must."""
        if not self.in_fight:
            return f"is {self.status}"
        if self.ionized:
            return "is ionized"
        if "drives" in self.systems_out:
            return "has lost its drives"
        return "is held by a tractor beam" if self.held else None

    @property
    def cannot_jump(self) -> str | None:
        if not self.sheet.hyperdrive:
            return "has no hyperdrive"
        if self.damage == "severe":
            return "is severely damaged"
        for system in ("hyperdrive", "nav computer"):
            if system in self.systems_out:
                return f"has lost its {system}"
        return "is held by a tractor beam" if self.held else None

    def weapon(self, name: str) -> Weapon:
        return self.sheet.armament[name]

    def weapon_fault(self, name: str) -> str | None:
        if name in self.weapons_out:
            return "knocked out"
        return "out of ammunition" if self.ammo.get(name) == 0 else None

    @property
    def working_weapons(self) -> list[str]:
        return [name for name in self.sheet.armament if not self.weapon_fault(name)]

    def mounts(self, weapon: str) -> int:
        """How many gunners can fire it. A capital ship's battery is one roll."""
        return 1 if self.capital else self.weapon(weapon).count

    def guns(self, weapon: str) -> int:
        return self.weapon(weapon).count if self.capital else 1

    def weapons_of(self, person: Crew) -> list[str]:
        return [station for station in person.stations if station in self.sheet.armament]

    @property
    def gunners(self) -> list[Crew]:
        return [person for person in self.crew if self.weapons_of(person)]

    def person(self, name: str) -> Crew:
        return next(person for person in self.crew if person.name == name)

    def at(self, station: str) -> list[Crew]:
        return [person for person in self.crew if station in person.stations and person.able]

    def skill(self, person: Crew, name: str) -> DieCode:
        return self.sheet.roster[person.name].skill(name)

    def dice_left(self, person: Crew, skill: str, more: int = 0) -> int:
        return person.dice_left(self.skill(person, skill), more)

    def skill_parts(self, person: Crew, skill: str, more: int = 0) -> tuple[Part, ...]:
        return person.skill_parts(skill, self.skill(person, skill), more)

    def with_person(self, changed: Crew) -> "Ship":
        return replace(self, crew=tuple(changed if person.name == changed.name else person for person in self.crew))
