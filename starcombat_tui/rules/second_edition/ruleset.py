"""The second edition, as the engine sees it."""

from collections.abc import Iterable, Sequence
from typing import Any

from starcombat_tui.engine.account import Account
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.rolls import Kind, Term
from starcombat_tui.rules.d6 import commands as d6
from starcombat_tui.rules.d6.commands import D6_COMMANDS
from starcombat_tui.rules.d6.ruleset import D6Rules, d6_json
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.standing.gunnery_commands import GUNNERY_COMMANDS
from starcombat_tui.rules.d6.stations import STATION_COMMANDS
from starcombat_tui.rules.d6.tactics.commands import set_tactics
from starcombat_tui.rules.d6.wounds import FIVE_WOUNDS
from starcombat_tui.rules.roster.commands import shared_commands
from starcombat_tui.rules.roster.quarters import QUARTERS
from starcombat_tui.rules.second_edition import (
    combined,
    damage,
    flight_commands,
    gm_commands,
    repairs,
    sensors,
    stunts,
    tactics,
)
from starcombat_tui.rules.second_edition.account import account
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import LEVELS
from starcombat_tui.rules.second_edition.phases import PHASES
from starcombat_tui.rules.second_edition.scenario import Scenario, ShipForm
from starcombat_tui.rules.second_edition.set_up import set_up, ship_of
from starcombat_tui.rules.second_edition.shields import shares
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import State
from starcombat_tui.rules.second_edition.systems import systems_of
from starcombat_tui.rules.second_edition.whole_fight import WholeFight

KINDS = {
    **dict.fromkeys(("initiative", "piloting", "evasion", "shields", "gunnery", "damage"), Kind("wild")),
    **dict.fromkeys(("astrogation", "repair", "check", "strength"), Kind("wild")),
    "points": Kind(),
    "aim": Kind(),
    "mortal": Kind(possible=range(2, 13)),
    **dict.fromkeys(("hull", "impact", "injury"), Kind("wild", by_person=False)),
    "scale": Kind(by_person=False),
    **dict.fromkeys(("system", "fuse"), Kind(possible=range(1, 7), by_person=False)),
    "mishap": Kind(possible=range(2, 13), by_person=False),
}


class SecondEdition(D6Rules[Fight]):
    name = "d6-2e"
    version = 1
    state_type = State
    scenario_form = Scenario
    entry_form = ShipForm
    kinds = KINDS
    phases = PHASES
    wound_track = FIVE_WOUNDS
    order_parts = tactics.ORDER_PARTS
    commands = (
        *flight_commands.COMMANDS,
        *GUNNERY_COMMANDS,
        combined.combine,
        *(each for each in D6_COMMANDS if each is not d6.wound),
        *STATION_COMMANDS,
        *stunts.CHECKS,
        sensors.sensors,
        d6.contacts,
        set_tactics,
        *gm_commands.COMMANDS,
        *stunts.READY_MADE,
        *shared_commands(KINDS, Fight.wording),
    )

    def set_up(self, scenario: Scenario, seed: int, library: Library) -> Fight:
        return set_up(scenario, seed, library)

    def model_of(self, entry: ShipForm, sheet: ShipSheet) -> Ship:
        return ship_of(entry, sheet)

    def repair_terms(self, ship: Ship) -> tuple[Term, ...]:
        return repairs.repair_terms(ship)

    def repaired(self, ship: Ship) -> Ship:
        return repairs.repaired(ship)

    def call_off_flight(self, play: Fight, ship: Ship) -> None:
        play.redeclare(play.ships[ship.id].with_orders(jump=False))

    def thaw(self, state: State) -> Fight:
        return WholeFight(state)

    def land_aside(self, play: Fight) -> None:
        was_unresolved = play.unresolved
        if damage.run(play):
            combined.run(play)
            if was_unresolved or play.touched:
                play.roster_changed([ship for ship in play.roster if was_unresolved and not ship.in_fight])

    def account(self, play: Fight) -> Account:
        return account(play)

    def details(self, play: Fight) -> dict[str, Any]:
        roster = play.roster
        enemies = {ship.id: [other for other in roster if play.opposed(ship, other)] for ship in roster}
        return {
            "ships": {ship.id: _ship_json(ship) for ship in roster},
            "distances": {
                ship.id: {each.id: play.distance(ship, each) for each in enemies[ship.id]} for ship in roster
            },
            "arcs": {ship.id: {each.id: play.arc(ship, each) for each in enemies[ship.id]} for ship in roster},
        }

    def suggestions(self, play: Fight, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        if slot == "SYSTEM":
            return systems_of(play.ships_of(earlier[0])[0])
        own = {"ARC": QUARTERS, "TERRAIN": LEVELS, "CONDITION": tuple(sensors.CONDITIONS)}.get(slot)
        return own or super().suggestions(play, slot, earlier)


def _ship_json(ship: Ship) -> dict[str, Any]:
    codes = {"maneuverability": ship.maneuverability, "hull": ship.hull, "shields": ship.shields}
    weapons = [name for name in ship.sheet.armament if ship.is_knocked_out(name)]
    return d6_json(ship) | {
        "speed": ship.speed,
        "ionized": ship.ionized,
        "lost_moves": ship.lost("move"),
        "frozen": ship.frozen,
        "spinning": bool(ship.spinning),
        "tailing": ship.tailing,
        "codes": {name: str(code) for name, code in codes.items()},
        "raised": {arc: str(share) for arc, share in shares(ship.shields, ship.raised).items()},
        "knocked_out": weapons + ["hyperdrive"] * bool(ship.lost("hyperdrive")),
        "wounds": {person.name: person.health for person in ship.crew},
    }


RULES = SecondEdition()
