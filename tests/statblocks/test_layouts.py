import json
import re
import textwrap
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starcombat_tui.statblocks import read_ships
from starcombat_tui.statblocks.vocabulary import KEYS
from tests.statblocks.invented import BLOCK, changed, differences, figures, read

PROSE = "The Gannet is a courier whose hull is thin, and whose speed and shields are much admired by its crew.\n"
MENU = "Main page\nRecent changes\nSearch\nGannet\nFrom the Ship Wiki\nJump to: navigation, search\n"
FOOTER = 'Retrieved from "https://wiki.example/Gannet"\nCategories: Starships\nNavigation menu\nLog in\nSearch\n'
PAIR = re.compile(r"^([A-Za-z ]+):(.*)$", re.MULTILINE)


def wiki(bold):
    lines = PAIR.sub(bold, BLOCK).replace("\n", "<br />")
    lines = re.sub(r"<br />(2 Pulse Lasers|Ion Cannon)<br />", r"\n*'''\1'''\n: ", lines)
    return f"{{{{stub}}}}\n[[File:Gannet.jpg|thumb|A [[Gannet]]]]\n{lines}\n[[Category:Starships]]"


LAYOUTS = {
    "wiki": wiki(r"'''\1''':\2"),
    "wiki, colon in bold": wiki(r"'''\1:'''\2"),
    "wiki, no colons": wiki(r"'''\1'''\2"),
    "html": "<p>" + PAIR.sub(r"<b>\1</b>:\2", BLOCK).replace("\n", "</p><p>"),
    "markdown": "## " + PAIR.sub(r"- **\1:**\2", BLOCK),
    "markdown table": "# " + PAIR.sub(r"| \1 |\2 |", BLOCK).replace("\n", "\n| Stat | Value |\n|---|---|\n", 1),
    "wiki table": "==Gannet==\n{| class=x\n" + PAIR.sub(r"|-\n! \1\n|\2", BLOCK[7:]) + "|}",
    "tabs": PAIR.sub(lambda pair: f"{pair[1]}\t{pair[2].strip()}", BLOCK),
    "bullets": PAIR.sub(r"  • \1:\2", BLOCK),
    "hyphens": PAIR.sub(r"-\1:\2", BLOCK),
    "browser": MENU + PROSE + BLOCK + PROSE + FOOTER,
    "browser, heading far above": MENU + BLOCK[7:] + FOOTER,
    "double spaced": BLOCK.replace("\n", "\r\n\r\n").replace(" ", "  "),
    "breaks stripped": re.sub(r"\n(?=[A-Za-z ]+:)", "", BLOCK),
    "one line, prose after": BLOCK.replace("\n", " ") + PROSE,
}


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_every_layout_gives_the_same_figures(text):
    reading = read(text)
    assert (differences(reading.sheet), reading.warnings) == ({}, ())


def test_line_breaks_or_none_the_same_ship():
    assert replace(read(BLOCK.replace("\n", " ")), source="") == replace(read(BLOCK), source="")


@pytest.mark.parametrize("width", range(18, 100, 3))
def test_lines_may_break_anywhere(width):
    assert differences(read(textwrap.fill(BLOCK, width)).sheet) == {}


def test_a_pages_prose_is_kept_and_its_menus_are_not():
    notes = read(LAYOUTS["browser"]).sheet.notes
    assert PROSE.strip() in notes
    assert not re.search("Log in|Jump to|Recent changes", notes)


@pytest.mark.parametrize("joint", ["\n", " "])
@pytest.mark.parametrize("between", ["", PROSE, f"Capsule: {PROSE}"])
def test_several_ships_on_a_page(joint, between):
    second = BLOCK.replace("Gannet", "Petrel").replace("3D+1", "6D")
    page = between.join([BLOCK, second, BLOCK.replace("Hull: 3D+1\n", ""), BLOCK])
    one, two, broken, four = read_ships(page.replace("\n", joint))
    assert (differences(one.sheet), differences(four.sheet)) == ({}, {})
    assert differences(two.sheet) == {"name": "Petrel", "hull": "6D"}
    assert broken.error.startswith("Hull")


