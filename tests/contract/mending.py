"""Mending a total, in the rule sets where the table may throw the dice."""

import random

import pytest

from tests.contract.game import Game, rolls_of, seen
from tests.random_play import said

MENDED = 3


def typed(session):
    """Those that nobody has changed, each with its number in the log."""
    return [(number, roll) for number, roll in enumerate(rolls_of(session), 1) if roll.said and not roll.changes]


class Mending(Game):
    def with_typed_rolls(self, rng):
        """Not every random fight has any: the app may throw all its dice, or it may end at once."""
        for _ in range(10):
            session = self.random_fight(rng)
            for _ in self.steps(rng, session, 120):
                pass
            while session.play.unreplayed:
                session.do(["next"], sure=True)
            if len(typed(session)) >= MENDED:
                return session
        pytest.fail("No fight had enough typed totals to mend.")

    @pytest.mark.parametrize("seed", range(6))
    @pytest.mark.slow
    def test_a_result_mended_to_itself_changes_nothing_and_to_another_can_be_undone(self, seed):
        rng = random.Random(200 + seed)
        session = self.with_typed_rolls(rng)
        before, (first, *later) = session.as_json(), typed(session)
        # The first has the whole fight to give again.
        for number, roll in [first, *rng.sample(later, MENDED - 1)]:
            session.do(["mend", str(number), roll.said], sure=True)
            assert rolls_of(session)[number - 1].changes == (f"mended from {roll.shown}",)
            assert session.as_json() == before

        before = seen(session), session.log()
        others = [(number, roll.called(said(rng, roll)), roll) for number, roll in [first, *later] * 20]
        number, wanted, roll = next(each for each in others if each[1].shown != each[2].shown)
        session.do(["mend", str(number), wanted.said], sure=True)
        mended = rolls_of(session)[number - 1]
        assert (mended.key, mended.shown) == (roll.key, wanted.shown)
        session.do(["undo"])
        assert (seen(session), session.log()) == before
