"""Combined fire: a leader's command roll, and the bonus that it gives the best of the gunners."""

import re

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import command
from starcombat_tui.engine.common_state import Modifier
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.checks import rolls_of
from starcombat_tui.rules.d6.commands import find_person
from starcombat_tui.rules.d6.fight import Check
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import MODERATE, top_of
from starcombat_tui.rules.second_edition.state import Combined

LABEL = "combined fire"


def bonus_for(people: int, missed_by: int) -> DieCode:
    return DieCode(*divmod(people, 3)).cut(max(0, missed_by))


@command("combine", "SHIP.CREW SHIP[.CREW]…")
def combine(fight: Fight, who: str, *words: str) -> None:
    """Have a leader combine the next shots of those named into the best gunner's. End with a code, like 1D+2, to put so
    much of the bonus on damage."""
    is_code = len(words) > 1 and re.fullmatch(r"(?i)[0-9]+d(\+[0-9]+)?|\+[0-9]+", words[-1])
    to_damage = DieCode.parse(words[-1]) if is_code else DieCode()
    (ship, leader), *others = find_person(fight, who)
    gunners = {
        (each.id, person.name): (each, person)
        for ids, crew, _ in map(fight.subject, words[: -1 if is_code else None])
        for each in fight.these(ids)
        for person in each.crew
        if crew in (None, person.name) and each.active and each.side == ship.side and not each.barred(person)
        if any(shot.target for shot in person.shots[person.fired :])
    }
    if others or fight.declaring or len(gunners) < 2:
        raise Refusal("Once the orders have ended, name one leader, and two or more of their side with a shot to come.")
    if reason := ship.barred(leader):
        raise Refusal(f"{leader.name} ({ship.name}) {reason}.")
    if len(gunners) > (most := ship.skill(leader, "command").dice):
        raise Refusal(f"With command {ship.skill(leader, 'command')}, {leader.name} can lead only {most}.")
    best = max(gunners, key=lambda key: gunners[key][0].skill(gunners[key][1], "gunnery").mean)
    for (ship_id, name), (_, person) in gunners.items():
        if (ship_id, name) != best:
            fight.put_person(ship_id, replace(person, fired=person.fired + 1))
    check = Check(
        number=fight.next_serial(),
        ship=ship.id,
        crew=leader.name,
        skill="command",
        difficulty=top_of(MODERATE),
        stunt=LABEL,
        added=(Part("taking part", -1),) * ((ship.id, leader.name) in gunners),
    )
    waiting = Combined(check=check, ship=best[0], gunner=best[1], people=len(gunners), to_damage=to_damage)
    fight.state = replace(fight.state, combined=(*fight.state.combined, waiting))
    fight.tell([ship], f"{leader.name} ({ship.name}) combines the fire of {len(gunners)}.", "order")


def run(fight: Fight) -> None:
    for each in fight.state.combined:
        if (made := fight.skill_roll(rolls_of(fight, each.check)[0])) is None:
            return
        bonus = bonus_for(each.people, 0 if made.succeeded else max(1, (made.difficulty or 0) - made.result))
        pips, wanted = (3 * code.dice + code.pips for code in (bonus, each.to_damage))
        split = {"gunnery": max(0, pips - wanted), "damage": min(pips, wanted)}
        fight.modifiers += [
            Modifier(
                ship=each.ship, crew=each.gunner, kind=kind, amount=DieCode(*divmod(share, 3)), label=LABEL, span="roll"
            )
            for kind, share in split.items()
            if share
        ]
        fight.state = replace(fight.state, combined=fight.state.combined[1:])
        gunner = fight.name_of(fight.ships[each.ship], each.gunner)
        fight.tell_aboard(fight.ships[each.ship], f"Combined fire gives {gunner} {bonus.signed}.", "event")


def lapse(fight: Fight, ship: str | None = None, gunner: str | None = None) -> None:
    """What is left of the bonus once its shot is over, or of everyone's."""
    if fight.modifiers:
        fight.modifiers = [
            each
            for each in fight.modifiers
            if each.label != LABEL or (ship and (each.ship, each.crew) != (ship, gunner))
        ]
