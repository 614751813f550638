import json
from pathlib import Path

from starcombat_tui.library.locations import is_bundled, ship_files
from starcombat_tui.library.ship_files import save_ship
from tests.library.printing import print_book, ships
from tests.statblocks.invented import BLOCK, GUNNER, PILOT, read


def own_ships():
    return [key for key, path in ship_files().items() if not is_bundled(path)]


def test_the_same_book_again_makes_no_duplicates(call):
    print_book(Path("almanac.pdf"), "\n".join([*ships(5), ships(1)[0]]))
    first, again = (json.loads(call("ships import almanac.pdf --json")[1]) for _ in range(2))
    assert [each["already"] for each in first + again] == [False] * 5 + [True] * 7
    assert ([each["saved"] for each in first], len(own_ships())) == ([each["saved"] for each in again], 5)


def test_a_ship_is_known_again_after_it_has_been_edited_and_renamed(call):
    path = Path(json.loads(call("ships import --json", BLOCK)[1])[0]["saved"])
    path.write_text(edited := path.read_text("utf-8").replace("Gannet", "Ours").replace("3D+1", "6D"), "utf-8")
    assert "Already in the library as gannet" in call("ships import", BLOCK)[1]
    assert (own_ships(), path.read_text("utf-8")) == (["gannet"], edited)


def test_a_ship_that_was_saved_with_no_fingerprint_is_known_by_its_figures(call):
    save_ship(read(BLOCK).sheet.model_copy(update={"sensors": None}))
    call("ships import", BLOCK)
    assert own_ships() == ["gannet"]


def test_a_namesake_with_other_figures_is_another_ship(call):
    call("ships import", BLOCK)
    call("ships import", BLOCK.replace("Hull: 3D+1", "Hull: 5D"))
    assert own_ships() == ["gannet", "gannet-2"]


def party(call):
    return {each["name"]: each for each in json.loads(call("party --json")[1])["characters"]}


def test_characters_join_the_party_only_when_asked_and_only_once(call):
    status, _, err = call("ships import", f"{PILOT}\n{GUNNER}")
    assert (status, "To add Rena Voskell and Sergeant Olm to the party, give --party" in err) == (1, True)
    call("ships import --party --dry-run", PILOT)
    assert not party(call)
    call("ships import --party", f"{PILOT}\n{GUNNER}")
    assert "Already in the party" in call("ships import --party", PILOT.replace("7D+1", "8D"))[1]
    assert list(party(call)) == ["Rena Voskell", "Sergeant Olm"]
    assert party(call)["Rena Voskell"]["skills"]["piloting"] == "7D+1"
