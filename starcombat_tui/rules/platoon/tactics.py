"""The action that is suggested for a unit, which is also what it does when nobody says otherwise."""

from collections.abc import Callable, Iterable
from itertools import islice

from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.actions import Pass, has_second_action
from starcombat_tui.rules.platoon.aircraft import Launch, Rearm
from starcombat_tui.rules.platoon.counters import Cover, Jam, Rally, Spot, Unjam
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.firing import Attack, Barrage
from starcombat_tui.rules.platoon.membership import out_of_command
from starcombat_tui.rules.platoon.moving import Advance, Move, holders
from starcombat_tui.rules.platoon.reach import distance
from starcombat_tui.rules.platoon.skills import ANTI_AIR, ARMOUR, DIRECT_FIRE, INDIRECT_FIRE
from starcombat_tui.rules.platoon.state import Unit
from starcombat_tui.rules.platoon.stunts import INTERCEPTOR
from starcombat_tui.rules.platoon.zones import on_card

FAIR = 0.3
"""A chance that is worth an action."""
NEAREST = 12
"""So many targets are weighed, which keeps a large fight quick."""


def suggestion(fight: Fight, unit: Unit) -> UnitAction:
    rally = _best(Rally.legal(fight, unit), 0) if has_second_action(fight, unit) else None
    chosen = rally or (None if unit.acted else _fly(fight, unit) if unit.aircraft else _soldier(fight, unit))
    return chosen or Pass(fight, Pass.ordered(unit))


def _near(
    verb: type[UnitAction], fight: Fight, unit: Unit, wanted: Callable[[Unit], object] = bool
) -> list[UnitAction]:
    """The legal ways to do it to the nearest of the enemies that are wanted."""
    aims = () if verb.bar(fight, unit) else verb.aims(fight, unit)
    ways = (way for aim in aims if wanted(fight.ships[aim.target or ""]) for way in verb.ways(fight, aim))
    return list(islice((way for way in ways if not way.flaw), NEAREST))


def _best(actions: Iterable[UnitAction], least: float) -> UnitAction | None:
    return max((each for each in actions if each.chance > least), key=_worth, default=None)


def _worth(action: UnitAction) -> float:
    """A shot is worth more at a unit that is already shaken, and at several."""
    targets = action.defenders() or []
    return action.chance * max(1, sum(1 + 0.3 * bool(each.marked) for each in targets))


def _shots(fight: Fight, unit: Unit) -> list[UnitAction]:
    """It spares its friends, and fires on no zone where it knows of nobody."""
    shots = _near(Attack, fight, unit)
    if not Barrage.bar(fight, unit):
        for zone in dict.fromkeys(enemy.zone for enemy in fight.enemies_of(unit) if enemy.spotted):
            for way in Barrage.ways(fight, Barrage.ordered(unit, zone=zone)):
                if not way.flaw and all(fight.opposed(unit, each) for each in way.defenders()):
                    shots.append(way)
    return shots


def _search(fight: Fight, unit: Unit, least: float) -> UnitAction | None:
    return _best(_near(Spot, fight, unit, lambda enemy: not enemy.spotted), least)


def _fly(fight: Fight, unit: Unit) -> UnitAction | None:
    if unit.zone:
        return _best(_shots(fight, unit), 0) or _search(fight, unit, 0)
    if Launch.bar(fight, unit):
        return _best(Rearm.legal(fight, unit), 0)
    strafes = unit.rank(DIRECT_FIRE) or unit.rank(INDIRECT_FIRE)
    prey = [enemy for enemy in fight.enemies_of(unit) if (unit.rank(ANTI_AIR) if enemy.aircraft else strafes)]
    if unit.has(INTERCEPTOR) and not any(enemy.aircraft for enemy in prey) and _raid_is_coming(fight, unit):
        return None
    softest = min((enemy for enemy in prey if enemy.spotted), key=lambda enemy: enemy.rank(ARMOUR), default=None)
    zone = softest.zone if softest else fight.state.objective or next(iter(fight.map.named))
    return Launch(fight, Launch.ordered(unit, zone=zone))


def _raid_is_coming(fight: Fight, unit: Unit) -> bool:
    return any(other.aircraft and not other.zone and fight.opposed(unit, other) for other in fight.active)


def _soldier(fight: Fight, unit: Unit) -> UnitAction | None:
    urgent = not unit.member or _must_hurry(fight, unit)
    if urgent and (step := _step(fight, unit)):
        return step
    shots = _shots(fight, unit)
    if good := _best(shots, FAIR):
        return good
    step = None if urgent or on_card(unit.zone) else _step(fight, unit)
    # A leader stays while its members have something to shoot at.
    engaged = isinstance(step, Advance) and any(_best(_shots(fight, each), FAIR) for each in step.others)
    if step and not engaged:
        return _search(fight, unit, 2 * FAIR) or step
    return (
        _search(fight, unit, FAIR / 2)
        or _best(shots, FAIR / 3)
        or _best([*Unjam.legal(fight, unit), *Rally.legal(fight, unit)], FAIR)
        or (None if shots else _best(Cover.legal(fight, unit), FAIR))
        or _best(_near(Jam, fight, unit, lambda enemy: enemy.spotted and not enemy.ooc), FAIR)
        or _best(shots, 0)
        or _search(fight, unit, 0)
    )


def _must_hurry(fight: Fight, unit: Unit) -> bool:
    """The objective is only just within reach by the last turn."""
    state = fight.state
    if not (state.objective and state.last_turn) or on_card(unit.zone):
        return False
    return distance(fight, unit.zone, state.objective) >= state.last_turn - fight.round


def _goal(fight: Fight, unit: Unit) -> str | None:
    """Its leader if it has strayed. A leader, or a unit with none, makes for the objective or the nearest enemy."""
    leader, objective = fight.leader_of(unit), fight.state.objective
    if leader and leader.id != unit.id:
        return leader.zone if out_of_command(fight, unit) else None
    if objective:
        safe = fight.friendly(unit.side, fight.state.defender) and fight.state.defender in fight.holders
        return None if safe and distance(fight, unit.zone, objective) <= 1 else objective
    enemies = [enemy.zone for enemy in holders(fight, unit) if not on_card(enemy.zone)]
    return min(enemies, key=lambda zone: distance(fight, unit.zone, zone), default=None)


def _step(fight: Fight, unit: Unit) -> UnitAction | None:
    goal = _goal(fight, unit)
    if goal in (None, unit.zone):
        return None
    away = distance(fight, unit.zone, goal)
    # Most weapons cannot fire into their own zone.
    held = {enemy.zone for enemy in holders(fight, unit) if enemy.spotted} - {fight.state.objective}
    moves = Advance.legal(fight, unit) or Move.legal(fight, unit)

    def gain(move: UnitAction) -> float:
        wary = 0.25 if move.order.zone in held else 1
        return (away - distance(fight, move.order.zone, goal)) * move.chance * wary

    return max((move for move in moves if gain(move) > 0), key=gain, default=None)
