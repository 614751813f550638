"""The round as a table: piloting, speed, then fire and damage as often as there are shots, then its end."""

from collections.abc import Callable

from starcombat_tui.engine.ruleset import Phase
from starcombat_tui.rules.first_edition import damage, fire, piloting, round_end, speed, tactics
from starcombat_tui.rules.first_edition.fight import Fight


def _following(fight: Fight) -> str:
    """What Enter leads to, in the footer's words."""
    if damage.unresolved(fight) or (fight.phase == "fire" and fire.hits(fight)):
        return "damage"
    if fight.ending:
        return "end the fight"
    if fight.phase != "end" and fire.shots_remain(fight):
        return f"fire {fight.state.segment + 1}" if fight.state.segment else "fire"
    tasks = fight.phase != "end" and any(person.tasks_to_come for ship in fight.active for person in ship.crew)
    return "end of round" if tasks else f"round {fight.round + 1}"


def _pause_if(shows: Callable[[Fight], object]) -> Callable[[Fight], str | None]:
    return lambda fight: _following(fight) if shows(fight) else None


def _declare(fight: Fight) -> None:
    tactics.run(fight)
    piloting.run(fight)


def _move_on(fight: Fight) -> None:
    if fight.phase == "fire":
        fight.hits = {hit.key: hit for hit in fire.hits(fight)}
    if damage.unresolved(fight):
        fight.phase = "damage"
        return
    fight.judge()
    if fight.over:
        return
    if fight.phase == "end":
        piloting.next_round(fight)
        return
    fight.new_segment()
    fight.attacks.clear()
    fight.hits.clear()
    if fire.shots_remain(fight):
        fire.begin(fight)
    else:
        fight.phase = "end"


PHASES: dict[str, Phase[Fight]] = {
    "piloting": Phase(_declare, piloting.pause, piloting.leave),
    "speed": Phase(speed.run, _pause_if(speed.pause), _move_on),
    "fire": Phase(fire.run, _pause_if(fire.pause), _move_on),
    "damage": Phase(damage.run, _pause_if(lambda fight: fight.hits), _move_on),
    "end": Phase(round_end.run, _pause_if(round_end.pause), _move_on),
}
