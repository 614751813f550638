"""One person on a D6 ship's sheet."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.forms import Form, Name, between, several
from starcombat_tui.rules.d6.fields import (
    SKILLS,
    Code,
)
from starcombat_tui.rules.d6.skills import ATTRIBUTE_OF, ATTRIBUTES
from starcombat_tui.words import counted, folded

UNLISTED_SKILL = DieCode(2)


class CrewMember(Form):
    spellings: ClassVar[Mapping[str, str]] = {"station": "stations"}

    name: Name
    character: Name | None = None
    """The id of the campaign's character that this is."""
    dexterity: Code | None = None
    knowledge: Code | None = None
    mechanical: Code | None = None
    perception: Code | None = None
    strength: Code | None = None
    technical: Code | None = None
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

    @classmethod
    def completed(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """One who is named by their id has their name filled in when the fight starts."""
        return {"name": fields["character"]} | fields if "character" in fields else fields

    @model_validator(mode="after")
    def _check(self) -> Self:
        for name in self.skills or {}:
            if folded(name) in SKILLS:
                raise FieldError(f"Give {folded(name)} beside the name, not under skills.", "skills", name)
        return self

    def skill(self, name: str) -> DieCode:
        """Their own code, or else that of its attribute."""
        if name in SKILLS:
            code: DieCode | None = getattr(self, name)
        else:
            code = next((code for other, code in (self.skills or {}).items() if folded(other) == folded(name)), None)
        if code is None:
            return self.attributes.get(ATTRIBUTE_OF.get(folded(name), folded(name)), UNLISTED_SKILL)
        return code

    @property
    def attributes(self) -> dict[str, DieCode]:
        return {name: code for name in ATTRIBUTES if (code := getattr(self, name)) is not None}

    @property
    def learned(self) -> dict[str, DieCode]:
        """The skills that have a code of their own."""
        return {name: code for name in SKILLS if (code := getattr(self, name)) is not None} | (self.skills or {})

    @property
    def points(self) -> list[str]:
        counts = ((self.force_points, "Force point"), (self.character_points, "Character Point"))
        return [counted(number, noun) for number, noun in counts if number is not None]

    @property
    def known_skills(self) -> list[str]:
        """Those for which the sheet gives a code, one way or the other."""
        attributes = self.attributes
        by_attribute = (skill for skill, attribute in ATTRIBUTE_OF.items() if attribute in attributes)
        return list(dict.fromkeys([*map(folded, self.learned), *attributes, *by_attribute]))

    @property
    def skill_list(self) -> str:
        fallbacks = {name: code for name, code in self.attributes.items() if name in ("mechanical", "technical")}
        codes = (self.learned | fallbacks) or self.attributes
        return ", ".join(f"{skill} {code}" for skill, code in codes.items()) or "2D in everything"

    @property
    def facts(self) -> str:
        return f"{self.skill_list} · at {', '.join(self.stations) or 'no station'}"
