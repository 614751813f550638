"""Figures in odd places, and text that only looks like a figure, a name or another ship."""

import pytest

from starcombat_tui.statblocks import read_ships
from tests.statblocks.invented import BLOCK, LASERS, SKILLS, changed, differences, read

ION, LAST = "Ion Cannon", "Damage: 3D+2"
LINKED = {"1.count": 1}
SIDES = {"1.arc": None, "1.arcs": {"left": 1, "right": 1}}
HEAD = f"{LASERS}\nFire Arc: Front"


def spread(**arcs):
    return {"1.count": sum(arcs.values()), "1.arc": None, "1.arcs": arcs}


# The last is the field that gets a warning, or None if the block gets none.
QUIRKS = [
    (ION, f"<!-- Old Gun<br>Fire Arc: Left<br>Damage: 1D -->\n{ION}", {}, None),
    ("Hull: 3D+1", "Hull: <s>2D</s> 3D+1", {}, None),
    ("Hull: 3D+1", "Hull: ~~2D~~ 3D+1", {}, None),
    ("Hull: 3D+1", "Hull/Armor: 3D+1", {}, None),
    ("Shields: 2D+2", "Shield Strength: 2D+2", {}, None),
    ("Hyperdrive Multiplier: x3", "Hyperdrive:\n*Primary: x3", {}, None),
    ("Space Range: 1-4/11/23", "Range:\n**Space: 1-4/11/23", {}, None),
    ("Space Range: 1-4/11/23", "Atmosphere Range: 1-4/11/23", {}, None),
    ("1-4/11/23", "Short 1-4, Medium 11, Long 23", {}, None),
    ("1-4/11/23", "Darts 1-4/11/23, flares 1/2/3", {}, "Pulse Lasers, range"),
    ("Fire Control: 1D", "Fire Arc: 1D", {}, None),
    (LASERS, f"{LASERS} (fire-lined)", LINKED, None),
    (LASERS, f"{LASERS} (slaved together)", LINKED, None),
    ("Front", "Front\nFire Linked: Yes", LINKED, None),
    ("Front", "Front\nFire Linked: No", {}, None),
    ("Fire Control: 2D+1", "Fire Control: 2D+1 (fire-linked)", LINKED, None),
    ("Front", "Front\nNote: Always fire-linked", LINKED, "Pulse Lasers, count"),
    (LASERS, "Pulse Lasers - 2", {}, None),
    (LASERS, "2-Pulse Lasers", {}, None),
    (LASERS, "Pulse Lasers (one on each wing)", {}, "Pulse Lasers, count"),
    (LASERS, "Pulse Lasers (2 guns)", {}, "Pulse Lasers, count"),
    (ION, "360 Degree Ion Cannon", {"2.name": "360 Degree Ion Cannon"}, "360 Degree Ion Cannon, count"),
    ("Front", "Left, Right", SIDES, "Pulse Lasers, fire arc"),
    ("Front", "1 left, 1 rigth", SIDES, None),
    ("Front", "1 port and starboard", SIDES, None),
    (HEAD, "3 Pulse Lasers\nFire Arc: front, 2 left", spread(front=1, left=2), None),
    (
        HEAD,
        "8 Pulse Lasers (4 sets, fire-linked)\nFire Arc: 1 front, 3 back",
        spread(front=1, back=3),
        "Pulse Lasers, count",
    ),
    (LAST, f"{LAST} (7 charges carried)", {"2.ammo": 7}, "Ion Cannon, ammo"),
    (LAST, f"{LAST}\nCapacity: 7", {"2.ammo": 7}, "Ion Cannon, ammo"),
    (ION, f"{ION} (7 bursts)", {"2.ammo": 7}, "Ion Cannon, ammo"),
    (ION, f"{ION} (2 drums of 7 shots)", {"2.ammo": 14}, "Ion Cannon, ammo"),
    (ION, f"{ION} (3 shots per round)", {}, None),
    (ION, f"{ION} (fires once every 2 rounds)", {}, None),
    (ION, f"{ION} (3 barrels)", {}, None),
    (ION, "Rocket Pod (7)", {"2.name": "Rocket Pod", "2.kind": "torpedo", "2.ammo": 7}, "Rocket Pod, count"),
    (ION, "Anti-Missile Laser", {"2.name": "Anti-Missile Laser", "2.kind": "laser"}, None),
    (ION, f"{ION} (capital)", {"2.scale": "capital"}, None),
    (ION, f"{ION} (2x7 shots)", {"2.ammo": 14}, "Ion Cannon, ammo"),
    (ION, f"Secondary: 3 {ION}", {"2.count": 3}, None),
    (LASERS, "Two Pairs of Pulse Lasers (each pair fire-linked)", {}, "Pulse Lasers, count"),
    (LAST, f"{LAST} (1D against capital-scale targets)", {}, "Ion Cannon, damage"),
    (LAST, "Strength: 3D+2", {}, "Ion Cannon, damage"),
    (LAST, "3D+2", {}, "Ion Cannon, damage"),
    (LAST, f"{LAST}\n==Variants==\nAs above, except:\n*Space: 10\n*Hull: 5D", {}, "Variants"),
    (LAST, f"{LAST}\nEscape Pod:\nCrew: 1\nSpace: 2\nHull: 1D", {}, "Variants"),
    (LAST, f"{LAST}\nCarried Craft:\n*Sled\nScale: Speeder\nMove: 80\nBody Strength: 2D", {}, "Variants"),
]


