"""What the scenarios of these rule sets have in common."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainSerializer, PlainValidator

from starcombat_tui.engine.codec import Sheet
from starcombat_tui.engine.common_state import Roller
from starcombat_tui.engine.forms import Flag, Form, Format, Name, Notes, as_name, as_number, between, one_of, several
from starcombat_tui.engine.library_sheet import LibrarySheet
from starcombat_tui.refusal import Refusal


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
    alias: Name | None = None
    side: Name | None = None
    player: Flag = False
    count: Annotated[int, between(1, 999_999_999)] | None = None
    hidden: Flag | None = None
    arrives: Annotated[int, between(1, 9999)] | None = None
    dice: Annotated[Literal["app", "table"], one_of(("app", "table"))] | None = None
    tags: Annotated[tuple[Name, ...], several] = ()
    notes: Notes = ""


class SettingsForm(Form):
    dice: Annotated[Literal["players", "app", "table"], one_of(("players", "app", "table"))] = "players"

    @property
    def rollers(self) -> tuple[Roller, ...]:
        return () if self.dice == "players" else (Roller(by_hand=self.dice == "table"),)


Round = Annotated[int, between(1, 9999)]


class GoalForm(Form):
    side: Name | None = None
    text: Name
    stop: Annotated[tuple[Name, ...], several] = ()
    escape: Annotated[tuple[Name, ...], several] = ()
    survive: Round | None = None
    at_least: Annotated[int, between(1, 999)] | None = None
    within: Round | None = None
    secret: Flag = False


def _as_goals(given: object) -> object:
    """One that is only words is the players'."""
    goals = given if isinstance(given, list) else [given]
    return [{"text": each} if isinstance(each, str) else each for each in goals if each is not None]


def _as_cues(given: object) -> object:
    if not isinstance(given, dict):
        raise Refusal("Write each cue after its round, like {1: The moon rises., 4: A call goes out.}")
    rounds = [as_number(re.sub(r"(?i)^(round|turn) *", "", str(key)), 1, 9999) for key in given]
    if len(set(rounds)) < len(rounds):
        raise Refusal("A round has two cues. Make them one.")
    return dict(zip(rounds, given.values(), strict=True))


class ScenarioForm(Form):
    format: Format | None = None
    name: Name = "Fight"
    rules: Name | None = None
    allies: Annotated[tuple[Annotated[tuple[Name, ...], several], ...], BeforeValidator(_as_alliances)] = ()
    neutral: Annotated[tuple[Name, ...], several] = ()
    notes: Notes = ""
    goals: Annotated[tuple[GoalForm, ...], BeforeValidator(_as_goals)] = ()
    cues: Annotated[dict[int, Notes], BeforeValidator(_as_cues)] | None = None
