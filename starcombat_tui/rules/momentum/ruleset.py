"""Momentum, as the engine sees it."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from starcombat_tui.engine.account import Account
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.rolls import Kind
from starcombat_tui.rules.hexes.commands import HEX_COMMANDS, SLOTS
from starcombat_tui.rules.hexes.scene import place_json, ranges_json
from starcombat_tui.rules.momentum import rolled_actions
from starcombat_tui.rules.momentum.account import account
from starcombat_tui.rules.momentum.commands import COMMANDS
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.phases import ROUND
from starcombat_tui.rules.momentum.scenario import Scenario, ShipForm
from starcombat_tui.rules.momentum.set_up import set_up, ship_of
from starcombat_tui.rules.momentum.sheet import RollKind, ShipSheet
from starcombat_tui.rules.momentum.state import Ship, State
from starcombat_tui.rules.roster.commands import shared_commands
from starcombat_tui.rules.roster.ruleset import BattleRules, common_json

KINDS = {kind: Kind("d10 faces" if kind == "speed" else "d10") for kind in get_args(RollKind)}


class Momentum(BattleRules[Fight]):
    name = "momentum"
    version = 1
    state_type = State
    scenario_form = Scenario
    entry_form = ShipForm
    kinds = KINDS
    phases = ROUND
    commands = (*COMMANDS, *HEX_COMMANDS, *shared_commands(KINDS, Fight.wording))

    def set_up(self, scenario: Scenario, seed: int, library: Library) -> Fight:
        return set_up(scenario, seed, library)

    def model_of(self, entry: ShipForm, sheet: ShipSheet) -> Ship:
        return ship_of(entry, sheet)

    def thaw(self, state: State) -> Fight:
        return Fight(state)

    def aside(self, play: Fight) -> None:
        rolled_actions.run(play)

    def account(self, play: Fight) -> Account:
        return account(play)

    def details(self, play: Fight) -> dict[str, Any]:
        ships = {ship.id: _ship_json(ship) for ship in play.roster}
        return {"phase_number": play.tick or None, "ships": ships, "ranges": ranges_json(play)}

    def suggestions(self, play: Fight, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        if slot in ("WEAPON", "SHTICK"):
            ship = play.ships_of(earlier[0])[0]
            shticks = dict.fromkeys(each.name for person in ship.crew for each in ship.shticks_of(person))
            return ship.sheet.armament if slot == "WEAPON" else shticks
        return SLOTS.get(slot) or super().suggestions(play, slot, earlier)


def _ship_json(ship: Ship) -> dict[str, Any]:
    return {
        **common_json(ship),
        **place_json(ship),
        "momentum": ship.momentum.course,
        "counter": str(ship.at.plus(ship.momentum)),
        "hit_points": ship.hit_points,
        "successes": ship.successes or 0,
        "actions": {person.name: list(person.phases or ()) for person in ship.crew},
    }


RULES = Momentum()
