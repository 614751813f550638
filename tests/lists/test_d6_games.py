"""Lists as the source of dice in the games that use six-sided ones."""

import json
import random
from contextlib import suppress

import pytest

from starcombat_tui.dice.lists import PlayerLists
from starcombat_tui.engine.held_lists import ListSheet
from starcombat_tui.library.dice_lists import list_files, written
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.refusal import Refusal
from starcombat_tui.reports.for_gm import gm_report
from starcombat_tui.session import Session
from starcombat_tui.session.dice_audit.record import record
from starcombat_tui.session.dice_audit.verifying import verify_files, verify_session
from starcombat_tui.storage.folders import scenarios_folder
from tests.players import their_report
from tests.rules.first_edition import test_contract as first_edition
from tests.rules.prime import test_contract as prime
from tests.slow import seeds
from tests.table import Table, duel
from tests.ui.driver import Driver

FIRING = {"shots": {"Lasers": 1}}


def lists(folder, *names, rolls=3000, seed=1):
    rng = random.Random(seed)
    players = [
        PlayerLists.thrown(name, rolls, lambda dice, _: tuple(rng.choices(range(1, 7), k=dice))) for name in names
    ]
    path = folder / f"lists-{seed}.txt"
    path.write_text(written(ListSheet(players=players, salt="5a17" * 8)), encoding="utf-8")
    return str(path), [each.d6 for each in players]


def taken(session, side):
    rolls = [entry.roll for entry in session.log() if entry.roll and entry.roll.place]
    return tuple(face for roll in rolls if roll.place.holder == side for face in roll.faces)


def example(tmp_path, name, given):
    path = tmp_path / "fight.yaml"
    path.write_text(scenario_file(name).read_text(encoding="utf-8") + f"lists: {json.dumps(given)}\n", encoding="utf-8")
    return path


@pytest.mark.parametrize("name", ["tie-ambush", "prime-dogfight"])
def test_each_side_rolls_down_its_own_list_whatever_the_seed(name, tmp_path):
    path, numbers = lists(tmp_path, "Rebels", "Empire")
    one, other = (Table(Session.start(example(tmp_path, name, path), seed)).round().round() for seed in (1, 2))
    assert one.json == other.json
    for side, own in zip(("Rebels", "Empire"), numbers, strict=True):
        assert () != taken(one.session, side) == own[: len(taken(one.session, side))]
    assert all(entry.roll.place for entry in one.session.log() if entry.roll)
    theirs = their_report(one.session)
    assert ("Rebels D6 \\#1-" in theirs, "\\[Empire D6" in theirs) == (True, False)
    for text in (theirs, record(one.session)):
        (tmp_path / "sent").write_text(text, encoding="utf-8")
        assert verify_files([tmp_path / path], [], tmp_path / "sent").faults == []


def test_a_wild_die_takes_a_number_for_each_throw(tmp_path):
    (tmp_path / "wild.txt").write_text("D6: 3 3 3 3 6 6 2 " + "1 " * 20)
    table = Table(Session.start(example(tmp_path, "prime-dogfight", {"Rebels": "wild.txt"}))).play("next")
    assert "rolled 6 [Rebels D6 #1-7 = 3 3 3 3 6 6 2]" in table.log


def test_a_list_that_would_run_out_takes_nothing_until_there_is_another(tmp_path):
    short, (first,) = lists(tmp_path, "A", rolls=3)
    further, (second,) = lists(tmp_path, "A", seed=2)
    table = duel(FIRING, lists={"A": short}).refuses("finish round", "would run out.*list A FILE")
    numbers = taken(table.play(f"list a {further}").round().session, "A")
    assert len(numbers) > 3
    assert numbers == (first + second)[: len(numbers)]


def test_nobody_chooses_a_listed_sides_roll(tmp_path):
    table = duel(FIRING | {"player": True}, lists={"A": lists(tmp_path, "A")[0]}).round()
    for line in ("rolled a gunnery 30", "mend a gunnery 30", "reroll a gunnery", "dice a table"):
        table.refuses(line, "nobody can choose")
    assert "ruled a failure" in record(table.play("overrule a gunnery miss").session)


def test_mending_a_typed_total_deals_the_list_again_in_its_order(tmp_path):
    path, (numbers,) = lists(tmp_path, "B")
    table = duel(FIRING, FIRING, lists={"B": path}).round("rolled a gunnery 6; rolled a damage 5").round()
    before = len(taken(table.session, "B"))
    table.play("mend 1 30" if table.json["rolls"][0]["ship"] == "a" else "mend 2 30")
    after = taken(table.session, "B")
    assert len(after) != before
    assert after == numbers[: len(after)]
    assert "given back" in record(table.session)
    assert verify_session(table.session).faults == []


def test_a_hidden_sides_list_is_not_announced(tmp_path):
    session = duel(b={"hidden": True}, lists={"B": lists(tmp_path, "B")[0]}).session
    assert ("list" in gm_report(session), "list" in their_report(session)) == (True, False)


@pytest.mark.parametrize("name", ["asteroid-chase", "prime-dogfight"])
def test_a_forecast_never_uses_the_lists(name, tmp_path):
    listed = example(tmp_path, name, lists(tmp_path, "Rebels", "Empire", rolls=1)[0])
    ends = []
    for scenario in (scenario_file(name), listed):
        session = Session.start(scenario, 1)
        ends.append((session.rules.play_out(session.play, 5), session.play.freeze()))
    assert ends[0] == ends[1]


@pytest.mark.parametrize("game", [first_edition, prime])
@pytest.mark.parametrize("seed", seeds(4))
def test_no_number_is_ever_skipped_or_used_twice(game, seed, tmp_path):
    rng, contract = random.Random(seed), game.TestContract()
    session = contract.random_fight(rng)
    path, (numbers,) = lists(tmp_path, "A")
    session.do(["list", "A", path])
    start = session.head
    for _ in contract.steps(rng, session, 120):
        with suppress(Refusal):
            if rng.random() < 0.15:
                session.do(rng.choice([["finish", "round"], ["undo"] if session.head > start else ["next"]]), sure=True)
    assert verify_session(session).faults == []
    if not any(step.command[:1] == ["used"] for step in session.history()):
        assert taken(session, "A") == numbers[: session.play.supplies["A"].used_d6]


@pytest.mark.parametrize("opening", ["n", "g enter"])
def test_lists_are_chosen_on_the_new_fight_screen(opening):
    driver = Driver().press(opening).type("x-w").press("enter").type("tie f").press("enter tab o up")
    driver.type("enemy").press("enter S enter")
    (path,) = list_files()
    assert "Enemy" in driver.press("o up").text.partition("Dice lists")[2]
    driver.press("escape enter")
    assert driver.page.session.play.supplies["Enemy"].left("D6") == 2000
    assert f"Enemy: {path.stem}" in next(scenarios_folder().iterdir()).read_text(encoding="utf-8")
