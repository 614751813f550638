"""The first edition, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, get_args

from starcombat_tui.engine.account import Account
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.prompts import Futility, OpenRoll
from starcombat_tui.engine.rolls import Kind, Term
from starcombat_tui.rules.d6 import holds
from starcombat_tui.rules.d6.commands import D6_COMMANDS
from starcombat_tui.rules.d6.losses import System
from starcombat_tui.rules.d6.ruleset import D6Rules, d6_json
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.standing.gunnery_commands import GUNNERY_COMMANDS
from starcombat_tui.rules.d6.stations import STATION_COMMANDS
from starcombat_tui.rules.d6.stunts import STUNT_COMMANDS
from starcombat_tui.rules.d6.tactics.commands import set_tactics
from starcombat_tui.rules.first_edition import (
    damage,
    damage_tables,
    flight_commands,
    gm_commands,
    points,
    ready_made,
    tactics,
)
from starcombat_tui.rules.first_edition.account import account
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.futility import futility
from starcombat_tui.rules.first_edition.phases import PHASES
from starcombat_tui.rules.first_edition.round_end import repair_terms
from starcombat_tui.rules.first_edition.scenario import Scenario, ShipForm
from starcombat_tui.rules.first_edition.set_up import set_up, ship_of
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import State
from starcombat_tui.rules.first_edition.whole_fight import WholeFight
from starcombat_tui.rules.roster.commands import shared_commands

KINDS = {
    **dict.fromkeys(("piloting", "evasion", "shields", "gunnery", "damage"), Kind()),
    **dict.fromkeys(("astrogation", "repair", "hazard", "check"), Kind()),
    **dict.fromkeys(("speed", "hull", "scale", "impact"), Kind(by_person=False)),
    "system": Kind(possible=range(1, 7), by_person=False),
}


class FirstEdition(D6Rules[Fight]):
    name = "d6-1e"
    version = 1
    state_type = State
    scenario_form = Scenario
    entry_form = ShipForm
    kinds = KINDS
    phases = PHASES
    more_help: ClassVar[Mapping[str, str]] = {"bonus": "Or `point [DIE]`, for a Character Point."}
    order_parts = tactics.ORDER_PARTS
    commands = (
        *flight_commands.COMMANDS,
        *GUNNERY_COMMANDS,
        *D6_COMMANDS,
        *STATION_COMMANDS,
        *STUNT_COMMANDS,
        set_tactics,
        *gm_commands.COMMANDS,
        *ready_made.COMMANDS,
        *shared_commands(KINDS, Fight.wording),
    )

    def set_up(self, scenario: Scenario, seed: int, library: Library) -> Fight:
        return set_up(scenario, seed, library)

    def model_of(self, entry: ShipForm, sheet: ShipSheet) -> Ship:
        return ship_of(entry, sheet)

    def repair_terms(self, ship: Ship) -> tuple[Term, ...]:
        return repair_terms(ship)

    def repaired(self, ship: Ship) -> Ship:
        return damage_tables.repaired(ship)

    def call_off_flight(self, play: Fight, ship: Ship) -> None:
        tactics.call_off_flight(play, ship)

    def thaw(self, state: State) -> Fight:
        return WholeFight(state)

    def land_aside(self, play: Fight) -> None:
        landed = damage.land_aside(play)
        holds.review(play)
        if landed:
            play.roster_changed([ship for ship in play.roster if not ship.in_fight])

    def settle(self, play: Fight) -> None:
        super().settle(play)
        points.collect(play)

    def futility(self, play: Fight, prompt: OpenRoll) -> Futility | None:
        return futility(play, prompt)

    def account(self, play: Fight) -> Account:
        return account(play)

    def details(self, play: Fight) -> dict[str, Any]:
        roster = play.roster
        return {
            "ships": {ship.id: _ship_json(ship) for ship in roster},
            "ranges": {
                ship.id: {other.id: play.range(ship, other) for other in roster if play.opposed(ship, other)}
                for ship in roster
            },
        }

    def suggestions(self, play: Fight, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        if slot == "SYSTEM":
            return [*get_args(System), *play.ships_of(earlier[0])[0].sheet.armament]
        if slot == "HAZARD":
            return [hazard.name for hazard in play.state.hazards]
        return super().suggestions(play, slot.replace("LEADER", "SHIP"), earlier)


def _ship_json(ship: Ship) -> dict[str, Any]:
    codes = {
        "speed": ship.speed,
        "maneuverability": ship.maneuverability,
        "hull": ship.sheet.hull,
        "shields": ship.shields,
    }
    return d6_json(ship) | {
        "ionized": ship.ionized,
        "knocked_out": [*ship.systems_out, *ship.weapons_out],
        "codes": {name: str(code) for name, code in codes.items()},
    }


RULES = FirstEdition()
