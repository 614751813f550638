"""The round as a table: orders, initiative, the actions one after another, and its end."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.ruleset import Phase
from starcombat_tui.rules.second_edition import initiative, orders, round_end, tractor, turns
from starcombat_tui.rules.second_edition.fight import Fight


def _begin_actions(fight: Fight) -> None:
    if len(order := fight.state.order) > 1:
        fight.log(f"{order[0]} first, then {', then '.join(order[1:])}.")
    fight.new_segment()
    fight.phase, fight.state = "actions", replace(fight.state, action=1)
    tractor.begin_struggles(fight)


def _after_actions(fight: Fight) -> str | None:
    if not (fight.rolls or fight.deeds):
        return None
    following = fight.state.action + 1
    return turns.action_name(following).lower() if turns.to_come(fight, following) else "end the round"


def _leave_actions(fight: Fight) -> None:
    fight.new_segment()
    if turns.to_come(fight, fight.state.action + 1):
        fight.state = replace(fight.state, action=fight.state.action + 1)
    else:
        fight.phase = "end"


def _after_the_end(fight: Fight) -> str | None:
    following = "end the fight" if fight.ending else f"round {fight.round + 1}"
    return following if round_end.has_news(fight) else None


def _leave_round(fight: Fight) -> None:
    fight.judge()
    if not fight.over:
        round_end.next_round(fight)


PHASES: dict[str, Phase[Fight]] = {
    "orders": Phase(orders.run, lambda fight: "start the round", orders.leave),
    "initiative": Phase(initiative.run, lambda fight: "first actions", _begin_actions),
    "actions": Phase(turns.run, _after_actions, _leave_actions),
    "end": Phase(round_end.run, _after_the_end, _leave_round),
}
