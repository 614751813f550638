"""Another program replaces or deletes a fight's file."""

import shutil
from contextlib import closing

import pytest

from starcombat_tui.cli import main
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.session import Session
from starcombat_tui.storage import keeper, rescue
from starcombat_tui.storage import saved as shelf
from starcombat_tui.ui.display.page import DisplayPage
from starcombat_tui.ui.pages import opening
from tests.players import open_display
from tests.storage.test_encounters import saved, state
from tests.table import Table
from tests.ui.driver import Driver


@pytest.fixture(autouse=True)
def no_wait(monkeypatch, tmp_path):
    monkeypatch.setattr(keeper, "LULL", 0)
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temp"))


def replace(path, data):
    (draft := path.with_name("draft")).write_bytes(data)
    draft.replace(path)


def play_on(path, script):
    with closing(Session.open(path)) as session:
        Table(session).play(script)


def other_line(path, script="note elsewhere"):
    """The file as another laptop would have played it on."""
    copy = shutil.copy(path, path.parent.parent / "laptop")
    play_on(copy, script)
    return copy.read_bytes()


def kill(gm):
    """As when the terminal is closed: nothing more is written."""
    gm.table.session.encounter._keeper.close()


def display(path, **options):
    players = Driver()
    open_display(players.pages, Session.open(path, write=False), **options)
    return players


def round_shown(watcher):
    watcher.pages.tick()
    page = watcher.pages.stack[-1]
    return page.feed.view.round if isinstance(page, DisplayPage) else page.session.play.round


HARMS = {
    "replaced": replace,
    "overwritten": lambda path, old: path.write_bytes(old),
    "deleted": lambda p, _: p.unlink(),
}


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize("then", ["idle", "quit", "terminated", "a step"])
@pytest.mark.slow
def test_a_file_that_is_set_back_after_the_last_step_gets_every_step_again(harm, then):
    old = (path := saved()).read_bytes()
    gm = Driver(Session.open(path)).press("F F")
    HARMS[harm](path, old)
    if then == "idle":
        assert gm.pages.tick()
        assert "saved in it again" in gm.text
    elif then == "terminated":
        gm.pages.close()
    else:
        gm.press("q") if then == "quit" else gm.table.play("note more")
    assert (state(path)["round"], rescue.copies()) == (4, [])


def test_an_idle_fight_does_not_write_to_its_file():
    gm = Driver(Session.open(path := saved())).press("F")
    before = path.stat().st_mtime_ns, path.parent.stat().st_mtime_ns
    assert not any(gm.pages.tick() for _ in range(3))
    assert (path.stat().st_mtime_ns, path.parent.stat().st_mtime_ns) == before


def test_a_file_with_other_steps_is_left_alone_and_both_lines_are_kept():
    theirs = other_line(path := saved())
    gm = Driver(Session.open(path)).press("F")
    replace(path, theirs)
    gm.pages.tick()
    assert "NOT SAVED" in gm.text
    assert "every step is in a rescue copy" in gm.press("F q").text
    gm.press("X")
    assert path.read_bytes() == theirs
    opening.reopen(gm.pages, path)
    gm.press("enter enter ctrl+q")
    assert {each.path.stem: each.summary.round for each in shelf.saved_fights()} == {
        "tie-ambush": 4,
        "tie-ambush-other": 2,
    }


@pytest.fixture
def set_back():
    old = (path := saved()).read_bytes()
    play_on(path, "finish round; finish round")
    replace(path, old)
    return path


@pytest.mark.parametrize(
    ("keys", "rounds"), [("enter", {"TIE ambush": 4}), ("f", {"TIE ambush": 2, "TIE ambush (backup)": 4})]
)
def test_opening_offers_a_backup_that_is_further_on_and_never_bins_it(set_back, keys, rounds):
    gm = Driver().press("enter")
    assert "The file: TIE ambush · round 2" in gm.text
    assert "The backup: TIE ambush · round 4" in gm.text
    gm.press(f"escape enter {keys} enter q")
    assert {each.name: each.summary.round for each in shelf.saved_fights()} == rounds
    assert shelf.binned_fights() == []
    opening.reopen(gm.pages, set_back)
    assert "Where you left off" in gm.text


