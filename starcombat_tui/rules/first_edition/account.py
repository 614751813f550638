"""A first-edition fight in plain words, for reports and the players' display."""

from starcombat_tui.engine.account import Account, Figure, Lane, Looks, PersonAccount, ShipAccount
from starcombat_tui.rules.d6.account import looks_with, person_facts, weapon_list
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.account import battle_account, ship_account
from starcombat_tui.words import counted


def account(fight: Fight) -> Account:
    segment = {"fire": f"fire {fight.state.segment}", "end": "round end"}.get(fight.phase, fight.phase)
    return battle_account(fight, segment, map(_ship, fight.roster), lanes=_lanes(fight))


def looks(ship: Ship) -> Looks:
    return looks_with(ship, [ship.ionized and ship.active and "ionized"])


def _ship(ship: Ship) -> ShipAccount:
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
    return ship_account(ship, looks(ship), figures, (_person(ship, person) for person in ship.crew))


def _person(ship: Ship, person: Crew) -> PersonAccount:
    facts = person_facts(person, acting=ship.active, character_points=False)
    return PersonAccount(person.name, facts, ship.sheet.crew_by_name[person.name].skill_list)


def _lanes(fight: Fight) -> tuple[Lane, ...]:
    formations: dict[int, list[Ship]] = {}
    for ship in fight.roster:
        if ship.player and ship.present:
            formations.setdefault(ship.formation, []).append(ship)
    lanes = []
    for ships in formations.values():
        others = [other for other in fight.roster if other.present and fight.opposed(ships[0], other)]
        bands = tuple(
            (band, tuple(each.id for each in others if fight.range(ships[0], each) == band)) for band in BANDS
        )
        lanes.append(Lane(tuple(ship.id for ship in ships), bands))
    return tuple(lanes)
