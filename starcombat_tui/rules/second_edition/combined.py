"""Combined fire: ordering it, and its leader's command roll."""

import re
from collections.abc import Sequence

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import command
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.checks import rolls_of
from starcombat_tui.rules.d6.commands import find_person
from starcombat_tui.rules.d6.fight import Check
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import MODERATE, top_of
from starcombat_tui.rules.second_edition.salvos import LABEL, gains, has_a_shot, with_a_shot
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import Combined, Volley


def volley_of(fight: Fight, who: str, words: Sequence[str]) -> Volley:
    """From the words of the command."""
    is_code = len(words) > 1 and re.fullmatch(r"(?i)[0-9]+d(\+[0-9]+)?|\+[0-9]+", words[-1])
    (ship, leader), *others = find_person(fight, who)
    if others:
        raise Refusal("Name one leader.")
    gunners = dict.fromkeys(
        (each.id, person.name)
        for ids, crew, _ in map(fight.subject, words[: -1 if is_code else None])
        for each in fight.these(ids)
        for person in each.crew
        if crew in (None, person.name) and has_a_shot(each, person)
    )
    to_damage = DieCode.parse(words[-1]) if is_code else DieCode()
    return Volley(leader=(ship.id, leader.name), gunners=tuple(gunners), to_damage=to_damage)


def _able_gunners(fight: Fight, volley: Volley) -> list[tuple[Ship, Crew]]:
    """The best first."""
    side = fight.ships[volley.leader[0]].side
    begun = (*fight.state.salvos, *(each.volley for each in fight.state.combined))
    busy = {gunner for each in begun for gunner in each.gunners}
    free = [
        each for each in with_a_shot(fight, volley) if each[0].side == side and (each[0].id, each[1].name) not in busy
    ]
    return sorted(free, key=lambda each: -each[0].skill(each[1], "gunnery").mean)


def attempt_at(fight: Fight, volley: Volley) -> Combined:
    """As things stand. It is refused if the rules forbid it."""
    ship, name = fight.ships[volley.leader[0]], volley.leader[1]
    if not (ship.in_fight and name in ship.aboard):
        raise Refusal(f"{name} ({ship.name}) is out of the fight.")
    leader, gunners = ship.person(name), _able_gunners(fight, volley)
    if len(gunners) < 2:
        raise Refusal("Combined fire needs two or more gunners on the leader's side, each with a shot to come.")
    if reason := ship.barred(leader):
        raise Refusal(f"{name} ({ship.name}) {reason}.")
    if len(gunners) > (most := ship.skill(leader, "command").dice):
        raise Refusal(f"With command {ship.skill(leader, 'command')}, {name} can lead only {most}.")
    takes_part = any((each.id, person.name) == volley.leader for each, person in gunners)
    added = (Part("taking part", -1),) * takes_part
    check = Check(number=0, ship=ship.id, crew=name, skill="command", difficulty=top_of(MODERATE), stunt=LABEL)
    named = tuple((each.id, person.name) for each, person in gunners)
    return Combined(check=replace(check, added=added), volley=replace(volley, gunners=named))


@command("combine", "SHIP.CREW SHIP[.CREW]|off…")
def combine(fight: Fight, who: str, *words: str) -> None:
    """Have a leader combine the next shots of those named into the best gunner's. End with a code, like 1D+2, to put so
    much of the bonus on damage. The leader rolls at once, or when the orders end. Until then, `off` calls it off."""
    is_off = [word.lower() for word in words] == ["off"]
    volley = volley_of(fight, who, () if is_off else words)
    ship, name = fight.ships[volley.leader[0]], volley.leader[1]
    others = tuple(each for each in fight.state.volleys if each.leader != volley.leader)
    if is_off:
        if others == fight.state.volleys:
            raise Refusal(f"{name} ({ship.name}) leads no combined fire that can still be called off.")
        fight.state = replace(fight.state, volleys=others)
        fight.tell([ship], f"{name} ({ship.name}) leads no combined fire.", "order")
    elif fight.declaring:
        people = len(attempt_at(fight, volley).volley.gunners)
        fight.state = replace(fight.state, volleys=(*others, volley))
        fight.tell([ship], f"{name} ({ship.name}) will combine the fire of {people} this round.", "order")
    else:
        _begin(fight, volley)


def _begin(fight: Fight, volley: Volley) -> None:
    attempt = attempt_at(fight, volley)
    attempt = replace(attempt, check=replace(attempt.check, number=fight.next_serial()))
    fight.state = replace(fight.state, combined=(*fight.state.combined, attempt))
    ship = fight.ships[volley.leader[0]]
    fight.tell([ship], f"{volley.leader[1]} ({ship.name}) combines the fire of {len(attempt.volley.gunners)}.", "order")


def begin_those_ordered(fight: Fight) -> None:
    """Later orders may have taken their shots away."""
    for volley in fight.state.volleys:
        fight.state = replace(fight.state, volleys=fight.state.volleys[1:])
        try:
            _begin(fight, volley)
        except Refusal as refusal:
            fight.log(f"{volley.leader[1]} leads no combined fire. {refusal}", "warning", secret=True)


def run(fight: Fight) -> None:
    for each in fight.state.combined:
        if (made := fight.skill_roll(rolls_of(fight, each.check)[0])) is None:
            return
        missed_by = 0 if made.succeeded else max(1, (made.difficulty or 0) - made.result)
        salvo, people = replace(each.volley, missed_by=missed_by), len(each.volley.gunners)
        fight.state = replace(fight.state, combined=fight.state.combined[1:], salvos=(*fight.state.salvos, salvo))
        text = f"Combined fire: {gains(salvo, people)}, if all {people} can reach the target."
        fight.tell_aboard(fight.ships[salvo.leader[0]], text)
