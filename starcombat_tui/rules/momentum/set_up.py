"""From a scenario to the first round of its fight."""

from dataclasses import replace

from starcombat_tui.engine.common_state import CommonState
from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.play import Library
from starcombat_tui.rules.hexes.chart import Chart
from starcombat_tui.rules.hexes.geometry import read_course
from starcombat_tui.rules.hexes.scenario import take_places
from starcombat_tui.rules.momentum.fight import Fight, with_hit_points
from starcombat_tui.rules.momentum.round_start import begin_round
from starcombat_tui.rules.momentum.scenario import OrdersForm, Scenario, ShipForm
from starcombat_tui.rules.momentum.sheet import ShipSheet
from starcombat_tui.rules.momentum.state import Ship, State
from starcombat_tui.rules.roster import scenario as common
from starcombat_tui.rules.roster.mustering import model_for, muster_all


def ship_of(entry: ShipForm, sheet: ShipSheet) -> Ship:
    ship = model_for(Fight, entry, sheet if entry.crew is None else sheet.crewed_by(entry.crew))
    if (entry.hit_points or 0) > sheet.hit_points:
        raise FieldError(f"{ship.name} has at most {sheet.hit_points} hit points.", "hit_points")
    orders = entry.orders or OrdersForm()
    return replace(
        ship if entry.hit_points is None else with_hit_points(ship, entry.hit_points),
        momentum=read_course([entry.momentum]),
        fires=orders.fire,
        dodge=orders.dodge or ship.dodge,
        spending=orders.spend or ship.spending,
    )


def set_up(scenario: Scenario, seed: int, library: Library) -> Fight:
    table = CommonState(seed=seed, phase="piloting", rollers=(scenario.settings or common.SettingsForm()).rollers)
    fight = Fight(State(table=table, chart=scenario.map or Chart()))
    fight.library = library
    take_places(fight, scenario.ships, muster_all(fight, scenario, scenario.ships, ship_of))
    begin_round(fight)
    fight.judge()
    return fight
