"""What is read from a file is all of it, and as it was written."""

import shutil
from contextlib import closing

import pytest

from starcombat_tui.cli import main
from starcombat_tui.session import Session
from starcombat_tui.session.recovery import latest_backup
from starcombat_tui.storage.database import Damaged
from tests.storage.test_encounters import saved, state, tamper


def test_a_changed_sheet_is_damage_and_its_backup_is_sound():
    tamper(path := saved(), """UPDATE sheets SET body = replace(body, '"hull":"2D"', '"hull":"9D"')""")
    with pytest.raises(Damaged, match="a sheet in it has been changed"):
        Session.open(path)
    assert state(latest_backup(path).path)["round"] == 2


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE steps SET entries = x'00' WHERE id = 2",
        "UPDATE steps SET entries = x'00' WHERE id = 5",
        "UPDATE steps SET state = x'00' WHERE id = 5",
        "DELETE FROM steps WHERE id = 3",
        "UPDATE steps SET parent = NULL WHERE id = 3",
        "UPDATE steps SET parent = 99 WHERE id = 3",
        "UPDATE steps SET parent = 2 WHERE id = 4",
    ],
)
@pytest.mark.parametrize("command", ["export", "run", "run --json"])
@pytest.mark.slow
def test_a_log_that_lacks_lines_is_never_printed(home, statement, command, capsys):
    path = saved(script="finish round; note a; note b; note c")
    shutil.rmtree(home / "backups")
    tamper(path, statement)
    assert main([*command.split(), str(path)]) == 1
    printed = capsys.readouterr()
    assert ("It is damaged" in printed.err, "Note: a" in printed.out) == (True, False)


def test_a_fight_whose_last_step_is_lost_can_be_copied_and_then_exported(home, tmp_path):
    path = saved(script="finish round; note a")
    shutil.rmtree(home / "backups")
    tamper(path, "UPDATE steps SET state = x'00' WHERE id = 3")
    copy = tmp_path / "copy.starcombat"
    assert main(["run", str(path), "--save", str(copy)]) == 0
    with closing(Session.open(copy, write=False)) as session:
        assert (session.warning, session.log()[-1].round) == ("", 2)
