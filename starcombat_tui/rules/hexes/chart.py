"""The map without its ships: its size, its terrain and its fixed obstacles."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, WithJsonSchema, model_validator

from starcombat_tui.engine.codec import Sheet
from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.forms import as_text, one_of, several
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.geometry import Hex, read_hex
from starcombat_tui.words import quoted, runs

LEVELS = ("very easy", "easy", "moderate", "difficult", "very difficult", "heroic")
"""Of terrain. A level's number is its place here, from 1."""
OBSTACLE = 0
LARGEST = 99
_MOST_HEXES_NAMED = 100_000


def level_of(word: str) -> int:
    return LEVELS.index(word) + 1


def _as_size(given: object) -> str:
    found = re.fullmatch(r"([0-9]{1,2}) ?(?:x|×|by) ?([0-9]{1,2})", as_text(given).strip().lower())
    if not found or min(map(int, found.groups())) < 1:
        raise Refusal(f"{quoted(given)} is not a size. Write columns by rows, like 60x40, up to {LARGEST}x{LARGEST}.")
    return f"{int(found[1])}x{int(found[2])}"


NUMERAL = WithJsonSchema({"type": ["string", "integer"]})
"""An editor's YAML reads a hex such as 2018 as a number."""
Level = Annotated[str, one_of(LEVELS, {"open": "easy", "open space": "easy"})]
Areas = Annotated[tuple[Annotated[str, BeforeValidator(as_text), NUMERAL], ...], several]


class Chart(Sheet):
    spellings: ClassVar[Mapping[str, str]] = {"obstacle": "obstacles", "base_terrain": "terrain"}

    size: Annotated[str, BeforeValidator(_as_size)] = "60x60"
    terrain: Level = "easy"
    hexes: dict[Level, Areas] | None = None
    obstacles: Areas = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        self.features  # noqa: B018 - reading the areas checks them
        return self

    @cached_property
    def corner(self) -> tuple[int, int]:
        columns, rows = self.size.split("x")
        return int(columns), int(rows)

    @cached_property
    def base(self) -> int:
        return level_of(self.terrain)

    @cached_property
    def features(self) -> dict[Hex, int]:
        """The level of each hex that has its own, or OBSTACLE."""
        layers = [(("hexes", word), level_of(word), areas) for word, areas in (self.hexes or {}).items()]
        found: dict[Hex, int] = {}
        named = 0
        for place, level, areas in [*layers, (("obstacles",), OBSTACLE, self.obstacles)]:
            with at(*place):
                for area in areas:
                    hexes = self.area(area)
                    if (named := named + len(hexes)) > _MOST_HEXES_NAMED:
                        raise Refusal(f"This is past the limit of {_MOST_HEXES_NAMED:,} hexes named on a map.")
                    found |= dict.fromkeys(hexes, level)
        return found

    @property
    def middle(self) -> Hex:
        return Hex.at((self.corner[0] + 1) // 2, (self.corner[1] + 1) // 2)

    def holds(self, place: Hex) -> bool:
        return 0 < place.q <= self.corner[0] and 0 < place.row <= self.corner[1]

    def blocked(self, place: Hex) -> bool:
        return self.features.get(place) == OBSTACLE

    def level(self, place: Hex) -> int:
        return self.features.get(place) or self.base

    def clear_run(self, start: Hex, course: Hex, most: int | None = None) -> tuple[Hex, Hex | None]:
        """Where a straight run of at most so many hexes ends, and the obstacle that has stopped it, if one has."""
        end = start
        for step, place in enumerate(start.along(course)):
            if step == most:
                break
            if self.blocked(place):
                return end, place
            end = place
        return end, None

    def hex_on(self, word: str) -> Hex:
        place = read_hex(word)
        if not self.holds(place):
            raise Refusal(f"{place} is off the map, which runs from 0101 to {Hex.at(*self.corner)}.")
        return place

    def area(self, written: str) -> list[Hex]:
        """One hex; 1012-1420, a block from corner to corner; or 1012+2, a hex and all within two of it."""
        found = re.fullmatch(r"\s*([0-9]{3,4})\s*(?:[-–]\s*([0-9]{3,4})|\+\s*([0-9]{1,2}))?\s*", written)
        if not found:
            raise Refusal(
                f"{quoted(written)} is not an area. Write a hex, 1012; a block, 1012-1420; or a patch, 1012+2."
            )
        first, last = self.hex_on(found[1]), self.hex_on(found[2] or found[1])
        if found[3]:
            return [place for place in first.around(int(found[3])) if self.holds(place)]
        (left, right), (top, bottom) = sorted((first.q, last.q)), sorted((first.row, last.row))
        return [Hex.at(column, row) for column in range(left, right + 1) for row in range(top, bottom + 1)]

    def marked(self, hexes: Iterable[Hex], level: int | None) -> "Chart":
        """With those hexes at a level, or OBSTACLE; None clears them."""
        features: dict[Hex, int | None] = {**self.features, **dict.fromkeys(hexes, level)}
        areas = {
            each: _areas(place for place in features if features[place] == each) for each in range(len(LEVELS) + 1)
        }
        levels = {word: areas[level_of(word)] for word in LEVELS if areas[level_of(word)]}
        fields = {"size": self.size, "terrain": self.terrain, "hexes": levels or None, "obstacles": areas[OBSTACLE]}
        return Chart.model_validate(fields)

    def based_on(self, terrain: str) -> "Chart":
        return Chart.model_validate(self.model_dump(mode="json") | {"terrain": terrain})


def _areas(hexes: Iterable[Hex]) -> list[str]:
    """Down each column, as few areas as will do."""
    # Spare numbers between columns keep a run from going on into the next.
    found = runs(sorted(hexes), lambda place: place.q * (LARGEST + 2) + place.row)
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in found]
