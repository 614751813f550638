"""The GM's word over units, platoons and their counters."""

from dataclasses import replace
from typing import Any

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.platoon import aircraft, damage, membership, mustering
from starcombat_tui.rules.platoon.counters import hiding_skills
from starcombat_tui.rules.platoon.fight import Fight, sentence
from starcombat_tui.rules.platoon.firing import armour_skills
from starcombat_tui.rules.platoon.scenario import MOST_TURNS
from starcombat_tui.rules.platoon.skills import find_skill
from starcombat_tui.rules.platoon.state import LAUNCH, MOST_COUNTERS, SEVERITIES, Unit
from starcombat_tui.rules.roster.combatant import DESTROYED, names
from starcombat_tui.words import folded, listed

MOST_POINTS = 999
_COUNTERS = {"spotted": MOST_COUNTERS, "ooc": MOST_COUNTERS, "track": LAUNCH, "fate": MOST_POINTS, "spin": MOST_POINTS}


def _require_free(fight: Fight, units: list[Unit]) -> None:
    """An order was checked against where everyone stood when it was given."""
    attempt = fight.state.attempt
    if attempt and attempt.stage != "damage":
        order = attempt.order
        busy = {order.unit, order.target, *order.others, *(each.unit for each in attempt.defences)}
        if caught := [unit for unit in units if unit.id in busy]:
            raise Refusal(f"{names(caught)}: in the middle of an action. Settle it, or undo it, first.")


@command("place", "UNIT ZONE")
def place(fight: Fight, who: str, where: str) -> None:
    """Put units in a zone, with no roll and no action."""
    units = fight.find(who)
    _require_free(fight, units)
    units = [mustering.station(fight, unit, fight.find_zone(where, unit)) for unit in units]
    fight.tell(units, f"{names(units)}: placed in {units[0].zone}.", "gm")
    mustering.meet(fight, units)


@command("set", "UNIT spotted|ooc|track|fate|spin NUMBER")
def set_counter(fight: Fight, who: str, word: str, number: str) -> None:
    """Set a counter of a unit or of its platoon, or change it by +1 or -1. The track runs from 0 to 5, LAUNCH!."""
    units, counter = fight.find(who), pick(word, _COUNTERS, "a counter")
    most, relative = _COUNTERS[counter], number.startswith(("+", "-"))
    amount = whole_number(number, counter.capitalize(), -most if relative else 0, most)

    def value_for(holder: object) -> int:
        return max(0, min(most, getattr(holder, counter) + amount)) if relative else amount

    if counter in ("fate", "spin"):
        for platoon in {unit.platoon: fight.platoon_of(unit) for unit in units}.values():
            value = value_for(platoon)
            late = {"late_spin": min(value, platoon.late_spin)} if counter == "spin" else {}
            fight.change_platoon(platoon.letter, **{counter: value}, **late)
            fight.tell_platoon(platoon.letter, f"{platoon.name}: {counter} {value}.", "gm")
        return
    for unit in units:
        value = value_for(unit)
        if counter != "ooc" and unit.aircraft != (counter == "track"):
            about = "is an aircraft, and is spotted while on the map" if unit.aircraft else "is not an aircraft"
            raise Refusal(f"{unit.name} {about}.")
        if counter == "track":
            _require_free(fight, [unit])
            aircraft.ground(fight, unit, value)
        else:
            fight.change(unit, **{counter: value})
        shown = aircraft.track_name(value) if counter == "track" else f"{counter.upper()} {value}"
        fight.tell([unit], sentence(f"{unit.name}: {shown}"), "gm")


@command("hit", "UNIT NUMBER")
def hit(fight: Fight, who: str, number: str) -> None:
    """Deal a hit of so many shifts, with no roll and no consequence."""
    shifts = whole_number(number, "A hit", 1, 99)
    for unit in fight.find(who):
        if not unit.in_fight:
            raise Refusal(f"{unit.name} is {unit.status}.")
        damage.take(fight, fight.ships[unit.id], shifts)


@command("boxes", "UNIT [NUMBER…]")
def boxes(fight: Fight, who: str, *numbers: str) -> None:
    """Say which morale boxes are marked; with no number, none is. This brings back a unit that was destroyed."""
    unit = fight.find_one(who)
    marked = sorted({whole_number(word, "A box", 1, unit.sheet.boxes) for word in numbers})
    fight.change(unit, marked=tuple(marked))
    fight.tell([unit], f"{unit.name}: {damage.box_names(marked) if marked else 'no box'} marked.", "gm")
    if unit.status == DESTROYED:
        fight.bring_in([unit])


