"""Weapons that stand under a ship's block and are not on the ship."""

import pytest

from starcombat_tui.statblocks import read_ships
from tests.statblocks.invented import BLOCK, LASERS, changed, differences, read

ION = "Ion Cannon"
SLUG = "Slug Cannon\nFire Arc: Left\nFire Control: 1D\nDamage: 6D\n"
UNARMED = BLOCK.partition("Weapons:")[0]


def names(reading):
    return [each.name for each in reading.sheet.weapons]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Escort fit:", "Raider fit:"),
        ("Loadout 1", "Loadout 2"),
        ("", "**Bomber Configuration**"),
        ("", "or"),
        ("", "- OR -"),
    ],
)
def test_a_second_fit_is_a_note_with_a_warning(first, second):
    reading = read(BLOCK.replace(LASERS, f"{first}\n{LASERS}").replace(ION, f"{second}\n{ION}"))
    (warning,) = reading.warnings
    assert (names(reading), ION in warning, "Damage: 3D+2" in reading.sheet.notes) == (["Pulse Lasers"], True, True)


def test_weapons_above_the_first_fit_are_in_every_one():
    assert names(read(BLOCK.replace(ION, f"Loadout A\n{ION}") + f"Loadout B\n{SLUG}")) == ["Pulse Lasers", ION]


def test_primary_and_secondary_weapons_are_one_fit():
    reading = read(BLOCK.replace("Weapons:", "Main Armament:").replace(ION, f"Secondary Armament:\n{ION}"))
    assert (differences(reading.sheet), reading.warnings) == ({}, ())


@pytest.mark.parametrize(
    "rest", [f"Weapons: None\n\nSkua\n\nWeapons:\n{SLUG}", f"\nSKUA\nFew have flown the Skua twice.\nWeapons:\n{SLUG}"]
)
def test_an_unarmed_ship_does_not_take_the_next_ones_weapons(rest):
    reading = read(UNARMED + rest)
    assert (names(reading), "Slug Cannon" in reading.warnings[0]) == ([], True)


def test_a_gun_under_another_ships_heading_is_not_mounted():
    reading = read(f"{BLOCK}\nSKUA\nThe Skua is a barge.\n{SLUG}")
    assert (differences(reading.sheet), "Slug Cannon" in reading.warnings[0]) == ({}, True)


def test_a_sidearm_is_not_mounted():
    reading = read(
        f"{BLOCK}\nStinger Carbine\nType: Carbine\nScale: Character\nCost: 900\nRange: 3-9/20/70\nDamage: 5D"
    )
    assert (differences(reading.sheet), "Stinger Carbine" in reading.sheet.notes) == ({}, True)


def test_a_gun_tower_is_refused_by_its_name():
    ship, tower = read_ships(f"{BLOCK}\nSpire Gun\nModel: Orrery Spire\nType: Artillery\nCrew: 2\nBody: 2D\nDamage: 6D")
    assert (differences(ship.sheet), ship.warnings, tower.name, tower.sheet) == ({}, (), "Spire Gun", None)


@pytest.mark.parametrize(
    "after",
    [
        "Note: On low power, Fire Control: 0D, Damage: 2D.",
        "Game Notes: A hot barrel changes it so:\nWhen Hot\nFire Control: 0D\nDamage: 2D",
        "Capsule: Buyers beware. Shields: forever failing.",
        "\n112\nChapter Two",
    ],
)
def test_a_note_or_a_pages_number_is_no_weapon_and_no_doubt(after):
    reading = read(BLOCK + after)
    assert (differences(reading.sheet), reading.warnings) == ({}, ())


@pytest.mark.parametrize(
    "damage",
    [
        "Damage: By load\n* Light Rocket: 6D\n* Heavy Rocket: 8D",
        "Damage:\n* Light Rocket\n** Damage: 6D\n* Heavy Rocket\n** Damage: 8D",
    ],
)
def test_a_launcher_fires_the_first_round_listed_under_it(damage):
    reading = changed(ION, f"Warhead Rack\nFire Arc: Left\nFire Control: 3D\n{damage}\n{ION}")
    rack = reading.sheet.weapons[1]
    assert (names(reading), len(reading.warnings)) == (["Pulse Lasers", "Warhead Rack", ION], 1)
    assert (str(rack.fire_control), str(rack.damage), "8D" in rack.notes) == ("3D", "6D", True)


@pytest.mark.parametrize("between", ["Note: These jam in the wet.", "Gannet\nFew have flown the Gannet twice."])
def test_a_gun_after_a_note_or_its_own_ships_heading_is_mounted(between):
    assert names(read(f"{BLOCK}{between}\nSlugthrower\nFire Control: 1D\nDamage: 6D"))[2:] == ["Slugthrower"]
