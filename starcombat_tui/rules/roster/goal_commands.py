"""Setting a goal in the middle of a fight, and ticking one off."""

from dataclasses import replace
from typing import Any, get_args

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.durations import Duration, label_and_duration
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.goals import MOST_GOALS, Goal, GoalState


@command("goal", "SIDE TEXT…")
def add_goal(fight: AnyBattle, side: str, *words: str) -> None:
    """Give a side an objective to tick off. Start with `secret` to hide it; end `for 3 {round}s` for a countdown."""
    secret = len(words) > 1 and words[0].lower() == "secret"
    text, duration = label_and_duration(words[secret:], Duration("fight"))
    if len(fight.state.goals) >= MOST_GOALS:
        raise Refusal(f"That is past the limit of {MOST_GOALS} goals in a fight.")
    last_round = fight.round + duration.rounds - 1 if duration.span == "round" else None
    goal = Goal(side=fight.find_side(side), text=as_name(text), last_round=last_round, secret=secret)
    fight.state = replace(fight.state, goals=(*fight.state.goals, goal))
    fight.log(f"A goal for {goal.side}: {goal.text}", "gm", secret=not fight.is_known(goal))


def find_goal(fight: AnyBattle, words: str) -> int:
    """By its number, or by the start of its text."""
    texts = [goal.text for goal in fight.state.goals]
    if not texts:
        raise Refusal("This fight has no goals.")
    if words.isdigit() and words not in texts:
        return whole_number(words, "A goal's number", 1, len(texts)) - 1
    text = pick(words, dict.fromkeys(texts), "a goal")
    if texts.count(text) > 1:
        raise Refusal("Several goals have those words. Give its number.")
    return texts.index(text)


@command("mark", "met|failed|open GOAL…")
def mark(fight: AnyBattle, word: str, *words: str) -> None:
    """Tick off a goal, by its number or its first words. `open` takes that back."""
    state: GoalState = pick(word, get_args(GoalState), "the state of a goal")
    goal = fight.state.goals[number := find_goal(fight, " ".join(words))]
    if goal.state == state and (goal.ruled or state == "open"):
        raise Refusal(f"That goal is already {state}.")
    if state == "open" and goal.kind != "survive" and (goal.last_round or fight.round) < fight.round:
        goal = replace(goal, last_round=None)
    fight.settle_goal(number, replace(goal, state=state, ruled=state != "open"))


GOAL_COMMANDS: list[Command[Any]] = [add_goal, mark]
