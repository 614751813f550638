"""Tactics as a scenario or a command gives them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar, get_args

from pydantic import BeforeValidator, WithJsonSchema

from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.forms import Flag, Form, Name, as_number, as_text, one_of, several
from starcombat_tui.rules.d6.ship_tactics import (
    BY_THE_ODDS,
    CHARACTERS,
    EVERY_SHIP,
    Aim,
    BreakOff,
    Tactics,
    Torpedoes,
)
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.words import folded

MOST_SHOTS = 5
_YES, _NO = ("true", "yes", "on", "all", "any"), ("false", "no", "off", "none")


def _number_or(word: str, most: int) -> BeforeValidator:
    return BeforeValidator(
        lambda given: word if folded(as_text(given)) == word else as_number(given, 0 if word == "half" else 1, most)
    )


def _as_prizes(given: object) -> object:
    word = folded(str(given))
    return [EVERY_SHIP] if word in _YES else [] if word in _NO else given


class TacticsForm(Form):
    spellings: ClassVar[Mapping[str, str]] = {"capture": "prize", "torpedo": "torpedoes", "like": "character"}

    character: Annotated[str, one_of((*CHARACTERS, "none"))] | None = None
    aim: Annotated[Aim, one_of(get_args(Aim))] | None = None
    guard: Annotated[tuple[Name, ...], several] | None = None
    break_off: Annotated[BreakOff, one_of(get_args(BreakOff), {"none": "never", "always": "at once"})] | None = None
    losses: Annotated[int | str, _number_or("half", 999)] | None = None
    prize: Annotated[tuple[Name, ...], several, BeforeValidator(_as_prizes), WithJsonSchema({})] | None = None
    torpedoes: Annotated[Torpedoes, one_of(get_args(Torpedoes))] | None = None
    shots: Annotated[int | str, _number_or("odds", MOST_SHOTS)] | None = None
    split: Flag | None = None

    def made(self, fight: AnyBattle, base: Tactics | None) -> Tactics | None:
        """A character takes the place of `base`, and the other keys change that."""
        given: dict[str, Any] = self.model_dump(exclude_none=True, exclude={"character"})
        tactics = CHARACTERS.get(self.character) if self.character else base
        if not given:
            return tactics
        for key in ("guard", "prize"):
            if key in given and given[key] != (EVERY_SHIP,):
                with at(key):
                    given[key] = tuple(ship.id for word in given[key] for ship in fight.find(word))
        tactics = tactics or Tactics()
        if self.aim == "best":
            usual = {key: getattr(tactics, key) or getattr(BY_THE_ODDS, key) for key in ("torpedoes", "shots", "split")}
            given = usual | given
        return replace(tactics, **given)


def _as_form(given: object) -> object:
    return {"character": given} if isinstance(given, str) else given


TacticsKey = Annotated[TacticsForm, BeforeValidator(_as_form, json_schema_input_type=str | TacticsForm)]
"""A character's name is short for the form that has only that."""
