"""Bringing ships into a fight."""

import re
from dataclasses import replace

from starcombat_tui.engine.forms import LONGEST_NAME
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.orders import Orders, Reaction, ShotOrder
from starcombat_tui.rules.first_edition.ranges import Band
from starcombat_tui.rules.first_edition.ship import FLYING, HIDDEN, Ship
from starcombat_tui.words import folded

MOST_SHIPS = 500


def require_room(ships: int) -> None:
    if ships > MOST_SHIPS:
        raise Refusal(f"That is past the limit of {MOST_SHIPS} ships in a fight.")


def numbered(name: str, number: str) -> str:
    return f"{name[: LONGEST_NAME - len(number) - 1].rstrip()} {number}"


def default_side(player: bool) -> str:
    return "Players" if player else "Enemy"


def fresh_ship(
    sheet: ShipSheet, side: str, player: bool, hidden: bool, name: str | None = None, notes: str = ""
) -> Ship:
    """A ship with the default orders, which has yet to be given its place by `enlist`."""
    crew = tuple(Crew(name=each.name, stations=each.stations, force_points=each.force_points) for each in sheet.crew)
    reaction: Reaction = "ask" if player else "auto"
    shots = tuple(ShotOrder(by=each.name) for each in crew if set(each.stations) & set(sheet.armament))
    return Ship(
        id="",
        number=0,
        formation=0,
        name=name or sheet.name,
        notes=notes,
        side=side,
        player=player,
        sheet=sheet,
        status=HIDDEN if hidden else FLYING,
        unseen=hidden,
        ammo={weapon.name: weapon.ammo for weapon in sheet.weapons if weapon.ammo is not None},
        orders=Orders(shots=shots, evade=reaction, shields=reaction),
        crew=crew,
    )


def enlist(fight: Fight, model: Ship, stem: str, count: int | None, bands: list[Band]) -> list[Ship]:
    """Add one ship, or a squadron of `count` in formation. `bands` is its range to each ship before it."""
    require_room(len(fight.roster) + (count or 1))
    side = next((ship.side for ship in fight.ships.values() if folded(ship.side) == folded(model.side)), model.side)
    model = replace(model, side=side, formation=fight.new_formation())
    if count is None and stem not in fight.ships and stem not in fight.state.squadrons:
        named = [replace(model, id=stem)]
    else:
        squadron = f"{stem}-group" if stem in fight.ships else stem
        name = fight.state.squadrons.get(squadron, model.name)
        fight.state = replace(fight.state, squadrons=fight.state.squadrons | {squadron: name})
        first = _last_number(fight, stem) + 1
        named = [
            replace(model, id=f"{stem}-{number}", name=numbered(name, str(number)), squadron=squadron)
            for number in range(first, first + (count or 1))
        ]
    beside: list[Band] = []
    for ship in named:
        fight.put(replace(ship, number=len(fight.ships)))
        fight.chart.add(bands + beside)
        beside.append("short")
    return fight.these(ship.id for ship in named)


def _last_number(fight: Fight, stem: str) -> int:
    numbered = re.compile(re.escape(stem) + "-([0-9]{1,6})")
    numbers = [int(found[1]) for ship in fight.ships if (found := numbered.fullmatch(ship))]
    return max([int(stem in fight.ships), *numbers])
