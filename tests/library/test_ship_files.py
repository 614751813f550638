import pytest
from hypothesis import given
from hypothesis import strategies as st

from starcombat_tui.library.locations import ship_files
from starcombat_tui.library.ship_files import delete_ship, save_ship, update_ship
from starcombat_tui.library.ships import library_ship, read_ship
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.sheet import STATIONS, ShipSheet
from starcombat_tui.words import folded

MINE = """\
# Bo's ship
Name: Old Heron   # not "the" Heron
Hull: 4d + 1
space: 6
manoeuvrability: 1D  # after the refit
shields: -

Weapons:
    # the good one
    - name: Big gun
      Fire Control: 2D   # drifts
      damage: 5D
    # the other one
    - {name: Darts, kind: torpedo, damage: 7D, ammo: 4}  # buy more
notes: |
    Smells of fish.
# the end
"""


def ship(**fields):
    return ShipSheet.model_validate({"name": "Heron", "hull": "2D", "space": 4} | fields)


@pytest.fixture
def mine(home):
    path = home / "ships" / "heron.yml"
    path.parent.mkdir(parents=True)
    path.write_text(MINE, encoding="utf-8")
    return path


def edit(path, change):
    tree = ShipSheet.tidy_tree(read_ship(path))
    change(tree)
    sheet = ShipSheet.model_validate(tree)
    message = update_ship(path, sheet)
    assert read_ship(path).body == sheet.body
    return path.read_text(encoding="utf-8").replace('shields: "-"', "shields: -"), message


def test_a_saved_file_has_no_derived_figures_or_defaults():
    path = save_ship(ship(shields="0D", weapons=[{"name": "Gun", "damage": "3D", "arc": "front", "count": 1}]))
    assert (
        path.read_text(encoding="utf-8") == "name: Heron\nspace: 4\nhull: 2D\nweapons:\n  - {name: Gun, damage: 3D}\n"
    )


def test_a_saved_ship_never_overwrites_or_shadows_another(mine):
    stems = [save_ship(ship(name=name)).stem for name in ("Heron", "HERON", "X wing", "../..", "Con")]
    assert stems == ["heron-2", "heron-3", "x-wing-2", "ship", "con-ship"]
    assert mine.read_text(encoding="utf-8") == MINE


def test_every_bundled_ship_is_saved_as_itself():
    for sheet in map(library_ship, list(ship_files())):
        assert read_ship(save_ship(sheet)).body == sheet.body


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda tree: tree.update(name="New: Heron"), "Old Heron ", "'New: Heron' "),
        (lambda tree: tree.update(maneuverability="3D"), "1D  #", "3D  #"),
        (lambda tree: tree.update(space=9), "space: 6", "space: 9"),
        (lambda tree: tree.update(hyperdrive="x2"), "# the end", "hyperdrive: x2\n# the end"),
        (lambda tree: tree["weapons"][0].update(fire_control="3D"), "2D   #", "3D   #"),
        (lambda tree: tree["weapons"][0].update(name="Long gun"), "Big gun", "Long gun"),
        (lambda tree: tree["weapons"][0].update(count=2), "damage: 5D\n", "damage: 5D\n      count: 2\n"),
        (lambda tree: tree["weapons"][1].pop("ammo"), ", ammo: 4", ""),
        (
            lambda tree: tree["weapons"].append({"name": "Ray", "damage": "1D"}),
            "more\n",
            "more\n    - {name: Ray, damage: 1D}\n",
        ),
        (lambda tree: tree.update(notes="One.\nTwo."), "|\n    Smells of fish.", "|-\n  One.\n  Two."),
    ],
)
def test_an_edit_changes_only_what_was_edited(mine, change, old, new):
    assert edit(mine, change) == (MINE.replace(old, new), None)


def test_comments_move_with_their_entries(mine):
    text, message = edit(mine, lambda tree: tree["weapons"].reverse())
    assert message is None
    assert text.index("the other one") < text.index("buy more") < text.index("the good one") < text.index("drifts")


