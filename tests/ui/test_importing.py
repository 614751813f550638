import pytest

from starcombat_tui.campaign.campaigns import current_campaign
from starcombat_tui.campaign.keeping import read_party
from starcombat_tui.library.locations import is_bundled, ship_files
from tests.library.printing import print_book, ships
from tests.statblocks.invented import BLOCK, GUNNER, PILOT
from tests.ui.driver import Driver

PAGE = "\n".join(
    [
        BLOCK,
        BLOCK.replace("Gannet", "Petrel").replace("Hull: 3D+1", "Hull: 4D (6D from astern)"),
        BLOCK.replace("Gannet", "Skua").replace("Hull: 3D+1\n", ""),
        BLOCK.replace("Gannet", "Tern"),
    ]
)


def own_ships():
    return [key for key, path in ship_files().items() if not is_bundled(path)]


def pasted(gm, text):
    gm.pages.paste(text)
    return gm


def finish_reading(gm):
    gm.pages.stack[-1].book.exception(timeout=60)
    gm.pages.tick()
    return gm


def characters():
    return {each.name: each for each in read_party(current_campaign()).characters}


def test_doubtful_ships_come_first_each_beside_its_source_and_only_those_ticked_are_kept():
    gm = pasted(Driver(), PAGE)
    assert [line[7:].split()[0] for line in gm.lines[1:5]] == ["Skua", "Petrel", "Gannet", "Tern"]
    assert ("Hull: This is missing" in gm.text, "Craft: Orrery Yards Skua" in gm.text) == (True, True)
    assert "could not be read" in gm.press("space").text
    assert "Craft: Orrery Yards Petrel" in gm.press("down").text
    assert "Hull: This is missing" in gm.press("down space enter").text
    assert own_ships() == ["petrel", "tern"]
    assert "in the library, as tern" in pasted(gm, PAGE).text
    gm.press("enter")
    assert own_ships() == ["gannet", "petrel", "tern"]


def test_closing_the_review_keeps_nothing():
    gm = pasted(Driver(), PAGE)
    assert "Nothing is ticked" in gm.press("a enter").text
    gm.press("escape")
    assert (own_ships(), len(gm.pages.stack)) == ([], 1)


@pytest.mark.parametrize("way", ["typed", "dropped"])
def test_a_pdf_is_opened_from_the_library(tmp_path, way):
    path = print_book(tmp_path / "my book.pdf", "\n".join(ships(3)))
    gm = Driver().press("s")
    gm.press("o").type(str(path)).press("enter") if way == "typed" else pasted(gm, f"'{path}'")
    assert "Reading my book.pdf" in gm.lines[0]
    assert "Saved in the library" in finish_reading(gm).press("enter").text
    assert (len(own_ships()), len(gm.pages.stack)) == (3, 2)


def test_a_file_that_is_refused_says_why_on_the_page_below(tmp_path):
    (path := tmp_path / "cut.pdf").write_bytes(b"%PDF-1.4\n")
    gm = finish_reading(pasted(Driver(), str(path)))
    assert ("damaged" in gm.pages.stack[-1].message[0], len(gm.pages.stack)) == (True, 1)


def test_a_character_joins_the_party_and_a_second_paste_updates_them():
    gm = pasted(Driver(), PILOT)
    assert all(words in gm.text for words in ("Rena Voskell", "11 Character Points", "Enter join the party"))
    assert "Rena Voskell joins the party" in gm.press("enter").text
    assert "Enter update" in pasted(gm, PILOT.replace("7D+1", "8D")).text
    gm.press("enter")
    assert [(str(each.piloting), each.villain) for each in characters().values()] == [("8D", False)]
    gm.press("p u")
    assert str(characters()["Rena Voskell"].piloting) == "7D+1"


def test_an_npc_can_join_the_villains():
    pasted(Driver().press("p"), GUNNER).press("v enter")
    assert characters()["Sergeant Olm"].villain


def test_the_people_in_a_book_of_ships_stay_out_of_the_party_unless_ticked():
    pasted(Driver(), BLOCK + "\nCapsule: " + "It is a long way to the next chapter. " * 40 + "\n\n" + GUNNER).press(
        "enter"
    )
    assert (own_ships(), characters()) == (["gannet"], {})


@pytest.mark.parametrize("example", ["tie-ambush", "convoy-raid", "prime-dogfight"])
def test_a_character_comes_aboard_in_a_fight_in_one_step(example):
    gm = Driver.example(example)
    key = gm.page.ships[0]
    before = gm.page.session.play.ships[key]
    assert "Rena Voskell is aboard" in pasted(gm, PILOT).press("enter enter enter").text
    ship = gm.page.session.play.ships[key]
    member = ship.sheet.crew_by_name["Rena Voskell"]
    assert (str(member.piloting), str(member.skill("con")), member.character_points) == ("7D+1", "5D+1", 11)
    assert [each.name for each in ship.at_station("pilot")] == ["Rena Voskell"]
    gm.press("u")
    assert gm.page.session.play.ships[key].crew == before.crew


def test_in_set_up_a_character_takes_a_stock_pilots_place():
    gm = Driver().press("n").type("x-wing").press("enter").type("tie f").press("enter")
    assert "in place of" in pasted(gm, PILOT).press("enter enter enter").text
    gm.press("enter")
    assert [(each.name, each.stations[0]) for each in gm.page.session.play.ships["tie-fighter"].crew] == [
        ("Rena Voskell", "pilot")
    ]


def test_in_set_up_a_character_who_boards_a_party_ship_joins_the_party():
    Driver().press("n").type("x-wing").press("enter").type("tie f").press("enter enter").pages.close()
    gm = Driver().press("n enter")
    pasted(gm, GUNNER).press("enter").type("nobody").press("enter")
    assert (characters()["Sergeant Olm"].ship, characters()["Sergeant Olm"].stations) == ("x-wing", ())


def test_a_book_in_a_fight_adds_only_what_is_ticked_and_in_one_step():
    gm = Driver.example()
    before = len(gm.page.session.play.ships)
    assert "Enter add 0" in pasted(gm, "\n".join(ships(12))).text
    gm.press("space end space / 1").press("escape enter")
    assert len(gm.page.session.play.ships) == before + 2
    assert len(gm.press("u").page.session.play.ships) == before


def test_a_party_member_who_is_pasted_in_set_up_is_not_doubled():
    gm = pasted(Driver(), PILOT).press("enter n").type("x-wing").press("enter").type("tie f").press("enter")
    assert "The party has Rena Voskell already" in pasted(gm, PILOT.replace("7D+1", "8D").partition("Force")[0]).text
    gm.press("enter").type("x-wing").press("enter enter enter")
    rena = [each for each in read_party(current_campaign()).characters if each.name == "Rena Voskell"]
    assert [(each.ship, str(each.piloting), each.character_points) for each in rena] == [("x-wing", "8D", 11)]
    assert gm.page.session.play.ships["x-wing"].at_station("pilot")[0].character_points == 11


def test_a_ship_that_is_pasted_on_the_party_screen_brings_its_people():
    pasted(Driver().press("p"), BLOCK + PILOT).press("enter enter")
    assert {name: each.ship for name, each in characters().items()} == {"Rena Voskell": "gannet"}
