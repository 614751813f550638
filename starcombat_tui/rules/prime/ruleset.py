"""D6 Prime, as the engine sees it."""

from collections.abc import Iterable, Sequence
from typing import Any

from starcombat_tui.engine.account import Account
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.rolls import Kind, Term
from starcombat_tui.rules.d6 import damage_tables
from starcombat_tui.rules.d6.commands import D6_COMMANDS
from starcombat_tui.rules.d6.ruleset import D6Rules, d6_json
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.stations import STATION_COMMANDS
from starcombat_tui.rules.d6.stunts import STUNT_COMMANDS
from starcombat_tui.rules.d6.tactics.commands import set_tactics
from starcombat_tui.rules.hexes.commands import HEX_COMMANDS, SLOTS
from starcombat_tui.rules.hexes.scene import place_json, ranges_json
from starcombat_tui.rules.prime import damage, flight_commands, gm_commands, gunnery_commands, tactics
from starcombat_tui.rules.prime.account import account
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.phases import PHASES
from starcombat_tui.rules.prime.round_end import repair_terms
from starcombat_tui.rules.prime.scenario import Scenario, ShipForm
from starcombat_tui.rules.prime.set_up import set_up, ship_of
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.state import State
from starcombat_tui.rules.roster.commands import shared_commands
from starcombat_tui.rules.roster.quarters import QUARTERS

KINDS = {
    **dict.fromkeys(("initiative", "piloting", "evasion", "shields", "gunnery", "damage"), Kind("prime")),
    **dict.fromkeys(("repair", "astrogation", "check"), Kind("prime")),
    "points": Kind("prime extra", range(2)),
    **dict.fromkeys(("hull", "scale", "impact"), Kind("prime", by_person=False)),
    **dict.fromkeys(("system", "fuse"), Kind(possible=range(1, 7), by_person=False)),
}


class Prime(D6Rules[Fight]):
    name = "d6-prime"
    version = 1
    state_type = State
    scenario_form = Scenario
    entry_form = ShipForm
    kinds = KINDS
    phases = PHASES
    order_parts = tactics.ORDER_PARTS
    commands = (
        *flight_commands.COMMANDS,
        *gunnery_commands.COMMANDS,
        *HEX_COMMANDS,
        *D6_COMMANDS,
        *STATION_COMMANDS,
        *STUNT_COMMANDS,
        set_tactics,
        *gm_commands.COMMANDS,
        *shared_commands(KINDS, Fight.wording),
    )

    def set_up(self, scenario: Scenario, seed: int, library: Library) -> Fight:
        return set_up(scenario, seed, library)

    def model_of(self, entry: ShipForm, sheet: ShipSheet) -> Ship:
        return ship_of(entry, sheet)

    def repair_terms(self, ship: Ship) -> tuple[Term, ...]:
        return repair_terms(ship)

    def repaired(self, ship: Ship) -> Ship:
        return damage_tables.repaired(ship)[0]

    def call_off_flight(self, play: Fight, ship: Ship) -> None:
        tactics.call_off_flight(play, ship)

    def thaw(self, state: State) -> Fight:
        return Fight(state)

    def land_aside(self, play: Fight) -> None:
        dealt = any(hit.aside for hit in play.hits)
        if damage.run(play) and dealt:
            play.judge()

    def account(self, play: Fight) -> Account:
        return account(play)

    def details(self, play: Fight) -> dict[str, Any]:
        return {"ships": {ship.id: _ship_json(play, ship) for ship in play.roster}, "ranges": ranges_json(play)}

    def suggestions(self, play: Fight, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        if slot == "FAULT":
            return map(str, play.ships_of(earlier[0])[0].faults)
        own = (SLOTS | {"ARC": [*QUARTERS]}).get(slot)
        return own or super().suggestions(play, slot, earlier)


def _ship_json(fight: Fight, ship: Ship) -> dict[str, Any]:
    dice = {
        "maneuverability": ship.dice("maneuverability"),
        "hull": ship.sheet.hull.dice,
        "shields": ship.dice("shields"),
    }
    return {
        **d6_json(ship),
        **(place_json(ship) if fight.state.mapped else {"hex": None, "facing": None}),
        "speed": ship.speed,
        "faults": [
            {"lost": fault.lost, "amount": fault.amount, "weapon": fault.weapon or None} for fault in ship.faults
        ],
        "ionized": ship.ionized,
        "controls_dead": bool(ship.controls_dead),
        "spinning": bool(ship.spinning),
        "codes": {name: f"{number}D" for name, number in dice.items()},
    }


RULES = Prime()
