"""Weapon charts, which an owner of the game types in."""

import re
from collections.abc import Mapping
from itertools import combinations
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from starcombat_tui.dice.lists import POSSIBLE
from starcombat_tui.engine.codec import Sheet, Shelf
from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.forms import Form, Format, Name, Notes, as_text, between, one_of, several
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.tournament.kinds import KINDS, plain_dice, usual_kind
from starcombat_tui.rules.tournament.weapons import kind_of, same_kind
from starcombat_tui.words import quoted


def _as_span(given: object) -> str:
    found = re.fullmatch(r"([0-9]{1,3})(?:\s*(?:[-–]|to)\s*([0-9]{1,3}))?", as_text(given).strip())
    if not found or int(found[1]) > int(found[2] or found[1]):
        raise Refusal(f"{quoted(given)} should be a number, or the least and the most, like 3-8.")
    return "-".join(str(int(each)) for each in found.groups() if each)


def _as_figures(given: object) -> object:
    return given if isinstance(given, list | tuple) else as_text(given).replace(",", " ").split()


RangeBracket = Annotated[str, BeforeValidator(_as_span)]


class Band(Form):
    spellings: ClassVar[Mapping[str, str]] = {"to_hit": "hit", "hits": "hit"}

    range: RangeBracket
    hit: RangeBracket | None = None
    """The rolls that hit. One number is that or less."""
    damage: Annotated[tuple[Annotated[int, between(0, 999)], ...], BeforeValidator(_as_figures)]
    """For a hit, or else for each roll from the lowest up."""

    def covers(self, distance: int) -> bool:
        ends = self.range.split("-")
        return int(ends[0]) <= distance <= int(ends[-1])

    def hits(self, roll: int) -> bool:
        lowest, _, highest = (self.hit or "").rpartition("-")
        return int(lowest or 0) <= roll <= int(highest)

    def damage_for(self, roll: int, dice: int) -> int:
        return self.damage[0] * self.hits(roll) if self.hit else self.damage[roll - dice]

    def possible(self, dice: int) -> set[int]:
        return {self.damage_for(roll, dice) for roll in POSSIBLE["D6" if dice == 1 else "2D6"]}

    def result(self, roll: int, dice: int) -> str:
        damage = f"{self.damage_for(roll, dice)} damage"
        return damage if not self.hit else f"hit, {damage}" if self.hits(roll) else "miss"


class Chart(Form):
    name: Annotated[Name, AfterValidator(kind_of)]
    dice: Annotated[Literal["d6", "2d6"], one_of(("d6", "2d6"), {"1d6": "d6", "1": "d6", "2": "2d6"})] | None = None
    ranges: Annotated[tuple[Band, ...], several]

    @property
    def thrown(self) -> int | None:
        """How many dice a shot takes. A chart that has only rolls to hit may leave that to its weapon."""
        if self.dice:
            return 1 if self.dice == "d6" else 2
        figures = next((len(band.damage) for band in self.ranges if not band.hit), None)
        if figures is None:
            return None
        # Stored games hold charts of six figures under abbreviated names, and must still open.
        kind = usual_kind(self.name)
        return plain_dice(self.name) if figures == len(POSSIBLE["D6"]) or not kind else KINDS[kind][0] or 1

    @model_validator(mode="after")
    def _fits_its_dice(self) -> Self:
        rolls = len(POSSIBLE["2D6" if (self.thrown or plain_dice(self.name)) == 2 else "D6"])
        for number, band in enumerate(self.ranges):
            if len(band.damage) != (1 if band.hit else rolls):
                advice = (
                    f"Give hit and one figure, or no hit and {rolls} figures, one for each roll from the lowest up."
                )
                raise FieldError(advice, "ranges", number, "damage")
        for (_, one), (number, other) in combinations(enumerate(self.ranges), 2):
            if any(first.covers(int(second.range.split("-")[0])) for first, second in ((one, other), (other, one))):
                raise FieldError(f"This overlaps the range {one.range}.", "ranges", number, "range")
        return self

    def at(self, distance: int) -> Band | None:
        return next((band for band in self.ranges if band.covers(distance)), None)


class Charts(Sheet):
    """One file of them."""

    shelf: ClassVar[Shelf] = "charts"

    format: Format | None = None
    charts: Annotated[tuple[Chart, ...], several]
    notes: Notes = ""

    @model_validator(mode="after")
    def _one_each(self) -> Self:
        for number, chart in enumerate(self.charts):
            if self.of(chart.name) is not chart:
                raise FieldError(f"{quoted(chart.name)} is there twice. Keep one.", "charts", number, "name")
        return self

    def of(self, kind: str) -> Chart | None:
        return next((chart for chart in self.charts if same_kind(chart.name, kind)), None)
