"""The skills, and the four types of unit."""

from typing import NamedTuple

from starcombat_tui.refusal import pick
from starcombat_tui.words import folded

ANTI_AIR, ARMOUR, CAMOUFLAGE, COMMAND = "Anti-air", "Armour", "Camouflage", "Command"
DIRECT_FIRE, HAND_TO_HAND, INDIRECT_FIRE, MOVEMENT = "Direct Fire", "Hand-to-Hand", "Indirect Fire", "Movement"
OBSERVATION, SIGNALS, SPECIALIST, VETERAN = "Observation", "Signals", "Specialist", "Veteran"

SKILLS = (
    *(ANTI_AIR, ARMOUR, CAMOUFLAGE, COMMAND, DIRECT_FIRE, HAND_TO_HAND),
    *(INDIRECT_FIRE, MOVEMENT, OBSERVATION, SIGNALS, SPECIALIST, VETERAN),
)
ATTACK_SKILLS = (DIRECT_FIRE, INDIRECT_FIRE, HAND_TO_HAND, ANTI_AIR)

_SPELLINGS = {"armor": ARMOUR, "antiair": ANTI_AIR, "anti aircraft": ANTI_AIR, "handtohand": HAND_TO_HAND}
_SPELLINGS |= {"directfire": DIRECT_FIRE, "indirectfire": INDIRECT_FIRE}


def find_skill(word: str) -> str:
    return word if word in SKILLS else _SPELLINGS.get(folded(word)) or pick(word, SKILLS, "a skill")


class UnitType(NamedTuple):
    ranks: tuple[int, ...]
    boxes: int
    most_zones: int
    """On the map, in one move."""
    extra_stunts: int
    """Above its tech level."""


INFANTRY, ARMOURED, ARTILLERY, AIRCRAFT = "infantry", "armour", "artillery", "aircraft"
TYPES = {
    INFANTRY: UnitType((3, 2, 2, 1, 1, 1), 2, 2, 0),
    ARMOURED: UnitType((4, 3, 2, 1), 1, 4, 1),
    ARTILLERY: UnitType((3, 2, 1), 2, 0, 1),
    AIRCRAFT: UnitType((4, 3, 2, 1), 1, 0, 1),
}