@pytest.mark.parametrize("joint", ["\n", " "])
def test_a_first_edition_block(joint):
    lines = [
        *("Craft: Tern Picket", "Crew: 1", "Hyperdrive Multiplier: [x2]", "Sublight Speed: 3D+1"),
        *("Maneuverability: zero", "Hull: 5D", "Weapons:", "Four Light Lasers (fire linked)", "Fire Control: 1D"),
        *("Combined Damage: 6D", "Two Ion Guns (fire separately)", "Fire Control: 3D", "Damage: 2D"),
        *("Shields:", "Rating: 1D+1"),
    ]
    found = figures(read(joint.join(lines)).sheet)
    keys = "speed space maneuverability shields hyperdrive 1.count 1.damage 2.name 2.count 2.fire_control"
    assert [found[key] for key in keys.split()] == ["3D+1", 7, "0D", "1D+1", "x2", 1, "6D", "Ion Guns", 2, "3D"]


@pytest.mark.parametrize(
    "text",
    [
        "| Ship | Space | Hull |\n|--|--|--|\n| Auk | 4 | 2D |\n| Skua | 6 | 3D |",
        "| Stat | Auk | Skua |\n|--|--|--|\n| Space | 4 | 6 |\n| Hull | 2D | 3D |",
        "{{Starship|name=Auk|space=4|hull=2D}}\n{{Starship\n| name = Skua\n| space = 6\n| hull = 3D\n}}",
        "Auk\nSpace: 4\nHull: 2D\n\nSkua\nSpace: 6\nHull: 3D",
    ],
)
def test_short_entries_for_several_ships(text):
    ships = [(each.sheet.name, each.sheet.space, str(each.sheet.hull)) for each in read_ships(text)]
    assert ships == [("Auk", 4, "2D"), ("Skua", 6, "3D")]


def test_a_table_of_weapons():
    table = """Weapons:

| Weapon | Arc | Fire Control | Range | Damage |
|---|---|---|---|---|
| 2 Pulse Lasers | Front | 2D+1 | 1-4/11/23 | 4D+1 |
| Ion Cannon | Back | 1D | 1-2/6/13 | 3D+2 |
"""
    assert differences(read(BLOCK.partition("Weapons:")[0] + table).sheet) == {}


def test_weapons_on_one_line_each():
    lines = "Weapons:\n2 Pulse Lasers (fire control 2D+1, damage 4D+1)\nIon Cannon: fire control 1D; damage 3D+2"
    weapons = read(BLOCK.partition("Weapons:")[0] + lines).sheet.weapons
    found = [(each.name, each.count, str(each.fire_control), str(each.damage)) for each in weapons]
    assert found == [("Pulse Lasers", 2, "2D+1", "4D+1"), ("Ion Cannon", 1, "1D", "3D+2")]


def test_a_block_that_is_cut_short_says_that_it_has_no_weapons():
    assert any("No weapons were found" in each for each in read(BLOCK.partition("Sensors")[0]).warnings)
    assert read(BLOCK.partition("2 Pulse")[0] + "None").warnings == ()


def test_a_block_with_no_name_takes_the_one_it_is_offered():
    (reading,) = read_ships(BLOCK[BLOCK.index("Type") :], "Shag")
    assert (reading.sheet.name, reading.warnings[0][:5]) == ("Shag", "Name:")


@pytest.mark.parametrize(
    ("old", "new", "crew"),
    [
        ("Crew: 1", "Crew: 1", {"Pilot": "pilot shields navigator repair Pulse Lasers Ion Cannon"}),
        (
            "Crew: 1",
            "Crew: 1 and an astromech",
            {"Pilot": "pilot shields Pulse Lasers Ion Cannon", "Astromech": "navigator repair"},
        ),
        (
            "Crew: 1",
            "Crew: 2, gunners: 3, skeleton: 1/+10",
            {"Pilot": "pilot navigator", "Shield operator": "shields repair"}
            | {"Gunner 1": "Pulse Lasers", "Gunner 2": "Pulse Lasers", "Gunner 3": "Ion Cannon"},
        ),
        (
            "Scale: Starfighter",
            "Scale: Capital",
            {"Pilot": "pilot navigator", "Shield operator": "shields repair"}
            | {"Pulse Lasers crew": "Pulse Lasers", "Ion Cannon crew": "Ion Cannon"},
        ),
    ],
)
def test_who_sits_where(old, new, crew):
    assert {each.name: " ".join(each.stations) for each in changed(old, new).sheet.crew} == crew


