"""The commands that answer a roll: spending on it, letting it stand, and taking its hit."""

from typing import Any

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.common_commands import NothingToDo
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.platoon import damage, resolving
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.spending import Lever, Purse
from starcombat_tui.rules.platoon.state import SEVERITIES
from starcombat_tui.words import folded


def purse_of(fight: Fight, who: str) -> Purse:
    contest, unit = resolving.open_contest(fight), fight.find_one(who)
    if unit.id not in contest.first_rolls:
        stands = " Its defence stands from earlier in the turn." if unit.id in contest.defences else ""
        raise Refusal(f"{unit.name} has not just rolled.{stands}")
    return Purse(contest, unit)


def _named(word: str, levers: list[Lever], noun: str) -> list[Lever]:
    """By an aspect's name, or by a scope."""
    if of_scope := [each for each in levers if each.scope == folded(word) and word not in (e.aspect for e in levers)]:
        return of_scope
    name = pick(word, dict.fromkeys(each.aspect for each in levers), noun)
    return [each for each in levers if each.aspect == name]


@command("invoke", "UNIT ASPECT [reroll]")
def invoke(fight: Fight, who: str, word: str, instead: str = "") -> None:
    """Pay a fate point for +2 or a re-roll, once for each scope. A scope's name stands for its first aspect."""
    purse = purse_of(fight, who)
    if not purse.unit.member:
        raise Refusal(f"{purse.unit.name} is not a member, so it has no use of fate points.")
    if not purse.platoon.fate:
        raise Refusal(f"{purse.platoon.name} has no fate points left.")
    named = _named(word, list(purse.aspects()), "an aspect that bears on this roll")
    lever = next((each for each in named if each in purse.invokes), None)
    if lever is None:
        raise Refusal(f"{purse.unit.name} has already invoked an aspect of the {named[0].scope} scope on this roll.")
    purse.spend(lever, reroll=bool(instead and pick(instead, ["reroll"], "a way to invoke")))


@command("tag", "UNIT [ASPECT]")
def tag(fight: Fight, who: str, word: str = "") -> None:
    """Use a free tag for +2."""
    purse = purse_of(fight, who)
    if not purse.tags:
        raise Refusal(f"{purse.unit.name} has no free tag that bears on this roll.")
    purse.spend((_named(word, purse.tags, "an aspect with a free tag") if word else purse.tags)[0])


@command("spin", "UNIT")
def spin(fight: Fight, who: str) -> None:
    """Spend one of the platoon's spin for +1."""
    purse = purse_of(fight, who)
    if not purse.spin:
        raise Refusal(f"{purse.platoon.name} has no spin.")
    purse.spend(purse.spin[0])


@command("stand")
def stand(fight: Fight) -> None:
    """Spend no more, and let the rolls take effect. If they already have, it does nothing."""
    if not (fight.state.attempt and fight.state.attempt.stage == "spend"):
        raise NothingToDo("No roll is waiting to stand.")
    resolving.settle(resolving.open_contest(fight))


@command("take", "[CONSEQUENCES] [NAME…]")
def take(fight: Fight, chosen: str = "", *aspect: str) -> None:
    """Take the open hit: whole, or cut by mild, moderate or severe, with commas between, and the aspect's name."""
    hit = None if fight.over or fight.state.compel else resolving.open_hit(fight)
    if hit is None:
        raise (Refusal if chosen else NothingToDo)("No hit is waiting to be taken.")
    unit = fight.ships[hit.unit]
    wanted = {pick(word, SEVERITIES, "a consequence") for word in chosen.split(",") if word}
    severities = tuple(each for each in SEVERITIES if each in wanted)
    if taken := [each for each in severities if each not in damage.untaken(fight, unit)]:
        raise Refusal(f"{fight.platoon_of(unit).name} already has a {taken[0]} consequence.")
    resolving.take_hit(fight, severities, as_name(" ".join(aspect)) if aspect else "")


COMMANDS: list[Command[Any]] = [invoke, tag, spin, stand, take]
