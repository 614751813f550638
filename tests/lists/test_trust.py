"""New lists, the record, the players' reports, and the check of them all."""

import hashlib
import json
import random
import re
import textwrap
from collections import Counter

import pytest

from starcombat_tui.cli import main
from starcombat_tui.library.dice_lists import fresh_lists, read_lists, written
from starcombat_tui.session.dice_audit.email_report import mail
from starcombat_tui.session.dice_audit.record import checksum, record, sheets_held
from starcombat_tui.session.dice_audit.verifying import Verdict, verify_session, verify_text
from tests.lists.layouts import BLUE, SHEET
from tests.players import open_display, their_report
from tests.rules.tournament import test_contract
from tests.rules.tournament.games import RAIDER, game
from tests.ui.driver import Driver

RANDOM = test_contract.TestContract()
PLAY = "fire cruiser A,B,C raider 4; next; allocate raider 2; undo; fire raider all cruiser 4; finish round"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status = main(["dice-list", *words])
        out, err = capsys.readouterr()
        return status, out, err

    return run


@pytest.fixture
def played(run, tmp_path):
    """A new list, and the files of a game on it. Gives the fingerprint."""
    promised = run("new", "Blue", "Red", "--rolls", "12", "--save", "lists.txt")[1].split()[-1]
    session = game(lists=(tmp_path / "lists.txt").read_text()).play(PLAY).session
    session.save_as(tmp_path / "game.starcombat")
    (tmp_path / "export.md").write_text(their_report(session))
    session.close()
    (tmp_path / "record.txt").write_text(run("record", "game.starcombat")[1])
    (tmp_path / "mail.txt").write_text(re.sub("^", "> ", run("report", "game.starcombat")[1], flags=re.M))
    return promised


def test_show_gives_the_numbers_in_the_order_of_use(run, tmp_path):
    (tmp_path / "list.txt").write_text(SHEET)
    players = json.loads(run("show", "list.txt", "--json")[1])["players"]
    assert players[0] == {"name": BLUE.name, "d6": list(BLUE.d6), "2d6": list(BLUE.two_d6)}
    assert "#1   5  3  6  2  1  4  4  3" in run("show", "list.txt")[1]
    (tmp_path / "list.txt").write_text(SHEET.replace("3   4", "3   9"))
    assert run("show", "list.txt", "--json") == (1, "", "starcombat: list.txt:7: D6 makes 1 to 6, not 9.\n")


def test_new_lists_are_fair_and_never_alike_and_never_overwrite(run, tmp_path):
    assert run("new")[1] != run("new")[1]
    (player,) = fresh_lists(["Blue"], 10_000).players
    # Each bound is more than six standard deviations out.
    assert all(1400 < count < 1930 for count in Counter(player.d6).values())
    assert 1400 < player.two_d6.count(7) < 1930
    assert 160 < player.two_d6.count(12) < 400
    (tmp_path / "mine").write_text("kept")
    assert run("new", "--save", "mine")[0] == run("new", "A", "a")[0] == run("new", "--rolls", "0")[0] == 1
    assert (tmp_path / "mine").read_text() == "kept"


def test_the_fingerprint_is_the_sha256_that_the_manual_describes(played, tmp_path):
    sheet = read_lists(tmp_path / "lists.txt").sheet
    text = sheet.salt + "\n"
    for each in sheet.players:
        text += f"{each.name}\nD6 {' '.join(map(str, each.d6))}\n2D6 {' '.join(map(str, each.two_d6))}\n"
    assert hashlib.sha256(text.encode()).hexdigest() == played


@pytest.mark.parametrize("name", ["record.txt", "game.starcombat", "mail.txt", "export.md"])
def test_an_honest_game_verifies(played, run, name):
    status, out, _ = run("verify", "lists.txt", "--fingerprint", played.upper(), "--record", name)
    assert (status, out.splitlines()[-1]) == (0, "All of it agrees.")


