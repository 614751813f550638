"""The rolls that the players have to make. `own` has the public id of each of their ships."""

from collections.abc import Mapping
from typing import Any

from starcombat_tui.engine import prompts
from starcombat_tui.engine.account import Account
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.players.view import OpenRoll
from starcombat_tui.rules.d6.points import helped_key, point_key


def open_rolls(rules: RuleSet[Any], play: Play[Any], account: Account, own: Mapping[str, str]) -> tuple[OpenRoll, ...]:
    """Nobody is offered a reaction to a shot that cannot hit."""
    offers = {each.key: each for each in play.prompts if isinstance(each, prompts.OpenRoll) and each.optional}
    return tuple(
        _open_roll(play, roll, own[roll.ship], optional=roll.key in offers)
        for roll in account.open_rolls
        if roll.ship in own and not (roll.key in offers and rules.futility(play, offers[roll.key]))
    )


def later_rolls(play: Play[Any], own: Mapping[str, str]) -> tuple[OpenRoll, ...]:
    """What each needs is not yet settled."""
    ahead = (each.roll for each in play.prompts if isinstance(each, prompts.OpenRoll) and each.ahead)
    return tuple(
        _open_roll(play, roll, own[roll.ship], optional=False).model_copy(update={"needs": None, "chance": None})
        for roll in ahead
        if roll.ship in own
    )


def _open_roll(play: Play[Any], roll: Roll, ship: str, *, optional: bool) -> OpenRoll:
    private = {each.label for each in play.modifiers if each.fits(roll)}
    return OpenRoll(
        ship=ship,
        person=roll.crew,
        who=roll.who,
        what=roll.what,
        dice=str(roll.dice),
        needs=roll.difficulty,
        chance=roll.chance,
        optional=optional,
        penalties=tuple(
            f"{'modifier' if part.label in private else part.label} {part.code.signed}"
            for part in roll.parts
            if part.dice < 0
        ),
        toward=_toward(play, roll) if roll.kind == "points" else "",
    )


def _toward(play: Play[Any], point: Roll) -> str:
    if not (helped := play.rolls.get(helped_key(point))):
        return ""
    spent = (each for key, each in play.rolls.items() if key.startswith(point_key(helped, 0)[:-1]))
    needs = "" if helped.difficulty is None else f", and needs {helped.difficulty}"
    return f"{helped.what} stands at {helped.result + sum(each.result for each in spent)}{needs}"
