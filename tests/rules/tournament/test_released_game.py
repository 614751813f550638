"""A game that the first release stored, with its record and report. That release took D6 for `HB` and for plasma."""

import json
import shutil
from contextlib import closing

import pytest

from starcombat_tui.refusal import Query
from starcombat_tui.session import Session
from starcombat_tui.session.dice_audit.email_report import mail
from starcombat_tui.session.dice_audit.record import record
from starcombat_tui.session.dice_audit.verifying import verify_files, verify_session
from tests.contract.machine import assert_holds
from tests.rules.tournament.games import used
from tests.table import FIXTURES, Table

KEPT = FIXTURES / "abbreviated-weapons"
AFTER_NEXT = json.loads((KEPT / "after-next.json").read_text(encoding="utf-8"))


@pytest.fixture
def table(tmp_path):
    shutil.copy(KEPT / "game.starcombat", path := tmp_path / "game.starcombat")
    with closing(Session.open(path)) as session:
        yield Table(session)


@pytest.mark.parametrize("published", ["record.txt", "report.txt"])
def test_what_was_published_still_verifies(published):
    assert verify_files([KEPT / "lists.txt"], [], KEPT / published).faults == []


def test_its_record_is_written_as_it_was(table):
    assert record(table.session) == (KEPT / "record.txt").read_text(encoding="utf-8")


def test_its_waiting_volley_takes_the_numbers_that_it_would_have(table):
    assert_holds(table.play("next").json, AFTER_NEXT)


def test_played_again_from_its_start_it_has_the_numbers_that_it_had(table):
    while table.session.do(["undo"]).undid:
        pass
    table.play(";".join([*(KEPT / "game.script").read_text(encoding="utf-8").splitlines(), "next"]))
    assert_holds(table.json, AFTER_NEXT)
    assert verify_session(table.session).faults == []


def test_its_moderator_is_warned_and_may_correct_the_dice(table):
    with pytest.raises(Query, match=r'"P.P.D." takes D6 in this game, but the PPD takes 2D6'):
        table.session.do(["fire", "kite", "B", "raider", "2"])
    before = used(table)
    table.play("hold kite A,D,E,1,2; dice kite B 2d6; dice kite C none; next")
    assert used(table) == (before[0], before[1] + 1)
    assert "corrected the dice" in mail(table.session)
    assert verify_session(table.session).faults == []
