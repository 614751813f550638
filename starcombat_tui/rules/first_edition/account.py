"""A first-edition fight in plain words, for reports and the players' display."""

from dataclasses import replace

from starcombat_tui.engine.account import Account, Figure, HazardAccount, Lane, Looks, PersonAccount, Shape, ShipAccount
from starcombat_tui.rules.d6.account import looks_with, person_facts, weapon_list
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.account import battle_account, ship_account
from starcombat_tui.words import counted, folded


def account(fight: Fight) -> Account:
    segment = {"fire": f"fire {fight.state.segment}", "end": "round end"}.get(fight.phase, fight.phase)
    ships = (_ship(ship, fight.over) for ship in fight.roster)
    hazards = tuple(HazardAccount(each.name, each.ships) for each in fight.state.hazards)
    return battle_account(fight, segment, ships, lanes=_lanes(fight), hazards=hazards)


def looks(ship: Ship) -> Looks:
    return looks_with(ship, [ship.ionized and ship.active and "ionized"])


def shape_of(ship: Ship) -> Shape:
    """In disguise, it is only as large as it looks."""
    if ship.capital:
        return "capital"
    if "tie" in folded(ship.sheet.name).replace("/", " ").split() and not ship.real_name:
        return "tie"
    is_roomy = len(ship.sheet.crew) > 3 or ship.sheet.hull.dice > 4 or ship.sheet.maneuverability.dice < 1
    return "freighter" if is_roomy else "fighter"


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
    crew = (_person(ship, person.rested() if over else person) for person in ship.crew)
    return replace(ship_account(ship, looks(ship), figures, crew), shape=shape_of(ship))


def _person(ship: Ship, person: Crew) -> PersonAccount:
    facts = person_facts(person, acting=ship.active, character_points=True)
    return PersonAccount(
        person.name,
        facts,
        ship.sheet.crew_by_name[person.name].skill_list,
        ", ".join(filter(None, [person.condition, *(tag.label for tag in ship.tags if tag.crew == person.name)])),
    )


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
