"""Skill rolls that the GM calls for, in any segment."""

from dataclasses import replace

from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.fight import AnyD6Fight, Check


def run(fight: AnyD6Fight) -> None:
    asked = len(fight.prompts)
    still_open = tuple(check for check in fight.state.checks if not _settle(fight, check))
    if still_open != fight.state.checks:
        fight.state = replace(fight.state, checks=still_open)
        # One that took an action leaves fewer dice for those that are still open.
        del fight.prompts[asked:]
        run(fight)


def _settle(fight: AnyD6Fight, check: Check) -> bool:
    ship = fight.ships[check.ship]
    person = ship.person(check.crew)
    if ship not in fight.roster or ship.dice_left(person, check.skill, check.action) < 1:
        fight.log(f"{person.name} ({ship.name}) can no longer roll {check.skill}.", secret=True)
        return True
    roll = fight.skill_roll(
        Roll(
            key=f"check/{check.number}",
            kind="check",
            scoring=fight.scoring,
            ship=ship.id,
            crew=person.name,
            who=fight.name_of(ship, person.name),
            what=f"{check.skill} check",
            parts=ship.skill_parts(person, check.skill, check.action),
            against=(Term("difficulty", check.difficulty),),
        )
    )
    if roll is None:
        return False
    if check.action:
        fight.spend_reaction(ship.id, person.name)
    fight.tell_aboard(ship, f"{roll.who}, {check.skill}: {'success' if roll.succeeded else 'failure'}.", "event")
    return True
