import pytest

from starcombat_tui.statblocks import read_ships
from tests.statblocks.invented import BLOCK, LASERS, SKILLS, changed, differences

GUESSES = [
    ("Hull: 3D+1", "Hull: 3D+1 (front), 2D (back)", {}, "Hull"),
    ("Hull: 3D+1", "Hull: 3", {"hull": "3D"}, "Hull"),
    ("Hull: 3D+1", "Hull: 3D1", {}, "Hull"),
    ("Hull: 3D+1", "Hull: 3D-1", {"hull": "3D"}, "Hull"),
    ("Hull: 3D+1", "Hull: 3D+1\nHull: 5D", {}, "Hull"),
    ("2D+2", "Front 2D+2, back 1D", {}, "Shields"),
    ("1D+2", "3D in atmosphere, 1D+2 in space", {}, "Maneuverability"),
    ("Space: 9", "Space Range: 9", {}, "Space"),
    (LASERS, "2-4 Pulse Lasers", {"1.name": "2-4 Pulse Lasers", "1.count": 1}, "2-4 Pulse Lasers, count"),
    ("Ion Cannon", "Some replace them with:\nIon Cannon", {}, "Ion Cannon, name"),
    ("Ion Cannon", "*Mine Rack\n*Ion Cannon", {}, "Weapons"),
    ("Damage: 4D+1", "Damage:\n*Full power: 4D+1\n*Half power: 2D", {}, "Pulse Lasers, damage"),
    ("Front", "Turret (1 left, 1 back)", {"1.arc": None, "1.arcs": {"left": 1, "back": 1}}, "Pulse Lasers, fire arc"),
    ("Damage: 4D+1", "Stun Damage: 4D+1", {}, "Pulse Lasers, damage"),
    ("2D+2", "2D+2*", {}, "Shields"),
    ("2D+2", "Special", {"shields": "0D"}, "Shields"),
    ("1D+2", "OD", {"maneuverability": "0D"}, "Maneuverability"),
    ("1D+2", "-1D", {"maneuverability": "0D"}, "Maneuverability"),
    ("Space: 9", "Space: 9 (12 with boosters)", {}, "Space"),
    ("Space: 9", "Space: 4D+2", {}, "Space"),
    ("Space: 9", "Move: 70; 200 kmh", {"space": 0, "speed": "0D"}, "Space"),
    ("Scale: Starfighter", "Scale: Walker", {}, "Scale"),
    ("x3", "Yes", {"hyperdrive": "x2"}, "Hyperdrive"),
    (LASERS, "4 Pulse Lasers (fire-linked in pairs)", {}, "Pulse Lasers, count"),
    (LASERS, "6 Pulse Lasers (2 sets of 3, fire-linked)", {}, "Pulse Lasers, count"),
    (LASERS, "2 Pulse Lasers (can be fire-linked)", {}, "Pulse Lasers, count"),
    (LASERS, "2 Rockets (4 rockets)", {"1.name": "Rockets", "1.kind": "torpedo", "1.ammo": 4}, "Rockets, ammo"),
    (LASERS, "2 Rockets", {"1.name": "Rockets", "1.kind": "torpedo", "1.ammo": 2}, "Rockets, ammo"),
    (LASERS, "2 Spore Throwers", {"1.name": "Spore Throwers"}, "Spore Throwers, kind"),
    ("Ion Cannon\n", "", {"2.name": "Weapon", "2.kind": "laser"}, "Weapon, name"),
    ("Fire Arc: Front", "Fire Arc: 2 front, 1 back", {}, "Pulse Lasers, fire arc"),
    ("Fire Arc: Front", "Fire Arc: Front, left, right", {}, "Pulse Lasers, fire arc"),
    ("Fire Arc: Back", "Fire Arc: Back\nScale: Speeder", {}, "Ion Cannon, scale"),
    ("Fire Arc: Back", "Fire Arc: Back\nScale: Death Star", {"2.scale": "capital"}, "Ion Cannon, scale"),
    ("Fire Control: 1D\n", "Fire Control: 1D\nFire Control: 2D\n", {}, "Ion Cannon, fire control"),
    ("Space Range: 1-4/11/23", "Space Range: 23/11/4", {"1.range": None}, "Pulse Lasers, range"),
    ("Space Range: 1-4/11/23", "Space Range: 1-4/11-23", {}, "Pulse Lasers, range"),
    ("Atmosphere Range", "Space Range", {}, "Pulse Lasers, space range"),
    ("Damage: 4D+1", "Damage: 4D+1/3D/2D", {}, "Pulse Lasers, damage"),
    ("Damage: 4D+1", "Damage: 4D+1 (5D if fire-linked)", {}, "Pulse Lasers, damage"),
    ("Damage: 4D+1", "Damage: 4D+1\nDamage: 6D at short range", {}, "Pulse Lasers, damage"),
    ("Damage: 4D+1\n", "", {"1.kind": "other", "1.damage": "0D"}, "Pulse Lasers, damage"),
    ("Damage: 3D+2", "Damage: -1D to all sensors", {"2.kind": "other", "2.damage": "0D"}, "Ion Cannon, damage"),
    ("Damage: 3D+2", "Damage: Blinds for 2D rounds", {"2.kind": "other", "2.damage": "0D"}, "Ion Cannon, damage"),
    ("Damage: 3D+2", "Damage: 3D+2\nVariants\nHull: 5D\nMissile Rack\nFire Arc: Front\nDamage: 8D", {}, "Variants"),
    ("Damage: 3D+2", "Damage: 3D+2\nThe Mark II\nManeuverability: 3D\nShields: 4D", {}, "Variants"),
]


