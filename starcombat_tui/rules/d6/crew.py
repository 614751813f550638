"""One person aboard, and what the multiple-action penalty leaves of their skills."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Any, ClassVar, Self

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.wounds import WoundTrack
from starcombat_tui.rules.roster.crewed import Person

SKILL_STATION = {"piloting": "pilot", "shields": "shields", "astrogation": "navigator", "repair": "repair"}
END_TASKS = {"repair": "repair", "jump": "astrogation"}
"""What is rolled at the end of a round, in order, each with its skill."""


@dataclass(frozen=True, slots=True, kw_only=True)
class D6Crew(Person):
    wound_track: ClassVar[WoundTrack]
    task_skills: ClassVar[Mapping[str, str]]
    """The actions other than shots that can be declared, each with its skill."""
    lasting: ClassVar[tuple[str, ...]] = ("name", "stations", "wounds", "force_points", "character_points")
    """The fields that outlast a round."""
    carried: ClassVar[tuple[str, ...]] = ("wounds", "force_points", "character_points", "force")
    """Those that go with them to another ship."""

    wounds: int = 0
    force_points: int | None = None
    character_points: int | None = None

    stunned: bool = False
    force: bool = False
    spent_points: bool = False
    reactions: int = 0
    fired: int = 0
    """How many of their shots have had their turn."""
    tasks: tuple[str, ...] = ()
    done: tuple[str, ...] = ()

    @classmethod
    def of(cls, member: CrewMember) -> Self:
        return cls(
            name=member.name,
            stations=member.stations,
            force_points=member.force_points,
            character_points=member.character_points,
        )

    def rested(self) -> Self:
        kind: type = type(self)
        rested: Self = _rested(kind, *attrgetter(*self.lasting)(self))
        return rested

    @property
    def shots_declared(self) -> int:
        raise NotImplementedError

    @property
    def has_acted(self) -> bool:
        """So that a Force point can no longer be taken back."""
        raise NotImplementedError

    @property
    def count(self) -> int:
        """Their actions this round."""
        return self.shots_declared + len(self.tasks) + self.reactions

    @property
    def tasks_to_come(self) -> list[str]:
        return [task for task in self.tasks if task not in self.done]

    @property
    def skills_to_come(self) -> list[str]:
        """Those that their declared actions have yet to roll, and that must stay at 1D or more."""
        shooting = ["gunnery"] if self.fired < self.shots_declared else []
        if not self.tasks:
            return shooting
        return shooting + [self.task_skills[task] for task in self.tasks_to_come]

    def no_force(self) -> str | None:
        """Why they cannot spend a Force point, if they cannot."""
        if self.spent_points:
            return "has spent Character Points this round"
        if not self.able:
            return f"is {self.condition}"
        return "has no Force point left" if self.force_points == 0 else None

    @property
    def incapacitated(self) -> bool:
        return self.wounds >= self.wound_track.incapacitating

    @property
    def loses_round(self) -> bool:
        return self.stunned

    @property
    def able(self) -> bool:
        return not (self.loses_round or self.gone or self.incapacitated)

    def wounded(self) -> Self:
        return replace(self, wounds=self.wound_track.worse(self.wounds))

    def healed(self) -> Self:
        return replace(self, wounds=0, stunned=False)

    @property
    def condition(self) -> str:
        if self.gone:
            return "gone"
        stunned = "stunned" if self.stunned and not self.incapacitated else ""
        return " and ".join(filter(None, [self.wound_track.condition(self.wounds), stunned]))

    def dice_left(self, skill: DieCode, more: int = 0) -> int:
        """Of a skill, once the count has grown by `more`. Below 1 it cannot be used."""
        if not self.able:
            return 0
        count = self.count + more
        return skill.dice * (1 + self.force) - self.wounds - (count - 1 if count > 1 else 0)

    def skill_parts(self, name: str, skill: DieCode, more: int = 0) -> tuple[Part, ...]:
        return _skill_parts(name, skill.dice, skill.pips, self.force, self.wounds, self.count + more)

    def reacted(self) -> Self:
        return replace(self, reactions=self.reactions + 1)


@lru_cache(maxsize=1024)
def _rested(kind: type[D6Crew], *lasting: object) -> Any:
    fields: dict[str, Any] = dict(zip(kind.lasting, lasting, strict=True))
    return kind(**fields)


@lru_cache(maxsize=1024)
def _skill_parts(name: str, dice: int, pips: int, force: bool, wounds: int, count: int) -> tuple[Part, ...]:
    parts = [Part(name, dice, pips)]
    if force:
        parts.append(Part("Force point", dice, pips))
    if wounds:
        parts.append(Part("wound", -wounds))
    if count > 1:
        parts.append(Part(f"{count} actions", 1 - count))
    return tuple(parts)
