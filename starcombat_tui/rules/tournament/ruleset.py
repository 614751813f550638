"""The tournament, as the engine sees it."""

from collections.abc import Iterable, Sequence
from typing import Any

from starcombat_tui.dice.lists import DICE
from starcombat_tui.engine.account import Account
from starcombat_tui.engine.common_commands import common_commands
from starcombat_tui.engine.list_commands import PRACTICE, list_commands
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.rolls import Kind
from starcombat_tui.engine.ruleset import Phase, RuleSet
from starcombat_tui.rules.tournament import fire_commands, single_rolls, targets, unit_commands
from starcombat_tui.rules.tournament.account import account
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.scenario import Scenario
from starcombat_tui.rules.tournament.set_up import PHASE, set_up
from starcombat_tui.rules.tournament.state import IMPULSES, State, Unit
from starcombat_tui.rules.tournament.volley import plan, roll_volley
from starcombat_tui.rules.tournament.weapon_dice import dice_for
from starcombat_tui.rules.tournament.weapons import AS_BOLT, word_for

KINDS = dict.fromkeys(("fire", "allocation", "breakdown", "other"), Kind())
# The others would change a roll, or make one that is on no list. `rolled` stays, to say why it cannot be used.
_SHARED = ("next", "finish", "rolled", "answer", "note")


def _what_is_next(game: Game) -> str:
    if game.volley:
        return "take the numbers"
    return f"impulse {game.state.impulse + 1}" if game.state.impulse < IMPULSES else f"turn {game.round + 1}"


def _go_on(game: Game) -> None:
    if game.volley:
        roll_volley(game)
    elif game.hurried or game.state.impulse == IMPULSES:
        game.next_turn()
    else:
        game.go_to(game.state.impulse + 1)


class Tournament(RuleSet[Game]):
    name = "tournament"
    version = 1
    has_impulses = True
    no_forecast = "A tournament cannot be forecast. Its players choose every volley, and its dice are written down."
    state_type = State
    scenario_form = Scenario
    kinds = KINDS
    # An impulse does nothing by itself: no number is taken until the moderator has seen the order.
    phases = {PHASE: Phase(lambda game: None, _what_is_next, _go_on)}  # noqa: RUF012
    commands = (
        *fire_commands.COMMANDS,
        *single_rolls.COMMANDS,
        *unit_commands.COMMANDS,
        *list_commands("PLAYER", Game.find_player),
        *(each for each in common_commands(KINDS, Game.wording) if each.name in _SHARED),
    )

    def set_up(self, scenario: Scenario, seed: int, library: Library) -> Game:
        return set_up(scenario, seed, library)

    def thaw(self, state: State) -> Game:
        return Game(state)

    def account(self, play: Game) -> Account:
        return account(play)

    def sides(self, play: Game) -> str:
        return f"{' v '.join(play.state.players)}, impulse {play.state.impulse}"

    def details(self, play: Game) -> dict[str, Any]:
        players = {
            name: {"practice": supply.practice}
            | {die.lower(): {"used": supply.used(die), "left": supply.left(die)} for die in DICE}
            for name, supply in play.supplies.items()
        }
        volley = [
            {
                "unit": shot.unit,
                "weapon": str(shot.weapon),
                "as": shot.mode or None,
                "target": shot.target,
                "range": shot.range,
                "list": place and place.die.lower(),
                "place": place and place.number,
            }
            for shot, _, place, *_ in plan(play)
        ]
        units = {unit.id: _unit_json(play, unit) for unit in play.roster}
        return {"impulse": play.state.impulse, "players": players, "units": units, "volley": volley}

    def suggestions(self, play: Game, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        units = [unit for unit in play.roster if unit.in_play]
        if slot == "WEAPONS":
            weapons = play.find(earlier[0]).weapons
            return [*(word_for(weapon, weapons) for weapon in weapons), "all"]
        if slot == "TARGET":
            return [unit.id for unit in units if unit.player != play.find(earlier[0]).player]
        return {
            "UNIT": [unit.id for unit in units],
            "PLAYER": list(play.state.players),
            "KNOWN": ["drone", *targets.TYPES, "admin", targets.ANYTHING],
            "REALLY": [*targets.TYPES, "admin"],
            "AS": ["phaser-3", AS_BOLT],
            "FILE": [PRACTICE],
            "PROMPT": [prompt.key for prompt in play.prompts],
        }.get(slot, [])


def _unit_json(game: Game, unit: Unit) -> dict[str, Any]:
    return {
        "name": unit.name,
        "player": unit.player,
        "status": unit.status,
        "size": unit.size,
        "bpv": unit.bpv,
        "number": unit.number,
        "weapons": [str(weapon) for weapon in unit.weapons],
        "dice": [(None, "d6", "2d6")[dice_for(weapon, game.state.charts)] for weapon in unit.weapons],
        "known": list(unit.known),
        "really": unit.really or None,
        "damage": unit.damage,
        "ew": unit.ew,
    }


RULES = Tournament()
