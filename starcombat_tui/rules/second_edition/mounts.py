"""Which of a weapon's mounts are free to fire: each serves one gunner in a round, and reloads by itself."""

from collections.abc import Iterable
from typing import NamedTuple

from starcombat_tui.rules.d6.fields import Arc
from starcombat_tui.rules.roster.quarters import Quarter

Mounts = dict[Arc, int]


class Use(NamedTuple):
    """The mounts in one arc that have fired one shot."""

    weapon: str
    arc: Arc
    guns: int
    by: str
    shot: int
    """Its place among the gunner's shots."""
    age: int = 0
    """In rounds."""


def less_those_in_use(working: Mounts, uses: Iterable[Use]) -> Mounts:
    taken: dict[tuple[Arc, str, int], int] = {}
    for use in uses:
        # A gunner's shots in one round come from the same mounts.
        key = use.arc, use.by, use.age
        taken[key] = max(taken.get(key, 0), use.guns)
    left = {arc: number - sum(n for key, n in taken.items() if key[0] == arc) for arc, number in working.items()}
    return {arc: number for arc, number in left.items() if number > 0}


def take(free: Mounts, quarter: Quarter, wanted: int) -> Mounts:
    """Out of `free`, as many of them as bear. The turrets go last, since they bear anywhere."""
    taken: Mounts = {}
    arcs: tuple[Arc, ...] = (quarter, "turret")
    for arc in arcs:
        if guns := min(wanted - sum(taken.values()), free.get(arc, 0)):
            taken[arc], free[arc] = guns, free[arc] - guns
    return taken


def gunners_of_lost(gunners: list[str], before: Mounts, after: Mounts) -> list[str]:
    """The mounts are dealt to the gunners in the sheet's order, and an arc loses its last ones first."""
    is_lost = [place >= after.get(arc, 0) for arc, number in before.items() for place in range(number)]
    return [name for seat, name in enumerate(gunners) if any(is_lost[seat :: len(gunners)])]
