"""A Momentum ship as its file gives it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import model_validator

from starcombat_tui.dice.code import MOST_DICE
from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.forms import Form, Format, Name, Notes, between, one_of, require_own_names, several
from starcombat_tui.engine.library_sheet import CREW, Card, Facts
from starcombat_tui.rules.roster.crewed import CrewedSheet
from starcombat_tui.words import counted

Station = Literal["pilot", "guns", "sensors", "engineering"]
RollKind = Literal["piloting", "speed", "gunnery", "dodge", "sensors", "repair", "engineering"]
STATIONS: tuple[Station, ...] = get_args(Station)
SKILLS = ("piloting", "gunnery", "sensors", "engineering")
MOST_MOVE = 50

Stat = Annotated[int, between(0, MOST_DICE)]
StationWord = Annotated[Station, one_of(STATIONS, {"gunner": "guns", "gun": "guns", "engineer": "engineering"})]


class Shtick(Form):
    spellings: ClassVar[Mapping[str, str]] = {"notes": "note"}

    name: Name
    roll: Annotated[RollKind, one_of(get_args(RollKind), {"damage control": "repair"})] | None = None
    dice: Stat = 0
    move: Annotated[int, between(0, MOST_MOVE)] = 0
    note: Notes | None = None
    uses: Annotated[int, between(1, 99)] | None = None
    """Left out, it is always on."""
    per: Annotated[Literal["round", "fight"], one_of(("round", "fight"))] = "fight"

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.roll) != bool(self.dice):
            raise FieldError("Give both the kind of roll and its extra dice.", "dice" if self.roll else "roll")
        if self.dice and self.move:
            raise FieldError("A shtick gives extra dice or extra move, not both.", "move")
        return self

    @property
    def effect(self) -> str:
        gain = f"+{self.dice}d10 {self.roll}" if self.dice else f"+{self.move} move" if self.move else ""
        return "; ".join(filter(None, [gain, self.note]))

    @property
    def facts(self) -> str:
        often = f"{counted(self.uses, 'use')} a {self.per}" if self.uses else "always"
        return f"{self.effect} · {often}" if self.effect else often


class Weapon(Form):
    name: Name
    stat: Annotated[int, between(1, MOST_DICE)]
    multiplier: Annotated[int, between(1, 999)] = 1


class CrewMember(Form):
    spellings: ClassVar[Mapping[str, str]] = {"station": "stations", "shtick": "shticks"}

    name: Name
    stations: Annotated[tuple[StationWord, ...], several] = ()
    speed: Stat = 0
    stat: Stat = 3
    """Their own, for engineering and damage control."""
    piloting: Stat = 0
    gunnery: Stat = 0
    sensors: Stat = 0
    engineering: Stat = 0
    shticks: Annotated[tuple[Shtick, ...], several] = ()

    @property
    def facts(self) -> str:
        figures = {name: getattr(self, name) for name in ("speed", "stat", *SKILLS)}
        return ", ".join(f"{name} {value}" for name, value in figures.items() if value)


class ShipSheet(CrewedSheet):
    game: ClassVar[str] = "the Momentum rules"
    spellings: ClassVar[Mapping[str, str]] = {
        "precision_of_tech": "precision",
        "hp": "hit_points",
        "weapon": "weapons",
        "shtick": "shticks",
    }

    format: Format | None = None
    rules: Annotated[str, one_of(("momentum",))] = "momentum"
    name: Name
    precision: Stat
    speed: Stat
    sensors: Stat = 0
    move: Annotated[int, between(0, MOST_MOVE)]
    hit_points: Annotated[int, between(1, 9999)]
    weapons: Annotated[tuple[Weapon, ...], several] = ()
    shticks: Annotated[tuple[Shtick, ...], several] = ()
    crew: Annotated[tuple[CrewMember, ...], several] = ()
    notes: Notes | None = None

    @classmethod
    def completed(cls, fields: dict[str, Any]) -> dict[str, Any]:
        stock = {"name": "Pilot", "stations": list(STATIONS), **dict.fromkeys(SKILLS, 2)}
        return {"crew": [stock]} | fields

    @model_validator(mode="after")
    def _check(self) -> Self:
        require_own_names((weapon.name for weapon in self.weapons), "weapons")
        require_own_names((member.name for member in self.crew), "crew")
        require_own_names((shtick.name for shtick in self.shticks), "shticks")
        for number, member in enumerate(self.crew):
            try:
                require_own_names((shtick.name for shtick in (*self.shticks, *member.shticks)), "shticks")
            except FieldError as fault:
                raise FieldError(str(fault), "crew", number, "shticks") from None
        return self.model_copy(update={"format": None, "notes": self.notes or None})

    @cached_property
    def armament(self) -> dict[str, Weapon]:
        return {weapon.name: weapon for weapon in self.weapons}

    @cached_property
    def crew_by_name(self) -> dict[str, CrewMember]:
        return {member.name: member for member in self.crew}

    def crewed_by(self, crew: tuple[CrewMember, ...]) -> Self:
        return self.model_validate(self.full_tree() | {"crew": [each.model_dump(mode="json") for each in crew]})

    def brief(self) -> Facts:
        names = ("precision", "speed", "sensors", "move", "hit_points")
        return [(name.replace("_", " ").capitalize(), str(getattr(self, name))) for name in names]

    def card(self) -> Card:
        weapons = [(each.name, f"{each.stat}d10 · damage ×{each.multiplier}") for each in self.weapons]
        crew = [(each.name, f"{each.facts} · at {', '.join(each.stations) or 'no station'}") for each in self.crew]
        shticks = [(each.name, each.facts) for each in self.shticks]
        shticks += [(f"{each.name} ({member.name})", each.facts) for member in self.crew for each in member.shticks]
        return Card(self.brief(), [("Weapons", weapons), (CREW, crew), ("Shticks", shticks)])
