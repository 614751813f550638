import re

import pytest

from starcombat_tui.library.checking import check_file

SHIP = """\
name: Heron
hul: 3
speed: 4D
Manoeuvrability: 2X
paint: green
speed: 5D
crew:
  - {name: Bo, stations: [pilot, Gunn]}
weapons:
  - {name: Gun, damage: 4D, arcs: {back: 1, rear: 1}, colour: red}
  - {name: Darts, kind: dart, ammo: none, damage:7D}
"""
SCENARIO = """\
name: Raid
range: near
ships:
  - {id: a, ship: x-wnig, side: Us, orders: {shots: {Lasers: 1}}}
  - {id: b, ship: tie-fighter, side: Them, orders: {target: nobody, mvoe: flee}}
  - {id: c, side: Them, ship: {name: Tug, speed: 1D, hull: thick}}
"""


@pytest.fixture
def check(tmp_path):
    def check(text):
        (tmp_path / "file.yaml").write_text(text, encoding="utf-8")
        return [fault.removeprefix(f"{tmp_path / 'file.yaml'}:") for fault in check_file(tmp_path / "file.yaml")]

    return check


def assert_match(faults, patterns):
    assert [pattern for pattern in patterns if not any(re.match(pattern, fault) for fault in faults)] == []
    assert len(faults) == len(patterns), faults


def test_every_fault_of_a_ship_has_its_line_its_field_and_a_suggestion(check):
    patterns = [
        r'2: hul: .*Did you mean "hull"',
        r"4: maneuverability: .*like 3D",
        r"5: paint: .*can go in notes",
        r"6: speed: .*already on line 3",
        r'8: crew\[1\].stations: .*Did you mean "Gun"',
        r"10: weapons\[1\].colour: ",
        r"10: weapons\[1\].arcs.rear: back is given twice",
        r"11: weapons\[2\].kind: .*Choose from",
        r"11: weapons\[2\].ammo: .*0 for no rounds, or unlimited",
        r"11: weapons\[2\].damage:7D: Put a space after the colon",
        r"2: hul: .*Did you mean 3D",
    ]
    assert_match(check(SHIP), patterns)


def test_every_fault_of_a_scenario(check):
    patterns = [
        r"2: range: ",
        r'4: ships\[1\].ship: .*Did you mean "x-wing"',
        r'5: ships\[2\].orders.mvoe: .*Did you mean "move"',
        r"5: ships\[2\].orders.target: ",
        r"6: ships\[3\].ship.hull: ",
    ]
    assert_match(check(SCENARIO), patterns)


@pytest.mark.parametrize(
    ("text", "patterns"),
    [
        ("name: A\nspace: 4\nhull: 1D\n", []),
        ("scale: capital\n", ["1: name: This is missing", "1: hull: This is missing", "1: speed: This is missing"]),
        ("name: [", ["[12]: This is not valid YAML"]),
        ("name: A\nships: []\n", ["2: ships: A fight needs"]),
    ],
)
def test_short_files(check, text, patterns):
    assert_match(check(text), patterns)
