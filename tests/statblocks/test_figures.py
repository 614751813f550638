import pytest

from starcombat_tui.statblocks import read_ships
from tests.statblocks.invented import BLOCK, changed, differences, figures, read

LASERS = "2 Pulse Lasers"
SKILLS = "Space transports 4D+1, starship gunnery 3D+2, starship shields 5D"


def test_a_clean_block_has_every_figure_and_no_warning():
    reading = read(BLOCK)
    assert {key: value for key, value in figures(reading.sheet).items() if value is not None} == {
        "name": "Gannet",
        "scale": "starfighter",
        "speed": "4D+2",
        "space": 9,
        "maneuverability": "1D+2",
        "hull": "3D+1",
        "shields": "2D+2",
        "hyperdrive": "x3",
        "crew.piloting": "4D+1",
        "crew.gunnery": "3D+2",
        "crew.shields": "5D",
        "1.name": "Pulse Lasers",
        "1.kind": "laser",
        "1.count": 2,
        "1.arc": "front",
        "1.range": "1-4/11/23",
        "1.fire_control": "2D+1",
        "1.damage": "4D+1",
        "2.fire_control": "1D",
        "2.damage": "3D+2",
        "2.name": "Ion Cannon",
        "2.kind": "ion",
        "2.count": 1,
        "2.arc": "back",
        "2.range": "1-2/6/13",
    }
    assert reading.warnings == ()
    assert reading.derived[0] == "Speed 4D+2 is derived from Space 9."
    assert "Hyperdrive Backup: x14" in reading.sheet.notes
    assert "Sensors: Passive 22/0D, Focus 3/2D+1" in reading.sheet.notes


