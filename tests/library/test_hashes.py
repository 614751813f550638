"""A # that is text, and one that starts a comment."""

import pytest

from starcombat_tui.library.checking import check_file
from starcombat_tui.library.search import listings
from starcombat_tui.library.ship_files import update_ship
from starcombat_tui.library.ships import read_ship
from starcombat_tui.library.yaml.reader import parse
from starcombat_tui.session import Session
from starcombat_tui.storage.folders import ships_folder

SHIP = "name: Cargo #2 (damaged)  # my note\nhull: 4D #2 less\nspeed: 2D\nnotes: Engine #2 fails in round 3\n"


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("notes: Engine #2 fails in round 3", {"notes": "Engine #2 fails in round 3"}),
        ("Name: Cargo #2 (damaged)", {"Name": "Cargo #2 (damaged)"}),
        ("name: Zoë's 🚀 #2 or #3b # mine\nnote: É #1 x", {"name": "Zoë's 🚀 #2 or #3b", "note": "É #1 x"}),
        ("notes: Engine #2: it fails", {"notes": "Engine #2: it fails"}),
        ("notes: Warning: engine #2 fails", {"notes": "Warning: engine #2 fails"}),
        ("notes: #2 engine fails", {"notes": "#2 engine fails"}),
        ("notes: Its\n  engine #2 fails", {"notes": "Its engine #2 fails"}),
        ("aspects:\n- Gun #2 jams\n- Slow", {"aspects": ["Gun #2 jams", "Slow"]}),
        ("- {name: Cargo #2 (damaged), side: A}", [{"name": "Cargo #2 (damaged)", "side": "A"}]),
        ("side: Gold #2", {"side": "Gold #2"}),
        ("ship_folders: /games/Campaign #2/ships", {"ship_folders": "/games/Campaign #2/ships"}),
        ("name: Cargo  # my note", {"name": "Cargo"}),
        ("name: Cargo #my note", {"name": "Cargo"}),
        ("name: Cargo  #2 of them", {"name": "Cargo"}),
        ("name: 'Cargo' #2 of them", {"name": "Cargo"}),
        ("hull: 4D #was 3D", {"hull": "4D"}),
        ("hull: 4D #3D before", {"hull": "4D"}),
        ("ship: tie #2 is the leader", {"ship": "tie"}),
        ("side: Empire #2nd wave", {"side": "Empire"}),
        ("notes: |\n  name: A #2 b\n", {"notes": "name: A #2 b\n"}),
    ],
)
def test_a_number_is_text_and_a_comment_is_not(text, tree):
    assert parse(text, "") == tree


def own_ship(text):
    ships_folder().mkdir(parents=True)
    (path := ships_folder() / "mine.yaml").write_text(text, encoding="utf-8")
    return path


def test_the_library_lists_the_whole_name():
    own_ship(SHIP)
    assert [each.name for each in listings() if each.id == "mine"] == ["Cargo #2 (damaged)"]


@pytest.mark.parametrize("text", [SHIP, SHIP.replace("Cargo #2 (damaged)  #", "'Cargo' #1 is")])
@pytest.mark.parametrize("change", [{"name": "Freight"}, {"name": "Freight #3 (new)"}, {"notes": "Gun #1 too"}])
def test_an_edit_keeps_text_and_comments(text, change):
    old = read_ship(path := own_ship(text))
    assert update_ship(path, new := old.model_copy(update=change)) is None
    assert read_ship(path).full_tree() == new.full_tree()
    assert all(comment in path.read_text(encoding="utf-8") for comment in (" my note\n", "4D #2 less\n"))


def test_a_ship_that_makes_sense_only_with_a_comment_there_opens_and_can_be_edited():
    rest = "weapons:\n  - name: Gun #2 was sold\n    damage: 4D\ncrew:\n  - {name: Bo, stations: [pilot, Gun]}\n"
    sheet = read_ship(path := own_ship(SHIP.replace(" #2 (damaged)", "") + rest))
    assert (sheet.weapons[0].name, sheet.notes) == ("Gun", "Engine #2 fails in round 3")
    assert update_ship(path, sheet.model_copy(update={"name": "Freight"})) is None
    assert "Gun #2 was sold" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(("target", "name"), [("Cargo", "Cargo"), ("Cargo #2 (damaged)", "Cargo #2 (damaged)")])
def test_a_scenario_may_name_its_ship_either_way(tmp_path, target, name):
    (path := tmp_path / "convoy.yaml").write_text(
        "name: Convoy\nships:\n  - {ship: x-wing, player: true}\n  - ship: space-barge\n    name: Cargo #2 (damaged)\n"
        "  - {ship: space-barge, name: Cargo tug}\n"
        f"  - ship: tie-fighter\n    side: Pirates\n    orders:\n      target: {target}\n"
    )
    assert check_file(path) == []
    assert name in [ship["name"] for ship in Session.start(path, 1).as_json()["ships"].values()]
