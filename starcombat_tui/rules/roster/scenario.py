"""What the scenarios of these rule sets have in common."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainSerializer, PlainValidator

from starcombat_tui.engine.codec import Sheet
from starcombat_tui.engine.common_state import Roller
from starcombat_tui.engine.forms import Flag, Form, Format, Name, Notes, as_name, between, one_of, several
from starcombat_tui.engine.library_sheet import LibrarySheet


def id_or(form: type[Sheet]) -> PlainValidator:
    """A library id, or a whole sheet written in place."""
    return PlainValidator(lambda given: form.model_validate(given) if isinstance(given, dict) else as_name(given))


def _as_written(sheet: str | LibrarySheet) -> Any:
    return sheet if isinstance(sheet, str) else sheet.tidy_tree()


as_written = PlainSerializer(_as_written)


def _as_alliances(given: object) -> object:
    """A list of alliances, or just the one."""
    nested = isinstance(given, list) and all(isinstance(each, list) or "," in str(each) for each in given)
    return given if nested else [given]


class EntryForm(Form):
    id: Name | None = None
    name: Name | None = None
    side: Name | None = None
    player: Flag = False
    count: Annotated[int, between(1, 999_999_999)] | None = None
    hidden: Flag | None = None
    arrives: Annotated[int, between(1, 9999)] | None = None
    dice: Annotated[Literal["app", "table"], one_of(("app", "table"))] | None = None
    notes: Notes = ""


class SettingsForm(Form):
    dice: Annotated[Literal["players", "app", "table"], one_of(("players", "app", "table"))] = "players"

    @property
    def rollers(self) -> tuple[Roller, ...]:
        return () if self.dice == "players" else (Roller(by_hand=self.dice == "table"),)


class ScenarioForm(Form):
    format: Format | None = None
    name: Name = "Fight"
    rules: Name | None = None
    allies: Annotated[tuple[Annotated[tuple[Name, ...], several], ...], BeforeValidator(_as_alliances)] = ()
    neutral: Annotated[tuple[Name, ...], several] = ()
    notes: Notes = ""
