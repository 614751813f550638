"""A second-edition scenario as its file gives it."""

from typing import Annotated, get_args

from starcombat_tui.engine.forms import Flag, Name, between, one_of, several
from starcombat_tui.engine.list_commands import Lists
from starcombat_tui.rules.d6.scenario import D6Entry
from starcombat_tui.rules.d6.standing.first_orders import StandingOrdersForm
from starcombat_tui.rules.d6.tactics.forms import TacticsKey
from starcombat_tui.rules.roster.scenario import ScenarioForm, SettingsForm
from starcombat_tui.rules.second_edition.levels import LEVELS
from starcombat_tui.rules.second_edition.speeds import SPEEDS, Speed
from starcombat_tui.rules.second_edition.state import USUAL_DISTANCE, USUAL_ROUTE, WildOne

Units = Annotated[int, between(0, 9999)]
_SPEED_SPELLINGS = {"all out": "all-out", "allout": "all-out", "fast": "high", "stop": "stopped"}
Arcs = Annotated[tuple[Name, ...], several]


class OrdersForm(StandingOrdersForm):
    speed: Annotated[str, one_of((*SPEEDS, "auto"), _SPEED_SPELLINGS)] = "auto"
    gap: Units | None = None
    tail: Flag = True
    full_dodge: Flag = False
    ram: Flag = False
    submit: Flag = False
    plotted: Flag = False
    react: Annotated[str, one_of(("extra", "instead"))] = "extra"
    angle: Arcs = ()
    initiative: Annotated[str, one_of(("first", "last"))] = "first"


class ShipForm(D6Entry):
    distance: Units | None = None
    speed: Annotated[Speed, one_of(SPEEDS, _SPEED_SPELLINGS)] = "cruising"
    raised: Arcs = ()
    skeleton: Annotated[int, between(0, 99)] = 0
    orders: OrdersForm | None = None


class Settings(SettingsForm):
    wild_one: Annotated[WildOne, one_of(get_args(WildOne))] = "drop"
    dodge_floor: Flag = False
    least_to_freeze: Annotated[int, between(1, 99)] = 1


class Scenario(ScenarioForm):
    distance: Units = USUAL_DISTANCE
    terrain: Annotated[str, one_of(LEVELS)] = "easy"
    route: Annotated[int, between(1, 999)] = USUAL_ROUTE
    ambush: Name | None = None
    settings: Settings | None = None
    lists: Lists | None = None
    tactics: dict[Name, TacticsKey] | None = None
    ships: Annotated[tuple[ShipForm, ...], several]
