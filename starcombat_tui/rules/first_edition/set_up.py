"""From a scenario to the first segment of its fight."""

from dataclasses import replace

from starcombat_tui.engine.common_state import CommonState
from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.list_commands import hand_out
from starcombat_tui.engine.play import Library
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.commands import find_skill
from starcombat_tui.rules.d6.losses import SYSTEMS, as_systems
from starcombat_tui.rules.d6.scenario import roll_for_the_absent
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.standing.declare import refuse_overload
from starcombat_tui.rules.d6.standing.first_orders import with_first_orders
from starcombat_tui.rules.d6.standing.passing_on import pass_on_orders
from starcombat_tui.rules.d6.tactics.commands import hand_out_tactics
from starcombat_tui.rules.first_edition import damage_tables, formations
from starcombat_tui.rules.first_edition.declare import declared
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.legality import require_task
from starcombat_tui.rules.first_edition.ranges import BANDS, Band
from starcombat_tui.rules.first_edition.scenario import OrdersForm, Scenario, Settings, ShipForm
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Hazard, State
from starcombat_tui.rules.first_edition.whole_fight import WholeFight
from starcombat_tui.rules.roster.mustering import model_for, muster_all
from starcombat_tui.words import folded, quoted


def set_up(scenario: Scenario, seed: int, library: Library) -> Fight:
    settings = scenario.settings or Settings()
    table = CommonState(seed=seed, phase="piloting", rollers=settings.rollers)
    state = State(table=table, opening_range=scenario.range, simultaneous_fire=settings.simultaneous_fire)
    fight = WholeFight(replace(state, character_points=settings.character_points))
    fight.library = library
    enlisted = muster_all(fight, scenario, scenario.ships, ship_of)
    roll_for_the_absent(fight, scenario.ships, enlisted)
    _chart_ranges(fight, scenario, enlisted)
    for stage in (_give_orders, _join_leader):
        for number, (entry, ids) in enumerate(zip(scenario.ships, enlisted, strict=True)):
            with at("ships", number, "orders"):
                for ship in fight.these(ids):
                    stage(fight, ship, entry.orders or OrdersForm())
        pass_on_orders(fight, fight.active, away_from=[ship.id for ship in fight.roster if not ship.present])
    _add_hazards(fight, scenario)
    hand_out_tactics(fight, scenario, enlisted)
    fight.entries.clear()
    fight.announce_round()
    hand_out(fight, scenario.lists, fight.sides, "a side in this fight")
    fight.judge()
    return fight


def ship_of(entry: ShipForm, sheet: ShipSheet) -> Ship:
    ship = entry.worn(model_for(Fight, entry, entry.seated(sheet)))
    lost, shields_lost = as_systems(entry, sheet)
    return replace(
        damage_tables.set_state(ship, entry.damage),
        systems_out=tuple(system for system in SYSTEMS if system in lost),
        weapons_out=tuple(name for name in sheet.armament if name in lost),
        shields_lost=shields_lost,
        tools=not entry.no_tools,
    )


def _chart_ranges(fight: Fight, scenario: Scenario, enlisted: list[list[str]]) -> None:
    """Two ships are at the farther of their own ranges, or if neither has one, at the scenario's."""
    earlier: list[Band | None] = []
    for entry, ids in zip(scenario.ships, enlisted, strict=True):
        bands = [max(filter(None, (entry.range, own)), key=BANDS.index, default=scenario.range) for own in earlier]
        fight.form_up(fight.these(ids), bands)
        earlier += [entry.range] * len(ids)


def _give_orders(fight: Fight, ship: Ship, form: OrdersForm) -> None:
    ship = fight.put(with_first_orders(fight, ship, form).with_orders(push=form.push))
    if form.jump and ship.in_fight:
        with at("jump"):
            require_task(ship, "jump")
    # Any target will do for counting the actions.
    counted = declared(ship.with_orders(target=ship.id))
    for person in counted.crew:
        # Orders that a wound has made too many are cut, as they would be in play.
        if (form.shots is not None or person.count > 1) and not person.wounds:
            refuse_overload(counted, person)


def _join_leader(fight: Fight, ship: Ship, form: OrdersForm) -> None:
    if form.escort:
        with at("escort"):
            leader = fight.ships_of(form.escort)[0]
            if leader.side != ship.side or leader in formations.with_escorts(fight, [ship]):
                raise Refusal(f"{ship.name} can escort only another ship of its own side.")
        for follower in formations.with_escorts(fight, [ship]):
            fight.put(formations.join(fight, follower, leader))


def _add_hazards(fight: Fight, scenario: Scenario) -> None:
    for number, form in enumerate(scenario.hazards):
        with at("hazards", number):
            if any(folded(hazard.name) == folded(form.name) for hazard in fight.state.hazards):
                raise FieldError(f"{quoted(form.name)} is there twice. Give each its own name.", "name")
            with at("skill"):
                skill = find_skill(fight, fight.roster, form.skill)
            ships = form.ships and tuple(ship.id for word in form.ships for ship in fight.ships_of(word))
        hazard = Hazard(name=form.name, skill=skill, difficulty=form.difficulty, damage=form.damage, ships=ships)
        fight.state = replace(fight.state, hazards=(*fight.state.hazards, hazard))
