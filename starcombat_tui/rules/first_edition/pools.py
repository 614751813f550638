"""The labelled parts of each roll in an attack."""

from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.scale import battery_parts, scale_parts, too_big, too_small
from starcombat_tui.rules.d6.sheet import Weapon
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.ranges import DAMAGE_DICE_LOST, Band
from starcombat_tui.rules.first_edition.ship import Ship


def reaches(weapon: Weapon, band: Band) -> bool:
    return band == "short" if weapon.kind == "torpedo" else band != "out"


def gunnery_parts(ship: Ship, gunner: Crew, weapon: Weapon, guns: int, target: Ship) -> tuple[Part, ...]:
    aim = ship.skill_parts(gunner, "gunnery") + ship.code_parts("fire control", weapon.fire_control)
    return aim + battery_parts(guns) + scale_parts(too_small(ship, weapon, target))


def damage_parts(ship: Ship, weapon: Weapon, guns: int, target: Ship, band: Band) -> tuple[Part, ...]:
    parts = (Part.of("damage", weapon.damage), *battery_parts(guns), *scale_parts(too_big(ship, weapon, target)))
    lost = DAMAGE_DICE_LOST[band]
    return (*parts, Part(f"{band} range", -lost)) if lost else parts


def hull_parts(target: Ship, shielded: bool, outscaled: bool) -> tuple[Part, ...]:
    shields = (Part.of("shields", target.shields),) if shielded and target.shields else ()
    return (Part.of("hull", target.sheet.hull), *shields, *scale_parts(outscaled))


def flying_parts(ship: Ship, pilot: Crew) -> tuple[Part, ...]:
    """Piloting as a reaction, with maneuverability, which is no help without drives or thrusters."""
    parts = ship.skill_parts(pilot, "piloting", more=1)
    if {"drives", "thrusters"} & set(ship.systems_out):
        return parts
    return parts + ship.code_parts("maneuverability", ship.sheet.maneuverability)