@command("consequence", "UNIT mild|moderate|severe [NAME…]")
def consequence(fight: Fight, who: str, word: str, *words: str) -> None:
    """Give a unit's platoon a consequence, or rename the one that it has. The name `none` takes it away."""
    unit, severity = fight.find(who)[0], pick(word, SEVERITIES, "a consequence")
    name, platoon = as_name(" ".join(words)) if words else "", fight.platoon_of(unit)
    if severity in damage.untaken(fight, unit):
        if folded(name) == "none":
            raise Refusal(f"{platoon.name} has no {severity} consequence.")
        damage.suffer(fight, unit, severity, name)
        return
    if not name:
        raise Refusal(f"{platoon.name} already has a {severity} consequence. Give a new name for it, or none.")
    kept = [each for each in platoon.consequences if each.severity != severity or folded(name) != "none"]
    renamed = tuple(replace(each, aspect=name) if each.severity == severity else each for each in kept)
    fight.change_platoon(platoon.letter, consequences=renamed)
    fight.tell_platoon(platoon.letter, f"The {severity} consequence of {platoon.name}: {name}.", "gm")


@command("member", "UNIT yes|no")
def member(fight: Fight, who: str, word: str) -> None:
    """Overrule the test of membership, until the platoon next activates."""
    units, belongs = fight.find(who), pick(word, ["yes", "no"], "an answer") == "yes"
    for unit in units:
        if unit.aircraft or (belongs and not fight.leader_of(unit)):
            advice = "needs no leader" if unit.aircraft else "has no leader. Name one with lead"
            raise Refusal(f"{unit.name} {advice}.")
        fight.change(unit, member=belongs)
    fight.tell(units, f"{names(units)}: {'in' if belongs else 'out of'} command.", "gm")


@command("ready", "UNIT")
def ready(fight: Fight, who: str) -> None:
    """Give units their action back, and drop their standing defences. Their platoon is no longer ACTED."""
    units = fight.find(who)
    _require_free(fight, units)
    for unit in units:
        if fight.platoon_of(unit).acted:
            fight.change_platoon(unit.platoon, acted=False)
        fight.change(unit, acted=False, rallied=False, halted=False, defences={})
    fight.tell(units, f"{names(units)}: ready to act.", "gm")


@command("assign", "UNIT PLATOON")
def assign(fight: Fight, who: str, word: str) -> None:
    """Move units to another platoon of their side. A new name makes a new platoon."""
    units = fight.find(who)
    _require_free(fight, units)
    for unit in units:
        platoon = fight.platoons.get(word.upper()) or mustering.form_platoon(fight, unit.side, as_name(word))
        if platoon.side != unit.side or platoon.letter == unit.platoon:
            raise Refusal(f"{platoon.name} is not another platoon of {unit.side}.")
        platoon = fight.platoon_of(mustering.transfer(fight, unit, platoon.letter))
        membership.test(fight, platoon.letter)
        word = platoon.letter
        if unit.unseen:
            fight.tell([unit], f"{unit.name} joins {platoon.name}.", "gm")
        else:
            fight.tell_platoon(platoon.letter, f"{unit.name} joins {platoon.name}.", "gm")
    fight.roster_changed(units)


@command("lead", "UNIT")
def lead(fight: Fight, who: str) -> None:
    """Make a unit the leader of its platoon, in place of any other."""
    unit = fight.find_one(who)
    if unit.aircraft or not unit.active:
        raise Refusal(f"{unit.name} cannot lead: it is {'an aircraft' if unit.aircraft else unit.status}.")
    for each in fight.units_of(unit.platoon):
        sheet = each.sheet.leading(each.id == unit.id)
        fight.change(each, sheet=sheet, marked=tuple(box for box in each.marked if box <= sheet.boxes))
    membership.test(fight, unit.platoon)
    fight.tell([unit], f"{unit.name} takes command.", "gm")


@command("defend", "UNIT SKILL")
def defend(fight: Fight, who: str, word: str) -> None:
    """Choose the skill that a unit defends with, where a stunt gives it a choice. Otherwise it is its best."""
    unit, skill = fight.find_one(who), find_skill(word)
    choices = [each for skills in (armour_skills(unit), hiding_skills(unit)) if len(skills) > 1 for each in skills]
    if skill not in choices:
        raise Refusal(f"{unit.name} " + (f"can choose {listed(choices, 'or')}." if choices else "has no such stunt."))
    _require_free(fight, [unit])
    if (usual := unit.defence_among(choices)) in unit.defences and usual != skill:
        fight.query(f"The {usual} defence of {unit.name} stands for the rest of the turn.")
    fight.change(unit, defends_with=skill)
    fight.tell_aboard(unit, f"{unit.name} will defend with {skill}.", "gm")


@command("turns", "NUMBER")
def turns(fight: Fight, number: str) -> None:
    """Set the scenario's last turn. With 0 there is none."""
    last = whole_number(number, "The last turn", 0, MOST_TURNS)
    if 0 < last < fight.round:
        raise Refusal(f"It is already turn {fight.round}.")
    fight.change_state(last_turn=last or None)
    fight.log(f"Turn {last} is the last." if last else "There is no last turn.", "gm")


COMMANDS: list[Command[Any]] = [place, set_counter, hit, boxes, consequence, member, ready, assign, lead, defend, turns]
