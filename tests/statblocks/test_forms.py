"""One ship in the forms that adventures, spreadsheets, other tools and other languages give it."""

import json
import textwrap

import pytest

from starcombat_tui.library.importing import readings_of
from tests.statblocks.invented import BLOCK, SKILLS, changed, differences, read

HEAD = "Name: Skua\nSpace: 5\nHull: 4D\n"
GUNS = "two slug cannons (turret, fire control 2D, 1-3/9/20, damage 5D) and an ion gun (fire control 1D; damage 3D)"
PARAGRAPH = (
    "Skua. Starfighter, space transports 4D, maneuverability 1D, space 5, atmosphere 295; 850 kmh, hull 4D. "
    f"Weapons: {GUNS}."
)
FORMS = {
    "paragraph": PARAGRAPH,
    "wrapped paragraph": "They are met at the dock.\n"
    + textwrap.fill(PARAGRAPH, 42)
    + "\nThe Skua flees if it is hit.",
    "weapons line": f"{HEAD}Weapons: {GUNS}",
    "weapons cell": f'Ship,Space,Hull,Weapons\nSkua,5,4D,"{GUNS}"',
    "numbered columns": "Name,Space,Hull,Weapon 1,W1 Arc,W1 FC,W1 Range,W1 Dmg,Weapon 2,W2 FC,W2 Dmg,Weapon 3,W3 Dmg\n"
    "Skua,5,4D,2 Slug Cannons,Turret,2D,1-3/9/20,5D,Ion Gun,1D,3D,,",
    "columns numbered from the second": "Name,Space,Hull,Weapon,Arc,Fire Control,Range,Damage,"
    "Weapon 2,Fire Control 2,Damage 2\n"
    "Skua,5,4D,2 Slug Cannons,Turret,2D,1-3/9/20,5D,Ion Gun,1D,3D",
    "spaced table": f"{HEAD}Weapon           Arc      FC   Range      Damage\n"
    "2 Slug Cannons   Turret   2D   1-3/9/20   5D\nIon Gun                   1D              3D",
    "a weapon a column": f"{HEAD}|Weapon|2 Slug Cannons|Ion Gun|\n|Arc|Turret||\n|Fire Control|2D|1D|\n"
    "|Range|1-3/9/20||\n|Damage|5D|3D|",
    "a band a column": f"{HEAD}|Weapon|No.|Arc|FC|Short|Med|Long|Damage|\n|Slug Cannons|2|Turret|2D|1-3|9|20|5D|\n"
    "|Ion Gun|1||1D||||3D|",
    "front matter": "---\ntitle: Skua\nspace: 5\nhull: 4D\nshields: null\n"
    "hyperdrive: {multiplier: 2, backup: 9}\nweapons:\n"
    "  - {type: 2 Slug Cannons, arc: turret, fire-control: 2D, range: [1-3, 9, 20], damage: 5D}\n"
    '  - "Ion Gun (fire control 1D, damage 3D)"\n---\n# Skua\nA barge.\n',
    "flat JSON": '{"name": "Skua", "space": 5.0, "hull": "4D", "weapon1": "2 Slug Cannons", "weapon1_arc": "turret", '
    '"weapon1_fc": "2D", "weapon1_range": "1-3/9/20", "weapon1_damage": "5D", '
    '"weapon2": "Ion Gun", "weapon2_fc": "1D", "weapon2_damage": "3D"}',
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_ship(form):
    (reading,) = readings_of(FORMS[form])
    sheet = reading.sheet.full_tree()
    assert (sheet["name"], sheet["space"], sheet["hull"], reading.warnings) == ("Skua", 5, "4D", ())
    assert [
        [each.get(key) for key in ("count", "name", "arc", "fire_control", "range", "damage")]
        for each in sheet["weapons"]
    ] == [
        [2, "Slug Cannons", "turret", "2D", "1-3/9/20", "5D"],
        [1, "Ion Gun", "front", "1D", None, "3D"],
    ]


def test_a_sentence_about_a_ship_is_not_one():
    reading = read(f"{BLOCK}Capsule: It was sold twice.\nLater Years. Refits gave it space 11, hull 5D and a bad name.")
    assert differences(reading.sheet) == {}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Space,Hull\nSkua,5,4D\nTern,9,\nAuk,3,2D",
        '{"Skua": {"space": 5, "hull": "4D"}, "Tern": {"space": 9}, "Auk": {"space": 3, "hull": "2D"}}',
        "name: Skua\nspace: 5\nhull: 4D\n---\nname: Tern\nspace: 9\nshields: 1D\n---\nname: Auk\nspace: 3\nhull: 2D\n",
    ],
)
def test_a_ship_with_no_hull_among_others_is_refused_by_its_name(text):
    found = [(each.name, bool(each.sheet), each.warnings) for each in readings_of(text)]
    assert found == [("Skua", True, ()), ("Tern", False, ()), ("Auk", True, ())]


