"""A D6 ship in a fight: its sheet, its crew and its ammunition."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self, TypeVar

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.codec import by_digest, from_digest
from starcombat_tui.engine.rolls import Part
from starcombat_tui.refusal import pick
from starcombat_tui.rules.d6.crew import D6Crew
from starcombat_tui.rules.d6.sheet import ShipSheet, Weapon
from starcombat_tui.rules.roster.combatant import DESTROYED, ESCAPED, FLYING, HIDDEN
from starcombat_tui.rules.roster.crewed import Crewed

Damage = Literal["none", "light", "heavy", "severe", "destroyed"]
DAMAGE: tuple[Damage, ...] = ("none", "light", "heavy", "severe", "destroyed")
DEAD = "dead in space"
STATES = ("none", "light", "heavy", "severe", "dead", "destroyed")
"""What the GM can set. Dead in space is severe damage with a status of its own."""
Reaction = Literal["always", "never", "ask", "auto"]

H = TypeVar("H", bound=D6Crew)


def usual_reaction(player: bool) -> Reaction:
    return "ask" if player else "auto"


@dataclass(frozen=True, slots=True, kw_only=True)
class D6Orders:
    evade: Reaction = "auto"
    shields: Reaction = "auto"
    repair: bool = False
    jump: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class D6Ship(Crewed[H]):
    HULKS = (DEAD,)

    sheet: Annotated[ShipSheet, from_digest(ShipSheet), by_digest]
    orders: D6Orders
    """Each game declares it again, as it does its crew."""
    damage: Damage = "none"
    ammo: dict[str, int] = field(default_factory=dict)

    @property
    def fate(self) -> str:
        harmed = self.damage != "none" and (self.in_fight or self.status == ESCAPED)
        return self.status + (f" with {self.damage} damage" if harmed else "")

    @property
    def capital(self) -> bool:
        return self.sheet.scale == "capital"

    @property
    def mendable(self) -> bool:
        return self.damage != "none"

    @property
    def damage_state(self) -> str:
        return "dead" if self.status == DEAD else self.damage

    def damaged_to(self, state: str) -> Self:
        """One of STATES, with the status that goes with it."""
        damage: Damage = next(each for each in DAMAGE if each == state.replace("dead", "severe"))
        status = {"dead": DEAD, "destroyed": DESTROYED}.get(state)
        usual = (HIDDEN if self.unseen else FLYING) if self.wrecked else self.status
        return replace(self, damage=damage, status=status or usual)

    def weapon(self, name: str) -> Weapon:
        return self.sheet.armament[name]

    def find_weapon(self, word: str) -> str:
        return pick(word, self.sheet.armament, f"a weapon of {self.name}")

    def loaded(self, rounds: Mapping[str, int]) -> Self:
        """With so many rounds left in the weapons that are named."""
        return replace(self, ammo=self.ammo | {self.find_weapon(word): left for word, left in rounds.items()})

    def weapons_of(self, person: H) -> list[str]:
        return [station for station in person.stations if station in self.sheet.armament]

    @property
    def gunners(self) -> list[H]:
        return [person for person in self.crew if self.weapons_of(person)]

    def at_station(self, station: str) -> list[H]:
        return [person for person in self.crew if station in person.stations and person.able]

    def skill(self, person: H, name: str) -> DieCode:
        return self.sheet.crew_by_name[person.name].skill(name)

    def dice_left(self, person: H, skill: str, more: int = 0) -> int:
        return person.dice_left(self.skill(person, skill), more)

    def skill_parts(self, person: H, skill: str, more: int = 0) -> tuple[Part, ...]:
        return person.skill_parts(skill, self.skill(person, skill), more)

    def with_orders(self, **changes: Any) -> Self:
        return replace(self, orders=replace(self.orders, **changes))
