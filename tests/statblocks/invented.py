"""An invented block to put quirks into, and short forms of what is read from it."""

from starcombat_tui.statblocks import read_ships

BLOCK = """\
Gannet
Craft: Orrery Yards Gannet Courier
Type: Armed courier
Scale: Starfighter
Length: 19 meters
Skill: Space transports: Gannet
Crew: 1
Crew Skill: Space transports 4D+1, starship gunnery 3D+2, starship shields 5D
Cargo Capacity: 12 metric tons
Hyperdrive Multiplier: x3
Hyperdrive Backup: x14
Maneuverability: 1D+2
Space: 9
Atmosphere: 365; 1,050 kmh
Hull: 3D+1
Shields: 2D+2
Sensors:
Passive: 22/0D
Focus: 3/2D+1
Weapons:
2 Pulse Lasers
Fire Arc: Front
Skill: Starship gunnery
Fire Control: 2D+1
Space Range: 1-4/11/23
Atmosphere Range: 100-400/1.1/2.3 km
Damage: 4D+1
Ion Cannon
Fire Arc: Back
Skill: Starship gunnery
Fire Control: 1D
Space Range: 1-2/6/13
Damage: 3D+2
"""
LASERS = "2 Pulse Lasers"
SKILLS = "Space transports 4D+1, starship gunnery 3D+2, starship shields 5D"


def read(text):
    (reading,) = read_ships(text)
    assert reading.error is None
    return reading


def changed(old, new):
    assert old in BLOCK
    return read(BLOCK.replace(old, new, 1))


def figures(sheet):
    """Everything but the notes, with each weapon's figures under its number: 1.damage."""
    found = sheet.model_dump(mode="json", exclude={"notes", "weapons", "crew", "derived"})
    for number, weapon in enumerate(sheet.weapons, 1):
        found |= {f"{number}.{key}": value for key, value in weapon.model_dump(mode="json", exclude={"notes"}).items()}
    for skill in ("piloting", "gunnery", "shields"):
        found[f"crew.{skill}"] = next((str(code) for each in sheet.crew if (code := getattr(each, skill))), None)
    return found


def differences(sheet):
    clean, found = figures(read(BLOCK).sheet), figures(sheet)
    return {key: found.get(key) for key in clean | found if found.get(key) != clean.get(key)}


PILOT = """\
Rena Voskell
Type: Smuggler
DEXTERITY 3D
Blaster 5D, dodge 4D+2
KNOWLEDGE 2D
MECHANICAL 4D
Astrogation 5D, space transports 7D+1,
starship gunnery 6D
PERCEPTION 3D
Con 5D+1
STRENGTH 2D+1
TECHNICAL 2D+2
Force Points: 2
Character Points: 11
Equipment: Heavy blaster pistol (5D), comlink
"""
GUNNER = "Sergeant Olm. All stats are 2D except: Mechanical 3D, starship gunnery 5D+2. Move: 10. Blaster pistol (4D).\n"
