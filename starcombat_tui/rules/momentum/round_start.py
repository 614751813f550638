"""The start of a round: the piloting rolls, and then everyone's speed."""

from collections.abc import Iterator
from dataclasses import replace

from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.momentum import pools
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.state import Crew


def _piloting_rolls(fight: Fight) -> Iterator[Roll]:
    for ship in fight.active:
        if ship.successes is None and (pilots := ship.at_station("pilot")):
            yield pools.roll_of(fight, ship, pilots[0], "piloting", ship.id)


def _roll_piloting(fight: Fight, roll: Roll) -> None:
    if made := pools.make(fight, roll):
        fight.put(replace(fight.ships[roll.ship], successes=made.result))


def run_piloting(fight: Fight) -> None:
    """The app's own dice wait for `leave_piloting`, so that a round starts with nothing decided."""
    for roll in filter(fight.by_hand, _piloting_rolls(fight)):
        _roll_piloting(fight, roll)


def leave_piloting(fight: Fight) -> None:
    for roll in _piloting_rolls(fight):
        _roll_piloting(fight, roll)
    fight.phase = "speed"


def run_speed(fight: Fight) -> None:
    owing = [
        (ship.id, each.name) for ship in fight.active for each in ship.crew if each.stations and each.phases is None
    ]
    for ship_id, name in owing:
        ship = fight.ships[ship_id]
        roll = pools.roll_of(fight, ship, ship.person(name), "speed", f"{ship_id}/{name}")
        if made := pools.make(fight, roll):
            ship = fight.ships[ship_id]
            fight.put(ship.with_person(replace(ship.person(name), phases=tuple(sorted(set(made.faces or ()))))))


def begin_round(fight: Fight) -> None:
    fight.phase, fight.tick, fight.turns = "piloting", 0, 0
    fight.announce_round()


def next_round(fight: Fight) -> None:
    fight.new_round()
    for ship in fight.roster:
        renewed = {
            ship.owner_of(one, each) for one in ship.crew for each in ship.shticks_of(one) if each.per == "round"
        }
        used = {owner: times for owner, times in ship.used.items() if owner not in renewed}
        crew = tuple(Crew(name=each.name, stations=each.stations) for each in ship.crew)
        fight.put(replace(ship, crew=crew, used=used, successes=None, braking=0, gunners={}, helm=None))
    begin_round(fight)
