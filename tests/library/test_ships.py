import json

import pytest

from starcombat_tui.library.ships import library_ship, read_ship
from starcombat_tui.refusal import Refusal
from tests.random_play import models

CLEAN = """\
name: Café racer
speed: 4D+1
maneuverability: 2D
hull: 3D
shields: none
crew:
  - name: Pilot
    gunnery: 4D
    stations: [pilot, Big gun]
weapons:
  - name: Big gun
    fire_control: 2D
    damage: 5D
    range: 1-3/12/25
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "ship.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_ship(path)

    return read


@pytest.mark.parametrize(
    "variant",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-32", "cp1252")),
        *(
            CLEAN.replace(old, new)
            for old, new in [
                ("\n", "\r\n"),
                ("\n", "\r"),
                ("\n", "  \n\n"),
                ("  ", "\t"),
                ("\n  ", "\n\t"),
                (" ", "\xa0"),
                ("fire_control", "Fire Control"),
                ("hull", "HULL"),
                ("maneuverability", "manoeuvrability"),
                ("4D+1", "4d + 1"),
                ("4D+1", "4D6+1"),
                ("none", "-"),
                ("none", ""),
                ("none", "0D"),
                ("none", "false"),
                (": none", ":\t-"),
                ("hull: ", "hull:"),
                ("hull: ", "hull = "),
                ("hull: ", "hull："),
                ("- name", "– name"),
                ("- name", "• name"),
                ("- name", "-name"),
                ("range:", "Space Range:"),
                ("Café racer", "“Café racer”"),
                ("[pilot, Big gun]", "Pilot, big gun"),
                ("1-3/12/25", "1–3 / 12 / 25"),
            ]
        ),
        CLEAN.replace("- name", "-name").replace("\n    ", "\n   "),
        CLEAN.replace("  - name", "-name").replace("\n    ", "\n "),
        f"```yaml\n{CLEAN}```",
        CLEAN.replace("é", "e\u0301").replace("hull: 3D", "hull: 3D."),
        f"---\nformat: 1\n{CLEAN}...\n",
    ],
)
def test_a_file_as_people_save_it_is_the_same_ship(read, variant):
    assert read(variant).body == read(CLEAN).body


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("3D", "3X", r'ship.yaml:4: hull: "3X" is not a die code'),
        ("3D", "3", r"ship.yaml:4: hull: .*Did you mean 3D\?"),
        ("5D", "101D", r"ship.yaml:13: weapons\[1\].damage: .*limit of 100 dice"),
        ("shields", "sheilds", r'ship.yaml:5: sheilds: .*Did you mean "shields"'),
        ("shields: none", "hull: 4D", r"ship.yaml:5: hull: .*already on line 4"),
        ("shields: none", "Hull: 4D", r"ship.yaml:5: Hull: hull is given twice"),
        ("hull: 3D\n", "", r"ship.yaml:1: hull: This is missing"),
        ("speed: 4D+1\n", "", r"speed: This is missing. Give speed .* or space"),
        ("    damage: 5D\n", "", r"ship.yaml:11: weapons\[1\].damage: This is missing"),
        ("pilot, Big gun", "pilot, Bigun", r'ship.yaml:9: crew\[1\].stations: .*Did you mean "Big gun"'),
        ("Big gun]", "Big gun", r"ship.yaml:10: This is not valid YAML.*opened on line 9"),
        ("Café racer", "x" * 201, r"ship.yaml:1: name: .*limit of 200 characters"),
        ("Café racer", "[ace]", r"ship.yaml:1: name: .*Put it in quotes"),
        ("Café racer", "!!python/object:os.system x", r"ship.yaml:1: The tag"),
        ("Café racer", "a\x1b[0m", r"ship.yaml:1: There is a control character"),
        ("1-3/12/25", "25/12/3", r"ship.yaml:14: weapons\[1\].range: .*not a range"),
        ("range: 1-3/12/25", "arcs: {front: 2}\n    count: 3", r"arcs hold 2 mounts, but count is 3"),
        ("name: Café", "format: 2\nname: Café", r"ship.yaml:1: format: .*newer Starcombat"),
        (CLEAN, "", r"ship.yaml:1: The file is empty"),
        (CLEAN, "- a\n- b", r"ship.yaml:1: This is not a ship file"),
        (CLEAN, CLEAN + "---\n" + CLEAN, r"ship.yaml:16: A second document"),
    ],
)
def test_a_broken_file_gets_its_line_its_field_and_the_cause(read, old, new, message):
    with pytest.raises(Refusal, match=message):
        read(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (CLEAN + "#" * 1024 * 1024, "1 MB"),
        ("name: " + "[" * 100_000, "20 levels"),
        ("a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 30)), "20 levels"),
        ("a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12)), "100,000 values"),
        (b"\x89PNG\0\0\1\2\3\4\5\6", "not a text file"),
    ],
    ids=["size", "depth", "depth by alias", "values", "binary"],
)
def test_limits_are_named(read, content, limit):
    with pytest.raises(Refusal, match=limit):
        read(content)


@pytest.mark.parametrize("name", ["no", "010", "1e3", "+2", "2024-01-01", "Red #5", "Bo's: the second"])
def test_a_name_stays_text(read, name):
    assert read(CLEAN.replace("Café racer", name)).name == name


@pytest.mark.parametrize(
    ("given", "speed", "space", "derived"),
    [("space: 7", "3D+2", 7, "speed"), ("space: 8", "4D", 8, "speed"), ("speed: 3D+1", "3D+1", 7, "space")],
)
def test_speed_and_space_follow_from_each_other(read, given, speed, space, derived):
    ship = read(CLEAN.replace("speed: 4D+1", given))
    assert (str(ship.speed), ship.space, ship.derived) == (speed, space, (derived,))


def test_a_repair_leaves_the_notes_as_they_were_typed(read):
    notes = "cost:900\n• name: Red #5\nfuel = low"
    text = CLEAN.replace("hull: ", "hull:") + "notes: |\n  " + notes.replace("\n", "\n  ")
    assert read(text).notes == notes


def test_a_weapon_as_a_book_words_it(read):
    weapon = "{name: “Gun, big”, damage: 1D, arc: “2 front, 1 aft”}"
    (gun,) = read(f"name: A\nhull: 1D\nspace: 2\nweapons: [{weapon}]").weapons
    assert (gun.name, gun.count, gun.arcs) == ("Gun, big", 3, {"front": 2, "back": 1})


def test_a_derived_speed_that_is_edited_is_no_longer_derived(read):
    assert read(CLEAN + "space: 7\nderived: [speed]").derived == ()


def test_with_no_crew_one_person_has_four_dice_at_every_station(read):
    (pilot,) = read("{name: A, hull: 1D, space: 2, weapons: [{name: Gun, damage: 1D}]}").crew
    assert (str(pilot.skill("repair")), pilot.stations) == ("4D", ("pilot", "shields", "navigator", "repair", "Gun"))


def test_every_bundled_ship_loads_reads_back_and_has_its_weapons_manned(read):
    assert len(models("d6-1e")) == 25
    for key in models("d6-1e"):
        ship = library_ship(key)
        assert read(json.dumps(json.loads(ship.body))).body == ship.body
        assert set(ship.armament) <= {station for member in ship.crew for station in member.stations}


def test_the_users_ship_takes_the_place_of_a_bundled_one(home):
    (home / "ships").mkdir(parents=True)
    (home / "ships" / "x-wing.yml").write_text(CLEAN, encoding="utf-8")
    assert library_ship("X-Wing").name == "Café racer"
