"""A dogfight in plain words: for reports, the players' display, and each ship's record sheet."""

from starcombat_tui.engine.account import Account, Person, ShipAccount
from starcombat_tui.rules.d6.card import skills, weapon_title
from starcombat_tui.rules.hexes.scene import map_scene
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.roster.account import battle_account, ship_account
from starcombat_tui.words import counted


def account(fight: Fight) -> Account:
    segment = "round end" if fight.phase == "end" else fight.phase
    scene = map_scene(fight) if fight.state.mapped else None
    return battle_account(fight, segment, (_ship(fight, ship) for ship in fight.roster), scene=scene)


def visible_state(ship: Ship) -> str:
    if ship.wrecked:
        return ship.status
    words = [
        not ship.active and ship.status,
        ship.damage != "none" and f"{ship.damage} damage",
        ship.controls_dead and "controls dead",
        ship.spinning and "spinning",
        ship.ionized and not ship.controls_dead and f"ionized ×{ship.ionized}",
        ship.held and "held",
    ]
    return ", ".join(word for word in words if isinstance(word, str)) or "undamaged"


def troubles(ship: Ship) -> list[str]:
    return [*map(str, ship.faults), *([f"{ship.doom.fate} after round {ship.doom.round}"] if ship.doom else [])]


def condition(person: Crew) -> str:
    facts = [
        person.condition,
        person.count > 1 and f"{person.count} actions, −{person.count - 1}D",
        person.shaken and f"shaken −{person.shaken}D",
        person.force and "using the Force",
        person.force_points is not None and counted(person.force_points, "Force Point"),
        person.character_points is not None and counted(person.character_points, "Character Point"),
    ]
    return ", ".join(fact for fact in facts if isinstance(fact, str) and fact)


def _ship(fight: Fight, ship: Ship) -> ShipAccount:
    sheet = ship.sheet
    weapons = [
        f"{weapon_title(weapon)} {weapon.fire_control.dice}D/{weapon.damage.dice}D"
        + (f" ({ship.ammo[weapon.name]} left)" if weapon.name in ship.ammo else "")
        for weapon in sheet.weapons
    ]
    codes = f"maneuverability {ship.dice('maneuverability')}D, hull {sheet.hull.dice}D, shields {ship.dice('shields')}D"
    figures = {
        "Speed": ship.speed,
        "Codes": f"Move {sheet.space}, {codes}",
        "Weapons": ", ".join(weapons),
        "Faults": ", ".join(troubles(ship)),
    }
    crew = (Person(each.name, condition(each), skills(sheet.crew_by_name[each.name])) for each in ship.crew)
    place = ship.position if fight.state.mapped and ship.present else ""
    return ship_account(ship, visible_state(ship), figures, crew, place)