def foundry(**changes):
    gun = {"fire_control": {"score": 7}, "damage": {"score": 27}, "arc": {"value": "Rear"}, "ammo": {"value": 4}}
    gun["range"] = {"short": "1-2", "medium": 5, "long": "9"}
    system = {"toughness": {"score": 14}, "maneuverability": {"score": 3}, "shields": {"value": 0}}
    system |= {"move": {"value": "7"}, "scale": {"score": 18}} | changes
    items = [{"name": "Torpedo Tube", "type": "starship-weapon", "system": gun}, {"name": "Winch", "type": "gear"}]
    return json.dumps({"name": "Fulmar", "type": "starship", "system": system, "items": items})


def test_a_foundry_starship():
    reading = read(foundry())
    found = figures(reading.sheet)
    keys = "name scale hull maneuverability shields speed 1.kind 1.fire_control 1.damage 1.arc 1.ammo 1.range"
    assert " ".join(str(found[key]) for key in keys.split()) == (
        "Fulmar starfighter 4D+2 1D 0D 3D+2 torpedo 2D+1 9D back 4 1-2/5/9"
    )
    assert "Winch" in reading.sheet.notes
    assert read(foundry(scale={"score": 36})).sheet.scale == "capital"
    assert read(foundry(scale={"score": 20})).warnings[0].startswith("Scale: A score of 20")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (foundry(toughness=None), "toughness.score is missing"),
        (foundry()[:-9], "not valid JSON"),
        ('{"name": "Bo", "type": "character", "system": {}}', "No ship was found"),
        ('{"a":' * 50_000, "nested too deeply"),
    ],
    ids=range(4),
)
def test_json_that_is_no_starship(text, error):
    assert error in read_ships(text)[0].error


PIECES = st.sampled_from([*KEYS, *BLOCK.split(), *":\n|()[]{}*=<>/+-\t", "'''", "<br>", "{{", "}}", "9" * 30, "0"])
SCRAPS = st.lists(PIECES | st.text(st.characters(), max_size=4), max_size=12).map(" ".join)
VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | SCRAPS,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["score", "value"]), inner),
    max_leaves=3,
)


def assert_sound(readings):
    assert readings
    assert all((each.sheet is None) != (each.error is None) for each in readings)


@given(
    st.sampled_from([BLOCK, *LAYOUTS.values()]), st.lists(st.tuples(st.integers(0, 700), st.integers(0, 30), SCRAPS))
)
def test_no_text_crashes_the_importer(text, edits):
    for place, length, scrap in edits:
        text = text[:place] + scrap + text[place + length :]
    assert_sound(read_ships(text))


@given(st.dictionaries(st.sampled_from(["toughness", "shields", "move", "scale", "crew", "description"]), VALUES))
def test_no_json_crashes_the_importer(changes):
    assert_sound(read_ships(foundry(**changes)))


@pytest.mark.parametrize(
    "piece",
    [*"(:|*\n 1a\u0301", "[[", "{{a|", "<ref>", "<!--", "<s>", "~~a", " Ab:", "'''", "1 front ", "Damage: 1D ", "1D/"],
)
@pytest.mark.parametrize("after", ["Gannet", "Crew Skill:", "Fire Arc:", "Damage: 4D+1"])
@pytest.mark.slow
def test_long_runs_do_not_hang_the_importer(piece, after):
    assert_sound(read_ships(BLOCK.replace(after, after + piece * (20_000 // len(piece)), 1)))


@pytest.mark.parametrize("joint", ["\n", " "])
def test_each_ship_keeps_the_whole_of_its_own_source(joint):
    blocks = [BLOCK.replace("Gannet", name).replace("\n", joint) for name in ("Gannet", "Petrel", "Skua")]
    assert [each.source for each in read_ships("".join(blocks))] == [each.strip() for each in blocks]