def test_a_record_still_verifies_after_a_mail_program_has_wrapped_and_quoted_it(played, run, tmp_path):
    lines = (tmp_path / "record.txt").read_text().splitlines()
    mailed = "".join(f"> {piece}\r\n" for line in lines for piece in textwrap.wrap(line, 66, break_on_hyphens=False))
    (tmp_path / "mailed.txt").write_text(f"The judge wrote:\n{mailed}\nThanks\n", newline="")
    assert run("verify", "lists.txt", "--record", "mailed.txt")[0] == 0


def changed(text, found):
    number = int(found[0])
    return text[: found.start()] + str(number + 1 if number < 4 else number - 1) + text[found.end() :]


@pytest.mark.slow
def test_verify_catches_any_one_changed_number_in_the_list(played, run, tmp_path):
    text = (tmp_path / "lists.txt").read_text()
    numbers = list(re.finditer(r"(?<!\S)\d\d?(?!\S)", text))
    assert len(numbers) == 48
    for found in numbers:
        (tmp_path / "bad.txt").write_text(changed(text, found))
        assert run("verify", "bad.txt")[0] == 1
        (tmp_path / "bad.txt").write_text(re.sub("Fingerprint.*", "", changed(text, found)))
        assert run("verify", "bad.txt", "--fingerprint", played)[0] == 1
        assert run("verify", "bad.txt", "--record", "record.txt")[0] == 1


def test_verify_catches_any_one_changed_number_in_the_record(played, run, tmp_path):
    text = (tmp_path / "record.txt").read_text()
    for found in re.finditer(r"\b\d{1,2}\b", text):
        (tmp_path / "bad.txt").write_text(changed(text, found))
        assert run("verify", "lists.txt", "--record", "bad.txt")[0] == 1


def test_a_forged_checksum_does_not_hide_a_changed_or_a_skipped_number(played, run, tmp_path):
    body = (tmp_path / "record.txt").read_text().rpartition("Checksum")[0]
    forgeries = [changed(body, found) for found in re.finditer(r"(?<== )\d+|(?<=D6 #)\d+", body)]
    for forged in [*forgeries, re.sub(r"taken +\[Blue D6 #1 .*\n", "", body)]:
        (tmp_path / "bad.txt").write_text(f"{forged}Checksum: {checksum(forged)}\n")
        status, _, err = run("verify", "lists.txt", "--record", "bad.txt")
        assert status == 1
        assert re.search(r"bad.txt:\d+: (Blue|Red) 2?D6 #\d+ is", err)


def test_verify_catches_a_changed_number_in_a_report(played, run, tmp_path):
    text = (tmp_path / "mail.txt").read_text()
    (tmp_path / "bad.txt").write_text(changed(text, re.search(r"(?<=Blue D6 #2 = )\d", text)))
    assert "Blue D6 #2 is" in run("verify", "lists.txt", "--record", "bad.txt")[2]


def test_verify_never_passes_with_nothing_checked(run, tmp_path):
    (tmp_path / "list.txt").write_text(SHEET)
    assert "nothing to be checked against" in run("verify", "list.txt")[2]
    assert "no numbers to check" in run("verify", "list.txt", "--record", "list.txt")[2]


def test_an_undo_gives_numbers_back_and_stays_in_the_record():
    table = game().play("roll blue d6 first try; undo; used blue d6 2; undo; roll blue d6 second try")
    assert [" ".join(line.split()) for line in record(table.session).splitlines()[3:-1]] == [
        "taken [Blue D6 #1 = 5] turn 1, impulse 1: Blue: first try",
        "given back [Blue D6 #1 = 5] turn 1, impulse 1: Blue: first try",
        "used [Blue] D6 2",
        "used [Blue] D6 0",
        "taken [Blue D6 #1 = 5] turn 1, impulse 1: Blue: second try",
    ]


