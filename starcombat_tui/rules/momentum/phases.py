"""The round as a table: piloting, speed, and ten phases with a drift after the third, sixth and ninth."""

from dataclasses import replace

from starcombat_tui.engine.ruleset import Phase
from starcombat_tui.rules.momentum import actions, moving, round_start
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.state import DRIFTS, PHASES


def _move_on(fight: Fight) -> None:
    fight.judge()
    if fight.over:
        return
    if fight.phase == "action" and fight.tick in DRIFTS:
        fight.phase = "drift"
    elif fight.tick >= PHASES[-1]:
        round_start.next_round(fight)
    else:
        if fight.phase == "speed":
            fight.new_segment()
        fight.phase, fight.tick = "action", fight.tick + 1
        fight.state = replace(fight.state, drifted=False, stopped={})


def _pause(fight: Fight) -> str | None:
    """The round's last rolls are shown before it is gone. Until then, empty phases pass by themselves."""
    if fight.ending:
        return "end the fight"
    return f"round {fight.round + 1}" if fight.tick == PHASES[-1] else None


def _show_track(fight: Fight) -> str | None:
    """An Enter after the last speed roll must not spend a player's first action."""
    return "phase 1" if any(roll.kind == "speed" and fight.by_hand(roll) for roll in fight.rolls.values()) else None


ROUND: dict[str, Phase[Fight]] = {
    "piloting": Phase(round_start.run_piloting, lambda fight: "speed", round_start.leave_piloting),
    "speed": Phase(round_start.run_speed, _show_track, _move_on),
    "action": Phase(actions.run, _pause, _move_on),
    "drift": Phase(moving.run_drift, lambda fight: None, _move_on),
}
