import random
from contextlib import closing

import pytest

from starcombat_tui.engine.prompts import is_due
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from tests.random_play import random_command, random_fight

SEEDS = range(12)


def seen(session):
    return session.play.freeze(), session.play.prompts


def steps(rng, session, number):
    """Play random commands, and yield after each that makes a step. A refused one must change nothing."""
    for _ in range(number):
        head, before = session.head, seen(session)
        try:
            session.do(random_command(rng, session), sure=True)
        except Refusal:
            assert (session.head, seen(session)) == (head, before)
        if session.head != head:
            yield


@pytest.mark.parametrize("seed", range(30))
def test_the_machine_never_sticks(seed):
    rng = random.Random(seed)
    session = random_fight(rng).session
    rules = session.rules
    for _ in steps(rng, session, 150):
        play = session.play
        assert play.over or any(map(is_due, play.prompts))
        assert len({prompt.key for prompt in play.prompts}) == len(play.prompts)
        assert all(rounds >= 0 for ship in play.roster for rounds in ship.ammo.values())
        if not play.over:
            after = rules.apply(play, ["finish", "round"], sure=True)
            assert after.over or (after.round, after.phase) == (play.round + 1, "piloting")
    play = session.play
    for _ in range(2000):
        if play.over or play.round > session.play.round:
            break
        play = rules.apply(play, ["next"], sure=True)
    assert play.over or play.round > session.play.round


@pytest.mark.parametrize("seed", SEEDS)
def test_undo_and_redo_restore_exactly_across_a_restart(seed, tmp_path):
    rng = random.Random(seed)
    session = random_fight(rng).session
    history = [(seen(session), session.as_json())]
    history += [(seen(session), session.as_json()) for _ in steps(rng, session, 70)]
    session.save_as(tmp_path / "fight")
    for word, states in (("undo", history[-2::-1]), ("redo", history[1:])):
        session.close()
        session = Session.open(tmp_path / "fight")
        for state in states:
            session.do([word])
            assert (seen(session), session.as_json()) == state
        assert session.do([word]).message == f"There is nothing to {word}."
    session.close()


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_reopened_equals_what_was_there(seed, tmp_path):
    rng = random.Random(100 + seed)
    with closing(random_fight(rng).session) as session:
        session.save_as(tmp_path / "fight")
        for _ in steps(rng, session, 60):
            with closing(Session.open(tmp_path / "fight", write=False)) as reopened:
                assert seen(reopened) == seen(session)
                assert reopened.recent(50) == session.recent(50)


@pytest.mark.parametrize("seed", SEEDS)
def test_mending_a_total_to_itself_changes_nothing(seed):
    rng = random.Random(200 + seed)
    session = random_fight(rng).session
    for _ in steps(rng, session, 120):
        pass
    while session.play.unreplayed:
        session.do(["next"], sure=True)
    before = session.as_json()
    for number, roll in enumerate(before["rolls"][:6], start=1):
        if roll["total"] >= 0 and not [entry.roll for entry in session.log() if entry.roll][number - 1].changes:
            session.do(["mend", str(number), str(roll["total"])], sure=True)
            assert session.as_json() == before
