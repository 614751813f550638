"""Who has won a fight that played itself. A side with goals wins by them, and any other by holding the field."""

from collections.abc import Sequence

from starcombat_tui.engine.account import Fate
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.combatant import DESTROYED, ESCAPED, Combatant
from starcombat_tui.rules.roster.goals import GoalState


def _goals(fight: AnyBattle) -> dict[str, list[GoalState]]:
    """By side. Those that only the GM can tick off are left out."""
    states: dict[str, list[GoalState]] = {}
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
    goals, fighting = _goals(fight), [side for side in fight.sides if side not in fight.state.neutral]
    first = [side for side, states in goals.items() if set(states) == {"met"}]
    # Time runs out at the end of a round, so any other goal that was met in that round came first.
    waited = {goal.side for goal in fight.state.goals if goal.kind == "survive"}
    first = [side for side in first if side not in waited] or first
    if not first and (fight.over or is_settled(fight)):
        standing = {ship.side for ship in fight.roster if ship.in_fight}
        first = [side for side in fighting if side in standing and side not in goals]
        first = [
            side for side in first if not any(other in goals and not fight.at_war(side, other) for other in fighting)
        ]
        first = first if fight.over or not any(fight.at_war(one, other) for one in first for other in first) else []
    if not first and goals and (fight.over or is_settled(fight)):
        shares = {side: goals[side].count("met") / len(goals[side]) if side in goals else 0 for side in fighting}
        first = [
            side
            for side in shares
            if all(shares[side] > shares[other] for other in shares if fight.at_war(side, other))
        ]
        # A side with no goals of its own has still kept the other from theirs.
        first = first or [
            side for side in fighting if side not in goals and all(fight.at_war(side, other) for other in goals)
        ]
    return tuple(
        side
        for side in fighting
        if any(not fight.at_war(side, other) for other in first)
        and (side in first or not any(fight.at_war(side, other) for other in first))
    )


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
