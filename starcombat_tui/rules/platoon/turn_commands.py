"""The commands that play a turn: activating a platoon, and each unit's action."""

from dataclasses import replace
from typing import Any

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon import activation, membership, mustering, resolving
from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.actions import Pass, spent
from starcombat_tui.rules.platoon.aircraft import Launch, Rearm
from starcombat_tui.rules.platoon.counters import Cover, Jam, Rally, Spot, Unjam
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.firing import Attack, Barrage, Interdict, lift_interdictions
from starcombat_tui.rules.platoon.maneuvers import Burn, Maneuver
from starcombat_tui.rules.platoon.moving import Advance, Carry, Move
from starcombat_tui.rules.platoon.skills import find_skill
from starcombat_tui.rules.platoon.state import Order, Platoon, Unit
from starcombat_tui.rules.platoon.zones import on_card
from starcombat_tui.rules.roster.combatant import names


def _require_a_lull(fight: Fight) -> None:
    if fight.over:
        raise Refusal("The fight is over. The command play-on carries it on.")
    if fight.state.compel:
        raise Refusal("Answer the open compel first.")
    if attempt := fight.state.attempt:
        raise Refusal(f"Settle the {attempt.order.verb} of {fight.ships[attempt.order.unit].name} first.")


def _activate(fight: Fight, platoon: Platoon) -> None:
    if busy := fight.state.activated:
        left = names(activation.to_act(fight))
        raise Refusal(f"{fight.platoons[busy].name} is activated. Still to act or pass: {left}.")
    if platoon not in activation.waiting(fight):
        raise Refusal(f"{platoon.name} {'has ACTED this turn' if platoon.acted else 'has no unit in the fight'}.")
    if platoon not in (due := activation.up_next(fight)):
        fight.query(f"It is for {due[0].side} to activate a platoon, not {platoon.side}.")
    activation.activate(fight, platoon)


@command("activate", "PLATOON")
def activate(fight: Fight, word: str) -> None:
    """Start a platoon's go. An order to one of its units does that too."""
    _require_a_lull(fight)
    _activate(fight, fight.find_platoon(word))


def _in_its_go(fight: Fight, who: str) -> Unit:
    _require_a_lull(fight)
    unit = fight.find_one(who)
    if not unit.active:
        raise Refusal(f"{unit.name} is {unit.status}.")
    if unit.platoon != fight.state.activated:
        _activate(fight, fight.platoon_of(unit))
        if shot := activation.interception(fight):
            raise Refusal(f"{shot.unit.name} intercepts first. Begin with: activate {unit.platoon}")
    return fight.ships[unit.id]


def _refusal(unit: Unit, verb: type[UnitAction], reason: str) -> Refusal:
    return Refusal(f"{unit.name} cannot {verb.verb}: {reason}.")


def _able(fight: Fight, who: str, verb: type[UnitAction]) -> Unit:
    unit = _in_its_go(fight, who)
    if reason := spent(fight, unit, verb.heading) or verb.bar(fight, unit):
        raise _refusal(unit, verb, reason)
    return unit


def _give(fight: Fight, verb: type[UnitAction], aim: Order, skill: str = "") -> None:
    """With no skill named, it uses the one with the best odds."""
    ways = [verb(fight, replace(aim, skill=find_skill(skill)))] if skill else verb.ways(fight, aim)
    legal = [way for way in ways if not way.flaw]
    if not legal:
        raise _refusal(ways[0].unit, verb, "; ".join(dict.fromkeys(way.flaw or "" for way in ways)))
    resolving.begin(fight, legal[0] if len(legal) == 1 else max(legal, key=lambda way: way.chance))


def _on_a_unit(verb: type[UnitAction], usage: str, summary: str) -> Command[Fight]:
    def run(fight: Fight, who: str, whom: str, skill: str = "") -> None:
        _give(fight, verb, verb.ordered(_able(fight, who, verb), fight.find_one(whom)), skill)

    return Command(verb.verb, usage, summary, run)


def _on_a_zone(verb: type[UnitAction], summary: str) -> Command[Fight]:
    def run(fight: Fight, who: str, where: str, skill: str = "") -> None:
        unit = _able(fight, who, verb)
        _give(fight, verb, verb.ordered(unit, zone=fight.find_zone(where, unit)), skill)

    return Command(verb.verb, "UNIT ZONE [SKILL]", summary, run)


def _by_itself(verb: type[UnitAction], usage: str, summary: str) -> Command[Fight]:
    def run(fight: Fight, who: str, skill: str = "") -> None:
        _give(fight, verb, verb.ordered(_able(fight, who, verb)), skill)

    return Command(verb.verb, usage, summary, run)


