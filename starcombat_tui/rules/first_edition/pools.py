"""The labelled parts of each roll in an attack."""

from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.attacks import damage_bonus, weapon_of
from starcombat_tui.rules.d6.weapon import Weapon
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import DAMAGE_DICE_LOST, Band
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Attack


def reaches(weapon: Weapon, band: Band) -> bool:
    return band == "short" if weapon.kind == "torpedo" else band != "out"


def damage_parts(fight: Fight, attack: Attack) -> tuple[Part, ...]:
    parts = (Part.of("damage", weapon_of(fight, attack).damage), *damage_bonus(fight, attack))
    lost = DAMAGE_DICE_LOST[attack.band]
    return (*parts, Part(f"{attack.band} range", -lost)) if lost else parts


def flying_parts(ship: Ship, pilot: Crew) -> tuple[Part, ...]:
    """Piloting as a reaction, with maneuverability, which is no help without drives or thrusters."""
    parts = ship.skill_parts(pilot, "piloting", more=1)
    if "drives" in ship.systems_out or "thrusters" in ship.systems_out:
        return parts
    return parts + ship.code_parts("maneuverability", ship.sheet.maneuverability)
