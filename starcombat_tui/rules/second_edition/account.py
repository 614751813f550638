"""A second-edition fight in plain words, for reports and the players' display."""

from functools import partial

from starcombat_tui.engine.account import Account, Figure, HazardAccount, Looks, ShipAccount
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.account import looks_with, shape_of, weapon_list
from starcombat_tui.rules.d6.standing.account import BANDS, lanes, person_account
from starcombat_tui.rules.d6.weapon_ranges import USUAL_RANGE, range_of
from starcombat_tui.rules.roster.account import battle_account, ship_account
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import LEVELS, MODERATE
from starcombat_tui.rules.second_edition.movement import needs_of
from starcombat_tui.rules.second_edition.shields import setting_words
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.turns import action_name


def account(fight: Fight) -> Account:
    segment = {"actions": action_name(fight.state.action).lower(), "end": "round end"}.get(fight.phase, fight.phase)
    eye = next((ship for ship in fight.roster if ship.player and ship.present), None)
    ships = (_ship(fight, ship, eye) for ship in fight.roster)
    terrain = fight.state.terrain
    hazards = (HazardAccount(f"{LEVELS[terrain]} terrain", None),) * (terrain >= MODERATE)
    seen = lanes(fight, partial(band_of, fight), partial(place_of, fight))
    whole = battle_account(fight, segment, ships, lanes=seen, hazards=hazards)
    return replace(whole, open_rolls=tuple(_as_asked(fight, roll) for roll in whole.open_rolls))


def _as_asked(fight: Fight, roll: Roll) -> Roll:
    needed = needs_of(fight, roll)
    return roll if needed is None or needed == roll.difficulty else replace(roll, against=(Term(roll.what, needed),))


def band_of(fight: Fight, eye: Ship, other: Ship) -> str:
    """By the ranges of the farthest-reaching weapon of the ship that it is seen from."""
    ranges = max((range_of(eye, name) for name in eye.sheet.armament), key=lambda each: each.long, default=USUAL_RANGE)
    band = ranges.band(fight.distance(eye, other))
    return BANDS[-1 if band is None else max(0, band - 1)]


def looks(ship: Ship) -> Looks:
    ionized = ship.ionized and not ship.frozen and f"ionized ×{ship.ionized}"
    return looks_with(ship, [ship.frozen and "frozen", ship.spinning and "spinning", ionized] if ship.active else [])


def place_of(fight: Fight, eye: Ship | None, ship: Ship) -> str:
    if not (eye and ship.present and fight.opposed(eye, ship)):
        return ""
    side = {"front": "ahead of", "back": "behind"}.get(arc := fight.arc(eye, ship), f"{arc} of")
    return f"{fight.distance(eye, ship)} {'on the tail of' if ship.tailing == eye.id else side} {eye.name}"


def _ship(fight: Fight, ship: Ship, eye: Ship | None) -> ShipAccount:
    codes = f"maneuverability {ship.maneuverability}, hull {ship.hull}, shields {ship.shields or 'none'}"
    quarry = fight.ships.get(ship.tailing or "")
    figures = [
        Figure("Speed", f"{ship.pace} ({ship.units})" if ship.in_fight else "", brief=True),
        Figure("Codes", f"Space {ship.sheet.space}, {codes}"),
        Figure("Shields", setting_words(ship.shields, ship.raised) if ship.shields else "", brief=True),
        Figure("Tailing", quarry.name if quarry and quarry.present else "", brief=True),
        Figure(
            "Weapons",
            weapon_list(ship, lambda each: f"{each.fire_control.cut(ship.ionized)}/{each.damage.cut(ship.ionized)}"),
        ),
        Figure("Faults", ", ".join(ship.troubles), brief=True),
    ]
    crew = (
        person_account(ship, each.rested() if fight.over else each, f"shaken −{each.shaken}D" * bool(each.shaken))
        for each in ship.crew
    )
    return replace(ship_account(ship, looks(ship), figures, crew, place_of(fight, eye, ship)), shape=shape_of(ship))
