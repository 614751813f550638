"""The speed segment: contests, ranges and escapes."""

from typing import NamedTuple

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6 import holds
from starcombat_tui.rules.first_edition import hazards, tractor
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.formations import formations, slowest, split_up, stance
from starcombat_tui.rules.first_edition.ranges import shifted
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Shift
from starcombat_tui.rules.roster.combatant import ESCAPED, names


class Pairing(NamedTuple):
    """Two opposing formations whose range may change. The first is the one that acts; in a contest, the chaser."""

    ships: list[Ship]
    others: list[Ship]
    farther: int
    """1 or -1 with no roll, and 0 for a contest."""


def pairings(fight: Fight, groups: list[list[Ship]] | None = None) -> list[Pairing]:
    groups = [group for group in groups or formations(fight) if group[0].present]
    place = {ship.id: number for number, group in enumerate(groups) for ship in group}
    moves = [stance(group[0]) for group in groups]
    found: dict[frozenset[int], Pairing] = {}
    for number, group in enumerate(groups):
        quarry = place.get(group[0].orders.target or "")
        if moves[number] == "close" and quarry is not None and fight.opposed(group[0], groups[quarry][0]):
            pairing = Pairing(group, groups[quarry], 0 if moves[quarry] == "flee" else -1)
            found.setdefault(frozenset((number, quarry)), pairing)
    for number, group in enumerate(groups):
        if moves[number] == "flee":
            for other, enemies in enumerate(groups):
                if fight.opposed(group[0], enemies[0]):
                    found.setdefault(frozenset((number, other)), Pairing(group, enemies, 1))
    return list(found.values())


def pusher(ship: Ship) -> Crew | None:
    for person in ship.crew:
        if "push" in person.tasks:
            return person
    return None


def speed_rolls(fight: Fight, group: list[Ship]) -> list[Roll]:
    """What a formation adds up in a contest: its slowest ship's speed, and that ship's push."""
    ship = slowest(group)
    speed = fight.made("speed", ship.id) or replace(tractor.speed_roll(fight, ship), who=names(group))
    pilot = pusher(ship)
    if made := fight.made("piloting", ship.id):
        return [speed, made]
    if pilot and ship.dice_left(pilot, "piloting") >= 1:
        return [speed, fight.dice("piloting", ship, "push", ship.skill_parts(pilot, "piloting"), by=pilot.name)]
    return [speed]


def tie_goes_to(ships: list[Ship], others: list[Ship]) -> int:
    """1 for the first, -1 for the others, 0 for nobody."""
    return any(ship.player for ship in ships) - any(ship.player for ship in others)


def run(fight: Fight) -> None:
    if not fight.state.moved:
        if not tractor.struggle(fight):
            return
        groups = formations(fight)
        pairs = pairings(fight, groups)
        totals = _roll_contests(fight, pairs)
        if totals is None or fight.looking:
            return
        split_up(fight, groups)
        _move(fight, pairs, totals)
    hazards.run(fight)


def pause(fight: Fight) -> bool:
    changed = any(shift.before != shift.after for shift in fight.state.shifts)
    return (
        changed
        or any(roll.kind in ("speed", "hazard") for roll in fight.rolls.values())
        or bool(fight.hits)
        or "escape" in fight.answers
    )


def _roll_contests(fight: Fight, pairs: list[Pairing]) -> dict[str, int] | None:
    racing = {group[0].id: group for pair in pairs if not pair.farther for group in (pair.ships, pair.others)}
    totals: dict[str, int] = {}
    complete = True
    for group in sorted(racing.values(), key=lambda group: group[0].number):
        ids = tuple(ship.id for ship in group)
        rolls = [fight.roll(roll, also_for=ids) for roll in speed_rolls(fight, group)]
        complete = complete and all(rolls)
        totals |= dict.fromkeys(ids, sum(roll.result for roll in rolls if roll))
        ship = slowest(group)
        if (pilot := pusher(ship)) and fight.made("piloting", ship.id) and "push" not in pilot.done:
            fight.put(ship.with_person(replace(pilot, done=(*pilot.done, "push"))))
    return totals if complete else None


def _move(fight: Fight, pairs: list[Pairing], totals: dict[str, int]) -> None:
    shifts = [_shift(fight, pair, totals) for pair in pairs]
    fight.state = replace(fight.state, moved=True, shifts=tuple(shifts))
    for ship in fight.roster:
        if (pilot := pusher(ship)) and "push" not in pilot.done:
            fight.put(ship.with_person(replace(pilot, tasks=tuple(task for task in pilot.tasks if task != "push"))))
    _escape(fight)
    holds.review(fight)


def _shift(fight: Fight, pair: Pairing, totals: dict[str, int]) -> Shift:
    ships, others, farther = pair
    before = fight.range(ships[0], others[0])
    reason = "closing" if farther < 0 else "fleeing"
    rolled = None
    if not farther:
        rolled = totals[ships[0].id], totals[others[0].id]
        lead = rolled[0] - rolled[1] or tie_goes_to(ships, others)
        farther = (lead < 0) - (lead > 0)
        winner = names(ships if lead > 0 else others)
        reason = "a tie" if not lead else f"tie to {winner}" if rolled[0] == rolled[1] else f"won by {winner}"
    after = shifted(before, farther)
    if after != before:
        fight.set_range(ships, others, after)
    if (after != before or rolled) and not fight.quiet:
        change = f"{before} → {after}" if after != before else f"still {after}"
        figures = f"{rolled[0]} against {rolled[1]}" if rolled else ""
        fight.log(f"{names(ships)} v {names(others)}: {change}, {reason}.", "event", figures=figures)
    ids, other_ids = tuple([ship.id for ship in ships]), tuple([ship.id for ship in others])
    return Shift(ships=ids, others=other_ids, before=before, after=after, reason=reason, totals=rolled)


def _escape(fight: Fight) -> None:
    flying = fight.active
    away = [
        ship
        for ship in flying
        if stance(ship) == "flee"
        and all(fight.range(ship, other) == "out" for other in flying if fight.opposed(ship, other))
    ]
    for ship in away:
        fight.put(replace(ship, status=ESCAPED))
    if away:
        fight.first_time("escape")
        fight.log(f"Escaped: {names(away)}.", "harm")
