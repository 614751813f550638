"""A D6 ship in a fight: its sheet, its crew and its ammunition."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.codec import by_digest
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.d6.condition import DAMAGE, Condition, Damage
from starcombat_tui.rules.d6.crew import SKILL_STATION, D6Crew
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.fields import is_capital
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.ship_tactics import Plan, Tactics
from starcombat_tui.rules.d6.weapon import Weapon
from starcombat_tui.rules.roster.combatant import DESTROYED, ESCAPED, FLYING, HIDDEN
from starcombat_tui.rules.roster.crewed import Crewed
from starcombat_tui.rules.roster.reactions import Reaction

DEAD = "dead in space"

H = TypeVar("H", bound=D6Crew)


class Hold(NamedTuple):
    """The tractor beam that holds a ship."""

    ship: str
    by: str
    weapon: str
    guns: int
    round: int = 0
    segment: int = 0
    """When it caught hold, where a game needs to know."""


@dataclass(frozen=True, slots=True, kw_only=True)
class D6Orders:
    evade: Reaction = "auto"
    shields: Reaction = "auto"
    repair: bool = False
    jump: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class D6Ship(Crewed[H]):
    HULKS = (DEAD,)

    sheet: Annotated[ShipSheet, by_digest]
    orders: D6Orders
    """Each game declares it again, as it does its crew."""
    damage: Damage = "none"
    ammo: dict[str, int] = field(default_factory=dict)
    held: Hold | None = None
    tactics: Tactics | None = None
    plan: Plan = Plan()  # noqa: RUF009 - it is frozen

    @property
    def fate(self) -> str:
        harmed = self.damage != "none" and (self.in_fight or self.status == ESCAPED)
        return self.status + (f" with {self.damage} damage" if harmed else "")

    @property
    def way_back(self) -> str:
        return f"To have it fly again, give: damage {self.id} severe" if self.status == DEAD else ""

    @property
    def capital(self) -> bool:
        return is_capital(self.sheet.scale)

    @property
    def repairable(self) -> bool:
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

    @property
    def idle(self) -> str | None:
        """Why nobody aboard can do anything but fly it."""
        return None

    @property
    def drive_fault(self) -> str | None:
        """Why its hyperdrive cannot be used."""
        raise NotImplementedError

    @property
    def cannot_jump(self) -> str | None:
        return self.drive_fault or ("is held by a tractor beam" if self.held else None)

    def is_knocked_out(self, weapon: str) -> bool:
        raise NotImplementedError

    def weapon_fault(self, weapon: str) -> str | None:
        if self.is_knocked_out(weapon):
            return "knocked out"
        return "out of ammunition" if self.ammo.get(weapon) == 0 else None

    def working_weapon(self, word: str) -> str:
        weapon = self.find_weapon(word)
        if fault := self.weapon_fault(weapon):
            raise Refusal(f"{self.name} cannot fire {weapon}: {fault}.")
        return weapon

    def after_firing(self, weapon: str) -> Self:
        return replace(self, ammo=self.ammo | {weapon: max(0, self.ammo[weapon] - 1)}) if weapon in self.ammo else self

    def weapon(self, name: str) -> Weapon:
        return self.sheet.armament[name]

    def find_weapon(self, word: str) -> str:
        return pick(word, self.sheet.armament, f"a weapon of {self.name}")

    def loaded(self, rounds: Mapping[str, int]) -> Self:
        """With so many rounds left in the weapons that are named."""
        return replace(self, ammo=self.ammo | {self.find_weapon(word): left for word, left in rounds.items()})

    def condition(self) -> Condition:
        """What it carries to its next fight. Being dead in space is not carried, but the faults behind it are."""
        used = {name: left for name, left in self.ammo.items() if left != self.sheet.full_load.get(name)}
        return Condition(damage=self.damage, ammo=used or None)

    def handing_over(self, name: str) -> Self:
        """Without someone who goes to another ship. What is left of them here is no longer their character."""
        left = (each.model_copy(update={"character": None}) if each.name == name else each for each in self.sheet.crew)
        return replace(self.without_person(name), sheet=self.sheet.crewed_by(tuple(left)))

    def with_newcomer(self, member: CrewMember, was: H) -> Self:
        """They take the place of a namesake who has left, as when they come back themselves."""
        others = tuple(each for each in self.sheet.crew if each.name != member.name)
        kept = {name: getattr(was, name) for name in was.carried}
        actions = was.reactions + was.fired + len(was.done)
        person = replace(
            was.of(member), **kept, spent_points=was.spent_points, stunned=was.loses_round, reactions=actions
        )
        departed = tuple(each for each in self.departed if each.name != member.name)
        return replace(
            self, sheet=self.sheet.crewed_by((*others, member)), crew=(*self.crew, person), departed=departed
        )

    def weapons_of(self, person: H) -> list[str]:
        return [station for station in person.stations if station in self.sheet.armament]

    @property
    def gunners(self) -> list[H]:
        return [person for person in self.crew if self.weapons_of(person)]

    def at_station(self, station: str) -> list[H]:
        return [person for person in self.crew if station in person.stations and person.able]

    def task_holder(self, task: str) -> H | None:
        """The first who is able, at the station for it."""
        able = (person for person in self.crew if person.able)
        return next((each for each in able if SKILL_STATION[each.task_skills[task]] in each.stations), None)

    def able_to_react(self, skill: str) -> list[H]:
        """Those at the skill's station, if it has one, who would have 1D or more."""
        station = SKILL_STATION.get(skill)
        return [
            each
            for each in self.crew
            if (not station or station in each.stations) and self.dice_left(each, skill, 1) >= 1
        ]

    def sunk_skill(self, person: H, more: int = 0) -> str | None:
        """A skill that an action still to come needs, and that so many more actions would cut below 1D."""
        for skill in person.skills_to_come:
            if self.dice_left(person, skill, more) < 1:
                return skill
        return None

    def code_parts(self, label: str, code: DieCode) -> tuple[Part, ...]:
        """One of its codes, with what has been taken from it as parts of their own."""
        raise NotImplementedError

    def skill(self, person: H, name: str) -> DieCode:
        usual = self.sheet.crew_skills[person.name]
        return usual[name] if name in usual else self.sheet.crew_by_name[person.name].skill(name)

    def dice_left(self, person: H, skill: str, more: int = 0) -> int:
        return person.dice_left(self.skill(person, skill), more)

    def skill_parts(self, person: H, skill: str, more: int = 0) -> tuple[Part, ...]:
        return person.skill_parts(skill, self.skill(person, skill), more)

    def with_orders(self, **changes: Any) -> Self:
        return replace(self, orders=replace(self.orders, **changes))