@pytest.mark.parametrize(("old", "new", "expected", "field"), GUESSES, ids=[new or old for old, new, _, _ in GUESSES])
def test_a_guess_gets_a_warning_that_names_its_field(old, new, expected, field):
    reading = changed(old, new)
    assert differences(reading.sheet) == expected
    assert field in [warning.partition(":")[0] for warning in reading.warnings]


ABSENCES = [
    ("Shields: 2D+2\n", "", {"shields": "0D"}, "Shields"),
    ("Maneuverability: 1D+2\n", "", {"maneuverability": "0D"}, "Maneuverability"),
    ("Scale: Starfighter\n", "", {}, "Scale"),
    (SKILLS, "Varies", {f"crew.{skill}": "4D" for skill in ("piloting", "gunnery", "shields")}, "Crew skill"),
    ("Fire Arc: Front\n", "", {}, "Pulse Lasers, fire arc"),
    ("Fire Arc: Back\n", "", {"2.arc": "front"}, "Ion Cannon, fire arc"),
    ("Fire Control: 1D\n", "", {"2.fire_control": "0D"}, "Ion Cannon, fire control"),
    ("Space Range: 1-4/11/23\n", "", {"1.range": None}, "Pulse Lasers, range"),
    ("Hyperdrive Multiplier: x3\nHyperdrive Backup: x14\n", "", {"hyperdrive": None}, "Hyperdrive"),
    (
        "Ion Cannon",
        "Seismic Charge Rack",
        {"2.name": "Seismic Charge Rack", "2.kind": "torpedo"},
        "Seismic Charge Rack, ammo",
    ),
]


@pytest.mark.parametrize(("old", "new", "expected", "field"), ABSENCES, ids=[each[3] for each in ABSENCES])
def test_what_is_only_absent_is_no_warning_and_stays_in_view(old, new, expected, field):
    reading = changed(old, new)
    assert (differences(reading.sheet), reading.warnings) == (expected, ())
    assert field in [line.partition(":")[0] for line in reading.derived]


def test_what_cannot_be_modelled_is_kept():
    assert "Hull: 3D+1 (5D from astern)" in changed("3D+1\nSh", "3D+1 (5D from astern)\nSh").sheet.notes
    assert "Damage: Drains power" in changed("Damage: 3D+2", "Damage: Drains power").sheet.weapons[1].notes


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("Hull: 3D+1\n", "", "Hull: This is missing"),
        ("Hull: 3D+1", "Hull: sturdy", 'Hull: "sturdy" is not a die code'),
        ("Hull: 3D+1", "Hull: 101D", "limit of 100 dice"),
        ("Damage: 3D+2", "Damage: 500D", "Ion Cannon, Damage:"),
        ("Space: 9\n", "", "Space: This is missing"),
        ("Space: 9", "Space: fast", 'Space: "fast" is not a number'),
        (BLOCK, "Dear diary: nothing.", "No stat block"),
        (BLOCK, "x" * (1024 * 1024 + 1), "limit of 1 MB"),
    ],
    ids=range(8),
)
def test_a_refusal_names_the_field(old, new, error):
    (reading,) = read_ships(BLOCK.replace(old, new))
    assert reading.sheet is None
    assert error in reading.error
