"""macOS and Windows, as far as Linux can stand in for them."""

import os
from contextlib import closing, suppress
from pathlib import Path

import pytest

from starcombat_tui.library.dice_lists import find_lists
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.storage import database, paths
from starcombat_tui.storage import saved as shelf
from starcombat_tui.storage.backups import backups_of
from starcombat_tui.storage.folders import typed_path, unused
from starcombat_tui.storage.lock import InUse
from starcombat_tui.words import slug
from tests.storage.test_encounters import saved, state
from tests.storage.test_synced_folders import display
from tests.ui.driver import Driver

linux = pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="it needs Linux and its disks")
posix = pytest.mark.skipif(os.name == "nt", reason="a backslash parts folders on Windows")
SPELLINGS = [("hoth.starcombat", "Hoth.starcombat"), ("caf\u00e9.starcombat", "cafe\u0301.starcombat")]


def also_answers_to(monkeypatch, path, name):
    """As on a Mac: other spellings open the file, and its folder lists only one."""
    others, listdir = {name, name.swapcase()}, os.listdir
    for other in others:
        path.with_name(other).hardlink_to(path)
    monkeypatch.setattr(os, "listdir", lambda folder: [each for each in listdir(folder) if each not in others])
    return path.with_name(name)


@linux
@pytest.mark.parametrize(("name", "other"), SPELLINGS)
def test_two_spellings_of_one_file_share_its_lock_and_backups(monkeypatch, tmp_path, name, other):
    alias = also_answers_to(monkeypatch, path := saved(tmp_path / name), other)
    assert backups_of(alias) == backups_of(path) != []
    with closing(Session.open(path)), pytest.raises(InUse):
        Session.open(alias)


@linux
@pytest.mark.parametrize("typed", ["hoth.starcombat", "Hoth.starcombat"])
def test_backups_that_were_filed_under_the_path_as_typed_are_found(monkeypatch, tmp_path, typed):
    folder = backups_of(path := saved(tmp_path / "hoth.starcombat"))[0].parent
    alias = also_answers_to(monkeypatch, path, "Hoth.starcombat")
    folder.rename(folder.with_name(paths.key_as_spelt(tmp_path / typed)))
    assert len(backups_of(alias)) == 2


@linux
@pytest.mark.parametrize("names", SPELLINGS)
def test_two_files_whose_names_are_alike_stay_apart(tmp_path, names):
    one, other = (saved(tmp_path / name) for name in names)
    with closing(Session.open(one)), closing(Session.open(other)):
        assert len({*backups_of(one), *backups_of(other)}) == 4


def test_a_save_waits_for_the_drive():
    with closing(database.connect(saved())) as db:
        assert db.execute("PRAGMA fullfsync").fetchall() == [(1,)]


@pytest.mark.parametrize(
    ("windows", "typed", "meant"),
    [
        (False, r"/Volumes/My\ Stick/Han\'s\ \(old\)\ \&\ new ", "/Volumes/My Stick/Han's (old) & new"),
        (False, r"/My\ Stick/new fight", "/My Stick/new fight"),
        (False, r"'/My Stick/Han'\''s' ", "/My Stick/Han's"),
        (False, "'/My Stick'/hoth", "/My Stick/hoth"),
        (False, '"/My Stick/Han\'s"', "/My Stick/Han's"),
        (False, "/fights/the Hutts'", "/fights/the Hutts'"),
        (True, r'"C:\My Games\(old)\.hoth"', r"C:\My Games\(old)\.hoth"),
        (True, r"& 'C:\Han''s\ x'", r"C:\Han's\ x"),
        (True, r"\\server\share\hoth", r"\\server\share\hoth"),
    ],
)
def test_a_dragged_path_is_the_path(monkeypatch, windows, typed, meant):
    monkeypatch.setattr(paths, "WINDOWS", windows)
    assert paths.undragged(typed) == meant


@posix
def test_a_dragged_folder_is_saved_into_and_a_dragged_file_completed_and_opened(tmp_path):
    (folder := tmp_path / "My Stick").mkdir()
    dragged = str(folder).replace(" ", "\\ ")
    gm = Driver().press("down enter F ctrl+s").type(f"{dragged} ").press("enter q")
    assert state(folder / "tie-ambush.starcombat")["round"] == 2
    assert find_lists(f"{dragged}/dice.txt") == folder / "dice.txt"
    assert "Where you left off" in gm.press("o").type(f"{dragged}/t").press("tab enter").text


@pytest.mark.parametrize("typed", ["Stik", "Stik/", "usb/", "usb/hoth", "Stick /hoth", "D:\\fights"])
def test_a_folder_that_is_not_there_is_never_saved_beside(tmp_path, typed):
    (tmp_path / "Stick").mkdir()
    gm = Driver().press("down enter ctrl+s").type(typed).press("enter")
    assert "Saved as" not in gm.text
    assert sorted(each.name for each in tmp_path.iterdir()) == ["Stick", "home"]


@pytest.mark.parametrize(
    ("name", "file"), [("Con", "con-1"), ("aux.", "aux-1"), ("COM¹", "com1-1"), ("NUL ", "nul-1"), ("Conan", "conan")]
)
def test_no_name_that_is_made_is_one_that_windows_reserves(tmp_path, name, file):
    assert shelf.free_path(name).name == f"{file}.starcombat"
    assert unused(tmp_path, slug(name, "fight"), ".md").name == f"{file}.md"


@pytest.mark.parametrize("name", ["Con", "aux.yaml", "lpt1 .old.starcombat", "hoth./x", "ep 4: hoth"])
def test_windows_refuses_such_a_name_when_it_is_typed(monkeypatch, tmp_path, name):
    monkeypatch.setattr(paths, "WINDOWS", True)
    for use in (lambda path: typed_path(str(path)), saved):
        with pytest.raises(Refusal, match="Windows cannot have"):
            use(tmp_path / name)


@linux
def test_the_display_and_the_lists_hold_no_file_open():
    players = display(path := saved(), follow_latest=True)
    players.pages.tick()
    assert "TIE ambush" in Driver().press("f").text
    held = []
    for link in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            held.append(link.readlink())
    assert path not in held
