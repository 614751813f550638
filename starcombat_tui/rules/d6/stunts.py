"""Calling for a check or a stunt, and the commands that follow from one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.d6.commands import find_skill
from starcombat_tui.rules.d6.crew import SKILL_STATION
from starcombat_tui.rules.d6.fight import AnyD6Fight, Check, Effects, Opponent
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.skills import ATTRIBUTE_OF, ATTRIBUTES
from starcombat_tui.words import folded, listed

EFFECTS = (
    *("modifier", "difficulty", "unmodify", "hit", "damage", "ionize", "range", "tag", "untag", "knockout", "restore"),
    *("wound", "status", "reveal", "contacts", "hazard", "clear", "mark", "note", "distance", "fault"),
)
"""The commands that may follow from a stunt."""
MOST_EFFECTS = 10
_VERSUS = ("v", "vs", "v.", "vs.", "versus", "against")


def roller(ship: D6Ship[Any], crew: str | None, named: str, skill: str, action: bool) -> str:
    """The one who is named; or else the best of those at the skill's station, or of all aboard."""
    aboard = [ship.person(crew)] if crew else [person for person in ship.crew if person.able]
    for station in (folded(named), SKILL_STATION.get(skill, "")):
        aboard = [person for person in aboard if station in map(folded, person.stations)] or aboard
        if len(aboard) == 1:
            break
    person = max(aboard, key=lambda each: ship.dice_left(each, skill, action), default=None)
    if person is None or ship.dice_left(person, skill, action) < 1:
        raise Refusal(f"{crew or 'Nobody'} aboard {ship.name} has {'less than ' if crew else ''}1D of {skill} left.")
    return str(person.name)


def difficulty_of(fight: AnyD6Fight, words: str) -> int:
    if words[:1].isalpha():
        return fight.difficulties[pick(words, fight.difficulties, "a difficulty")]
    return whole_number(words, "The difficulty", 1, 999)


def _skill(fight: AnyD6Fight, ship: D6Ship[Any], named: str) -> str:
    """One that the game knows is no slip, though no sheet has it."""
    is_known = folded(named) in (*ATTRIBUTE_OF, *ATTRIBUTES) and folded(named) != "sensors"
    return folded(named) if is_known else find_skill(fight, [ship], named)


def _opponent(fight: AnyD6Fight, words: Sequence[str], named: str) -> Opponent:
    if not words:
        raise Refusal("Say who rolls against it, like: v tie-1 piloting")
    ids, crew, label = fight.subject(words[0])
    if len(ids) > 1:
        raise Refusal(f"Name just one of {label}.")
    ship, named = fight.ships[ids[0]], " ".join(words[1:]) or named
    skill = _skill(fight, ship, named)
    return Opponent(ship.id, roller(ship, crew, named, skill, False), skill)


def checks_for(fight: AnyD6Fight, who: str, named: str, words: Sequence[str]) -> list[Check]:
    """`words` are a difficulty or an opponent, and perhaps `action`."""
    ids, crew, _ = fight.subject(who)
    action = len(words) > 1 + (words[0].lower() in _VERSUS) and "action".startswith(words[-1].lower() or "?")
    words = words[: len(words) - action]
    opponent = _opponent(fight, words[1:], named) if words[0].lower() in _VERSUS else None
    difficulty = 0 if opponent else difficulty_of(fight, " ".join(words))
    found = []
    for ship in fight.these(ids):
        skill = _skill(fight, ship, named)
        name = roller(ship, crew, named, skill, action)
        if opponent and (opponent.ship, opponent.crew) == (ship.id, name):
            raise Refusal(f"{name} ({ship.name}) cannot be on both sides of it.")
        check = Check(number=0, ship=ship.id, crew=name, skill=skill, action=action)
        found.append(replace(check, difficulty=difficulty, opponent=opponent))
    return found


def call_for(fight: AnyD6Fight, checks: list[Check]) -> None:
    for check in checks:
        aim = f" for {check.stunt}" if check.stunt not in ("", f"{check.skill} stunt") else ""
        what = check.stunt if check.stunt.startswith(f"{check.skill} to ") else check.skill + aim
        fight.log(f"{check.crew} ({fight.ships[check.ship].name}) is to roll {what}.", "gm", secret=True)
        fight.state = replace(fight.state, checks=(*fight.state.checks, replace(check, number=fight.next_serial())))


@command("check", "SHIP[.CREW] SKILL DIFFICULTY… [action]")
def check(fight: AnyD6Fight, who: str, named: str, *words: str) -> None:
    """Call for a skill roll: against a number, a word like `moderate`, or opposed, `v WHO [SKILL]`. Sensors are
    piloting unless the sheet lists them. With `action`, it counts as one."""
    call_for(fight, checks_for(fight, who, named, words))


def stunt_of(fight: AnyD6Fight, who: str, named: str, words: Sequence[str]) -> Check:
    """From the words of the stunt command."""
    clauses: list[list[str]] = [[""]]
    for word, following in zip(words, [*words[1:], ""], strict=True):
        is_effect = word.lower() in ("then", "else") and (following.lower() in EFFECTS or len(clauses) == 1)
        if is_effect or (word.lower() == "as" and len(clauses) == 1):
            clauses.append([word.lower()])
        else:
            clauses[-1].append(word)
    if len(clauses[0]) == 1:
        raise Refusal("Give a difficulty, or v and an opponent.")

    def of(keyword: str) -> Effects:
        return tuple(tuple(clause[1:]) for clause in clauses if clause[0] == keyword)

    made, *more = checks_for(fight, who, named, clauses[0][1:])
    if more:
        raise Refusal("A stunt is one ship's. Name just one.")
    if len(clauses) > MOST_EFFECTS + 2:
        raise Refusal(f"That is past the limit of {MOST_EFFECTS} things that follow from a stunt.")
    for effect in (*of("then"), *of("else")):
        if not effect or effect[0].lower() not in EFFECTS:
            raise Refusal(f"After then and else comes one of these commands: {listed(EFFECTS, 'or', 30)}.")
    name = as_name(" ".join(of("as")[0])) if of("as") else f"{made.skill} stunt"
    # Sensors borrow the piloting code, and are no flying.
    flying = not "sensors".startswith(folded(named))
    return replace(made, stunt=name, flying=flying, success=of("then"), failure=of("else"))


@command("stunt", "SHIP[.CREW] SKILL DIFFICULTY… [action]")
def stunt(fight: AnyD6Fight, who: str, named: str, *words: str) -> None:
    """A trick or maneuver: as `check`, and piloting adds maneuverability. Go on with `as NAME`, `then COMMAND` for what
    follows on success, and `else COMMAND` on failure."""
    call_for(fight, [stunt_of(fight, who, named, words)])


STUNT_COMMANDS: list[Command[Any]] = [check, stunt]
