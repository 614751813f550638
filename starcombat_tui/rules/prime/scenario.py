"""A dogfight as its file gives it, and from that to its first round."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator

from starcombat_tui.engine.faults import at
from starcombat_tui.engine.forms import NOTHING, Flag, Name, between, several
from starcombat_tui.engine.list_commands import Lists, hand_out
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.table import Table
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.d6.scenario import DamageWord, ReactionWord, RoundsLeft, Shots
from starcombat_tui.rules.d6.sheet import CrewMember, ShipSheet
from starcombat_tui.rules.hexes.chart import Chart
from starcombat_tui.rules.hexes.fight import OPENING_RANGE
from starcombat_tui.rules.hexes.scenario import CourseOrders, PlacedForm, take_places
from starcombat_tui.rules.prime import harm, initiative
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.orders import shared_out
from starcombat_tui.rules.prime.ship import Crew, Ship
from starcombat_tui.rules.prime.speeds import SPEEDS, Speed
from starcombat_tui.rules.prime.state import State
from starcombat_tui.rules.roster import scenario as common
from starcombat_tui.words import folded

SpeedWord = Annotated[
    Speed, BeforeValidator(lambda given: pick(str(given).replace("allout", "all-out"), SPEEDS, "a speed"))
]


def _as_shots(given: object) -> object:
    if isinstance(given, str) and folded(given) not in NOTHING:
        raise Refusal("Write shots like {Lasers: 1}, or {} to hold fire.")
    return {} if isinstance(given, str) else given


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


class ShipForm(PlacedForm):
    ship: Annotated[str | ShipSheet, common.id_or(ShipSheet), common.as_written]
    speed: SpeedWord = "cruising"
    damage: DamageWord = "none"
    ammo: RoundsLeft | None = None
    crew: Annotated[tuple[CrewMember, ...], several] | None = None
    orders: OrdersForm | None = None


class Settings(common.SettingsForm):
    all_out_always_two: Flag = False
    no_map: Flag = False


class Scenario(common.ScenarioForm):
    map: Chart | None = None
    range: Annotated[int, between(0, 9999)] = OPENING_RANGE
    settings: Settings | None = None
    lists: Lists | None = None
    ships: Annotated[tuple[ShipForm, ...], several]

    @classmethod
    def completed(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """`map: none` is the short way to say settings.no_map."""
        settings = fields.get("settings", {})
        if isinstance(fields.get("map"), str) and folded(fields["map"]) in NOTHING and isinstance(settings, dict):
            return fields | {"map": None, "settings": settings | {"no_map": True}}
        return fields


def ship_of(entry: ShipForm, sheet: ShipSheet) -> Ship:
    ship = common.model_for(Fight, entry, sheet if entry.crew is None else sheet.crewed_by(entry.crew))
    with at("ammo"):
        ship = ship.loaded(entry.ammo or {})
    ship = replace(harm.set_state(ship, entry.damage), speed=entry.speed, last_speed=entry.speed)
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


def set_up(scenario: Scenario, seed: int, library: Library) -> Fight:
    settings = scenario.settings or Settings()
    state = State(
        table=Table(seed=seed, phase="initiative", rollers=settings.rollers),
        chart=scenario.map or Chart(),
        mapped=not settings.no_map,
        opening_range=scenario.range,
        all_out_always_two=settings.all_out_always_two,
    )
    fight = Fight(state)
    fight.library = library
    mustered = common.muster_all(fight, scenario, scenario.ships, ship_of)
    take_places(fight, scenario.ships, mustered)
    initiative.begin_round(fight)
    hand_out(fight, scenario.lists, fight.sides, "a side in this fight")
    fight.judge()
    return fight
