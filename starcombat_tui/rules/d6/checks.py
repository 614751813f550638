"""Skill rolls that the GM calls for, in any segment: against a number, or against someone else's roll."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.fight import AnyD6Fight, Check, Effects
from starcombat_tui.rules.roster.combatant import REMOVED

Follow = Callable[[AnyD6Fight, Sequence[str]], None]
"""Gives one of the commands that follow from a stunt."""


def run(fight: AnyD6Fight, follow: Follow) -> bool:
    """True if one has been settled. Then run again: it may have left fewer dice for the rest, or dealt a hit."""
    for check in fight.state.checks:
        effects = _settle(fight, check)
        if effects is not None:
            fight.state = replace(fight.state, checks=tuple(each for each in fight.state.checks if each != check))
            for words in effects:
                follow(fight, words)
            return True
    return False


def _roll(fight: AnyD6Fight, check: Check, key: str, ship_id: str, crew: str, skill: str, what: str) -> Roll:
    ship = fight.ships[ship_id]
    parts = ship.skill_parts(ship.person(crew), skill, check.action and key == _key(check))
    parts += fight.handling(ship) if check.flying and skill == "piloting" else ()
    parts += check.added if key == _key(check) else ()
    who = fight.name_of(ship, crew)
    return Roll(key=key, kind="check", scoring=fight.scoring, ship=ship.id, crew=crew, who=who, what=what, parts=parts)


def _key(check: Check) -> str:
    return f"check/{check.number}"


def rolls_of(fight: AnyD6Fight, check: Check) -> tuple[Roll, Roll | None]:
    """Its own roll, and any opponent's. Neither of two has a difficulty until the other has been made."""
    what = check.stunt or f"{check.skill} check"
    own = _roll(fight, check, _key(check), check.ship, check.crew, check.skill, what)
    if not (other := check.opponent):
        hindrances = fight.hindrances(fight.ships[check.ship], check.skill)
        return replace(own, against=(Term("difficulty", check.difficulty), *hindrances)), None
    return own, _roll(fight, check, f"{own.key}/v", *other, f"{other.skill} against {own.who}")


def wins_a_tie(fight: AnyD6Fight, check: Check) -> bool:
    """A tie goes to a players' ship against the GM's, and otherwise to the one who tried."""
    return fight.is_players(check.ship) or not (check.opponent and fight.is_players(check.opponent.ship))


def _why_not(fight: AnyD6Fight, ship_id: str, crew: str, skill: str, action: bool) -> str | None:
    ship = fight.ships[ship_id]
    can = ship.status != REMOVED and ship.dice_left(ship.person(crew), skill, action) >= 1
    return None if can else f"{crew} ({ship.name}) can no longer roll {skill}."


def _settle(fight: AnyD6Fight, check: Check) -> Effects | None:
    """What follows from it, or None while it is open."""
    reason = _why_not(fight, check.ship, check.crew, check.skill, check.action)
    if reason := reason or (check.opponent and _why_not(fight, *check.opponent, False)):
        fight.log(reason, secret=True)
        return ()
    own, other = rolls_of(fight, check)
    won = _contest(fight, check, own, other) if other else _alone(fight, own)
    if won is None:
        return None
    if check.action:
        fight.spend_reaction(check.ship, check.crew)
    ships = fight.these([check.ship, *([other.ship] if other else [])])
    text = f"{own.who}, {check.stunt or check.skill}{f' against {other.who}' if other else ''}"
    # Both sides of a contest know how it came out.
    (fight.tell if other else fight.tell_crews)(ships, f"{text}: {'success' if won else 'failure'}.", "event")
    return check.success if won else check.failure


def _alone(fight: AnyD6Fight, roll: Roll) -> bool | None:
    return made.succeeded if (made := fight.skill_roll(roll)) else None


def _contest(fight: AnyD6Fight, check: Check, own: Roll, other: Roll) -> bool | None:
    """A player rolls last, and so knows what is needed. Either total may be called out first."""
    own_is_last = wins_a_tie(fight, check)
    first, last = (other, own) if own_is_last else (own, other)
    if (made := fight.skill_roll(first)) is None:
        fight.expect(last)
        return None
    answer = fight.skill_roll(replace(last, against=(Term(f"{made.who}'s roll", made.result),)))
    return None if answer is None else answer.succeeded == own_is_last


def chance(fight: AnyD6Fight, check: Check) -> float:
    """Of success, before either roll is made."""
    own, other = (roll and fight.modified(roll) for roll in rolls_of(fight, check))
    assert own
    if not other:
        return own.chance or 0
    first, last = (other, own) if wins_a_tie(fight, check) else (own, other)
    # The last wins if it meets the first. What the first makes is summed as far as it matters.
    totals = range(6 * first.pool.dice + abs(first.pool.pips) + 60)
    met = sum((first.dice.chance(n) - first.dice.chance(n + 1)) * last.dice.chance(n) for n in totals)
    return float(met if last is own else 1 - met)
