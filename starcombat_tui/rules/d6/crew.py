"""One person aboard, and what the multiple-action penalty leaves of their skills."""

from dataclasses import dataclass, replace
from typing import Self

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.roster.crewed import Person

SKILL_STATION = {"piloting": "pilot", "shields": "shields", "astrogation": "navigator", "repair": "repair"}
INCAPACITATED = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class D6Crew(Person):
    wounds: int = 0
    force_points: int | None = None

    # The rest lasts one round.
    stunned: bool = False
    force: bool = False
    reactions: int = 0

    @property
    def count(self) -> int:
        """Their actions this round."""
        raise NotImplementedError

    @property
    def has_acted(self) -> bool:
        raise NotImplementedError

    def no_force(self) -> str | None:
        """Why they cannot spend a Force point, if they cannot."""
        if not self.able:
            return f"is {self.condition}"
        return "has no Force point left" if self.force_points == 0 else None

    @property
    def able(self) -> bool:
        return not (self.loses_round or self.gone) and self.wounds < INCAPACITATED

    @property
    def loses_round(self) -> bool:
        return self.stunned

    def wounded(self) -> Self:
        return replace(self, wounds=min(self.wounds + 1, INCAPACITATED))

    def healed(self) -> Self:
        return replace(self, wounds=0, stunned=False)

    @property
    def condition(self) -> str:
        if self.gone:
            return "gone"
        if self.wounds >= INCAPACITATED:
            return "incapacitated"
        return " and ".join(["wounded"] * self.wounds + (["stunned"] if self.stunned else []))

    def dice_left(self, skill: DieCode, more: int = 0) -> int:
        """Of a skill, once the count has grown by `more`. Below 1 it cannot be used."""
        if not self.able:
            return 0
        return skill.dice * (1 + self.force) - self.wounds - max(0, self.count + more - 1)

    def skill_parts(self, name: str, skill: DieCode, more: int = 0) -> tuple[Part, ...]:
        parts = [Part.of(name, skill)]
        if self.force:
            parts.append(Part.of("Force point", skill))
        if self.wounds:
            parts.append(Part("wound", -self.wounds))
        if (count := self.count + more) > 1:
            parts.append(Part(f"{count} actions", 1 - count))
        return tuple(parts)

    def reacted(self) -> Self:
        return replace(self, reactions=self.reactions + 1)
