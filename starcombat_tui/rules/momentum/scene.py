"""The map of a Momentum fight, with its counters, whose action it is, and the move that they are plotting."""

from contextlib import suppress

from starcombat_tui.engine.prompts import Turn
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.geometry import FACINGS, Hex
from starcombat_tui.rules.hexes.scene import MapScene, Plotted, Range, WhoseTurn, for_players, map_scene
from starcombat_tui.rules.momentum import actions, moving, pools
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.state import Crew, Ship
from starcombat_tui.words import counted


def with_counters(fight: Fight) -> MapScene:
    return map_scene(fight, {ship.id: ship.at.plus(ship.momentum) for ship in fight.roster if ship.momentum.length})


def scene(fight: Fight) -> MapScene:
    return for_players(fight, with_counters(fight), _turn(fight), _range)


def _turn(fight: Fight) -> WhoseTurn | None:
    turn = next((each for each in fight.prompts if isinstance(each, Turn)), None)
    if not (turn and turn.crew):
        return None
    ship = fight.ships[turn.ship]
    person = ship.person(turn.crew)
    steers = ship.player and ship.is_flown_by(person)
    return WhoseTurn(ship.id, fight.name_of(ship, person.name), "act", _move(fight, ship, person) if steers else None)


def _move(fight: Fight, ship: Ship, pilot: Crew) -> Plotted:
    course, (verb, *words) = Hex(), fight.draft.split() or [""]
    with suppress(Refusal):
        if verb == "move":
            moving.require_move(fight, ship, pilot, drafted := actions.course_of(ship, words))
            course = drafted
    after, left = moving.moved(ship, course), moving.allowance(ship, pilot) - course.length
    drifts = tuple(end for end, _ in moving.drifts_to_come(fight, after))
    facts = [f"{counted(left, 'hex', 'hexes')} left", f"momentum {after.momentum.course}"]
    facts += [f"drifts to {', '.join(map(str, drifts))}"] if drifts else []
    return Plotted(tuple(ship.at.along(course)), after.at, after.facing, left, tuple(facts), drifts=drifts)


def _range(ship: Ship, enemy: Ship) -> Range:
    there = ship.at.to(enemy.at)
    harder = pools.range_penalty(there.length)
    band = "no shot" if there.length > pools.FARTHEST_SHOT else f"+{harder} to hit" if harder else "close"
    return Range(enemy.id, there.length, FACINGS[there.bearing] if there.length else "", band)
