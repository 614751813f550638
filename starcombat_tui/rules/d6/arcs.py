"""Fire arcs: where one ship lies from another, which guns bear on it, and how shields are shared among them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.d6.faults import ShipWithFaults
from starcombat_tui.rules.roster.quarters import QUARTERS, Quarter

Angles = dict[Quarter, int]
"""Shield dice, by arc."""


class Sighting(NamedTuple):
    """Where one ship lies from another."""

    distance: int
    arc: Quarter = "front"
    """The arc of the first ship that the second is in."""
    struck: Quarter = "front"
    """The arc of the second that faces the first."""

    @property
    def from_the_other(self) -> "Sighting":
        return Sighting(self.distance, self.struck, self.arc)

    def corrected(self, words: Sequence[str]) -> "Sighting":
        """By a distance, and then perhaps the arc that fires and the arc that is struck."""
        if len(words) > len(self):
            raise Refusal("Give a distance, the arc that fires, and the arc that is struck.")
        arcs = [pick(word, QUARTERS, "an arc") for word in words[1:]]
        arc, struck = [*arcs, *(self.arc, self.struck)[len(arcs) :]]
        distance = whole_number(words[0], "The distance")
        return Sighting(distance, arc, struck) if distance else Sighting(0)


def mounts_bearing(ship: ShipWithFaults[Any], weapon: str, seen: Sighting) -> int:
    """At no distance every arc bears, but a battery is still the guns of one."""
    mounts = ship.mounts(weapon)
    turrets = mounts.pop("turret", 0)
    if seen.distance:
        return turrets + mounts.get(seen.arc, 0)
    return turrets + (max(mounts.values(), default=0) if ship.capital else sum(mounts.values()))


def shared_out(ship: ShipWithFaults[Any], words: Sequence[str]) -> Angles:
    """Arcs, each with its dice after it or with an even share of the rest."""
    given: dict[Any, int] = {}
    for word in words:
        if word[:1].isdigit() and given:
            given[next(reversed(given))] = whole_number(word.lower().removesuffix("d"), "The dice", 1, 100)
        else:
            given[pick(word, QUARTERS, "an arc")] = 0
    left, open_arcs = ship.dice("shields") - sum(given.values()), [arc for arc, dice in given.items() if not dice]
    if left < len(open_arcs):
        raise Refusal(f"{ship.name} has {ship.dice('shields')}D of shields to share, and each arc takes at least 1D.")
    return given | {arc: len(range(place, left, len(open_arcs))) for place, arc in enumerate(open_arcs)}


def angles_for(ship: ShipWithFaults[Any], ordered: Angles | None, struck: Quarter) -> Angles:
    """As ordered, as far as its dice go. With no order, they all go to the arc that is struck."""
    left, angles = ship.dice("shields"), {}
    for arc, dice in (ordered or {struck: left}).items():
        if dice := min(dice, left):
            angles[arc], left = dice, left - dice
    return angles
