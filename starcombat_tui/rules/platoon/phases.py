"""The three phases: a side activates a platoon, a unit is given its order, and the order is resolved."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from starcombat_tui.engine.commands import Command, join, split
from starcombat_tui.engine.prompts import Turn
from starcombat_tui.engine.ruleset import Phase
from starcombat_tui.refusal import pick
from starcombat_tui.rules.platoon import (
    activation,
    aircraft,
    compels,
    damage,
    membership,
    resolving,
    roll_commands,
    turn_commands,
)
from starcombat_tui.rules.platoon.contest import Contest
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.phrasing import phrased
from starcombat_tui.rules.platoon.spending import purses
from starcombat_tui.rules.platoon.state import Attempt, Unit
from starcombat_tui.rules.platoon.tactics import suggestion

_ANSWERS: dict[str, Command[Fight]] = {each.name: each for each in (*turn_commands.COMMANDS, *roll_commands.COMMANDS)}


def _ask(fight: Fight, key: str, label: str, unit: Unit, default: Sequence[str]) -> bool:
    """An answer is a command. False while there is none."""
    turn = Turn(key, label, join(default), unit.id)
    said = fight.ask(turn)
    if said is None:
        return False
    name, *words = default if said == turn.default else split(said) or [said]
    answer = _ANSWERS[name if name in _ANSWERS else pick(name, _ANSWERS, "an answer")]
    answer(fight, words if said == turn.default else phrased(fight, answer.name, answer.usage, words))
    return True


def _activate(fight: Fight) -> None:
    if platoons := activation.up_next(fight):
        letter, label = platoons[0].letter, f"{platoons[0].side} to activate a platoon"
        _ask(fight, "activate", label, fight.units_of(letter)[0], ["activate", letter])


def advised(fight: Fight, unit: Unit) -> list[str]:
    """The command that Enter gives for a unit."""
    strays = membership.adoptable(fight, unit) if unit.sheet.leader else []
    return ["adopt", unit.id, strays[0].id] if strays else suggestion(fight, unit).words


def _act(fight: Fight) -> None:
    while fight.state.activated and not fight.state.attempt:
        units = activation.to_act(fight)
        if shot := activation.interception(fight):
            resolving.begin(fight, shot)
        elif not units:
            activation.finish(fight, fight.state.activated)
        elif not _ask(fight, f"{units[0].id}/act", f"{units[0].name} to act", units[0], advised(fight, units[0])):
            return


def _resolve(fight: Fight) -> None:
    while attempt := fight.state.attempt:
        if not (_finish if attempt.stage == "damage" else _roll)(fight, attempt):
            return


def _roll(fight: Fight, attempt: Attempt) -> bool:
    thrown = Contest(fight, attempt).throw()
    fight.change_state(attempt=(attempt := replace(attempt, stage="spend" if thrown else "roll")))
    if not thrown:
        return False
    contest = Contest(fight, attempt)
    open_purses = purses(contest)
    if not open_purses:
        resolving.settle(contest)
        return True
    # Nothing of the players' is spent unless they say so.
    levers = (purse.advice() for purse in open_purses if fight.unattended or not purse.unit.player)
    lever = next(filter(None, levers), None)
    # The last word is a player's if one could spend, so that `go-on` stops for it.
    spender = lever.unit if lever else max((purse.unit for purse in open_purses), key=lambda unit: unit.player)
    label = f"Spending on the {attempt.order.verb} of {contest.actor.name}"
    return _ask(fight, f"{contest.actor.id}/spend", label, spender, lever.words if lever else ["stand"])


def _finish(fight: Fight, attempt: Attempt) -> bool:
    if hit := resolving.open_hit(fight):
        unit = fight.ships[hit.unit]
        ways = damage.ways_to_take(fight, unit, hit.shifts)
        if len(ways) == 1:
            resolving.take_hit(fight)
            return True
        saving = next(way for way in ways if not damage.removes(unit, damage.cut(hit.shifts, way)))
        default = ["take", *filter(None, [",".join(saving)])]
        return _ask(fight, f"{unit.id}/hit", f"{unit.name} to take a hit of {hit.shifts}", unit, default)
    if not aircraft.after_action(fight, attempt.order):
        return False
    fight.drop_attempt()
    return True


def _idle_turn(fight: Fight) -> str | None:
    """With nobody to activate, the turns would otherwise run on for ever."""
    return None if fight.state.activations else f"turn {fight.round + 1}"


def _onward(fight: Fight) -> None:
    state = fight.state
    fight.phase = "resolve" if state.attempt else "act" if state.activated else "activate"
    if fight.phase == "activate" and not activation.waiting(fight):
        activation.end_turn(fight)


def _after_compels(run: Callable[[Fight], None]) -> Callable[[Fight], None]:
    return lambda fight: run(fight) if compels.settle(fight) and not fight.over else None


PHASES: dict[str, Phase[Fight]] = {
    "activate": Phase(_after_compels(_activate), _idle_turn, _onward),
    "act": Phase(_after_compels(_act), lambda fight: None, _onward),
    "resolve": Phase(_after_compels(_resolve), lambda fight: None, _onward),
}
