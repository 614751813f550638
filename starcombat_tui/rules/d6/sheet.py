"""A D6 ship as its file gives it."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import model_validator

from starcombat_tui.dice.code import MOST_DICE, DieCode
from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import Format, Name, Notes, between, one_of, require_own_names, several
from starcombat_tui.engine.library_sheet import CREW, Card, Facts, without_defaults
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import rules_with_sheets
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.fields import (
    SKILLS,
    Code,
    Hyperdrive,
    Scale,
    ScaleWord,
    Sensors,
)
from starcombat_tui.rules.d6.weapon import Weapon
from starcombat_tui.rules.roster.crewed import CrewedSheet
from starcombat_tui.words import closest, folded, hint, quoted

STATIONS = ("pilot", "shields", "navigator", "repair")
_MEANS_A_USUAL = re.compile(r"gun|laser|cannon|turret|weapon|torp|missile|blaster|beam|helm|astrog|^nav", re.I)
STOCK_SKILL = DieCode(4)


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
    rules: Annotated[str, one_of(rules_with_sheets("d6"))] | None = None
    name: Name
    scale: ScaleWord = "starfighter"
    speed: Code = DieCode()
    space: Annotated[int, between(0, 2 * MOST_DICE)] = 0
    derived: Annotated[tuple[Annotated[Literal["speed", "space"], one_of(("speed", "space"))], ...], several] = ()
    maneuverability: Code = DieCode()
    hull: Code
    shields: Code = DieCode()
    hyperdrive: Hyperdrive = None
    sensors: Sensors | None = None
    skeleton: Annotated[int, between(0, 99)] | None = None
    """What a skeleton crew adds to piloting and shield difficulties."""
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
            raise FieldError("This is missing. Give speed (a die code) or space (a number).", "speed")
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
        seated = []
        for number, member in enumerate(crew):
            with at("crew", number, "stations"):
                stations = tuple(dict.fromkeys(map(self.station_named, member.stations)))
            seated.append(member.model_copy(update={"stations": stations}))
        return tuple(seated)

    def station_named(self, name: str) -> str:
        """Any name will do, unless it looks like a slip that would leave a gun or the helm unmanned."""
        if known := next((station for station in self.stations if folded(station) == folded(name)), None):
            return known
        if folded(name).replace(" ", "") != "copilot" and (closest(name, self.stations) or _MEANS_A_USUAL.search(name)):
            raise Refusal(f"{quoted(name)} is not a station or a weapon here. {hint(name, self.stations)}")
        return name

    @property
    def stations(self) -> tuple[str, ...]:
        return STATIONS + tuple(weapon.name for weapon in self.weapons)

    @cached_property
    def armament(self) -> dict[str, Weapon]:
        return {weapon.name: weapon for weapon in self.weapons}

    @cached_property
    def crew_by_name(self) -> dict[str, CrewMember]:
        return {member.name: member for member in self.crew}

    @cached_property
    def crew_places(self) -> dict[str, int]:
        return {name: place for place, name in enumerate(self.crew_by_name)}

    @cached_property
    def crew_skills(self) -> dict[str, dict[str, DieCode]]:
        """Each person's code in the skills that a fight uses, and in the attribute that orders their turns."""
        used = (*SKILLS, "perception")
        return {member.name: {skill: member.skill(skill) for skill in used} for member in self.crew}

    @property
    def full_load(self) -> dict[str, int]:
        return {weapon.name: weapon.ammo for weapon in self.weapons if weapon.ammo is not None}

    def card(self) -> Card:
        def marked(name: str, value: object) -> str:
            return f"{value} (derived)" if name in self.derived else str(value)

        figures = [
            ("Scale", self.scale),
            ("Speed", marked("speed", self.speed)),
            ("Space", marked("space", self.space)),
            ("Maneuverability", str(self.maneuverability)),
            ("Hull", str(self.hull)),
            ("Shields", str(self.shields) if self.shields else "none"),
            ("Hyperdrive", self.hyperdrive or "none"),
        ]
        if self.sensors:
            figures.append(("Sensors", ", ".join(f"{mode} {code}" for mode, code in self.sensors.items())))
        figures += [("Skeleton crew", f"+{self.skeleton}")] * bool(self.skeleton)
        weapons = [(each.title, each.facts) for each in self.weapons]
        return Card(figures, [("Weapons", weapons), (CREW, [(each.name, each.facts) for each in self.crew])])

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
        tree = without_defaults(self, keep={"speed", "space"}.difference(self.derived))
        for name in ("derived", *self.derived):
            tree.pop(name, None)
        if self.crew == (self.stock_crew(),):
            del tree["crew"]
        else:
            tree["crew"] = [without_defaults(member) for member in self.crew]
        if self.weapons:
            tree["weapons"] = [weapon.tidy_tree() for weapon in self.weapons]
        return {name: tree[name] for name in type(self).model_fields if name in tree}

    def scale_of(self, weapon: Weapon) -> Scale:
        return weapon.scale or self.scale

    def crewed_by(self, crew: tuple[CrewMember, ...]) -> Self:
        # Not a copy, which would carry over the cached crew and digest.
        fields: dict[str, Any] = {name: getattr(self, name) for name in type(self).model_fields}
        fields["crew"] = self._seated(crew)
        return self.model_construct(**fields)
