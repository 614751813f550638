"""A Momentum fight as its file gives it, and from that to its first round."""

from dataclasses import replace
from typing import Annotated, get_args

from pydantic import BeforeValidator

from starcombat_tui.engine.forms import Fault, Flag, as_text, between, one_of, several
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.table import Table
from starcombat_tui.rules.hexes.chart import Chart
from starcombat_tui.rules.hexes.geometry import read_course
from starcombat_tui.rules.hexes.scenario import CourseOrders, PlacedForm, take_places
from starcombat_tui.rules.momentum.fight import Fight, with_hit_points
from starcombat_tui.rules.momentum.round_start import begin_round
from starcombat_tui.rules.momentum.sheet import CrewMember, ShipSheet
from starcombat_tui.rules.momentum.state import Dodging, Ship, Spending, State
from starcombat_tui.rules.roster import scenario as common


class OrdersForm(CourseOrders):
    fire: Flag = True
    dodge: Annotated[Dodging, one_of(get_args(Dodging))] | None = None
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


def ship_of(entry: ShipForm, sheet: ShipSheet) -> Ship:
    ship = common.model_for(Fight, entry, sheet if entry.crew is None else sheet.crewed_by(entry.crew))
    if (entry.hit_points or 0) > sheet.hit_points:
        raise Fault(f"{ship.name} has at most {sheet.hit_points} hit points.", "hit_points")
    orders = entry.orders or OrdersForm()
    return replace(
        ship if entry.hit_points is None else with_hit_points(ship, entry.hit_points),
        momentum=read_course([entry.momentum]),
        fires=orders.fire,
        dodge=orders.dodge or ship.dodge,
        spending=orders.spend or ship.spending,
    )


def set_up(scenario: Scenario, seed: int, library: Library) -> Fight:
    table = Table(seed=seed, phase="piloting", rollers=(scenario.settings or common.SettingsForm()).rollers)
    fight = Fight(State(table=table, chart=scenario.map or Chart()))
    fight.library = library
    take_places(fight, scenario.ships, common.muster_all(fight, scenario, scenario.ships, ship_of))
    begin_round(fight)
    fight.judge()
    return fight
