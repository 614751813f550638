"""Initiative: one roll a side, and the order of the sides that comes of it."""

from collections import Counter

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.rules.d6.initiative import Initiative
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.ship import Ship

_INITIATIVE = Initiative("perception", force_helps=False, wounds_count=True)
_MOST_TIES = 10
"""Two sides with no dice left would tie for ever."""


def perception(ship: Ship, person: Crew) -> tuple[int, int]:
    code = ship.skill(person, "perception")
    return code.dice, code.pips


def rollers(fight: Fight) -> dict[str, tuple[Ship, Crew]]:
    best: dict[str, tuple[Ship, Crew]] = {}
    for ship in fight.active:
        for person in ship.crew:
            if person.able and (ship.side not in best or perception(ship, person) > perception(*best[ship.side])):
                best[ship.side] = ship, person
    return best


def _roll(fight: Fight, ship: Ship, person: Crew, ties: int) -> Roll:
    roll = _INITIATIVE.roll(fight, ship, person)
    parts = roll.parts + (Part("stunned", -person.dazed),) * bool(person.dazed)
    return replace(roll, key=f"{roll.key}/{ties}", parts=parts, what=roll.what + ", again" * bool(ties))


def run(fight: Fight) -> None:
    best = rollers(fight)
    totals: dict[str, tuple[int, ...]] = dict.fromkeys(best, ())
    for ties in range(_MOST_TIES):
        shared = Counter(totals.values())
        tied = [side for side in totals if shared[totals[side]] > 1]
        made = dict(zip(tied, fight.roll_together(_roll(fight, *best[side], ties) for side in tied), strict=True))
        if not all(made.values()):
            fight.state = replace(fight.state, order=(), winner=None)
            return
        totals |= {side: (*totals[side], roll.result) for side, roll in made.items() if roll}
    order = sorted(totals, key=totals.__getitem__, reverse=True)
    winner = best[order[0]][0] if order else None
    if winner and winner.orders.initiative == "last":
        order = order[1:] + order[:1]
    fight.state = replace(fight.state, order=tuple(order), winner=winner.id if winner else None)


def in_ambush(fight: Fight, ship: Ship) -> bool:
    """Its first actions come before anyone else's, and meet no reaction."""
    return fight.round == fight.state.action == 1 and ship.side == fight.state.ambush
