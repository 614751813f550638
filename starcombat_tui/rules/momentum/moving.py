"""A pilot's move, and the drift after phases 3, 6 and 9."""

from dataclasses import replace

from starcombat_tui.engine.prompts import YES, Choice, Option, Turn
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.chart import Chart
from starcombat_tui.rules.hexes.geometry import STEPS, Hex
from starcombat_tui.rules.momentum import pools
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.sheet import Shtick
from starcombat_tui.rules.momentum.state import DRIFTS, Crew, Ship
from starcombat_tui.words import counted

KEEP, HALT, THROUGH = "keep", "halt", "through"
_AT_AN_OBSTACLE = (
    Option(KEEP, "it keeps its momentum"),
    Option(HALT, "it comes to rest"),
    Option(THROUGH, "it goes on through"),
)


def _boosts(ship: Ship, pilot: Crew) -> list[Shtick]:
    return [
        each
        for each in ship.shticks_of(pilot)
        if each.move and (not each.uses or (each.name in pilot.armed and ship.uses_left(pilot, each) > 0))
    ]


def allowance(ship: Ship, pilot: Crew) -> int:
    return ship.sheet.move + sum(each.move for each in _boosts(ship, pilot))


def reachable(chart: Chart, start: Hex, hexes: int) -> set[Hex]:
    """Around obstacles."""
    found = edge = {start}
    for _ in range(hexes):
        edge = {there for here in edge for step in STEPS if not chart.blocked(there := here.plus(step))} - found
        found = found | edge
    return found


def require_move(fight: Fight, ship: Ship, pilot: Crew, course: Hex) -> None:
    require_helm(ship, pilot)
    most, end = allowance(ship, pilot), ship.at.plus(course)
    if course.length > most:
        raise Refusal(f"{ship.name} can move {counted(most, 'hex', 'hexes')} in an action, not {course.length}.")
    if fight.chart.blocked(end) and course.length:
        raise Refusal(f"{end} is an obstacle.")
    if fight.chart.clear_run(ship.at, course)[1] and end not in reachable(fight.chart, ship.at, most):
        raise Refusal(f"An obstacle is in the way, and going around it to {end} takes more than {most}.")


def require_helm(ship: Ship, person: Crew) -> None:
    if not ship.is_flown_by(person):
        raise Refusal(f"{ship.helm} is flying {ship.name} this round, so {person.name} cannot.")


def moved(ship: Ship, course: Hex) -> Ship:
    facing = course.bearing if course.length else ship.facing
    return replace(ship, at=ship.at.plus(course), momentum=ship.momentum.plus(course), facing=facing)


def move(fight: Fight, ship: Ship, pilot: Crew, course: Hex) -> None:
    require_move(fight, ship, pilot, course)
    free = ship.sheet.move + sum(each.move for each in _boosts(ship, pilot) if not each.uses)
    if ship.at.plus(course) not in reachable(fight.chart, ship.at, free):
        ship = pools.used_up(ship, pilot, _boosts(ship, pilot))
    ship = fight.put(replace(moved(ship, course), helm=pilot.name if course.length else ship.helm))
    text = f"{ship.name} moves {course.course} to {ship.at}. Momentum: {ship.momentum.course}."
    fight.tell([ship], text, "event", fight.done_by(ship, pilot.name))


def drift_end(fight: Fight, ship: Ship) -> tuple[Hex, Hex | None]:
    """Where its next drift ends, and the obstacle that stops it, if one does."""
    return fight.chart.clear_run(ship.at, ship.momentum, ship.drift)


def drifts_left(fight: Fight) -> list[int]:
    """The phases that this round's drifts are yet to follow."""
    return [each for each in DRIFTS if each > fight.tick or (each == fight.tick and not fight.state.drifted)]


def drifts_to_come(fight: Fight, ship: Ship) -> list[tuple[Hex, Hex | None]]:
    """Where each would end if nobody moved it again, up to the first that an obstacle stops."""
    ends = []
    for _ in drifts_left(fight) if ship.momentum.length and ship.present else ():
        end, rock = drift_end(fight, ship)
        ends.append((end, rock))
        if rock:
            break
        ship = replace(ship, at=end, braking=0)
    return ends


def run_drift(fight: Fight) -> None:
    if not fight.state.drifted:
        first = min(fight.adrift, key=lambda ship: not ship.player, default=None)
        if first and fight.ask(Turn(f"drift/{fight.tick}", "drift", YES, first.id)) is None:
            return
        if first:
            fight.announce(f"Drift after phase {fight.tick}")
        for ship in fight.roster:
            _give_back_braking(fight, ship)
        stopped = {ship.id: bound for ship in fight.adrift if (bound := _drift(fight, _braked(fight, ship)))}
        fight.state = replace(fight.state, drifted=True, stopped=stopped)
        fight.turns += 1
    for ship in [ship for ship in fight.these(fight.state.stopped) if ship.present]:
        label = f"{ship.name} has stopped before an obstacle. What now?"
        if answer := fight.choose(Choice(f"obstacle/{fight.tick}/{ship.id}", label, _AT_AN_OBSTACLE, KEEP, ship.id)):
            _meet_obstacle(fight, ship, answer)


def _give_back_braking(fight: Fight, ship: Ship) -> None:
    """Its momentum may have fallen since the successes were put on this drift."""
    if (spare := ship.braking - ship.useful_braking) > 0:
        fight.put(replace(ship, braking=ship.useful_braking, successes=(ship.successes or 0) + spare))
        fight.tell_aboard(ship, f"{ship.name} gets back {counted(spare, 'success', 'successes')} not needed to brake.")


def _braked(fight: Fight, ship: Ship) -> Ship:
    """Left to the tracker, a pilot brakes only to stay clear of an obstacle."""
    if pools.spends_by_itself(fight, ship) and ship.active:
        for spent in range((ship.successes or 0) + 1):
            after = replace(ship, braking=ship.braking + spent, successes=ship.successes and ship.successes - spent)
            if drift_end(fight, after)[1] is None:
                return after
    return ship


def _drift(fight: Fight, ship: Ship) -> Hex | None:
    """Where it was bound, if an obstacle has stopped it."""
    end, rock = drift_end(fight, ship)
    fight.put(replace(ship, at=end, braking=0))
    braked = f", {counted(ship.momentum.length - ship.drift, 'hex', 'hexes')} cancelled" if ship.braking else ""
    short = f", and stops before {rock}" if rock else ""
    fight.tell(
        [ship], f"{ship.name} drifts {ship.at.distance(end)} to {end}{braked}{short}.", "event" if rock else "plain"
    )
    if not fight.chart.holds(end) and fight.chart.holds(ship.at):
        fight.log(
            f"{ship.name} is off the map. Shift the map, or if it has got away, set its status.", "warning", secret=True
        )
    return rock and list(ship.at.along(ship.momentum))[ship.drift - 1]


def _meet_obstacle(fight: Fight, ship: Ship, answer: str) -> None:
    stopped = dict(fight.state.stopped)
    bound = stopped.pop(ship.id)
    fight.state = replace(fight.state, stopped=stopped)
    if answer == HALT:
        fight.tell([fight.put(replace(ship, momentum=Hex()))], f"{ship.name} comes to rest.", "gm")
    elif answer == THROUGH:
        while fight.chart.blocked(bound):
            bound = bound.step(ship.at.to(bound).bearing)
        fight.tell([fight.put(replace(ship, at=bound))], f"{ship.name} goes on through, to {bound}.", "gm")
