"""A unit as its file gives it, and the checks on how it is built."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import (
    MOST_ENTRIES,
    Flag,
    Form,
    Format,
    Name,
    Notes,
    as_number,
    as_text,
    between,
    one_of,
    several,
)
from starcombat_tui.engine.library_sheet import Card, Facts, LibrarySheet
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon.skills import AIRCRAFT, ARMOURED, TYPES, VETERAN, find_skill
from starcombat_tui.rules.platoon.stunts import GUERRILLA_TACTICS, HIGHLY_TRAINED, STUNTS, TECHNOLOGY
from starcombat_tui.words import closest, counted, folded, listed, quoted

HIGHEST_RANK = 9
_KNOWN_STUNTS = {folded(name): name for name in STUNTS} | {"guerilla tactics": GUERRILLA_TACTICS}


def _as_skills(given: object) -> dict[str, int]:
    """{Direct Fire: 3}, or words such as "Direct Fire 3", the best first."""
    pairs: list[tuple[object, object]] = []
    for item in given.split(",") if isinstance(given, str) else given if isinstance(given, list) else [given]:
        if isinstance(item, dict):
            pairs += item.items()
        elif found := re.fullmatch(r"(.*?)[\s:]*(\+?[0-9]+)", as_text(item).strip()):
            pairs.append((found[1], found[2]))
        elif as_text(item).strip():
            raise Refusal(f"{quoted(item)} has no rank. Write skills like {{Direct Fire: 3, Armour: 2}}.")
    ranks: dict[str, int] = {}
    for word, rank in pairs:
        with at(str(word)):
            skill = find_skill(as_text(word))
            if skill in ranks:
                raise Refusal(f"{skill} is given twice. Keep one.")
            ranks[skill] = 0 if rank is None else as_number(rank, 0, HIGHEST_RANK)
    return {skill: rank for skill, rank in sorted(ranks.items(), key=lambda pair: (-pair[1], pair[0])) if rank}


class Stunt(Form):
    spellings: ClassVar[Mapping[str, str]] = {"notes": "note"}

    name: Annotated[Name, AfterValidator(lambda name: _KNOWN_STUNTS.get(folded(name), name))]
    skill: Annotated[Name, AfterValidator(find_skill)] | None = None
    note: Notes = ""

    @model_validator(mode="after")
    def _names_its_skill(self) -> Self:
        if self.name == TECHNOLOGY and not self.skill:
            raise FieldError(f"Say which skill it raises, like {{name: {TECHNOLOGY}, skill: Direct Fire}}.")
        return self

    @property
    def title(self) -> str:
        return f"{self.name} ({self.skill})" if self.skill else self.name

    @property
    def effect(self) -> str:
        return f"{STUNTS[self.name].effect if self.name in STUNTS else ''} {self.note}".strip()


def _as_stunt(given: object) -> object:
    """A bare name, or a known one with its skill in brackets."""
    if not isinstance(given, str):
        return given
    found = re.fullmatch(r"([^(]*)\(([^()]*)\)\s*", given)
    return (
        {"name": found[1], "skill": found[2]} if found and folded(found[1]) == folded(TECHNOLOGY) else {"name": given}
    )


NamedStunt = Annotated[Stunt, BeforeValidator(_as_stunt, json_schema_input_type=str | Stunt)]


class UnitSheet(LibrarySheet):
    game: ClassVar[str] = "the Platoon rules"
    spellings: ClassVar[Mapping[str, str]] = {
        "kind": "type",
        "tech_level": "tech",
        "aspect": "aspects",
        "stunt": "stunts",
    }

    format: Format | None = None
    name: Name
    rules: Annotated[str, one_of(("platoon",))] = "platoon"
    type: Annotated[str, one_of(tuple(TYPES), {"armor": ARMOURED})]
    tech: Annotated[int, between(-4, 4)] = 0
    leader: Flag = False
    skills: Annotated[dict[str, int], BeforeValidator(_as_skills)]
    stunts: Annotated[tuple[NamedStunt, ...], Field(max_length=MOST_ENTRIES), several] = ()
    aspects: Annotated[tuple[Name, ...], Field(max_length=MOST_ENTRIES), several] = ()
    notes: Notes | None = None

    @cached_property
    def ranks(self) -> Counter[str]:
        """As they are rolled. An untrained skill is 0."""
        return Counter(self.skills) + Counter(
            each.skill for each in self.stunts if each.name == TECHNOLOGY and each.skill
        )

    @cached_property
    def stunt_counts(self) -> Counter[str]:
        return Counter(stunt.name for stunt in self.stunts)

    @cached_property
    def boxes(self) -> int:
        seasoned = min(3, (self.ranks[VETERAN] + 1) // 2)
        return TYPES[self.type].boxes + seasoned + 2 * self.leader + self.stunt_counts[HIGHLY_TRAINED]

    @property
    def fate_points(self) -> int:
        """What it brings to its platoon."""
        return 2 if self.leader else 1

    def leading(self, leader: bool) -> "UnitSheet":
        return self if leader == self.leader else UnitSheet.model_validate(self.full_tree() | {"leader": leader})

    def faults(self) -> list[str]:
        found = []
        ranks, proper = tuple(self.skills.values()), TYPES[self.type].ranks
        if ranks != proper:
            found.append(f"Its skill ranks are {_spelled(ranks)}, and those of {self.type} are {_spelled(proper)}.")
        if self.leader and self.type == AIRCRAFT:
            found.append("An aircraft cannot be a leader.")
        if len(self.aspects) > 1 + self.leader:
            found.append(f"It has {len(self.aspects)} aspects. A unit has one, and a leader two.")
        return [*found, *self._stunt_faults()]

    def _stunt_faults(self) -> Iterator[str]:
        own = [stunt.name for stunt in self.stunts if stunt.name not in STUNTS]
        leadership = [stunt.name for stunt in self.stunts if stunt.name in STUNTS and STUNTS[stunt.name].leadership]
        for name in self.stunt_counts:
            if name in own and (meant := closest(name, STUNTS)):
                yield f"{quoted(name)} is only a note for the GM. Did you mean {meant}?"
            elif name in leadership and not self.leader:
                yield f"{name} is for a leader."
            elif name in STUNTS and self.type not in STUNTS[name].types:
                yield f"{name} is for {listed(STUNTS[name].types, 'or')}, not {self.type}."
        if self.leader and len(leadership) > 1:
            yield f"A leader has one leadership stunt, and it has {listed(leadership)}."
        elif self.leader and not (leadership or own):
            yield "A leader has a leadership stunt, and it has none."
        allowed = max(0, self.tech + TYPES[self.type].extra_stunts)
        others = len(self.stunts) - (self.leader and bool(leadership or own))
        if others > allowed:
            besides = " besides its leadership stunt" if others < len(self.stunts) else ""
            yield f"It has {counted(others, 'stunt')}{besides}, and {self.type} at tech {self.tech} has {allowed}."

    @property
    def skill_list(self) -> str:
        return ", ".join(f"{skill} {rank}" for skill, rank in self.ranks.most_common()) or "none"

    def brief(self) -> Facts:
        role = f"{self.type} leader" if self.leader else self.type
        return [("Type", role), ("Tech", str(self.tech)), ("Morale", str(self.boxes))]

    def card(self) -> Card:
        facts = [("Skills", self.skill_list), ("Aspects", "; ".join(self.aspects))]
        return Card(
            [*self.brief(), ("Fate points", str(self.fate_points))],
            [
                ("Against the rules", [("Not by the book", " ".join(self.faults()))] if self.faults() else []),
                ("Unit", [fact for fact in facts if fact[1]]),
                ("Stunts", [(stunt.title, stunt.effect) for stunt in self.stunts]),
            ],
        )

    def tidy_tree(self) -> dict[str, Any]:
        tree = super().tidy_tree()
        tree = {"name": self.name} | tree
        if self.stunts:
            tree["stunts"] = [each if len(each) > 1 else each["name"] for each in tree["stunts"]]
        return tree


def _spelled(ranks: tuple[int, ...]) -> str:
    return ", ".join(map(str, ranks)) or "none"