def test_commands_with_no_screen_say_that_the_file_is_behind(set_back, tmp_path, capsys):
    (script := tmp_path / "script").write_text("note on", encoding="utf-8")
    for words in (["export", str(set_back)], ["run", str(set_back), "--script", str(script)]):
        assert main(words) == 0
        assert "A backup (round 4, piloting) has steps that this file lacks" in capsys.readouterr().err
    assert sorted(each.summary.round for each in shelf.saved_fights()) == [2, 4]


def test_a_later_copy_opens_with_no_offer():
    replace(path := saved(), other_line(path, "finish round"))
    assert "Round 3" in Driver().press("enter").text


def test_a_file_that_was_deleted_while_closed_is_offered_by_name():
    (path := saved()).unlink()
    opening.reopen((gm := Driver()).pages, shelf.find_fight("tie-ambush"))
    assert "A missing file" in gm.text
    gm.press("enter")
    assert state(path)["round"] == 2


def unplug(stick):
    away = stick.rename(stick.with_name("away"))
    stick.touch()
    return away


@pytest.mark.parametrize("data_folder_works", [True, False])
@pytest.mark.parametrize("plugged_in_again", [True, False])
def test_steps_that_were_not_saved_outlive_the_terminal(home, tmp_path, data_folder_works, plugged_in_again):
    gm = Driver(Session.open(path := saved(tmp_path / "stick" / "hoth.starcombat")))
    if not data_folder_works:
        (home / "rescue").touch()
    gm.pages.tick()
    players = display(path)
    away = unplug(path.parent)
    assert "NOT SAVED" in gm.press("F F").text
    assert "already open" in Driver().press("enter").text
    kill(gm)
    if plugged_in_again:
        path.parent.unlink()
        away.rename(path.parent)
    gm = Driver()
    assert "rescued: round 4" in gm.text
    gm.press("enter enter enter" if plugged_in_again else "enter enter")
    file = gm.page.session.encounter.path
    assert (state(file)["round"], file == path, rescue.copies()) == (4, plugged_in_again, [])
    gm.press("u")
    assert round_shown(players) == 3


def test_the_rescue_copy_goes_once_the_fight_is_saved_elsewhere(tmp_path):
    gm = Driver(Session.open(path := saved())).press("F")
    path.write_bytes(b"")
    gm.press("F")
    assert rescue.copies()
    gm.press("ctrl+s").type(str(tmp_path)).press("enter")
    assert rescue.copies() == []


@pytest.mark.parametrize("kind", ["named", "latest", "read-only view"])
def test_a_watcher_follows_the_fight_wherever_it_goes(tmp_path, kind):
    old = (path := saved()).read_bytes()
    gm = Driver(Session.open(path))
    viewing = kind == "read-only view"
    watcher = Driver(Session.open(path, write=False)) if viewing else display(path, follow_latest=kind == "latest")
    gm.press("F")
    assert round_shown(watcher) == 3
    replace(path, old)
    assert round_shown(watcher) == 2
    gm.press("F")
    assert round_shown(watcher) == 4
    path.write_bytes(b"")
    gm.press("F")
    assert round_shown(watcher) == 5
    gm.press("ctrl+s").type(str(tmp_path)).press("enter u u")
    assert round_shown(watcher) == 3


def test_the_display_shows_another_game_that_takes_the_files_place(tmp_path):
    players = display(path := saved())
    replace(path, saved(tmp_path / "other", scenario=scenario_file("prime-dogfight")).read_bytes())
    players.pages.tick()
    assert players.pages.stack[-1].feed.view.rules == "d6-prime"
    assert "TIE ambush" not in players.text
