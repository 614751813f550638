"""A dogfight as its file gives it."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator

from starcombat_tui.engine.forms import NOTHING, Flag, Name, between, several
from starcombat_tui.engine.list_commands import Lists
from starcombat_tui.refusal import pick
from starcombat_tui.rules.d6.scenario import D6Entry, ReactionWord, Shots, require_no_shots
from starcombat_tui.rules.d6.tactics.forms import TacticsKey
from starcombat_tui.rules.hexes.chart import Chart
from starcombat_tui.rules.hexes.fight import OPENING_RANGE
from starcombat_tui.rules.hexes.scenario import CourseOrders, PlacedForm
from starcombat_tui.rules.prime.speeds import SPEEDS, Speed
from starcombat_tui.rules.roster import scenario as common
from starcombat_tui.words import folded

SpeedWord = Annotated[
    Speed, BeforeValidator(lambda given: pick(str(given).replace("allout", "all-out"), SPEEDS, "a speed"))
]


def _as_shots(given: object) -> object:
    if isinstance(given, str):
        require_no_shots(given)
        return {}
    return given


class OrdersForm(CourseOrders):
    spellings: ClassVar[Mapping[str, str]] = {"evasion": "evade"}

    speed: SpeedWord | None = None
    shots: Annotated[dict[Name, Shots], BeforeValidator(_as_shots)] | None = None
    full_evade: Flag = False
    evade: ReactionWord | None = None
    shields: ReactionWord | None = None
    angle: Annotated[tuple[Name, ...], several] = ()
    repair: Flag = False
    jump: Flag = False


class ShipForm(D6Entry, PlacedForm):
    speed: SpeedWord = "cruising"
    orders: OrdersForm | None = None


class Settings(common.SettingsForm):
    all_out_always_two: Flag = False
    no_map: Flag = False


class Scenario(common.ScenarioForm):
    map: Chart | None = None
    range: Annotated[int, between(0, 9999)] = OPENING_RANGE
    settings: Settings | None = None
    lists: Lists | None = None
    tactics: dict[Name, TacticsKey] | None = None
    ships: Annotated[tuple[ShipForm, ...], several]

    @classmethod
    def completed(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """`map: none` is the short way to say settings.no_map."""
        settings = fields.get("settings", {})
        if isinstance(fields.get("map"), str) and folded(fields["map"]) in NOTHING and isinstance(settings, dict):
            return fields | {"map": None, "settings": settings | {"no_map": True}}
        return fields
