import pytest

from starcombat_tui.library.locations import is_bundled, ship_files
from starcombat_tui.library.ships import library_ship, read_ship
from tests.ui.driver import Driver

BLOCK = """Craft: Quillon Fast Courier
Scale: Starfighter
Crew Skill: Starfighter piloting 5D, starship gunnery 4D+1, starship shields 3D
Hyperdrive Multiplier: x2
Maneuverability: 2D
Space: 7
Hull: 3D+1 (4D from the front)
Shields: 1D
Weapons:
Two Laser Cannons (fire-linked)
Fire Arc: Front
Fire Control: 2D
Space Range: 1-3/12/25
Damage: 5D
"""
OWN = """# Our own ship
name: Mule   # the old girl
speed: 2D
hull: 4D
crew:
  - {name: Ann, gunnery: 5D, skills: {con: 3D}, stations: [pilot, "Gun, dorsal", Spare]}
weapons:
  - {name: "Gun, dorsal", damage: 4D, arcs: {front: 1, back: 1}, notes: It sticks.}
  - {name: Spare, damage: 1D}
notes: |
  First.

    Indented.
"""


@pytest.fixture
def mule(home):
    (home / "ships").mkdir(parents=True)
    (home / "ships" / "mule.yaml").write_text(OWN, encoding="utf-8")
    return home / "ships" / "mule.yaml"


def find(query):
    return Driver().press("s").type(f"/{query}").press("enter")


def test_a_new_ship_is_typed_in_and_checked_on_the_way(home):
    gm = Driver().press("s n").type("Dart").press("tab tab tab 9 tab tab 3 X")
    assert 'Hull: "3X" is not a die code' in gm.text
    gm.press("backspace d tab tab tab").type("Gun").press("tab i tab tab tab 4 D tab tab").type("2 f, 1 b").press(
        "enter"
    )
    assert (home / "ships" / "dart.yaml").read_text() == (
        "name: Dart\nspace: 9\nhull: 3D\nweapons:\n  - {name: Gun, kind: ion, damage: 4D, arcs: {front: 2, back: 1}}\n"
    )
    assert "Dart" in gm.pointed


@pytest.mark.parametrize("key", [*ship_files(), "mule"])
def test_a_form_that_is_not_touched_gives_back_the_same_ship(key, mule):
    gm = Driver().press("s")
    gm.pages.stack[-1].reload(ship_files()[key])
    form = gm.press("e").pages.stack[-1]
    assert form.check(form.values).body == library_ship(key).body


def test_an_edit_keeps_what_the_user_wrote(mule):
    find("mule").press("e down down down down down 5 D enter")
    assert mule.read_text(encoding="utf-8") == OWN.replace("hull: 4D", "hull: 5D")


def test_gunners_follow_a_renamed_weapon_and_leave_a_removed_one(mule):
    gm = (
        find("mule")
        .press("e" + " down" * 8)
        .type("Turret")
        .press("down ctrl+d")
        .type("Mine")
        .press("tab tab tab tab 2 D enter")
    )
    ship = library_ship("mule")
    assert (ship.crew[0].stations, ship.armament["Turret"].notes, list(ship.crew[0].skills)) == (
        ("pilot", "Turret"),
        "It sticks.",
        ["con"],
    )
    assert "Nobody is at Mine" in " ".join(gm.text.split())


def test_editing_a_bundled_ship_makes_one_that_takes_its_place_until_it_is_deleted():
    bundled = ship_files()["x-wing"].read_bytes()
    gm = find("x-w").press("e down down down down down 9 D enter")
    assert str(library_ship("x-wing").hull) == "9D"
    gm.press("X")
    assert str(library_ship("x-wing").hull) == "4D"
    assert ("cannot be deleted" in gm.press("X").text, ship_files()["x-wing"].read_bytes()) == (True, bundled)
    gm.press("u")
    assert str(library_ship("x-wing").hull) == "9D"


def test_a_copy_is_a_ship_of_its_own():
    find("a-w").press("c enter")
    assert library_ship("a-wing-copy").weapons == library_ship("a-wing").weapons


