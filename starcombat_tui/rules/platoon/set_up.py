"""From a scenario to the first activation of its fight."""

from dataclasses import replace

from starcombat_tui.engine.common_state import CommonState
from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.play import Library
from starcombat_tui.rules.platoon import membership, mustering, stunts
from starcombat_tui.rules.platoon.fight import Fight, sides_with_a_player
from starcombat_tui.rules.platoon.scenario import Scenario, UnitForm
from starcombat_tui.rules.platoon.sheet import UnitSheet
from starcombat_tui.rules.platoon.state import State, Unit
from starcombat_tui.rules.platoon.whole_fight import WholeFight
from starcombat_tui.rules.platoon.zones import ZoneMap
from starcombat_tui.rules.roster.mustering import (
    model_for,
    muster_all,
)
from starcombat_tui.rules.roster.scenario import SettingsForm


def unit_of(entry: UnitForm, sheet: UnitSheet) -> Unit:
    unit = model_for(Fight, entry, sheet if entry.leader is None else sheet.leading(entry.leader))
    most = mustering.PREPARED_ZONES * unit.has(stunts.PREPARED_POSITIONS)
    if len(entry.prepared) > most:
        problem = f"It prepares {most} zones at most." if most else f"This needs the stunt {stunts.PREPARED_POSITIONS}."
        raise FieldError(problem, "prepared")
    return replace(unit, spotted=0 if unit.aircraft else entry.spotted)


def set_up(scenario: Scenario, seed: int, library: Library) -> Fight:
    with at("map"):
        zone_map = library(scenario.map, ZoneMap) if isinstance(scenario.map, str) else scenario.map
    table = CommonState(seed=seed, phase="activate", rollers=(scenario.settings or SettingsForm()).rollers)
    state = State(table=table, map=zone_map, last_turn=scenario.turns, scene_aspects=scenario.aspects)
    fight = WholeFight(replace(state, secret_letters=scenario.secret_letters))
    fight.library = library
    mustered = muster_all(fight, scenario, scenario.units, unit_of)
    entries = {unit: (number, scenario.units[number]) for number, ids in enumerate(mustered) for unit in ids}
    for unit in fight.roster:
        name = entries[unit.id][1].platoon
        named = name and mustering.form_platoon(fight, unit.side, name)
        mustering.enrol(fight, unit, named or mustering.usual_platoon(fight, unit, fight.roster))
    fight.change_state(players_sides=sides_with_a_player(fight.roster))
    _set_the_scene(fight, scenario)
    _deploy(fight, entries)
    for unit in fight.active:
        mustering.take_the_field(fight, unit)
    fight.announce_round()
    mustering.warn_of_faults(fight, fight.roster)
    mustering.meet(fight, fight.roster)
    fight.judge()
    return fight


def _set_the_scene(fight: Fight, scenario: Scenario) -> None:
    with at("defender"):
        fight.change_state(defender=fight.find_side(scenario.defender) if scenario.defender else fight.sides[0])
    with at("objective"):
        fight.change_state(objective=scenario.objective and fight.map.find(scenario.objective))
    for name, size in (scenario.cards or {}).items():
        with at("cards", name):
            fight.change_platoon(fight.find_platoon(name).letter, card=size)


def _deploy(fight: Fight, entries: dict[str, tuple[int, UnitForm]]) -> None:
    """Those with a zone of their own go first, so that the rest can join them."""
    for unit in sorted(fight.roster, key=lambda unit: not entries[unit.id][1].zone):
        number, entry = entries[unit.id]
        with at("units", number, "zone"):
            if entry.zone:
                mustering.station(fight, unit, fight.find_zone(entry.zone, unit))
            elif not unit.aircraft:
                among = [each for each in fight.roster if unit.unseen or not each.unseen]
                mustering.station(fight, unit, mustering.usual_zone(fight, unit, among))
        if unit.has(stunts.PREPARED_POSITIONS):
            with at("units", number, "prepared"):
                mustering.prepare_positions(fight, unit, [fight.map.find(word) for word in entry.prepared])
    for letter in fight.platoons:
        membership.test(fight, letter)