def actor(kind, scale, move):
    gun = {"damage": {"score": 12}, "range": {"short": 20, "medium": 60, "long": 120}}
    system = {"toughness": {"score": 9}, "scale": {"score": scale}, "move": {"value": move}}
    return {
        "name": "Sled",
        "type": kind,
        "system": system,
        "items": [{"name": "Gun", "type": f"{kind}-weapon", "system": gun}],
    }


def test_a_foundry_vehicles_metres_are_not_hexes():
    sheet = read(json.dumps(actor("vehicle", 6, 80))).sheet
    assert (sheet.space, sheet.weapons[0].range) == (0, None)


def test_a_foundry_actor_may_be_yaml():
    tree = actor("starship", 18, 7)
    (reading,) = readings_of("".join(f"{key}: {json.dumps(value)}\n".replace('"', "") for key, value in tree.items()))
    assert reading.sheet == read(json.dumps(tree)).sheet


@pytest.mark.parametrize("move", ["400 (atmosphere, 1,150 kph), 8 (space)", "space 8, atmosphere 400"])
def test_an_opend6_move_may_give_the_atmospheres_too(move):
    assert read(f"Skua\nMove: {move}\nHull Toughness: 3D").sheet.space == 8


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Gannet\nA Gannet on courier duty over Ruun", "Gannet"),
        ("Two couriers at rest", "Orrery Yards Gannet Courier"),
        ("Gannet – Rim Register, p. 12", "Gannet"),
        ("==Civilian Version==", "Orrery Yards Gannet Courier (Civilian Version)"),
    ],
)
def test_a_caption_a_source_or_a_variants_word_is_not_the_name(heading, name):
    assert changed("Gannet", heading).name == name


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Ion Cannon", "Ion Cannon [7 carried]", {"2.ammo": 7}),
        ("2 Pulse Lasers", "2 Pulse Lasers (a total of 9 charges)", {"1.ammo": 9}),
        ("Damage: 3D+2", "Damage: 3D+2 (ion only)", {}),
        ("Ion Cannon", "Bomb Rack", {"2.name": "Bomb Rack", "2.kind": "torpedo"}),
        ("starship gunnery", "starship gun¬\nnery", {}),
        (f"Crew Skill: {SKILLS}", "Niveau de l'équipage : Piloter 4D+1, canons de vaisseau 3D+2, écrans 5D", {}),
        (f"Crew Skill: {SKILLS}", "Besatzungsfertigkeit: Raumtransporter 4D+1, Bordgeschütze 3D+2, Schilde 5D", {}),
        ("2 Pulse Lasers\nFire Arc", "Tres Pulse Lasers\nArco de fuego", {"1.count": 3}),
    ],
)
def test_plain_wording_gets_no_warning(old, new, expected):
    reading = changed(old, new)
    assert (differences(reading.sheet), reading.warnings) == (expected, ())


def test_a_crews_skills_under_an_unknown_label_are_taken_with_a_warning():
    reading = changed("Crew Skill", "Training")
    assert (differences(reading.sheet), reading.warnings[0][:10]) == ({}, "Crew skill")
