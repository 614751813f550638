"""From a scenario to the first round of its fight."""

from starcombat_tui.engine.common_state import CommonState
from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.list_commands import hand_out
from starcombat_tui.engine.play import Library
from starcombat_tui.rules.d6 import damage_tables
from starcombat_tui.rules.d6.losses import as_faults
from starcombat_tui.rules.d6.scenario import roll_for_the_absent
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.standing.declare import refuse_overload
from starcombat_tui.rules.d6.standing.first_orders import with_first_orders
from starcombat_tui.rules.d6.standing.legality import require_holder
from starcombat_tui.rules.d6.standing.passing_on import pass_on_orders
from starcombat_tui.rules.d6.tactics.commands import hand_out_tactics
from starcombat_tui.rules.roster.mustering import model_for, muster_all
from starcombat_tui.rules.second_edition.declare import declared
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import LEVELS
from starcombat_tui.rules.second_edition.scenario import OrdersForm, Scenario, Settings, ShipForm
from starcombat_tui.rules.second_edition.shields import read_setting
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import State
from starcombat_tui.rules.second_edition.whole_fight import WholeFight


def ship_of(entry: ShipForm, sheet: ShipSheet) -> Ship:
    ship = damage_tables.set_state(entry.worn(model_for(WholeFight, entry, entry.seated(sheet))), entry.damage)
    with at("raised"):
        raised = read_setting(entry.raised)
    faults = as_faults(entry, sheet, "nav computer", with_pips=True)
    return replace(ship, faults=faults, speed=entry.speed, raised=raised, skeleton=entry.skeleton)


def set_up(scenario: Scenario, seed: int, library: Library) -> Fight:
    settings = scenario.settings or Settings()
    state = State(
        table=CommonState(seed=seed, phase="orders", rollers=settings.rollers),
        opening_distance=scenario.distance,
        terrain=LEVELS.index(scenario.terrain),
        route=scenario.route,
        wild_one=settings.wild_one,
        dodge_floor=settings.dodge_floor,
        least_to_freeze=settings.least_to_freeze,
    )
    fight = WholeFight(state)
    fight.library = library
    mustered = muster_all(fight, scenario, scenario.ships, ship_of)
    roll_for_the_absent(fight, scenario.ships, mustered)
    with at("ambush"):
        fight.state = replace(fight.state, ambush=scenario.ambush and fight.find_side(scenario.ambush))
    _chart_distances(fight, scenario, mustered)
    for stage in (_give_orders, _check_orders):
        for number, (entry, ids) in enumerate(zip(scenario.ships, mustered, strict=True)):
            with at("ships", number, "orders"):
                for ship in fight.these(ids):
                    stage(fight, ship, entry.orders or OrdersForm())
        pass_on_orders(fight, fight.active, away_from=[ship.id for ship in fight.roster if not ship.present])
    hand_out_tactics(fight, scenario, mustered)
    fight.entries.clear()
    fight.announce_round()
    hand_out(fight, scenario.lists, fight.sides, "a side in this fight")
    fight.judge()
    return fight


def _chart_distances(fight: Fight, scenario: Scenario, mustered: list[list[str]]) -> None:
    """Two ships are at the greater of their own distances, or if neither has one, at the scenario's."""
    earlier: list[int | None] = []
    for entry, ids in zip(scenario.ships, mustered, strict=True):
        for ship in fight.these(ids):
            given = ([each for each in (entry.distance, own) if each is not None] for own in earlier)
            fight.chart(ship, [max(each, default=scenario.distance) for each in given])
            earlier.append(entry.distance)


def _give_orders(fight: Fight, ship: Ship, form: OrdersForm) -> None:
    own = form.model_dump(include={"gap", "tail", "full_dodge", "ram", "submit", "plotted", "react", "initiative"})
    with at("angle"):
        own["angle"] = read_setting(form.angle)
    own |= {"speed": None if form.speed == "auto" else form.speed, "own_course": "move" in form.model_fields_set}
    fight.put(with_first_orders(fight, ship, form).with_orders(**own))


def _check_orders(fight: Fight, ship: Ship, form: OrdersForm) -> None:
    if form.jump and ship.in_fight:
        with at("jump"):
            require_holder(ship, "jump")
    counted = declared(fight, ship)
    for person in counted.crew:
        # Orders that a wound has made too many are cut, as they would be in play.
        if form.shots is not None and person.shots and not person.wounds:
            refuse_overload(counted, person)
