"""A first-edition fight in plain words, for reports and the players' display."""

from dataclasses import replace

from starcombat_tui.engine.account import Account, Figure, HazardAccount, Looks, ShipAccount
from starcombat_tui.rules.d6.account import looks_with, shape_of, weapon_list
from starcombat_tui.rules.d6.standing.account import lanes, person_account
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.account import battle_account, ship_account
from starcombat_tui.words import counted


def account(fight: Fight) -> Account:
    segment = {"fire": f"fire {fight.state.segment}", "end": "round end"}.get(fight.phase, fight.phase)
    ships = (_ship(ship, fight.over) for ship in fight.roster)
    hazards = tuple(HazardAccount(each.name, each.ships) for each in fight.state.hazards)
    return battle_account(fight, segment, ships, lanes=lanes(fight, fight.range), hazards=hazards)


def looks(ship: Ship) -> Looks:
    return looks_with(ship, [ship.ionized and ship.active and "ionized"])


def _ship(ship: Ship, over: bool) -> ShipAccount:
    sheet = ship.sheet
    shields = ship.shields or "none"
    codes = f"speed {ship.speed}, maneuverability {ship.maneuverability}, hull {sheet.hull}, shields {shields}"
    figures = [
        Figure("Codes", codes),
        Figure("Weapons", weapon_list(ship, lambda each: f"{each.fire_control.cut(ship.crippled)}/{each.damage}")),
        Figure("Lost", ", ".join([*ship.systems_out, *ship.weapons_out]), brief=True),
        Figure(
            "Ionized",
            f"for the next {counted(ship.ionized_for, 'round')}" if ship.ionized_for and ship.active else "",
            brief=True,
        ),
    ]
    crew = (person_account(ship, person.rested() if over else person) for person in ship.crew)
    return replace(ship_account(ship, looks(ship), figures, crew), shape=shape_of(ship))
