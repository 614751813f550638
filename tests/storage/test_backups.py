import shutil
from contextlib import closing

import pytest

from starcombat_tui.cli import main
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.session.recovery import latest_backup, restore
from starcombat_tui.storage import keeper
from starcombat_tui.storage import saved as shelf
from starcombat_tui.storage.backups import backups_of
from starcombat_tui.storage.database import Damaged
from starcombat_tui.ui.pages import opening
from tests.storage.test_encounters import saved, state, tamper
from tests.table import Table
from tests.ui.driver import Driver


def blot(data, start, length=40):
    return data[:start] + b"\xa5" * length + data[start + length :]


def test_wherever_a_file_is_cut_or_blotted_the_whole_fight_comes_back():
    path = saved(script="finish round; note one; finish round; undo")
    whole, expected = path.read_bytes(), state(path)
    cuts = [whole[:size] for size in (0, 10, 99, 100, 4096, 9000, len(whole) - 4096, len(whole) - 1)]
    ends_of_pages = [blot(whole, end - 300, 300) for end in range(5 * 4096, len(whole) + 1, 4096)]
    for damaged in [*cuts, *ends_of_pages, blot(whole, 0), blot(whole, 100), bytes(len(whole))]:
        path.write_bytes(damaged)
        with pytest.raises(Damaged, match=path.name):
            Session.open(path)
        assert path.read_bytes() == damaged
        with closing(restore(path, latest_backup(path).path)) as session:
            assert session.as_json() == expected
        assert damaged in [kept.read_bytes() for kept in path.parent.glob("*.damaged")]
    with closing(Session.open(path)) as session:
        assert session.do(["redo"]).message.startswith("Redone")


def test_a_backup_is_made_in_a_lull_and_in_play_that_has_none(monkeypatch):
    gm = Driver().press("down enter F")
    path = gm.page.session.encounter.path
    monkeypatch.setattr(keeper, "LULL", 3600)
    gm.pages.tick()
    assert latest_backup(path).summary.round == 1
    monkeypatch.setattr(keeper, "LULL", 0)
    gm.pages.tick()
    assert latest_backup(path).summary.round == 2
    gm.table.play(";".join(["finish round", *["note on"] * keeper.MOST_STEPS_BETWEEN_BACKUPS]))
    assert latest_backup(path).summary.round == 3


def test_a_damaged_backup_gives_way_to_the_other_and_is_made_again():
    path = saved()
    tamper(latest_backup(path).path, "UPDATE steps SET entries = x'00' WHERE id = 1")
    assert latest_backup(path).summary.round == 1
    for backup in backups_of(path):
        backup.write_bytes(b"")
    with closing(Session.open(path)) as session:
        Table(session).round()
    assert latest_backup(path).summary.round == 3


@pytest.mark.parametrize("way", ["started there", "copied there", "copied there and played", "binned"])
def test_the_backup_of_another_fight_that_had_the_same_path_is_not_offered(way, tmp_path):
    path, chase = saved(), scenario_file("asteroid-chase")
    shelf.move_to_bin(shelf.saved_fights()[0]) if way == "binned" else path.unlink()
    if way in ("started there", "binned"):
        saved(path, scenario=chase)
    else:
        shutil.copy(saved(tmp_path / "other", scenario=chase), path)
    if way == "copied there and played":
        with closing(Session.open(path)) as session:
            Table(session).round()
    path.write_bytes(path.read_bytes()[: 9000 if way == "copied there" else 0])
    if way == "copied there":
        assert latest_backup(path) is None
    else:
        assert latest_backup(path).name == "Asteroid chase"
        assert [fight.position for fight in shelf.binned_fights()] == ["round 2, piloting"]


def test_commands_with_no_screen_name_the_backup_and_it_is_never_changed(capsys):
    path = saved()
    path.write_text("overwritten", encoding="utf-8")
    backup = latest_backup(path).path
    for words in (["run", str(path)], ["export", path.stem], ["open"], ["view"], ["list"]):
        assert main(words) == (words != ["list"])
        assert f"(TIE ambush, round 2, piloting) is {backup}" in capsys.readouterr().err
    with pytest.raises(Refusal, match="never changed"):
        Session.open(backup)
    gm, before = Driver(), backup.read_bytes()
    opening.reopen(gm.pages, backup)
    assert gm.press("enter F").table.json["round"] == 3
    assert backup.read_bytes() == before


def test_damage_that_shows_only_in_play_brings_the_offer_then(monkeypatch):
    monkeypatch.setattr("starcombat_tui.session.session._CHECKED_WHOLE", 0)
    path = saved(script="finish round; note one")
    tamper(path, "UPDATE steps SET state = x'00' WHERE id = 2")
    gm = Driver(Session.open(path))
    assert "latest sound backup" in gm.press("u").text
    assert "Undone: Note: one" in gm.press("enter enter u").text


@pytest.mark.parametrize("harm", [b"", b"a shopping list"])
def test_a_file_that_is_overwritten_in_play_is_left_alone_and_the_fight_goes_on(harm, tmp_path):
    gm = Driver().press("down enter F")
    path = gm.page.session.encounter.path
    path.write_bytes(harm)
    assert "its file has been overwritten" in gm.press("F").text
    assert "If you leave now" in gm.press("q").text
    gm.press("enter").type(str(tmp_path / "other")).press("enter u")
    assert (state(tmp_path / "other.starcombat")["round"], path.read_bytes()) == (2, harm)


def test_two_writers_that_share_no_lock_cannot_mix_their_steps(monkeypatch, tmp_path):
    path = saved()
    with closing(Session.open(path)) as one:
        Table(one).play("note one")
        monkeypatch.setenv("STARCOMBAT_HOME", str(tmp_path / "another user"))
        with closing(Session.open(path)) as other:
            expected = Table(other).round().json
        Table(one).play("note two")
        assert one.encounter.has_unsaved_steps
    assert state(path) == expected
