"""The round as a table: piloting, speed, then fire and damage as often as there are shots, then its end."""

from collections.abc import Callable
from dataclasses import replace

from starcombat_tui.engine.ruleset import Phase
from starcombat_tui.rules.first_edition import damage, fire, piloting, round_end, speed
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.words import listed


def decided(fight: Fight) -> bool:
    """No two opposing sides have a ship flying or still hidden."""
    sides = list({ship.side: ship for ship in fight.ships.values() if ship.in_fight}.values())
    return not any(fight.opposed(one, other) for one in sides for other in sides)


def judge(fight: Fight) -> None:
    """End the fight if it is decided, and take it up again if the GM has brought an enemy back."""
    if fight.state.called_off:
        return
    if not decided(fight):
        fight.outcome = None
        fight.state = replace(fight.state, plays_on=False)
    elif not (fight.over or fight.state.plays_on or damage.unresolved(fight)):
        left = winners(fight, seen_only=True)
        end(fight, f"The field is left to {listed(left)}." if left else "Nobody is left to fight.")


def winners(fight: Fight, *, seen_only: bool = False) -> list[str]:
    """The sides of a decided fight that are still in it."""
    ships = [ship for ship in fight.roster if ship.in_fight and not (seen_only and ship.unseen)]
    return [side for side in dict.fromkeys(ship.side for ship in ships) if side not in fight.state.neutral]


def end(fight: Fight, outcome: str) -> None:
    fight.outcome = outcome
    fight.lapse()
    fight.log(f"The fight is over. {outcome}", "heading")


def _following(fight: Fight) -> str:
    """What Enter leads to, in the footer's words."""
    if damage.unresolved(fight) or (fight.phase == "fire" and fire.hits(fight)):
        return "damage"
    if decided(fight) and not fight.state.plays_on:
        return "end the fight"
    if fight.phase != "end" and fire.shots_remain(fight):
        return f"fire {fight.state.segment + 1}" if fight.state.segment else "fire"
    tasks = fight.phase != "end" and any(person.tasks_to_come for ship in fight.flying for person in ship.crew)
    return "end of round" if tasks else f"round {fight.round + 1}"


def _pause_if(shows: Callable[[Fight], object]) -> Callable[[Fight], str | None]:
    return lambda fight: _following(fight) if shows(fight) else None


def _move_on(fight: Fight) -> None:
    if fight.phase == "fire":
        fight.hits = {hit.key: hit for hit in fire.hits(fight)}
    if damage.unresolved(fight):
        fight.phase = "damage"
        return
    judge(fight)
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
    "piloting": Phase(piloting.run, piloting.pause, piloting.leave),
    "speed": Phase(speed.run, _pause_if(speed.pause), _move_on),
    "fire": Phase(fire.run, _pause_if(fire.pause), _move_on),
    "damage": Phase(damage.run, _pause_if(lambda fight: fight.hits), _move_on),
    "end": Phase(round_end.run, _pause_if(round_end.pause), _move_on),
}
