import shutil
import sqlite3
from contextlib import closing

import pytest

from starcombat_tui.engine.codec import Codec
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import find_fight, free_path, saved_fights
from tests.table import Table


def saved(path=None, script="finish round", scenario=None):
    session = Session.start(scenario or scenario_file("tie-ambush"), 1)
    session.save_as(path or free_path(session.name))
    Table(session).play(script)
    session.close()
    return session.encounter.path


def state(path):
    with closing(Session.open(path, write=False)) as session:
        return session.as_json()


def tamper(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(statement)


def test_a_new_fight_never_replaces_a_paused_one(tmp_path):
    first, second = saved(), saved(script="finish round; finish round")
    assert (state(first)["round"], state(second)["round"]) == (2, 3)
    with pytest.raises(Refusal, match="never overwrites"):
        saved(first)
    assert state(first)["round"] == 2


def test_fights_are_found_by_name_and_the_latest_by_default():
    first, second = saved(), saved()
    assert [find_fight(word) for word in (None, "tie-ambush", "tie-ambush-2", "TIE Ambush")] == [
        second,
        first,
        second,
        second,
    ]
    with pytest.raises(Refusal, match='Did you mean "tie-ambush"'):
        find_fight("tie-ambosh")


def test_a_fight_opens_after_its_ships_are_deleted_and_play_leaves_them_alone(home, tmp_path):
    ship = home / "ships" / "mine.yaml"
    ship.parent.mkdir(parents=True)
    ship.write_text(written := "{name: Mine, speed: 1D, hull: 9D}")
    (tmp_path / "s.yaml").write_text("ships: [{ship: mine, side: A}, {ship: x-wing, side: B}]")
    path = saved(script="damage mine heavy", scenario=tmp_path / "s.yaml")
    assert ship.read_text() == written
    ship.unlink()
    assert state(path)["ships"]["mine"]["codes"]["hull"] == "9D"


def test_the_one_file_holds_every_step_while_it_is_open(tmp_path):
    with closing(Session.open(saved())) as session:
        Table(session).round()
        assert state(shutil.copy(session.encounter.path, tmp_path / "copy")) == session.as_json()


def test_one_writer_at_a_time_and_any_number_of_readers():
    path = saved()
    with closing(Session.open(path)):
        with pytest.raises(Refusal, match="open in another Starcombat"):
            Session.open(path)
        assert state(path)["round"] == 2
    Session.open(path).close()


def test_a_new_command_after_undo_leaves_nothing_to_redo_and_deletes_nothing():
    path = saved(script="move falcon flee; undo; move falcon hold")
    with closing(Session.open(path)) as session:
        assert session.do(["redo"]).message == "There is nothing to redo."
        assert session.do(["undo"]).message == "Undone: Falcon: hold."
        assert session.encounter.history(2)[-1].command == ["move", "falcon", "flee"]


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: path.write_text("notes"), "not a Starcombat encounter"),
        (lambda path: path.write_bytes(b""), "not a Starcombat encounter"),
        (lambda path: tamper(path, "PRAGMA application_id = 7"), "not a Starcombat encounter"),
        (lambda path: tamper(path, "PRAGMA user_version = 99"), "newer Starcombat"),
        (lambda path: tamper(path, "UPDATE steps SET version = 99"), "newer Starcombat"),
        (lambda path: tamper(path, "UPDATE steps SET state = x'00'"), "damaged"),
        (lambda path: tamper(path, "DELETE FROM sheets"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "left as it is"),
    ],
)
def test_a_file_that_cannot_be_opened_is_refused_by_name_left_alone_and_hides_no_other(harm, message):
    sound, path = saved(), saved()
    harm(path)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=f"{path.name}: .*{message}"):
        Session.open(path)
    assert path.read_bytes() == before
    assert {fight.path for fight in saved_fights()} == {sound, path}


def test_if_the_last_steps_are_damaged_and_there_is_no_backup_the_one_before_them_opens(home):
    path = saved(script="finish round; finish round; note more")
    shutil.rmtree(home / "backups")
    tamper(path, "UPDATE steps SET state = x'00' WHERE id >= 3")
    with closing(Session.open(path)) as session:
        assert (session.play.round, "last 2 steps" in session.warning) == (2, True)
        assert Table(session).round().json["round"] == 3


def test_an_older_state_is_upgraded_as_it_is_read():
    codec = Codec(dict[str, int], 3, lambda state, version: state | {f"from {version}": version})
    assert codec.load(b"{}", 1, str) == {"from 1": 1, "from 2": 2}
