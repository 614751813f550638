"""A dogfight in plain words: for reports, the players' display, and each ship's record sheet."""

from dataclasses import replace

from starcombat_tui.engine.account import Account, Figure, Looks, PersonAccount, ShipAccount
from starcombat_tui.rules.d6.account import looks_with, person_facts, weapon_list
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.scene import scene
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.roster.account import battle_account, ship_account


def account(fight: Fight) -> Account:
    segment = "round end" if fight.phase == "end" else fight.phase
    ships = (_ship(fight, ship) for ship in fight.roster)
    return battle_account(fight, segment, ships, scene=scene(fight) if fight.state.mapped else None)


def looks(ship: Ship) -> Looks:
    ionized = ship.ionized and not ship.controls_dead and f"ionized ×{ship.ionized}"
    return looks_with(ship, [ship.controls_dead and "controls dead", ship.spinning and "spinning", ionized])


def condition(person: Crew) -> str:
    return person_facts(person, trouble=person.shaken and f"shaken −{person.shaken}D")


def _ship(fight: Fight, ship: Ship) -> ShipAccount:
    ship = replace(ship, crew=tuple(person.rested() for person in ship.crew)) if fight.over else ship
    sheet = ship.sheet
    codes = f"maneuverability {ship.dice('maneuverability')}D, hull {sheet.hull.dice}D, shields {ship.dice('shields')}D"
    figures = [
        Figure("Speed", ship.speed, brief=True),
        Figure("Codes", f"Move {sheet.space}, {codes}"),
        Figure("Weapons", weapon_list(ship, lambda each: f"{each.fire_control.dice}D/{each.damage.dice}D")),
        Figure("Faults", ", ".join(ship.troubles), brief=True),
    ]
    crew = (PersonAccount(each.name, condition(each), sheet.crew_by_name[each.name].skill_list) for each in ship.crew)
    place = ship.position if fight.state.mapped and ship.present else ""
    return ship_account(ship, looks(ship), figures, crew, place)
