"""The stunts that the rules know. Any other is a name and a note for the GM."""

from typing import NamedTuple

from starcombat_tui.rules.platoon.skills import AIRCRAFT, ARMOURED, ARTILLERY, INFANTRY, TYPES

AGILE = "Agile"
BATTLEFIELD_GENIUS = "Battlefield genius"
CAVALRY = "Cavalry"
ENGINEER = "Engineer"
GRAPHITE_PAYLOAD = "Graphite payload"
GUERRILLA_TACTICS = "Guerrilla tactics"
HIGHLY_TRAINED = "Highly trained"
INFANTRY_CARRIER = "Infantry carrier"
INTERCEPTOR = "Interceptor"
LOGISTICS_GENIUS = "Logistics genius"
LONG_RANGE = "Long range"
ORBITAL = "Orbital"
PREPARED_POSITIONS = "Prepared positions"
SCATTERABLE_MINES = "Scatterable mines"
SCOUT = "Scout"
SHOOT_AND_SCOOT = "Shoot and scoot"
SPECIAL_FORCES = "Special forces"
STEALTH = "Stealth"
TACTICAL_GENIUS = "Tactical genius"
TECHNOLOGY = "Technology enhancement"
VTOL = "VTOL"
WIRELESS = "Wireless"
ZONE_EFFECTS = "Zone effects"


class StuntRule(NamedTuple):
    effect: str
    types: tuple[str, ...] = tuple(TYPES)
    leadership: bool = False


STUNTS = {
    AGILE: StuntRule("May defend against attacks with Movement.", (ARMOURED,)),
    BATTLEFIELD_GENIUS: StuntRule("Commands one zone farther.", leadership=True),
    CAVALRY: StuntRule("Moves one zone farther.", (INFANTRY, ARMOURED, ARTILLERY)),
    ENGINEER: StuntRule("Can burn an enemy's free tag, or put two aspects on its own zone.", (INFANTRY, ARMOURED)),
    GRAPHITE_PAYLOAD: StuntRule("May jam with Indirect Fire.", (ARTILLERY, AIRCRAFT)),
    GUERRILLA_TACTICS: StuntRule("Nobody earns spin from its attacks.", (INFANTRY,)),
    HIGHLY_TRAINED: StuntRule("Has another morale box."),
    INFANTRY_CARRIER: StuntRule("Takes one infantry unit along, at the cost of its action.", (ARMOURED, AIRCRAFT)),
    INTERCEPTOR: StuntRule("May follow an enemy aircraft in from LAUNCH!, and fires before it acts.", (AIRCRAFT,)),
    LOGISTICS_GENIUS: StuntRule("Its platoon is never Out of ammo.", leadership=True),
    LONG_RANGE: StuntRule("Its range penalty is one less."),
    ORBITAL: StuntRule("Safe from all fire but orbital fire. Jamming is also a hit on it.", (ARTILLERY,)),
    PREPARED_POSITIONS: StuntRule("Its side's artillery starts with a free tag on two zones.", (ARTILLERY,)),
    SCATTERABLE_MINES: StuntRule("Its interdiction is never lifted.", (ARTILLERY, AIRCRAFT)),
    SCOUT: StuntRule("Need not stop in an enemy's zone.", (INFANTRY, ARMOURED)),
    SHOOT_AND_SCOOT: StuntRule("May roll Movement wherever it would roll Camouflage.", (ARTILLERY,)),
    SPECIAL_FORCES: StuntRule("Stays hidden in an enemy's zone.", (INFANTRY,)),
    STEALTH: StuntRule("May defend against attacks with Camouflage.", (ARMOURED,)),
    TACTICAL_GENIUS: StuntRule("Its members' range penalty is one less.", leadership=True),
    TECHNOLOGY: StuntRule("One skill is one higher."),
    VTOL: StuntRule("May stay over the map, and move a zone a turn.", (AIRCRAFT,)),
    WIRELESS: StuntRule("Command range is one zone longer."),
    ZONE_EFFECTS: StuntRule("May attack everyone in a zone, at −2.", (ARMOURED, ARTILLERY, AIRCRAFT)),
}
