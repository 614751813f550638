"""From a scenario to the first round of its dogfight."""

from dataclasses import replace

from starcombat_tui.engine.common_state import CommonState
from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.list_commands import hand_out
from starcombat_tui.engine.play import Library
from starcombat_tui.rules.d6 import damage_tables
from starcombat_tui.rules.d6.arcs import shared_out
from starcombat_tui.rules.d6.losses import as_faults
from starcombat_tui.rules.d6.scenario import roll_for_the_absent
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.tactics.commands import hand_out_tactics
from starcombat_tui.rules.hexes.chart import Chart
from starcombat_tui.rules.hexes.scenario import take_places
from starcombat_tui.rules.prime import initiative
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.declare import declared, shots_cut
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.scenario import OrdersForm, Scenario, Settings, ShipForm
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.state import State
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.roster.mustering import model_for, muster_all


def ship_of(entry: ShipForm, sheet: ShipSheet) -> Ship:
    ship = damage_tables.set_state(entry.worn(model_for(Fight, entry, entry.seated(sheet))), entry.damage)
    ship = replace(ship, faults=as_faults(entry, sheet), speed=entry.speed, last_speed=entry.speed)
    with at("orders"):
        return _with_orders(ship, entry.orders or OrdersForm())


def _with_orders(ship: Ship, form: OrdersForm) -> Ship:
    with at("angle"):
        angles = shared_out(ship, tuple(word for words in form.angle for word in words.split()))
    orders = replace(
        ship.orders,
        speed=form.speed,
        full_evade=form.full_evade,
        evade=form.evade or ship.orders.evade,
        shields=form.shields or ship.orders.shields,
        angles=angles or None,
        repair=form.repair,
        jump=form.jump,
    )
    with at("shots"):
        crew = ship.crew if form.shots is None else _with_shots(ship, form.shots)
    return replace(ship, orders=orders, crew=crew)


def _with_shots(ship: Ship, shots: dict[str, int]) -> tuple[Crew, ...]:
    """A gunner who is at several of the weapons named fires the first."""
    wanted = {ship.find_weapon(name): times for name, times in shots.items()}
    crew = []
    for person in ship.crew:
        weapon = next((name for name in wanted if name in person.stations and wanted[name]), None)
        crew.append(replace(person, weapon=weapon, shots=wanted[weapon] if weapon else 0))
    return tuple(crew)


def _warn_of_cut_shots(fight: Fight, ships: list[Ship], shots: dict[str, int]) -> None:
    ship = declared(ships[0])
    for word, times in shots.items():
        weapon = ship.find_weapon(word)
        gunners = [person for person in ship.crew if person.weapon == weapon]
        if times and not gunners:
            busy = any(weapon in person.stations for person in ship.crew)
            why = "its gunner has an order for another weapon" if busy else "it has no gunner"
            fight.log(f"{names(ships)} will not fire {weapon}: {why}.", "warning", secret=True)
        for gunner in gunners:
            if why_cut := shots_cut(ship, gunner):
                fight.log(f"{gunner.name} ({names(ships)}) {why_cut}.", "warning", secret=True)


def set_up(scenario: Scenario, seed: int, library: Library) -> Fight:
    settings = scenario.settings or Settings()
    state = State(
        table=CommonState(seed=seed, phase="initiative", rollers=settings.rollers),
        chart=scenario.map or Chart(),
        mapped=not settings.no_map,
        opening_range=scenario.range,
        all_out_always_two=settings.all_out_always_two,
    )
    fight = Fight(state)
    fight.library = library
    mustered = muster_all(fight, scenario, scenario.ships, ship_of)
    roll_for_the_absent(fight, scenario.ships, mustered)
    take_places(fight, scenario.ships, mustered)
    hand_out_tactics(fight, scenario, mustered)
    initiative.begin_round(fight)
    for entry, ids in zip(scenario.ships, mustered, strict=True):
        _warn_of_cut_shots(fight, fight.these(ids), (entry.orders and entry.orders.shots) or {})
    hand_out(fight, scenario.lists, fight.sides, "a side in this fight")
    fight.judge()
    return fight