@pytest.mark.parametrize(("old", "new", "expected", "field"), QUIRKS, ids=[new for _, new, _, _ in QUIRKS])
def test_a_quirk_is_read_and_warned_of_only_if_guessed(old, new, expected, field):
    reading = changed(old, new)
    assert differences(reading.sheet) == expected
    warned = [warning.partition(":")[0] for warning in reading.warnings]
    assert field in warned if field else not warned


@pytest.mark.parametrize("heading", ["==RPG D6 Stats==", "'''Game Statistics'''", "'''Created by Ana Voss'''"])
def test_a_section_heading_or_a_byline_is_not_the_name(heading):
    assert changed("Gannet", heading).sheet.name == "Orrery Yards Gannet Courier"


def test_a_capital_ship_takes_the_capital_skill_of_two():
    text = BLOCK.replace("Starfighter", "Capital").replace(SKILLS, "Starship gunnery 2D, capital ship gunnery 6D")
    text = text.replace("Skill: Starship gunnery\n", "")
    assert {str(each.gunnery) for each in read(text).sheet.crew if each.gunnery} == {"6D"}


def run_together(old, new):
    return read(BLOCK.replace(old, new, 1).replace("\n", " "))


def test_an_unknown_label_ends_the_value_before_it():
    reading = run_together("Front", "Front Mount Location: Rear wing")
    assert (differences(reading.sheet), reading.warnings) == ({}, ())
    assert "Mount Location: Rear wing" in reading.sheet.notes


def test_a_name_that_runs_into_an_unknown_label_gets_a_warning():
    reading = run_together("Gannet\n", "Name: Gannet Designer: Ana Voss\n")
    assert reading.sheet.name == "Gannet"
    assert reading.warnings[0].startswith("Name:")


def test_a_count_that_may_be_an_unknown_labels_value_gets_a_warning():
    assert "Ion Cannon, count" in " ".join(run_together(ION, f"Power Draw: 3 {ION}").warnings)


@pytest.mark.parametrize(
    "table",
    [
        "#\tSide\tShip\tSpace\tHull\n1\tBlue\tGannet\t9\t3D\n2\tRed\tSkua\t5\t4D",
        "Patrol roster\t\t\nShip\tSpace\tHull\nGannet\t9\t3D\nSkua\t5\t4D",
        "Space,Hull,Name\n9,3D,Gannet\n5,4D,Skua",
        "\tGannet\tSkua\nSpace\t9\t5\nHull\t3D\t4D",
        "Stat\tA\tB\nName\tGannet\tSkua\nSpace\t9\t5\nHull\t3D\t4D",
    ],
)
def test_a_spreadsheet_names_its_ships_from_the_right_cells(table):
    found = [(each.sheet.name, each.sheet.space, str(each.sheet.hull)) for each in read_ships(table)]
    assert found == [("Gannet", 9, "3D"), ("Skua", 5, "4D")]


def test_a_spreadsheets_header_is_not_the_name():
    assert read("Field,Value\nCraft,Gannet\nSpace,9\nHull,3D").sheet.name == "Gannet"


def test_a_name_from_a_column_that_is_not_known_gets_a_warning():
    readings = read_ships("Code\tSpace\tHull\nG7\t9\t3D\nS2\t5\t4D")
    assert [(each.sheet.name, each.warnings[0][:5]) for each in readings] == [("G7", "Name:"), ("S2", "Name:")]


def test_a_table_of_weapons_may_have_a_column_of_counts():
    table = "Weapon\tQty\tFire Arc\tDamage\nPulse Lasers\t2\tFront\t4D\nIon Cannon\t1\tBack\t3D"
    weapons = read(BLOCK.partition(LASERS)[0] + table).sheet.weapons
    assert [(each.name, each.count) for each in weapons] == [("Pulse Lasers", 2), (ION, 1)]
