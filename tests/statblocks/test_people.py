import pytest

from starcombat_tui.statblocks import read_ships
from tests.statblocks.invented import BLOCK, GUNNER, PILOT, differences, read


def codes(person):
    return {name: str(code) for name, code in (person.attributes | person.learned).items()}


@pytest.mark.parametrize("text", [PILOT, PILOT.replace("\n", "\r\n"), PILOT.replace("\n", "\n\n")], ids=range(3))
def test_a_players_sheet_has_attributes_skills_and_points(text):
    reading = read(text)
    assert (reading.name, reading.person.force_points, reading.person.character_points) == ("Rena Voskell", 2, 11)
    assert codes(reading.person) == {
        "dexterity": "3D",
        "knowledge": "2D",
        "mechanical": "4D",
        "perception": "3D",
        "strength": "2D+1",
        "technical": "2D+2",
        "piloting": "7D+1",
        "gunnery": "6D",
        "astrogation": "5D",
        "blaster": "5D",
        "dodge": "4D+2",
        "space transports": "7D+1",
        "con": "5D+1",
    }
    assert ("Heavy blaster pistol (5D)" in reading.notes, reading.warnings) == (True, ())


def test_an_npcs_paragraph_gives_every_attribute():
    reading = read(GUNNER)
    assert reading.name == "Sergeant Olm"
    assert [str(reading.person.skill(each)) for each in ("gunnery", "piloting", "con")] == ["5D+2", "3D", "2D"]


@pytest.mark.parametrize("page", [BLOCK + PILOT, PILOT + "\n" + BLOCK], ids=["below", "above"])
def test_one_who_stands_beside_a_ship_flies_it(page):
    sheet = read(page).sheet
    assert [(each.name, "pilot" in each.stations) for each in sheet.crew] == [("Rena Voskell", True)]
    assert differences(sheet) == {"crew.piloting": "7D+1", "crew.gunnery": "6D", "crew.shields": None}


def test_one_who_is_pages_away_is_a_character_by_themselves():
    ship, person = read_ships(BLOCK + "\nCapsule: " + "It is a long way to the next chapter. " * 40 + "\n\n" + GUNNER)
    assert (differences(ship.sheet), person.name) == ({}, "Sergeant Olm")


def test_the_crew_of_a_ship_that_is_refused_are_not_lost():
    ship, person = read_ships(BLOCK.replace("Hull: 3D+1\n", "") + PILOT)
    assert (ship.error.startswith("Hull"), person.name) == (True, "Rena Voskell")


def test_a_skeleton_crews_penalty_is_kept():
    assert read(BLOCK.replace("Crew: 1\n", "Crew: 40, gunners: 6, skeleton: 12/+10\n")).sheet.skeleton == 10
