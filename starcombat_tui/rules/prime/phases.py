"""The round as a table: initiative, declarations, movement, fire, and its end."""

from collections.abc import Callable

from starcombat_tui.engine.ruleset import Phase
from starcombat_tui.rules.d6.crew import END_TASKS
from starcombat_tui.rules.prime import fire, initiative, movement, round_end, tactics
from starcombat_tui.rules.prime.fight import Fight


def _on_to(phase: str | None) -> Callable[[Fight], None]:
    def leave(fight: Fight) -> None:
        fight.judge()
        if fight.over:
            return
        if phase is None:
            initiative.next_round(fight)
            return
        if fight.phase == "declare":
            initiative.tell_of_cut_shots(fight)
        fight.new_segment()
        fight.phase = phase

    return leave


def _following(fight: Fight) -> str:
    """What Enter leads to, in the footer's words."""
    if fight.ending:
        return "end the fight"
    tasks = any(END_TASKS.keys() & each.tasks_to_come for ship in fight.active for each in ship.crew)
    return "end of round" if tasks else f"round {fight.round + 1}"


def _begin(fight: Fight) -> None:
    tactics.run(fight)
    initiative.run(fight)


PHASES: dict[str, Phase[Fight]] = {
    "initiative": Phase(_begin, lambda fight: "declarations", initiative.leave),
    "declare": Phase(initiative.redeclare, lambda fight: "movement", _on_to("move")),
    "move": Phase(movement.run, lambda fight: "fire", _on_to("fire")),
    "fire": Phase(fire.run, lambda fight: _following(fight) if fight.attacks else None, _on_to("end")),
    "end": Phase(round_end.run, lambda fight: _following(fight) if round_end.has_news(fight) else None, _on_to(None)),
}