def _travel(fight: Fight, verb: type[Move], unit: Unit, others: list[Unit], words: tuple[str, ...]) -> None:
    route = tuple(fight.find_zone(word, unit) for word in words)
    if len(route) == 1:
        (zone,) = route
        if zone == unit.zone:
            raise _refusal(unit, verb, f"it is already in {zone}")
        if bool(on_card(zone)) != bool(on_card(unit.zone)):
            raise _refusal(unit, verb, "no border joins a battery card to the map")
        route = verb.routes(fight, unit, others).get(zone, ())
        if not route:
            raise _refusal(unit, verb, f"{zone} is farther than it can go in one move, or an enemy bars the way")
    _give(fight, verb, verb.along(unit, others, route))


@command("move", "UNIT ZONE…")
def move(fight: Fight, who: str, *zones: str) -> None:
    """Move to a zone by the cheapest way, or through each of several."""
    _travel(fight, Move, _able(fight, who, Move), [], zones)


@command("advance", "UNIT ZONE…")
def advance(fight: Fight, who: str, *zones: str) -> None:
    """Move a leader, and with the same roll all the members in its zone that have yet to act."""
    leader = _able(fight, who, Advance)
    _travel(fight, Advance, leader, Advance.followers(fight, leader), zones)


@command("carry", "UNIT PASSENGER ZONE…")
def carry(fight: Fight, who: str, whom: str, *zones: str) -> None:
    """Move an infantry carrier with one infantry unit, which loses its action."""
    _travel(fight, Carry, _able(fight, who, Carry), [fight.find_one(whom)], zones)


@command("launch", "UNIT ZONE [PASSENGER]")
def launch(fight: Fight, who: str, where: str, whom: str = "") -> None:
    """Place an aircraft that is on LAUNCH! over any zone."""
    unit = _able(fight, who, Launch)
    others = (fight.find_one(whom).id,) if whom else ()
    _give(fight, Launch, replace(Launch.ordered(unit, zone=fight.find_zone(where)), others=others))


@command("unjam", "UNIT [MEMBER…]")
def unjam(fight: Fight, who: str, *whom: str) -> None:
    """Remove its own OOC. A leader's shifts go to members too, in the order given."""
    unit = _able(fight, who, Unjam)
    named = tuple(dict.fromkeys(each.id for word in whom for each in fight.find(word)))
    aim = replace(Unjam.ordered(unit), others=named) if named else next(iter(Unjam.aims(fight, unit)), None)
    if aim is None:
        raise _refusal(unit, Unjam, Unjam.lacking)
    _give(fight, Unjam, aim)


@command("maneuver", "UNIT ZONE [SKILL] [ASPECT] [SECOND]")
def maneuver(fight: Fight, who: str, where: str, skill: str = "", *aspects: str) -> None:
    """Put an aspect with a free tag on a zone. An engineer puts two on its own."""
    unit = _able(fight, who, Maneuver)
    aim = Maneuver.ordered(unit, zone=fight.find_zone(where, unit))
    if len(aspects) > 1 and aspects[1].islower() and not Maneuver(fight, aim).doubled:
        aspects = (" ".join(aspects),)
    _give(fight, Maneuver, replace(aim, aspects=tuple(map(as_name, aspects))), skill)


@command("adopt", "UNIT STRAY")
def adopt(fight: Fight, who: str, whom: str) -> None:
    """Have a leader take another platoon's non-member into its own. It costs no action."""
    leader, unit = _in_its_go(fight, who), fight.find_one(whom)
    if reason := membership.cannot_adopt(fight, leader, unit):
        raise Refusal(f"{leader.name} cannot adopt: {reason}.")
    lift_interdictions(fight, [unit])
    fight.change(mustering.transfer(fight, unit, leader.platoon), member=True)
    fight.tell([leader, unit], f"{leader.name} adopts {unit.name}.", "event")


COMMANDS: list[Command[Any]] = [
    *(activate, move, advance, carry, launch),
    _by_itself(Rearm, "UNIT", "Roll an aircraft's Movement, to go along the re-arm track."),
    _on_a_unit(
        Attack, "UNIT TARGET [SKILL]", "Attack a SPOTTED enemy, by default with the skill that has the best odds."
    ),
    _on_a_zone(Barrage, "Attack everyone in a zone, with the stunt Zone effects."),
    _on_a_zone(Interdict, "Add pass values to a zone's borders."),
    _on_a_unit(Rally, "UNIT MEMBER", "Clear a member's morale boxes. A leader may do this as well as its action."),
    _on_a_unit(Jam, "UNIT TARGET [SKILL]", "Put OOC on an enemy."),
    *(unjam, maneuver),
    _on_a_zone(Burn, "Have an engineer burn one of the enemy's free tags on a zone."),
    _on_a_unit(Spot, "UNIT TARGET", "Put SPOTTED on an enemy."),
    _by_itself(Cover, "UNIT [SKILL]", "Remove its own SPOTTED."),
    _by_itself(Pass, "UNIT", "Do nothing this turn."),
    adopt,
]
