"""A ship in the fight: its sheet, what has happened to it, and what it can still do."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part
from starcombat_tui.refusal import pick
from starcombat_tui.rules.d6.condition import Condition
from starcombat_tui.rules.d6.losses import SYSTEMS, System
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.standing.ship import StandingShip
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.orders import Orders
from starcombat_tui.words import folded

_OTHER_NAMES = {"engine": "drives", "engines": "drives", "sublight": "drives", "navicomputer": "nav computer"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Ship(StandingShip[Crew]):
    number: int = 0
    """Its place in the roster and on the range chart."""
    formation: int = 0

    shields_lost: int = 0
    systems_out: tuple[System, ...] = ()
    weapons_out: tuple[str, ...] = ()
    ionized: bool = False
    ionized_for: int = 0
    """Rounds after this one."""

    orders: Orders
    crew: tuple[Crew, ...]
    departed: tuple[Crew, ...] = ()
    tools: bool = True
    """It has the tools and parts for a repair."""

    def condition(self) -> Condition:
        own = {"knocked_out": (*self.systems_out, *self.weapons_out), "shields_lost": self.shields_lost}
        return D6Ship.condition(self).model_copy(update=own | {"no_tools": not self.tools})

    def find_system(self, word: str) -> str:
        """Or weapon."""
        known = [*SYSTEMS, *self.sheet.armament]
        is_own = any(folded(each).startswith(folded(word)) for each in known)
        word = word if is_own else _OTHER_NAMES.get(folded(word), word)
        return pick(word, known, f"a system or weapon of {self.name}")

    @property
    def working_systems(self) -> list[str]:
        systems = [each for each in SYSTEMS if each not in self.systems_out and not self.lacks(each)]
        return [*systems, *(name for name in self.sheet.armament if name not in self.weapons_out)]

    def without_system(self, name: str) -> Self:
        systems = tuple(each for each in SYSTEMS if each == name or each in self.systems_out)
        weapons = (name,) * (name in self.sheet.armament and name not in self.weapons_out)
        return replace(self, systems_out=systems, weapons_out=self.weapons_out + weapons)

    def lacks(self, system: str) -> bool:
        """It was built without. A ship with no hyperdrive has no nav computer."""
        if system in ("hyperdrive", "nav computer"):
            return not self.sheet.hyperdrive
        return system == "shields" and not self.sheet.shields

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
        return _code_parts(label, code.dice, code.pips, self.crippled, self.damage)

    @property
    def stuck(self) -> str | None:
        if not self.in_fight:
            return f"is {self.status}"
        if self.ionized:
            return "is ionized"
        if "drives" in self.systems_out:
            return "has lost its drives"
        return "is held by a tractor beam" if self.held else None

    @property
    def drive_fault(self) -> str | None:
        if not self.sheet.hyperdrive:
            return "has no hyperdrive"
        if self.damage == "severe":
            return "is severely damaged"
        return next(
            (f"has lost its {each}" for each in ("hyperdrive", "nav computer") if each in self.systems_out), None
        )

    def is_knocked_out(self, weapon: str) -> bool:
        return weapon in self.weapons_out

    @property
    def working_weapons(self) -> list[str]:
        return [name for name in self.sheet.armament if not self.weapon_fault(name)]

    @property
    def silenced(self) -> str | None:
        return "is ionized: this round it holds, and cannot push, evade or fire" if self.ionized else None

    @property
    def vantage(self) -> Hashable:
        return self.formation

    def seats(self, weapon: str) -> int:
        return 1 if self.capital else self.weapon(weapon).count

    def guns(self, weapon: str) -> int:
        return self.weapon(weapon).count if self.capital else 1


@lru_cache(maxsize=1024)
def _code_parts(label: str, dice: int, pips: int, crippled: int, damage: str) -> tuple[Part, ...]:
    code = DieCode(dice, pips)
    lost = code.cut(crippled) - code
    return (Part.of(label, code), Part.of(f"{damage} damage", lost)) if lost else (Part.of(label, code),)
