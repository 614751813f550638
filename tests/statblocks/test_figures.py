import pytest

from starcombat_tui.statblocks import read_ships
from tests.statblocks.invented import BLOCK, LASERS, SKILLS, changed, differences, figures, read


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
        "sensors": {"passive": "0D", "focus": "2D+1"},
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
    ("Fire Arc: Back", "Scale: Capital\nFire Arc: Rear\nFire Rate: 1/2", {"2.scale": "capital", "2.fire_rate": "1/2"}),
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
    ("Damage: 4D+1\n", "Damage: 4D+1\nBlast Radius: 1 front, 3 right\n", {}),
    ("1-4/11/23", "1\n- 4/11/23", {}),
    ("Fire Control: 2D+1", "Fire Control: 2D+1\n*Needs a steady hand", {}),
    ("Space Range: 1-4", "Space Range1-4", {}),
    ("Fire Arc: Front", "Fire: Front", {}),
    ("Fire Control: 2D", "Control: 2D", {}),
    ("Fire Arc: Front", "Fire Arc: 1 each side", {"1.arc": None, "1.arcs": {"left": 1, "right": 1}}),
    ("Fire Arc: Front", "Fire Arc: 1 battery left", {"1.arc": "left"}),
    ("Fire Arc: Front", "Fire Arc: Front\nManeuverability: 4D\nHull: 1D", {}),
    ("Hull: 3D+1", "\x1b[32mHull: 3D+1\x1b[0m", {}),
    ("Hull: 3D+1", '"Hull","3D+1"', {}),
    ("Courier\nType", "Assault Craft\nType", {}),
    ("Type: Armed", "Craft: Armed", {}),
    ("Skill: Starship gunnery", "Skill: Missile weapons: rockets", {}),
    ("Maneuverability: 1D+2", "Maneuverability:\n*Space: 1D+2\n*Atmosphere: 1D", {}),
    (LASERS, "*2 Pulse Lasers\n*Only on later models", {}),
    (LASERS, "*2 Pulse Lasers\nThey fold away into the wings when the ship lands.", {}),
    (LASERS, "Weapon 1: 2 Pulse Lasers", {}),
    (LASERS, "Two Pulse Lasers: fire-linked", {"1.count": 1}),
    ("Weapons:", "Armament", {}),
    ("Sensors:\nPassive: 22/0D\nFocus: 3/2D+1\n", "", {"sensors": None}),
    (
        "Passive: 22/0D",
        "Passive: 22/0D\nSensor Range: 1-5/10/20\nScan 40/1D",
        {"sensors": {"passive": "0D", "scan": "1D", "focus": "2D+1"}},
    ),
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


@pytest.mark.parametrize(("old", "new", "expected"), PLAIN, ids=[new for _, new, _ in PLAIN])
def test_a_plain_quirk_is_read_with_no_warning(old, new, expected):
    reading = changed(old, new)
    assert (differences(reading.sheet), reading.warnings) == (expected, ())


@pytest.mark.parametrize("arcs", ["2 per arc", "2 each arc", "Two in each fire arc"])
def test_so_many_guns_in_each_arc(arcs):
    (reading,) = read_ships(f"Hull: 3D\nSpace: 4\nWeapons:\n8 Laser Cannons\nFire Arc: {arcs}\nDamage: 4D")
    assert reading.sheet.weapons[0].arcs == {"front": 2, "left": 2, "right": 2, "back": 2}
