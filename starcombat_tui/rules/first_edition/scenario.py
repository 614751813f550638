"""A first-edition scenario as its file gives it."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, get_args

from pydantic import BeforeValidator

from starcombat_tui.engine.forms import (
    Flag,
    Form,
    Name,
    between,
    field_name,
    one_of,
    several,
)
from starcombat_tui.engine.list_commands import Lists
from starcombat_tui.rules.d6.fields import Code
from starcombat_tui.rules.d6.scenario import D6Entry, ReactionWord, Shots, require_no_shots
from starcombat_tui.rules.d6.tactics.forms import TacticsKey
from starcombat_tui.rules.first_edition.orders import Move
from starcombat_tui.rules.first_edition.ranges import BANDS, Band
from starcombat_tui.rules.roster.scenario import ScenarioForm, SettingsForm

BandWord = Annotated[Band, one_of(BANDS, {"out of contact": "out"})]


def _as_shots(given: Any) -> object:
    """The short form, {WEAPON: N}, spelled as the long one."""
    if isinstance(given, str):
        require_no_shots(given)
        return []
    if isinstance(given, dict):
        long_form = {"by", "weapon"} & set(map(field_name, given))
        return [given] if long_form else [{"weapon": weapon, "times": times} for weapon, times in given.items()]
    return given


class ShotForm(Form):
    by: Name | None = None
    weapon: Name | None = None
    target: Name | None = None
    times: Shots = 1


class OrdersForm(Form):
    spellings: ClassVar[Mapping[str, str]] = {"evasion": "evade"}

    move: Annotated[Move, one_of(get_args(Move))] = "close"
    target: Name | None = None
    push: Flag = False
    shots: Annotated[tuple[ShotForm, ...], BeforeValidator(_as_shots)] | None = None
    evade: ReactionWord | None = None
    shields: ReactionWord | None = None
    escort: Name | None = None
    jump: Flag = False
    repair: Flag = False


class ShipForm(D6Entry):
    range: BandWord | None = None
    orders: OrdersForm | None = None


class HazardForm(Form):
    name: Name
    skill: Name = "piloting"
    difficulty: Annotated[int, between(1, 999)]
    damage: Code
    ships: Annotated[tuple[Name, ...], several] | None = None


class Settings(SettingsForm):
    simultaneous_fire: Flag = False
    character_points: Flag = False


class Scenario(ScenarioForm):
    range: BandWord = "medium"
    settings: Settings | None = None
    lists: Lists | None = None
    tactics: dict[Name, TacticsKey] | None = None
    ships: Annotated[tuple[ShipForm, ...], several]
    hazards: Annotated[tuple[HazardForm, ...], several] = ()
