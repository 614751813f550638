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


@pytest.mark.parametrize(
    ("old", "new", "more"),
    [
        ("Force Points", "Special Abilities:\nNight Eyes: +1D in the dark.\nShe is feared.\nForce Points", {}),
        (
            "Force Points",
            "Force Skills: Control 3D, sense 2D\nSense: Danger\nForce Points",
            {"control": "3D", "sense": "2D"},
        ),
        ("Force Points: 2\nCharacter Points: 11", "FP: 2  CP: 11", {}),
        ("KNOWLEDGE", "* With her left hand only\nKNOWLEDGE", {}),
        ("MECHANICAL", "Survival\nValue\nMECHANICAL", {}),
        ("DEXTERITY 3D\nBlaster 5D", "DEXTERITY 3D (2D in armor)\nBlaster 5D (4D)", {}),
        ("Blaster 5D,", "Blaster 5D (hold-out 6D+1),", {"blaster: hold-out": "6D+1"}),
        ("Blaster 5D,", "Blaster 5D\n(s) DL-18 6D+1\n", {"blaster: DL-18": "6D+1"}),
        ("PERCEPTION 3D\nCon 5D+1\nSTRENGTH 2D+1", "PERCEPTION 3D\tSTRENGTH 2D+1\nCon 5D+1", {}),
        ("PERCEPTION 3D\nCon 5D+1\nSTRENGTH 2D+1", "| Perception | 3D | Strength | 2D+1 |\n| Con | 5D+1 |", {}),
    ],
)
def test_a_sheet_is_read_to_its_end(old, new, more):
    reading = read(PILOT.replace(old, new))
    assert codes(reading.person) == codes(read(PILOT).person) | more
    assert (reading.name, reading.person.points, reading.warnings) == (
        "Rena Voskell",
        ["2 Force points", "11 Character Points"],
        (),
    )


def test_a_skill_that_cannot_be_read_gets_a_warning():
    reading = read(PILOT.replace("Con 5D+1", "5D+1 to con"))
    assert ("5D+1 to con" in reading.warnings[0], str(reading.person.technical)) == (True, "2D+2")


def test_one_person_does_not_take_the_next_ones_figures():
    first, second = read_ships("Guard. Dexterity 3D, Strength 3D. Sleepy.\nClerk. Knowledge 4D, Perception 2D. FP: 1\n")
    assert (list(codes(first.person)), first.person.points, second.name) == (["dexterity", "strength"], [], "Clerk")


@pytest.mark.parametrize(
    "text",
    [
        "Ana Roux\nMécanique 3D\nPilotage de chasseur 5D\nVigueur 2D\nPoints de personnage : 4",
        "Ana Roux\nMechanik 3W\nRaumjäger steuern 5W\nStärke 2W\nCharakterpunkte: 4",
        "Ana Roux\nMECANICA 3D\nPilotar cazas 5D\nFORTALEZA 2D\nPuntos de personaje: 4",
    ],
)
def test_a_character_may_be_in_another_language(text):
    person = read(text).person
    assert (str(person.piloting), str(person.strength), person.character_points) == ("5D", "2D", 4)


@pytest.mark.parametrize("sentences", [1, 25])
def test_one_who_follows_a_capsule_is_that_ships_crew_and_not_the_next_ones(sentences):
    capsule = "Capsule: " + "It has seen better days, and worse. " * sentences
    first, second = read_ships(f"{BLOCK}{capsule}\n{PILOT}{BLOCK.replace('Gannet', 'Skua').partition(chr(10))[2]}")
    assert (first.sheet.crew[0].name, second.sheet.crew[0].name) == ("Rena Voskell", "Pilot")
