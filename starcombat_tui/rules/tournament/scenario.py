"""A tournament scenario as its file gives it."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, WithJsonSchema, model_validator

from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.forms import Flag, Form, Format, Name, Notes, as_text, between, several
from starcombat_tui.engine.list_commands import Lists
from starcombat_tui.rules.tournament.state import IMPULSES
from starcombat_tui.rules.tournament.targets import read_known, read_really
from starcombat_tui.rules.tournament.weapons import read_weapons, spelled

SMALLEST, HIGHEST_BPV = 7, 9999


def _one_line(given: Any) -> str:
    """Of text, a list, or keys such as {photon: A-D}."""
    if isinstance(given, dict):
        return ", ".join(f"{key} {_one_line(value)}" for key, value in given.items())
    return (
        ", ".join(_one_line(each) for each in given if each is not None) if isinstance(given, list) else as_text(given)
    )


def _as_known(given: object) -> str:
    read_known(text := _one_line(given))
    return text


class UnitForm(Form):
    spellings: ClassVar[Mapping[str, str]] = {"size_class": "size", "no": "number", "is": "really"}

    id: Name | None = None
    name: Name | None = None
    size: Annotated[int, between(1, SMALLEST)] | None = None
    bpv: Annotated[int, between(0, HIGHEST_BPV)] | None = None
    number: Annotated[int, between(1, 9999)] | None = None
    weapons: Annotated[
        str,
        BeforeValidator(lambda given: spelled(read_weapons(_one_line(given)))),
        WithJsonSchema({"type": ["string", "array", "object"]}),
    ] = ""
    known: Annotated[str, BeforeValidator(_as_known), WithJsonSchema({"type": ["string", "array"]})] | None = None
    really: Annotated[str, BeforeValidator(lambda given: read_really(as_text(given)))] | None = None
    ew: Flag = False
    notes: Notes = ""

    @model_validator(mode="after")
    def _has_its_place(self) -> Self:
        for key in ("name", "size", "bpv") if self.weapons else ():
            if getattr(self, key) is None:
                raise FieldError("This is missing. A unit with weapons has a name, a size class and a BPV.", key)
        return self


class PlayerForm(Form):
    spellings: ClassVar[Mapping[str, str]] = {"ships": "units"}

    name: Name
    units: Annotated[tuple[UnitForm, ...], several] = ()


class Scenario(Form):
    spellings: ClassVar[Mapping[str, str]] = {"list": "lists", "chart": "charts"}

    format: Format | None = None
    name: Name = "Tournament game"
    rules: Name | None = None
    lists: Lists | None = None
    charts: Annotated[tuple[Annotated[str, BeforeValidator(lambda given: as_text(given).strip())], ...], several] = ()
    turn: Annotated[int, between(1, 9999)] = 1
    impulse: Annotated[int, between(1, IMPULSES)] = 1
    players: Annotated[tuple[PlayerForm, ...], several]
    notes: Notes = ""