def test_one_bad_file_shows_its_fault_and_hides_no_other(mule):
    mule.write_text("name: Mule\nhull: lots")
    gm = find("mule")
    gm.size = (200, 24)
    assert "mule.yaml:2: hull" in gm.text
    assert f"of {len(ship_files())}" in gm.press("escape").lines[0]


def test_folders_named_in_the_config_come_after_the_users_own_and_before_the_bundled(home, tmp_path, mule):
    for folder, hull in ((home / "club", "7D"), (tmp_path / "other", "8D")):
        folder.mkdir()
        for key in ("mule", "X-Wing"):
            (folder / f"{key}.yml").write_text(f"{{name: Theirs, space: 1, hull: {hull}}}")
    (home / "config.yaml").write_text(f"ship_folders: [club, '{tmp_path / 'other'}', unplugged]")
    assert [str(library_ship(key).hull) for key in ("mule", "x-wing")] == ["4D", "7D"]


def test_a_paste_is_previewed_with_its_warnings_and_saved_only_when_asked():
    gm = Driver()
    gm.pages.paste(BLOCK)
    assert all(words in gm.text for words in ("Quillon Fast Courier", "3D+2 (derived)", "1 warning", "Hull: "))
    assert all(map(is_bundled, ship_files().values()))
    gm.press("e down down down down down 4 D enter enter")
    assert str(library_ship("quillon-fast-courier").hull) == "4D"


def test_a_paste_that_arrives_as_keys_fires_no_hotkey_and_joins_the_fight():
    gm = Driver.example().press("I")
    for line in BLOCK.splitlines():
        gm.type(line).press("enter")
    assert gm.page.session.head == 1
    gm.press("ctrl+d enter").type("2 short").press("enter")
    assert (gm.table.range("falcon", "quillon-fast-courier-2"), gm.table["quillon-fast-courier-1"]["side"]) == (
        "short",
        "Empire",
    )


def test_several_ships_in_one_paste_join_a_new_fight():
    gm = Driver().press("n")
    gm.pages.paste(BLOCK + "\n" + BLOCK.replace("Quillon", "Tarsk"))
    assert "ship 1 of 2" in gm.lines[0]
    assert list(gm.press("A enter").table.json["ships"]) == ["quillon-fast-courier", "tarsk-fast-courier"]


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [(BLOCK.replace("Hull: 3D+1 (4D from the front)\n", ""), "Hull"), ("x\n" * 600_000, "1 MB")],
    ids=["no hull", "too long"],
)
def test_a_failed_import_names_the_cause_and_writes_nothing(pasted, cause):
    gm = Driver().press("s")
    gm.pages.paste(pasted)
    assert (cause in gm.pages.stack[-1].message[0], all(map(is_bundled, ship_files().values()))) == (True, True)


def test_an_edit_is_refused_if_the_file_has_changed_meanwhile(mule):
    gm = find("mule").press("e down down down down down 5 D")
    mule.write_text(theirs := OWN + "shields: 2D\n", encoding="utf-8")
    assert "has changed since" in " ".join(gm.press("enter").text.split())
    assert mule.read_text(encoding="utf-8") == theirs


def test_a_new_line_of_notes_leaves_the_others_laid_out_as_they_were(mule):
    find("mule").press("e up ctrl+j").type("Last.").press("enter")
    assert library_ship("mule").notes == "First.\n\n  Indented.\nLast."


def test_an_edit_that_changes_nothing_writes_nothing(home):
    find("x-w").press("e enter")
    assert not (home / "ships").exists()


@pytest.mark.parametrize("form", [lambda path: path.read_text(encoding="utf-8"), lambda path: read_ship(path).body])
def test_a_ship_file_is_pasted_as_it_is_and_joins_under_a_name_of_its_own(form):
    gm = Driver.example().command("add y-wing")
    gm.pages.paste(form(ship_files()["y-wing"]))
    gm.press("enter enter")
    assert (library_ship("y-wing-2").body, gm.table["y-wing-2"]["name"]) == (library_ship("y-wing").body, "Y-wing 2")
