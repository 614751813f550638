"""A Momentum fight as its file gives it."""

from typing import Annotated, get_args

from pydantic import BeforeValidator

from starcombat_tui.engine.forms import Flag, as_text, between, one_of, several
from starcombat_tui.rules.hexes.chart import Chart
from starcombat_tui.rules.hexes.geometry import read_course
from starcombat_tui.rules.hexes.scenario import CourseOrders, PlacedForm
from starcombat_tui.rules.momentum.sheet import CrewMember, ShipSheet
from starcombat_tui.rules.momentum.state import Spending
from starcombat_tui.rules.roster import scenario as common
from starcombat_tui.rules.roster.reactions import Reaction


class OrdersForm(CourseOrders):
    fire: Flag = True
    dodge: Annotated[Reaction, one_of(get_args(Reaction))] | None = None
    spend: Annotated[Spending, one_of(get_args(Spending))] | None = None


class ShipForm(PlacedForm):
    ship: Annotated[str | ShipSheet, common.id_or(ShipSheet), common.as_written]
    momentum: Annotated[str, BeforeValidator(lambda given: read_course([as_text(given)]).course)] = "0"
    hit_points: Annotated[int, between(0, 9999)] | None = None
    crew: Annotated[tuple[CrewMember, ...], several] | None = None
    orders: OrdersForm | None = None


class Scenario(common.ScenarioForm):
    map: Chart | None = None
    settings: common.SettingsForm | None = None
    ships: Annotated[tuple[ShipForm, ...], several]
