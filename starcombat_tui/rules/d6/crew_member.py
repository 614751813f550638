"""One person on a D6 ship's sheet."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.forms import Form, Name, between, several
from starcombat_tui.rules.d6.fields import (
    SKILLS,
    Code,
)
from starcombat_tui.words import folded

UNLISTED_SKILL = DieCode(2)


class CrewMember(Form):
    spellings: ClassVar[Mapping[str, str]] = {"station": "stations"}

    name: Name
    piloting: Code | None = None
    gunnery: Code | None = None
    shields: Code | None = None
    astrogation: Code | None = None
    repair: Code | None = None
    skills: dict[Name, Code] | None = None
    """Any others, for the checks that a GM calls for."""
    force_points: Annotated[int, between(0, 99)] | None = None
    character_points: Annotated[int, between(0, 999)] | None = None
    """If either is left out, the players keep count themselves."""
    stations: Annotated[tuple[Name, ...], several] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        for name in self.skills or {}:
            if folded(name) in SKILLS:
                raise FieldError(f"Give {folded(name)} beside the name, not under skills.", "skills", name)
        return self

    def skill(self, name: str) -> DieCode:
        if name in SKILLS:
            code: DieCode | None = getattr(self, name)
        else:
            code = next((code for other, code in (self.skills or {}).items() if folded(other) == folded(name)), None)
        return UNLISTED_SKILL if code is None else code

    @property
    def skill_list(self) -> str:
        codes = {skill: getattr(self, skill) for skill in SKILLS} | (self.skills or {})
        return ", ".join(f"{skill} {code}" for skill, code in codes.items() if code is not None) or "2D in everything"

    @property
    def facts(self) -> str:
        return f"{self.skill_list} · at {', '.join(self.stations) or 'no station'}"
