"""Whom a player can be, and the rolls that are then theirs."""

import re
from typing import NamedTuple

from starcombat_tui.players.view import OpenRoll, Person, PlayersView, Ship


class Seat(NamedTuple):
    ship: Ship
    person: Person | None
    """None in a game whose pieces have no crew."""
    rolls: list[OpenRoll]

    @property
    def name(self) -> str:
        return self.person.name if self.person else self.ship.name

    @property
    def facts(self) -> list[str]:
        """Their penalties and points. A number of actions stays with the dice that it costs."""
        return re.split(", (?!−)", self.person.condition) if self.person and self.person.condition else []


def of(view: PlayersView) -> list[Seat]:
    """A roll that is the ship's and nobody's, such as for its hull, is shown to all aboard after their own."""
    rolls: dict[tuple[str, str | None], list[OpenRoll]] = {}
    for roll in view.open_rolls:
        rolls.setdefault((roll.ship, roll.person), []).append(roll)
    return [
        Seat(ship, person, (rolls.get((ship.id, person.name), []) if person else []) + rolls.get((ship.id, None), []))
        for ship in view.ships
        if ship.own
        for person in ship.crew or (None,)
    ]


def spoken(what: str) -> str:
    return what.replace(" → ", " at ")