def test_what_an_edit_cannot_keep_is_backed_up_and_said(mine):
    text, message = edit(mine, lambda tree: tree["weapons"].pop(0))
    backup = mine.parent / "bin" / "heron.yml"
    assert message == f"heron.yml could not keep 2 comments. The file as it was is {backup}."
    assert backup.read_text(encoding="utf-8") == MINE
    assert "# the other one" in text


def test_a_broken_file_is_backed_up_before_it_is_replaced(mine):
    mine.write_text("name: [", encoding="utf-8")
    assert "had a fault" in update_ship(mine, ship())
    assert (mine.parent / "bin" / "heron.yml").read_text(encoding="utf-8") == "name: ["


def test_an_edit_to_an_anchored_value_leaves_its_alias_right(mine):
    mine.write_text("name: A\nspace: 4\nhull: &same 3D\nshields: *same\n", encoding="utf-8")
    assert "could not keep" in edit(mine, lambda tree: tree.update(hull="5D"))[1]


def test_an_edit_keeps_windows_line_ends(mine):
    mine.write_bytes(MINE.replace("\n", "\r\n").encode("utf-16"))
    edit(mine, lambda tree: tree.update(space=8))
    assert b"space: 8\r\n" in mine.read_bytes()


def test_a_deleted_ship_goes_to_the_bin_and_overwrites_nothing_there(mine):
    first = delete_ship(mine)
    mine.write_text("second", encoding="utf-8")
    second = delete_ship(mine)
    assert [each.read_text(encoding="utf-8") for each in (first, second)] == [MINE, "second"]
    assert first.parent == mine.parent / "bin"
    assert "heron" not in ship_files()


@pytest.mark.parametrize("action", [delete_ship, lambda path: update_ship(path, ship())])
def test_a_bundled_ship_is_left_alone(action):
    with pytest.raises(Refusal, match="bundled"):
        action(ship_files()["x-wing"])


AWKWARD = [
    "null",
    "~",
    "no",
    "-",
    "“a”",
    "‘",
    "a: b",
    "#",
    "```",
    "\t",
    "\n",
    " ",
    "\xa0",
    "\r",
    "e\u0301",
    "\x85",
    "'",
    ",",
]
TEXT = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=5), min_size=1, max_size=5).map("".join)
NAMES = TEXT.filter(lambda name: name.strip() and folded(name) not in STATIONS)
CODES = st.builds("{}D+{}".format, st.integers(0, 3), st.integers(0, 2))
WEAPONS = st.fixed_dictionaries(
    {"name": NAMES, "damage": CODES},
    optional={"kind": st.sampled_from(["ion", "other"]), "ammo": st.integers(0, 2), "notes": TEXT}
    | {"arcs": st.sampled_from([{"left": 1}, {"front": 2, "back": 0}]), "scale": st.just("capital")},
)
PEOPLE = st.fixed_dictionaries({"name": NAMES}, optional={"gunnery": CODES, "stations": st.just(["pilot"])})
SHIPS = st.fixed_dictionaries(
    {"name": NAMES, "hull": CODES},
    optional={"speed": CODES, "shields": CODES, "notes": TEXT, "hyperdrive": st.sampled_from(["x1/2", "none"])}
    | {"weapons": st.lists(WEAPONS, max_size=3, unique_by=lambda each: folded(each["name"]))}
    | {"crew": st.lists(PEOPLE, max_size=2, unique_by=lambda each: folded(each["name"]))}
    | {"space": st.integers(0, 5)},
).map(lambda tree: ShipSheet.model_validate(tree if "speed" in tree else {"space": 0} | tree))


@given(SHIPS, SHIPS)
@pytest.mark.slow
def test_a_ship_written_and_read_back_is_the_same_ship(first, second):
    path = save_ship(first)
    assert ShipSheet.full_tree(read_ship(path)) == first.full_tree()
    # A file that the app wrote has nothing in it that an edit could lose.
    assert update_ship(path, second) is None
    assert ShipSheet.full_tree(read_ship(path)) == second.full_tree()
    path.unlink()
