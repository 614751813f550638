"""Combined fire: a leader's command roll, and the bonus that it gives the best of the gunners."""

import re
from collections.abc import Sequence

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import command
from starcombat_tui.engine.common_state import Modifier
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.checks import rolls_of
from starcombat_tui.rules.d6.commands import find_person
from starcombat_tui.rules.d6.fight import Check
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import MODERATE, top_of
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import Combined, Volley
from starcombat_tui.words import listed

LABEL = "combined fire"


def bonus_for(people: int, missed_by: int) -> DieCode:
    return DieCode(*divmod(people, 3)).cut(max(0, missed_by))


def has_a_shot(ship: Ship, person: Crew) -> bool:
    return ship.active and not ship.barred(person) and any(shot.target for shot in person.shots[person.fired :])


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
    named = [(fight.ships[ship], name) for ship, name in volley.gunners if name in fight.ships[ship].aboard]
    able = [(ship, ship.person(name)) for ship, name in named if has_a_shot(ship, ship.person(name))]
    return sorted(
        (each for each in able if each[0].side == side), key=lambda each: -each[0].skill(each[1], "gunnery").mean
    )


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
    own, best = gunners[0]
    return Combined(
        check=replace(check, added=added),
        ship=own.id,
        gunner=best.name,
        people=len(gunners),
        to_damage=volley.to_damage,
    )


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
        people = attempt_at(fight, volley).people
        fight.state = replace(fight.state, volleys=(*others, volley))
        fight.tell([ship], f"{name} ({ship.name}) will combine the fire of {people} this round.", "order")
    else:
        _begin(fight, volley)


def _begin(fight: Fight, volley: Volley) -> None:
    attempt = attempt_at(fight, volley)
    for ship, person in _able_gunners(fight, volley)[1:]:
        fight.put_person(ship.id, replace(person, fired=person.fired + 1))
    attempt = replace(attempt, check=replace(attempt.check, number=fight.next_serial()))
    fight.state = replace(fight.state, combined=(*fight.state.combined, attempt))
    ship = fight.ships[volley.leader[0]]
    fight.tell([ship], f"{volley.leader[1]} ({ship.name}) combines the fire of {attempt.people}.", "order")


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
        gains = listed(f"{DieCode(*divmod(share, 3)).signed} to {kind}" for kind, share in split.items() if share)
        text = f"{gunner} fires for all {each.people}, with {gains or 'no bonus'}."
        fight.tell_aboard(fight.ships[each.ship], f"Combined fire: {text}", "event")


def lapse(fight: Fight, ship: str | None = None, gunner: str | None = None) -> None:
    """What is left of the bonus once its shot is over, or of everyone's."""
    if fight.modifiers:
        fight.modifiers = [
            each
            for each in fight.modifiers
            if each.label != LABEL or (ship and (each.ship, each.crew) != (ship, gunner))
        ]