PLAIN = [
    *(
        ("Maneuverability", new, {})
        for new in (
            "Manoeuvrability",
            "Manuverability",
            "Maneuverabilty",
            "Manueverablity",
            "MANEUVERABILITY",
            "Maneuver-\nability",
            "Maneuver",
            "Manouverability",
        )
    ),
    *(
        ("Shields: 2D", new, {})
        for new in (
            "Sheilds: 2D",
            "Shield: 2D",
            "Shields 2D",
            "Shields:2D",
            "Shields : 2D",
            "Shields; 2D",
            "Shields - 2D",
            "Shields:\n2D",
            "Shields:\nRating: 2D",
            "Shields\n2D",
            "Shields:: 2D",
            "Shields\t2D",
            "Shelds: 2D",
            "Shields. 2D",
        )
    ),
    *(
        ("Hull: 3D+1", f"Hull: {new}", {})
        for new in (
            "3d+1",
            "3D + 1",
            "3 D+1",
            "3D6+1",
            "3D+1.",
            "3D+1 (ablative)",
            "3D\xa0+\xa01",
            "3D&nbsp;+1",
            "3D+1<ref>Book 2</ref>",
            "3D+\n1",
        )
    ),
    *(
        ("Fire Control: 2D", f"{new} 2D", {})
        for new in (
            "Fire control:",
            "Fire Contol:",
            "FireControl:",
            "Fire-Control:",
            "Fire\nControl:",
            "Fire Control",
            "Fire Controll:",
            "FC:",
        )
    ),
    *(
        ("Space Range: 1-4/11/23", new, {})
        for new in (
            "Space: 1-4/11/23",
            "Range: 1–4 / 11 / 23",
            "Space Rang: 1-4/11/23",
            "Space Range 1-4/11/23",
            "Range (Space): 1-4/5-11/12-23",
        )
    ),
    *(
        ("Atmosphere Range", new, {})
        for new in (
            "Atmosphere",
            "Atmosphre Range",
            "Atmospheric Range",
            "Range (Atmosphere)",
            "Atmoshpere Range",
            "Atm. Range",
            "Atmo Range",
        )
    ),
    *(
        (LASERS, new, {})
        for new in (
            "Two Pulse Lasers",
            "Pulse Lasers (2)",
            "Pulse Lasers x2",
            "2x Pulse Lasers",
            "(2) Pulse Lasers",
            "2 Pulse Lasers:",
            "Pulse Lasers (×2)",
            "2Pulse Lasers",
            "2 Pulse Lasers (fire separately)",
            "2 Pulse Lasers (not fire-linked)",
            "2 Pulse\nLasers",
            "2 Pulse Lasers (retractable)",
            "2 Pulse Lasers*",
        )
    ),
    *(
        (LASERS, new, {"1.count": 1})
        for new in (
            "2 Pulse Lasers (fire-linked)",
            "Two Pulse Lasers (fire linked)",
            "2 Fire-linked Pulse Lasers",
            "2 Pulse Lasers, firelinked",
            "Pulse Lasers (2, linked)",
            "2 Pulse Lasers\n(fire-linked)",
            "2 Pulse Lasers (Fire – Linked)",
            "2 Pulse Lasers (fire-liked)",
            "Pulse Lasers (2 fire-linked)",
        )
    ),
    *(
        ("Fire Arc: Front", f"Fire Arc: {new}", {"1.arc": None, "1.arcs": {"left": 1, "right": 1}})
        for new in (
            "1 left, 1 right",
            "1 port; 1 starboard",
            "one left and one right",
            "Left (1), Right (1)",
            "1 left,1 right",
            "1 Left. 1 Right",
            "1\nleft, 1\nright",
            "1 left / 1 right",
        )
    ),
    *(
        (SKILLS, new, {})
        for new in (
            "Space Transports: 4D+1; Starship Gunnery: 3D+2; Starship Shields: 5D",
            "\n*Piloting: 4D+1\n*Gunnery: 3D+2\n*Shields: 5D\n*Sensors: 2D",
            "4D+1 piloting, 3D+2 gunnery, 5D shields",
            "Sensors 3D, space transports: Gannet 4D+1, Starship Gunnery 3D+2, Shields 5D",
            "Starfighter repair 1D, piloting 4D+1, gunnery 3D+2, all others 5D",
        )
    ),
    (SKILLS, "All skills typically at 6D", {f"crew.{skill}": "6D" for skill in ("piloting", "gunnery", "shields")}),
    (LASERS, "Twenty-four Pulse Lasers", {"1.count": 24}),
    (LASERS, "Twin Pulse Lasers", {"1.count": 1, "1.name": "Twin Pulse Lasers"}),
    (LASERS, "2 Turbolaser Batteries", {"1.name": "Turbolaser Batteries"}),
    (LASERS, "2 Missile Tubes (6 missiles each)", {"1.name": "Missile Tubes", "1.kind": "torpedo", "1.ammo": 12}),
    (LASERS, "2 Missile Tubes (Ammo: 5 each)", {"1.name": "Missile Tubes", "1.kind": "torpedo", "1.ammo": 10}),
    (
        LASERS,
        "2 Missile Tubes (fire-linked, 3 missiles each)",
        {"1.name": "Missile Tubes", "1.kind": "torpedo", "1.ammo": 6, "1.count": 1},
    ),
    (LASERS, "Torpedo Tube (8 torpedoes)", {"1.name": "Torpedo Tube", "1.kind": "torpedo", "1.ammo": 8, "1.count": 1}),
    (LASERS, "2 Ion Cannon", {"1.name": "Ion Cannon", "1.kind": "ion", "2.name": "Ion Cannon 2"}),
    ("Ion Cannon", "Tractor Beam Projector", {"2.name": "Tractor Beam Projector", "2.kind": "tractor"}),
    ("Ion Cannon", "Fusion Cannon", {"2.name": "Fusion Cannon", "2.kind": "laser"}),
    ("Ion Cannon", "Mark 3 Ion Cannon", {"2.name": "Mark 3 Ion Cannon"}),
    ("Ion Cannon", "Ion Cannon:", {}),
    ("Fire Arc: Back", "Fire Arc: Aft\nAmmo: 9 shots", {"2.ammo": 9}),
    ("Fire Arc: Back", "Scale: Capital\nFire Arc: Rear\nFire Rate: 1/2", {"2.scale": "capital"}),
    ("Fire Arc: Back", "Type: Area weapon\nFire Arc: Back\nBlast Radius: 2\nNote: Overheats.", {}),
    ("Fire Arc: Back", "Location: Tail\nFire Arc: Back", {}),
    ("Fire Arc: Back", "Fire Arc: Dorsal turret", {"2.arc": "turret"}),
    ("Damage: 4D+1", "Damage: 4D+1\nScale: Capital", {"1.scale": "capital"}),
    ("Damage: 4D+1", "Damage: 4D+1\nAmmo: 20 total", {"1.ammo": 20}),
    ("Damage: 4D+1", "Damage: 4D+1\nNote: These were salvaged from a wreck, and hum.", {}),
    ("Damage: 4D+1", "Damage: 4D+1\nThese were salvaged from a wreck, and they hum when it is cold.", {}),
    ("Damage: 3D+2", "Damage: 3D+2 (ionization)", {}),
    ("Damage: 3D+2", "Damage: 3D+2\nStarship Complement:\n2 Gannet pods\n4 Laser drones", {}),
    ("Damage: 3D+2", "Damage: 3D+2\nCapsule: The type: a courier. Its crew: brave. Its hull is thin.", {}),
    ("Damage: 4D+1\n", "Damage: 4D+1 ", {}),
    ("Weapons:\n", "", {}),
    ("Courier\nType", "Assault Craft\nType", {}),
    ("Type: Armed", "Craft: Armed", {}),
    ("Skill: Starship gunnery", "Skill: Missile weapons: rockets", {}),
    ("Maneuverability: 1D+2", "Maneuverability:\n*Space: 1D+2\n*Atmosphere: 1D", {}),
    (LASERS, "*2 Pulse Lasers\n*Only on later models", {}),
    (LASERS, "*2 Pulse Lasers\nThey fold away into the wings when the ship lands.", {}),
    (LASERS, "Weapon 1: 2 Pulse Lasers", {}),
    (LASERS, "Two Pulse Lasers: fire-linked", {"1.count": 1}),
    ("Weapons:", "Armament", {}),
    ("Sensors:\nPassive: 22/0D\nFocus: 3/2D+1\n", "", {}),
    ("Passive: 22/0D", "Passive: 22/0D\nSensor Range: 1-5/10/20\nScan 40/1D", {}),
    ("Cargo Capacity", "Hangar Space: 4\nCargo Space", {}),
    ("Hull: 3D+1", "Hull: 3D+1\nBackup Shields: 1D", {}),
    ("Hyperdrive Multiplier: x3", "Hyperdrive: ×3 (military)", {}),
    ("Hyperdrive Multiplier: x3", "Hyperdrive Multipler: X 3", {}),
    ("x3", "x .5", {"hyperdrive": "x0.5"}),
    ("x3", "x½", {"hyperdrive": "x1/2"}),
    ("x3", "x1 1/2", {"hyperdrive": "x1.5"}),
    ("x3", "0.75", {"hyperdrive": "x0.75"}),
    ("x3", "N/A", {"hyperdrive": None}),
    ("Space: 9", "Sublight Speed: 4D+2", {}),
    ("1D+2", "zero", {"maneuverability": "0D"}),
    ("1D+2", "+2", {"maneuverability": "0D+2"}),
    ("2D+2", "None", {"shields": "0D"}),
    ("2D+2", "-", {"shields": "0D"}),
    ("2D+2", "2D+4", {"shields": "2D+4"}),
    ("Gannet\nCraft", "Name: Gannet\nModel", {}),
    ("Gannet\nCraft", "GANNET\n\nCraft", {}),
    ("Gannet\nCraft", "Craft", {"name": "Orrery Yards Gannet Courier"}),
]

