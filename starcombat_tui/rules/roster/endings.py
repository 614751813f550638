"""Who has won a fight that played itself. A side with goals wins by them, and any other by holding the field."""

from collections.abc import Iterable, Sequence

from starcombat_tui.engine.account import Fate
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.combatant import DESTROYED, ESCAPED, Combatant
from starcombat_tui.rules.roster.goals import GoalState

_Goals = dict[str, list[GoalState]]


def _goals(fight: AnyBattle) -> _Goals:
    """By side. Those that only the GM can tick off are left out."""
    states: _Goals = {}
    for goal in fight.state.goals:
        if goal.kind != "told":
            states.setdefault(goal.side, []).append(goal.state)
    return states


def is_settled(fight: AnyBattle) -> bool:
    """A side has met all its goals, or no goal is open."""
    goals = _goals(fight).values()
    return bool(goals) and (any(set(each) == {"met"} for each in goals) or all("open" not in each for each in goals))


def winners(fight: AnyBattle) -> tuple[str, ...]:
    """With their allies."""
    goals, sides = _goals(fight), [side for side in fight.sides if side not in fight.state.neutral]
    first = _met_all(fight, goals)
    if not first and (fight.over or is_settled(fight)):
        first = _met_most(fight, goals, sides) or _held_out(fight, goals, sides)
    return tuple(side for side in sides if side in first or (first and not _is_enemy_of(fight, side, first)))


def _is_enemy_of(fight: AnyBattle, side: str, others: Iterable[str]) -> bool:
    return any(fight.at_war(side, other) for other in others)


def _met_all(fight: AnyBattle, goals: _Goals) -> list[str]:
    """Time runs out at the end of a round, so any other goal that was met in that round came first."""
    sides = [side for side, states in goals.items() if set(states) == {"met"}]
    waited = {goal.side for goal in fight.state.goals if goal.kind == "survive"}
    return [side for side in sides if side not in waited] or sides


def _met_most(fight: AnyBattle, goals: _Goals, sides: list[str]) -> list[str]:
    """A greater share of their goals than each enemy. One that has none has them all, by denying the rest theirs."""
    shares = {side: states.count("met") / len(states) for side, states in goals.items()}
    return [
        side
        for side in shares
        if shares[side] and all(shares[side] > shares.get(other, 1) for other in sides if fight.at_war(side, other))
    ]


def _held_out(fight: AnyBattle, goals: _Goals, sides: list[str]) -> list[str]:
    """Of the sides with no goals: those that hold the field, or else that have denied the rest theirs."""
    deniers = [side for side in sides if side not in goals and all(fight.at_war(side, other) for other in goals)]
    standing = [side for side in deniers if side in fight.winners()]
    left = standing or (deniers if goals else [])
    return [] if any(_is_enemy_of(fight, side, left) for side in left) else left


def fate_of(ships: Sequence[Combatant], won: Sequence[str]) -> Fate | None:
    """Of the players. A ship that is left dead in space to the enemy is captured."""
    if not ships:
        return None
    if any(ship.side in won for ship in ships):
        return "won"
    left = [ship for ship in ships if ship.status != DESTROYED]
    if any(ship.wrecked or ship.status in ("boarded", "surrendered") for ship in left) and not any(
        ship.in_fight for ship in left
    ):
        return "captured"
    if left and all(ship.status in (ESCAPED, "withdrawn") for ship in left):
        return "escaped"
    return "beaten" if won or not left else "undecided"
