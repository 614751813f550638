"""An encounter from someone else is only data."""

import json
import random
import sqlite3
import zlib
from contextlib import closing, suppress

import pytest

from starcombat_tui.cli import main
from starcombat_tui.library.locations import examples, scenario_file
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.ui.pages import opening
from tests.storage.test_encounters import saved, tamper
from tests.ui.driver import Driver

ODD_VALUES = ["nobody", "", "\x1b[2J", 0, -1, 10**9, 10**30, None, True, [], {}]


@pytest.fixture
def theirs(tmp_path):
    """A fight that has no backups here."""
    return lambda **options: saved(**options).rename(tmp_path / "theirs.starcombat")


def use(path, capsys):
    """Every way in either works or refuses. Returns what was printed and drawn."""
    for words in (["run", path], ["run", path, "--json"], ["export", path], ["export", path, "--players"], ["list"]):
        assert main(list(map(str, words))) in (0, 1)
    gm, drawn = Driver(), ""
    with closing(gm.pages), suppress(Refusal):
        opening.reopen(gm.pages, path)
        for key in ("", "enter", "l", "escape", "u", "U", "F", "q", "f"):
            gm.pages.press(key)
            drawn += "".join(words for line in gm.pages.draw(80, 24) for words, _ in line)
    printed = "".join(capsys.readouterr())
    assert "\x1b" not in printed
    return printed + drawn


@pytest.mark.parametrize(
    "statement",
    [
        "CREATE TRIGGER wipe AFTER INSERT ON journal BEGIN DELETE FROM steps; END",
        "DROP TABLE journal; CREATE VIEW journal AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) "
        "SELECT id, 0 AS at, '' AS action, 1 AS head, '' AS label, NULL AS undo, NULL AS redo FROM n",
        "ALTER TABLE about ADD COLUMN more AS (zeroblob(1000000000))",
        "DELETE FROM journal",
        "DELETE FROM about",
        "UPDATE journal SET head = 'x'",
        "UPDATE journal SET id = 9223372036854775807 WHERE id = 2",
        "UPDATE journal SET undo = id, redo = id; UPDATE steps SET state = x'00'",
        "UPDATE steps SET state = 'text', entries = 7",
        "UPDATE sheets SET body = '[]'",
        "UPDATE about SET value = 'os' WHERE key = 'rules'",
    ],
)
def test_it_is_refused_by_name_and_left_alone(theirs, statement):
    tamper(path := theirs(), statement)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=path.name):
        Session.open(path)
    assert path.read_bytes() == before


def test_another_programs_database_is_not_even_opened(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "mail.db")) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE mail (body)")
        before = {each: each.read_bytes() for each in tmp_path.glob("mail*")}
        with pytest.raises(Refusal, match="not a Starcombat encounter"):
            Session.open(path)
        assert {each: each.read_bytes() for each in before} == before


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE steps SET parent = 3 - id",
        "UPDATE steps SET parent = id",
        "UPDATE journal SET undo = 3 - id, redo = id",
        "UPDATE journal SET at = 1e300",
        "UPDATE journal SET at = 'noon', label = x'ff'",
        "UPDATE steps SET command = '{}', summary = '{\"round\": 1e999}'",
        "UPDATE steps SET command = printf('%.100000c', '[')",
        "UPDATE about SET value = char(27) || printf('%.5000000c', 'x') WHERE key = 'name'",
        "UPDATE about SET value = CAST(x'ff1b' AS TEXT) WHERE key = 'name'",
    ],
)
@pytest.mark.slow
def test_odd_rows_cause_no_fault_or_hang(theirs, statement, capsys):
    tamper(path := theirs(), statement)
    assert "a fault" not in use(path, capsys)


@pytest.mark.slow
def test_a_small_file_cannot_swell_without_end(theirs):
    with closing(sqlite3.connect(path := theirs(script="note a; note b; note c; note d"))) as db, db:
        db.execute("UPDATE steps SET entries = ?", [zlib.compress(b"[" + b" " * 30_000_000 + b"]")])
        db.execute("UPDATE journal SET undo = NULL")
    with pytest.raises(Refusal, match="damaged"):
        Session.open(path)


def places(tree):
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree if isinstance(tree, list) else ()):
        yield tree, key
        yield from places(value)


@pytest.mark.parametrize("example", [each.id for each in examples()])
@pytest.mark.slow
def test_a_state_that_no_play_could_reach_never_crashes_it(theirs, example, capsys, request):
    path = theirs(scenario=scenario_file(example), script="finish round; next; next")
    whole, rng = path.read_bytes(), random.Random(example)
    for _ in range(300 if request.config.getoption("--long") else 8):
        path.write_bytes(whole)
        with closing(sqlite3.connect(path)) as db, db:
            number, blob = db.execute("SELECT id, state FROM steps ORDER BY id DESC").fetchone()
            state = json.loads(zlib.decompress(blob))
            holder, key = rng.choice(list(places(state)))
            holder[key] = rng.choice([each for each in ODD_VALUES if isinstance(each, type(holder[key]))])
            db.execute("UPDATE steps SET state = ? WHERE id = ?", [zlib.compress(json.dumps(state).encode()), number])
        use(path, capsys)
