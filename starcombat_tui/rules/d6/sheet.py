"""A D6 ship as its file gives it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import model_validator

from starcombat_tui.dice.code import MOST_DICE, DieCode
from starcombat_tui.engine.faults import Fault
from starcombat_tui.engine.forms import Form, Format, Name, Notes, between, one_of, require_own_names, several
from starcombat_tui.engine.model import Card, Facts
from starcombat_tui.rules.d6 import card, ship_tree
from starcombat_tui.rules.d6.fields import (
    SKILLS,
    Ammo,
    ArcWord,
    Code,
    Hyperdrive,
    KindWord,
    Reach,
    Scale,
    ScaleWord,
    Spread,
    is_spread,
)
from starcombat_tui.rules.roster.crewed import CrewedSheet
from starcombat_tui.words import folded, hint, quoted

STATIONS = ("pilot", "shields", "navigator", "repair")
UNLISTED_SKILL = DieCode(2)
STOCK_SKILL = DieCode(4)


class Weapon(Form):
    spellings: ClassVar[Mapping[str, str]] = {
        "fire_arc": "arc",
        "fire_arcs": "arcs",
        "ammunition": "ammo",
        "type": "kind",
        "space_range": "range",
    }

    name: Name
    kind: KindWord = "laser"
    scale: ScaleWord | None = None
    count: Annotated[int, between(1, 9999)] = 1
    fire_control: Code = DieCode()
    damage: Code = DieCode()
    ammo: Ammo = None
    arc: ArcWord | None = None
    arcs: Spread | None = None
    range: Reach | None = None
    notes: Notes | None = None

    @classmethod
    def completed(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if "arcs" not in fields and (isinstance(fields.get("arc"), dict) or is_spread(fields.get("arc"))):
            fields["arcs"] = fields.pop("arc")
        return fields

    @model_validator(mode="after")
    def _check(self) -> Self:
        if "damage" not in self.model_fields_set and self.kind != "other":
            raise Fault("This is missing. Only a weapon of kind other does without.", "damage")
        if not self.arcs:
            return self.model_copy(update={"arc": self.arc or "front", "arcs": None})
        mounts = sum(self.arcs.values())
        if self.arc:
            raise Fault("Give arc or arcs, not both.", "arcs")
        if not 1 <= mounts <= 9999 or ("count" in self.model_fields_set and mounts != self.count):
            raise Fault(f"The arcs hold {mounts} mounts, but count is {self.count}.", "arcs")
        return self.model_copy(update={"count": mounts})

    @property
    def needs_ammunition(self) -> bool:
        return self.kind == "torpedo" or self.ammo is not None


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
                raise Fault(f"Give {folded(name)} beside the name, not under skills.", "skills", name)
        return self

    def skill(self, name: str) -> DieCode:
        if name in SKILLS:
            code: DieCode | None = getattr(self, name)
        else:
            code = next((code for other, code in (self.skills or {}).items() if folded(other) == folded(name)), None)
        return UNLISTED_SKILL if code is None else code


class ShipSheet(CrewedSheet):
    game: ClassVar[str] = "the D6 rules"
    spellings: ClassVar[Mapping[str, str]] = {
        "manoeuvrability": "maneuverability",
        "manoeuverability": "maneuverability",
        "maneuvrability": "maneuverability",
        "sublight_speed": "speed",
        "shield": "shields",
        "hyperdrive_multiplier": "hyperdrive",
        "weapon": "weapons",
    }

    format: Format | None = None
    rules: Annotated[str, one_of(("d6-1e", "d6-prime"))] | None = None
    name: Name
    scale: ScaleWord = "starfighter"
    speed: Code = DieCode()
    space: Annotated[int, between(0, 2 * MOST_DICE)] = 0
    derived: Annotated[tuple[Annotated[Literal["speed", "space"], one_of(("speed", "space"))], ...], several] = ()
    maneuverability: Code = DieCode()
    hull: Code
    shields: Code = DieCode()
    hyperdrive: Hyperdrive = None
    crew: Annotated[tuple[CrewMember, ...], several] = ()
    weapons: Annotated[tuple[Weapon, ...], several] = ()
    notes: Notes | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        require_own_names((weapon.name for weapon in self.weapons), "weapons", reserved=STATIONS)
        crew = self._seated(self.crew) if "crew" in self.model_fields_set else (self.stock_crew(),)
        tidy = {"crew": crew, "format": None, "rules": None, "notes": self.notes or None}
        return self.model_copy(update=tidy | self._speeds())

    def _speeds(self) -> dict[str, Any]:
        given = self.model_fields_set
        if not {"speed", "space"} & given:
            raise Fault("This is missing. Give speed (a die code) or space (a number).", "speed")
        from_space = DieCode(self.space // 2, 2 * (self.space % 2))
        from_speed = min(2 * self.speed.dice + bool(self.speed.pips), 2 * MOST_DICE)
        # A figure that was marked as derived and has been edited since is the user's own.
        if "speed" not in given or ("speed" in self.derived and "space" in given and self.speed == from_space):
            return {"speed": from_space, "derived": ("speed",)}
        if "space" not in given or ("space" in self.derived and self.space == from_speed):
            return {"space": from_speed, "derived": ("space",)}
        return {"derived": ()}

    def stock_crew(self) -> CrewMember:
        skills = dict.fromkeys(SKILLS, STOCK_SKILL)
        return CrewMember.model_validate({"name": "Pilot", "stations": list(self.stations), **skills})

    def _seated(self, crew: tuple[CrewMember, ...]) -> tuple[CrewMember, ...]:
        """The crew, with each station spelled as the sheet spells it."""
        require_own_names((member.name for member in crew), "crew")
        known = {folded(station): station for station in self.stations}
        seated = []
        for number, member in enumerate(crew):
            for station in member.stations:
                if folded(station) not in known:
                    message = f"{quoted(station)} is not a station or a weapon here. {hint(station, self.stations)}"
                    raise Fault(message, "crew", number, "stations")
            stations = tuple(dict.fromkeys(known[folded(station)] for station in member.stations))
            seated.append(member.model_copy(update={"stations": stations}))
        return tuple(seated)

    @property
    def stations(self) -> tuple[str, ...]:
        return STATIONS + tuple(weapon.name for weapon in self.weapons)

    @cached_property
    def armament(self) -> dict[str, Weapon]:
        return {weapon.name: weapon for weapon in self.weapons}

    @cached_property
    def crew_by_name(self) -> dict[str, CrewMember]:
        return {member.name: member for member in self.crew}

    @property
    def full_load(self) -> dict[str, int]:
        return {weapon.name: weapon.ammo for weapon in self.weapons if weapon.ammo is not None}

    def card(self) -> Card:
        weapons = [(card.weapon_title(each), card.weapon_facts(each)) for each in self.weapons]
        crew = [(each.name, card.crew_facts(each)) for each in self.crew]
        return Card(card.figures(self), [("Weapons", weapons), ("Crew", crew)])

    def brief(self) -> Facts:
        codes = {
            "Speed": self.speed,
            "Man.": self.maneuverability,
            "Hull": self.hull,
            "Shields": self.shields or "none",
        }
        return [("Scale", self.scale), *((label, str(code)) for label, code in codes.items())]

    def full_tree(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True, exclude=set() if self.derived else {"derived"})

    def tidy_tree(self) -> dict[str, Any]:
        return ship_tree.tidied(self)

    def scale_of(self, weapon: Weapon) -> Scale:
        return weapon.scale or self.scale

    def crewed_by(self, crew: tuple[CrewMember, ...]) -> Self:
        # Not a copy, which would carry over the cached crew and digest.
        fields: dict[str, Any] = {name: getattr(self, name) for name in type(self).model_fields}
        fields["crew"] = self._seated(crew)
        return self.model_construct(**fields)


SHEET = ShipSheet
