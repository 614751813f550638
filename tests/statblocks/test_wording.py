"""The many ways in which writers word a count, a load, an arc or a crew's skills."""

import pytest

from starcombat_tui.statblocks import read_ships
from tests.statblocks.invented import LASERS, SKILLS, changed, differences

HEAD = f"{LASERS}\nFire Arc: Front"
COUNT, ARC, SKILL = "Pulse Lasers, count", "Pulse Lasers, fire arc", "Crew skill"
SIDES = {"1.count": 4, "1.arc": None, "1.arcs": {"left": 2, "right": 2}}


def tubes(name, count, ammo):
    return {"1.name": name, "1.kind": "torpedo", "1.ammo": ammo} | ({} if count == 2 else {"1.count": count})


# The last is the field that gets a warning, or None if the block gets none.
WORDINGS = [
    (LASERS, "Two hundred and fifty Pulse Lasers", {"1.count": 250}, None),
    (LASERS, "1.000 Pulse Lasers", {"1.count": 1000}, None),
    (LASERS, f"{LASERS} (fire-linked, can be locked forward)", {"1.count": 1}, None),
    (LASERS, f"{LASERS} (fire-linked, or fired singly)", {}, COUNT),
    (LASERS, f"{LASERS} (each fire-linked)", {}, COUNT),
    (LASERS, f"{LASERS} (3 fire-linked barrels each)", {}, COUNT),
    (LASERS, "2 Sets of 3 Pulse Lasers (fire-linked)", {}, COUNT),
    (LASERS, "2 Pairs of Fire-Linked Pulse Lasers", {}, COUNT),
    (LASERS, "2x2 Pulse Lasers (fire-linked)", {}, COUNT),
    (LASERS, "4 Pulse Lasers (fire-linked by twos)", {}, COUNT),
    (LASERS, "2 Rocket Tubes (fire-linked, 7 each)", tubes("Rocket Tubes", 1, 14), None),
    (LASERS, "2 Rocket Tubes (7 each, fire-linked)", tubes("Rocket Tubes", 1, 14), None),
    (LASERS, "2 Rocket Tubes (14 rockets, 7 each)", tubes("Rocket Tubes", 2, 14), "Rocket Tubes, ammo"),
    (LASERS, "2 Rocket Tubes (7)", tubes("Rocket Tubes", 2, 7), "Rocket Tubes, ammo"),
    (LASERS, "Rocket Tube with 7 rockets", tubes("Rocket Tube", 1, 7), None),
    (LASERS, "Dart Missiles (4)", tubes("Dart Missiles", 1, 4), "Dart Missiles, count"),
    (LASERS, "2 Tactor Beams", {"1.name": "Tactor Beams", "1.kind": "tractor"}, None),
    (HEAD, "4 Pulse Lasers\nFire Arc: Left, right", SIDES, ARC),
    (HEAD, "4 Pulse Lasers\nFire Arc: 2 turrets (left), 2 turrets (right)", SIDES, None),
    ("Fire Arc: Front", "Fire Arc: Front and sides", {}, ARC),
    ("Damage: 4D+1", "Damage: Heavy rockets 4D+1, bombs 7D", {}, "Pulse Lasers, damage"),
    ("1-4/11/23", "1-4//11/23", {}, None),
    ("Hull: 3D+1", "Hull: 3D=1", {}, "Hull"),
    ("Shields: 2D+2", "Shields:\n*Front: 2D+2\n*Back: 1D", {}, "Shields"),
    ("Shields: 2D+2", "Dovin Basals: 2D+2", {}, "Shields"),
    (SKILLS, f"Missile weapons 6D, {SKILLS}", {}, None),
    (SKILLS, f"Capital ship gunnery 6D, {SKILLS}", {}, None),
    (SKILLS, "Blaster 6D, space transports 4D+1, starship gunnery 3D+2", {"crew.shields": "4D"}, None),
    ("transports 4D+1", "transports4D+1", {}, None),
    ("transports 4D+1", "tranports 4D+1", {}, None),
    ("shields 5D", "shileds 5D", {}, None),
    ("gunnery 3D+2", "gunnery 3+2", {}, SKILL),
    ("gunnery 3D+2", "gunnery 3D-2", {"crew.gunnery": "3D"}, SKILL),
]


@pytest.mark.parametrize(("old", "new", "expected", "field"), WORDINGS, ids=[new for _, new, _, _ in WORDINGS])
def test_a_wording_is_read_and_warned_of_only_if_guessed(old, new, expected, field):
    reading = changed(old, new)
    assert differences(reading.sheet) == expected
    warned = [warning.partition(":")[0] for warning in reading.warnings]
    assert field in warned if field else not warned


@pytest.mark.parametrize(("aside", "mounts"), [("f-l", 1), ("fire-linked two and two", 2)])
def test_linking_in_short_or_by_halves(aside, mounts):
    (reading,) = read_ships(f"Hull: 3D\nSpace: 4\nWeapons:\n4 Laser Cannons ({aside})\nFire Arc: Front\nDamage: 4D")
    assert reading.sheet.weapons[0].count == mounts