def test_a_ruling_that_moves_a_number_to_another_shot_is_in_the_record():
    table = game().play("fire cruiser A,B raider 4; needless cruiser A jammed; next; undo; charts invented")
    assert [" ".join(line.split()).replace(" turn 1, impulse 1:", "") for line in record(table.session).splitlines()][
        3:-1
    ] == [
        "told Cruiser: phaser-1 A at Raider, range 4: no roll, ruled needless (jammed)",
        "taken [Blue D6 #1 = 5] Cruiser: photon B at Raider, range 4",
        "given back [Blue D6 #1 = 5] Cruiser: photon B at Raider, range 4",
        "withdrawn Cruiser: phaser-1 A at Raider, range 4: no roll, ruled needless (jammed)",
        "told The moderator has added weapon charts.",
    ]


def test_the_record_never_says_what_a_target_really_is():
    table = game().play("target red drone I; really drone-1 decoy; note decoy")
    assert not re.search("decoy|type-I", record(table.session))


def test_an_undo_cannot_hide_in_an_impulse_that_has_no_report():
    table = game().play("impulse 4; roll blue d6 peek; roll blue d6 peek; undo; undo; impulse 5; roll blue d6 raid")
    assert mail(table.session, 1, 5).endswith("Taken and given back by an undo: Blue D6 #1.\n")


def test_giving_a_player_anothers_list_is_told_and_found(tmp_path):
    path = tmp_path / "further.txt"
    path.write_text(written(fresh_lists(["Blue", "Red"])))
    table = game()
    assert "list of" not in " ".join(verify_session(table.session).findings)
    table.session.do(["list", "blue", str(path), "Red"])
    assert 'In its file it is that of "Red".' in " ".join(mail(table.session).split())
    assert 'Blue was given the list of "Red".' in verify_session(table.session).findings


def test_the_lists_for_the_players_include_one_that_was_rolled_from_and_undone():
    session = game().play("list blue practice; allocate raider 9; undo; undo").session
    verify_text(record(session), "", sheets_held(session), verdict := Verdict())
    assert (len(sheets_held(session)), verdict.faults) == (2, [])


@pytest.mark.parametrize("seed", range(4))
def test_the_record_of_any_game_verifies(seed):
    rng = random.Random(seed)
    session = RANDOM.random_fight(rng)
    for _ in RANDOM.steps(rng, session, 200):
        if rng.random() < 0.3:
            for _ in range(rng.randint(1, 4)):
                session.do([rng.choice(["undo", "undo", "redo"])])
        elif rng.random() < 0.03:
            session.return_to(rng.choice(session.history()).id)
    assert verify_session(session).faults == []


def for_players(table):
    driver = Driver(table.session, size=(120, 40))
    open_display(driver.pages, table.session)
    return mail(table.session), their_report(table.session), driver.text


def test_what_players_get_does_not_depend_on_unused_numbers_or_on_what_a_target_really_is():
    def played(lists, really, note):
        table = game(red=[RAIDER, {"known": "drone", "really": really, "notes": note}], lists=lists, notes=note)
        table.play(f"target red admin {note}; note {note}; fire cruiser 7 drone-1 2; next; roll blue 2d6 raid; undo")
        return for_players(table.play(f"fire raider 1 cruiser {len(note)}"))

    other = SHEET.replace("3   4", "1   2").replace("8    12", "3    11").replace("2   6 ", "5   5 ")
    assert played(SHEET, "type I", "decoy") == played(other, "type V", "suicide")


def test_the_report_of_an_impulse_and_of_a_turn():
    table = game(name="Game 41").play("impulse 5; fire cruiser 1,B raider 4; next; impulse 9; roll red 2d6 raid")
    session = table.play("roll red d6 slip; undo; finish round").session
    assert mail(session, 1, 5) == (
        "Game 41: turn 1, impulse 5\n\n"
        "[Blue D6 #1 = 5] Cruiser: photon B at Raider, range 4\n"
        "[Blue D6 #2 = 3] Cruiser: phaser-1 #1 at Raider, range 4\n"
    )
    assert mail(session).endswith(
        "Impulse 9\n[Red 2D6 #1 = 7] Red: raid\n\nTaken and given back by an undo: Red D6 #1.\n"
    )
    assert "No dice were rolled." in mail(session, 2)


def test_lists_are_stored_once():
    session = game().play(PLAY).session
    assert all(b"Captain" not in session.encounter.state(step.id)[1] for step in session.history())
