"""Whom a player can be, and the rolls that are then theirs."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from starcombat_tui.players.view import OpenRoll, Person, PlayersView, Ship


class Seat(NamedTuple):
    ship: Ship
    person: Person | None
    """None in a game whose pieces have no crew."""
    rolls: list[OpenRoll]
    later: list[OpenRoll]

    @property
    def name(self) -> str:
        return self.person.name if self.person else self.ship.name

    @property
    def facts(self) -> list[str]:
        """Their penalties and points. A number of actions stays with the dice that it costs."""
        return re.split(", (?!−|and )", self.person.condition) if self.person and self.person.condition else []


def of(view: PlayersView) -> list[Seat]:
    """A roll that is the ship's and nobody's, such as for its hull, is shown to all aboard after their own."""
    now, later = _by_seat(view.open_rolls), _by_seat(view.later_rolls)

    def seat(ship: Ship, person: Person | None) -> Seat:
        keys = dict.fromkeys([(ship.id, person.name if person else None), (ship.id, None)])
        return Seat(ship, person, *([roll for key in keys for roll in each.get(key, ())] for each in (now, later)))

    return [seat(ship, person) for ship in view.ships if ship.own for person in ship.crew or (None,)]


def _by_seat(rolls: Iterable[OpenRoll]) -> dict[tuple[str, str | None], list[OpenRoll]]:
    found: dict[tuple[str, str | None], list[OpenRoll]] = {}
    for roll in rolls:
        found.setdefault((roll.ship, roll.person), []).append(roll)
    return found


def named(roll: OpenRoll) -> str:
    """A lone pilot's roll goes by their ship's name, which is not theirs."""
    return roll.who if not roll.person or roll.person in roll.who else f"{roll.person} ({roll.who})"


def spoken(roll: OpenRoll) -> str:
    """What it is, and whether it is a question."""
    what = re.sub("^shields (?=left|right|front|back)", "shields to the ", roll.what.replace(" → ", " at "))
    return f"{'spend a ' * bool(roll.toward)}{what}{'?' if roll.optional else ':'}"
