"""A map of zones: its file, the ranges on it, and who can see whom."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import BeforeValidator, model_validator

from starcombat_tui.engine.codec import Sheet, Shelf
from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import Flag, Form, Format, Name, Notes, between, one_of, require_own_names, several
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.words import folded, quoted

FAR = 10
"""The range to a battery, and between zones that no borders link."""
HIGHEST_PASS, HIGHEST_GROUND, FARTHEST_CENTRE = 9, 9, 999
_RESERVED = re.compile(r"battery [a-z]+ [0-9]+|card(?: [0-9]+)?|scene")

Coordinate = Annotated[int, between(-FARTHEST_CENTRE, FARTHEST_CENTRE)]


class CardZone(NamedTuple):
    """One zone of a platoon's battery card. They lie in a row."""

    platoon: str
    number: int

    @property
    def name(self) -> str:
        return f"Battery {self.platoon} {self.number}"


@lru_cache(maxsize=1024)
def on_card(zone: str | None) -> CardZone | None:
    found = re.fullmatch(r"Battery ([A-Z]+) ([0-9]+)", zone or "")
    return CardZone(found[1], int(found[2])) if found else None


def _as_centre(given: object) -> object:
    if isinstance(given, dict) and sorted(map(folded, given)) == ["x", "y"]:
        return [given[key] for key in sorted(given, key=folded)]
    pair = given.strip("() ").replace(",", " ").split() if isinstance(given, str) else given
    if not isinstance(pair, list | tuple) or len(pair) != 2:
        raise Refusal("Write a centre as two whole numbers, across and down, like [2, 1].")
    return pair


class Zone(Form):
    spellings: ClassVar[Mapping[str, str]] = {
        "center": "centre",
        "neighbors": "neighbours",
        "aspect": "aspects",
        "pass": "passes",
    }

    name: Name
    centre: Annotated[tuple[Coordinate, Coordinate], BeforeValidator(_as_centre)]
    altitude: Annotated[int, between(-HIGHEST_GROUND, HIGHEST_GROUND)] = 0
    aspects: Annotated[tuple[Name, ...], several] = ()
    neighbours: Annotated[tuple[Name, ...], several] = ()
    passes: dict[Name, Annotated[int, between(0, HIGHEST_PASS)]] | None = None
    sight: dict[Name, Flag] | None = None


class ZoneMap(Sheet):
    shelf: ClassVar[Shelf] = "maps"

    format: Format | None = None
    name: Name = "Map"
    rules: Annotated[str, one_of(("platoon",))] | None = None
    zones: Annotated[tuple[Zone, ...], several]
    notes: Notes = ""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if not self.zones:
            raise FieldError("A map needs at least one zone.", "zones")
        require_own_names((zone.name for zone in self.zones), "zones")
        centres: dict[tuple[int, int], str] = {}
        for number, zone in enumerate(self.zones):
            if _RESERVED.fullmatch(folded(zone.name)):
                raise FieldError(
                    f"Commands have another use for {quoted(zone.name)}. Rename it.", "zones", number, "name"
                )
            if centres.setdefault(zone.centre, zone.name) != zone.name:
                raise FieldError(f"{centres[zone.centre]} already has this centre.", "zones", number, "centre")
        # Working these out checks every name in them.
        _ = self.borders, self.overruled
        return self

    def _pairs(self, key: str) -> Iterator[tuple[int, str, str, Any]]:
        """What the zones say of each other under a key, both ways round."""
        for number, zone in enumerate(self.zones):
            said = getattr(zone, key) or {}
            for word, value in (said if isinstance(said, dict) else dict.fromkeys(said, 0)).items():
                with at("zones", number, key):
                    other = self.find(word)
                    if other == zone.name:
                        raise Refusal(f"{other} names itself here.")
                yield number, zone.name, other, value
                yield number, other, zone.name, value

    def _agreed(self, key: str) -> dict[tuple[str, str], Any]:
        found: dict[tuple[str, str], Any] = {}
        for number, one, other, value in self._pairs(key):
            if found.setdefault((one, other), value) != value:
                raise FieldError(
                    f"{one} and {other} disagree about this. Give it on one of them.", "zones", number, key
                )
        return found

    @cached_property
    def named(self) -> dict[str, Zone]:
        return {zone.name: zone for zone in self.zones}

    @cached_property
    def borders(self) -> dict[str, dict[str, int]]:
        """Each zone's neighbours, with the pass value of the border."""
        found: dict[str, dict[str, int]] = {name: {} for name in self.named}
        for (one, other), value in (self._agreed("neighbours") | self._agreed("passes")).items():
            found[one][other] = value
        return found

    @cached_property
    def overruled(self) -> dict[tuple[str, str], bool]:
        return self._agreed("sight")

    @cached_property
    def _ranges(self) -> dict[str, dict[str, int]]:
        return {}

    @cached_property
    def _sights(self) -> dict[tuple[str, str], bool]:
        return dict(self.overruled)

    def find(self, word: str) -> str:
        return word if word in self.named else pick(word, self.named, "a zone of this map")

    def ranges_from(self, zone: str) -> dict[str, int]:
        """To each zone that borders lead to."""
        if zone not in self._ranges:
            ranges, reached = {zone: 0}, [zone]
            for here in reached:
                for there in self.borders[here]:
                    if there not in ranges:
                        ranges[there] = ranges[here] + 1
                        reached.append(there)
            self._ranges[zone] = ranges
        return self._ranges[zone]

    def sees(self, viewer: str, target: str) -> bool:
        if (viewer, target) not in self._sights:
            near = target == viewer or target in self.borders[viewer]
            self._sights[viewer, target] = near or not self._blocked(self.named[viewer], self.named[target])
        return self._sights[viewer, target]

    def _blocked(self, viewer: Zone, target: Zone) -> bool:
        lowest = viewer.altitude + (target.altitude >= viewer.altitude)
        return any(
            zone.altitude >= lowest and zone is not viewer and zone is not target and self.crosses(viewer, target, zone)
            for zone in self.zones
        )

    def crosses(self, start: Zone, end: Zone, zone: Zone) -> bool:
        """Whether its centre is the nearest to some stretch of the line. Touching its corner is not enough."""
        (x, y), (own_x, own_y) = start.centre, zone.centre
        across, down = end.centre[0] - x, end.centre[1] - y
        first, last = 0.0, 1.0
        for rival_x, rival_y in (rival.centre for rival in self.zones):
            # At a share t of the way along, the zone is no farther than its rival while lead + t × gain ≥ 0.
            lead = (rival_x - x) ** 2 + (rival_y - y) ** 2 - (own_x - x) ** 2 - (own_y - y) ** 2
            gain = 2 * (across * (own_x - rival_x) + down * (own_y - rival_y))
            if gain > 0:
                first = max(first, -lead / gain)
            elif gain < 0:
                last = min(last, -lead / gain)
            elif lead < 0:
                return False
        return first < last

    def tidy_tree(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)