GUESSES = [
    ("Hull: 3D+1", "Hull: 3D+1 (front), 2D (back)", {}, "Hull"),
    ("Hull: 3D+1", "Hull: 3", {"hull": "3D"}, "Hull"),
    ("Hull: 3D+1", "Hull: 3D1", {"hull": "3D"}, "Hull"),
    ("Hull: 3D+1", "Hull: 3D-1", {"hull": "3D"}, "Hull"),
    ("Hull: 3D+1", "Hull: 3D+1\nHull: 5D", {}, "Hull"),
    ("2D+2", "Front 2D+2, back 1D", {}, "Shields"),
    ("1D+2", "3D in atmosphere, 1D+2 in space", {}, "Maneuverability"),
    ("Space: 9", "Space Range: 9", {}, "Space"),
    (LASERS, "2-4 Pulse Lasers", {"1.name": "2-4 Pulse Lasers", "1.count": 1}, "2-4 Pulse Lasers, count"),
    ("2D+2", "2D+2*", {}, "Shields"),
    ("2D+2", "Special", {"shields": "0D"}, "Shields"),
    ("Shields: 2D+2\n", "", {"shields": "0D"}, "Shields"),
    ("1D+2", "OD", {"maneuverability": "0D"}, "Maneuverability"),
    ("1D+2", "-1D", {"maneuverability": "0D"}, "Maneuverability"),
    ("Maneuverability: 1D+2\n", "", {"maneuverability": "0D"}, "Maneuverability"),
    ("Space: 9", "Space: 9 (12 with boosters)", {}, "Space"),
    ("Space: 9", "Space: 4D+2", {}, "Space"),
    ("Space: 9", "Move: 70; 200 kmh", {"space": 0, "speed": "0D"}, "Space"),
    ("Scale: Starfighter", "Scale: Walker", {}, "Scale"),
    ("Scale: Starfighter\n", "", {}, "Scale"),
    ("x3", "Yes", {"hyperdrive": "x2"}, "Hyperdrive"),
    (SKILLS, "Varies", {f"crew.{skill}": "4D" for skill in ("piloting", "gunnery", "shields")}, "Crew skill"),
    (LASERS, "4 Pulse Lasers (fire-linked in pairs)", {}, "Pulse Lasers, count"),
    (LASERS, "6 Pulse Lasers (2 sets of 3, fire-linked)", {}, "Pulse Lasers, count"),
    (LASERS, "2 Pulse Lasers (can be fire-linked)", {}, "Pulse Lasers, count"),
    (LASERS, "2 Rockets (4 rockets)", {"1.name": "Rockets", "1.kind": "torpedo", "1.ammo": 4}, "Rockets, ammo"),
    (LASERS, "2 Rockets", {"1.name": "Rockets", "1.kind": "torpedo"}, "Rockets, ammo"),
    (LASERS, "2 Spore Throwers", {"1.name": "Spore Throwers"}, "Spore Throwers, kind"),
    ("Ion Cannon\n", "", {"2.name": "Weapon", "2.kind": "laser"}, "Weapon, name"),
    ("Fire Arc: Front", "Fire Arc: 2 front, 1 back", {}, "Pulse Lasers, fire arc"),
    ("Fire Arc: Front", "Fire Arc: Front, left, right", {}, "Pulse Lasers, fire arc"),
    ("Fire Arc: Front\n", "", {}, "Pulse Lasers, fire arc"),
    ("Fire Arc: Back\n", "", {"2.arc": "front"}, "Ion Cannon, fire arc"),
    ("Fire Arc: Back", "Fire Arc: Back\nScale: Speeder", {}, "Ion Cannon, scale"),
    ("Fire Arc: Back", "Fire Arc: Back\nScale: Death Star", {"2.scale": "capital"}, "Ion Cannon, scale"),
    ("Fire Control: 1D\n", "", {"2.fire_control": "0D"}, "Ion Cannon, fire control"),
    ("Fire Control: 1D\n", "Fire Control: 1D\nFire Control: 2D\n", {}, "Ion Cannon, fire control"),
    ("Space Range: 1-4/11/23", "Space Range: 23/11/4", {"1.range": None}, "Pulse Lasers, range"),
    ("Space Range: 1-4/11/23", "Space Range: 1-4/11-23", {}, "Pulse Lasers, range"),
    ("Space Range: 1-4/11/23\n", "", {"1.range": None}, "Pulse Lasers, range"),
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


@pytest.mark.parametrize(("old", "new", "expected"), PLAIN, ids=[new for _, new, _ in PLAIN])
def test_a_plain_quirk_is_read_with_no_warning(old, new, expected):
    reading = changed(old, new)
    assert (differences(reading.sheet), reading.warnings) == (expected, ())


@pytest.mark.parametrize(("old", "new", "expected", "field"), GUESSES, ids=[new or old for old, new, _, _ in GUESSES])
def test_a_guess_gets_a_warning_that_names_its_field(old, new, expected, field):
    reading = changed(old, new)
    assert differences(reading.sheet) == expected
    assert field in [warning.partition(":")[0] for warning in reading.warnings]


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
