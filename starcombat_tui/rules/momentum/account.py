"""A Momentum fight in plain words, for reports and the players' display."""

from starcombat_tui.engine.account import Account, Figure, Looks, PersonAccount, ShipAccount
from starcombat_tui.engine.prompts import Turn
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.scene import scene
from starcombat_tui.rules.momentum.state import Ship
from starcombat_tui.rules.roster.account import battle_account, ship_account
from starcombat_tui.rules.roster.combatant import DESTROYED


def segment(fight: Fight) -> str:
    for turn in fight.prompts:
        if isinstance(turn, Turn) and turn.crew:
            return f"phase {fight.tick}, {fight.name_of(fight.ships[turn.ship], turn.crew)}"
    return {"action": f"phase {fight.tick}", "drift": f"drift after phase {fight.tick}"}.get(fight.phase, fight.phase)


def account(fight: Fight) -> Account:
    return battle_account(fight, segment(fight), map(_ship, fight.roster), scene=scene(fight))


def looks(ship: Ship) -> Looks:
    if not ship.active:
        return Looks(ship.status, "destroyed" if ship.status == DESTROYED else "serious")
    whole = ship.sheet.hit_points
    if ship.hit_points == whole:
        return Looks("undamaged", "none")
    return Looks("light damage", "light") if 2 * ship.hit_points > whole else Looks("heavy damage", "serious")


def _ship(ship: Ship) -> ShipAccount:
    sheet = ship.sheet
    figures = [
        Figure("Hit points", f"{ship.hit_points} of {sheet.hit_points}", brief=True),
        Figure(
            "Stats", f"Precision {sheet.precision}, speed {sheet.speed}, sensors {sheet.sensors}, move {sheet.move}"
        ),
        Figure("Weapons", ", ".join(f"{each.name} {each.stat}d10 ×{each.multiplier}" for each in sheet.weapons)),
        Figure("Successes", f"{ship.successes} to spend" if ship.successes else "", brief=True),
    ]
    crew = tuple(
        PersonAccount(
            each.name,
            f"acts in {', '.join(map(str, each.phases))}" if each.phases else "",
            sheet.crew_by_name[each.name].facts,
        )
        for each in ship.crew
    )
    place = f"{ship.at}, momentum {ship.momentum.course}" if ship.present else ""
    return ship_account(ship, looks(ship), figures, crew, place)
