"""What the players get is the same, whatever is hidden from them."""

import random

import pytest

from starcombat_tui.players.building.view import players_view
from starcombat_tui.refusal import Refusal
from tests.contract.game import Game
from tests.players import open_display, their_report
from tests.random_play import VALUES, random_command
from tests.table import fight
from tests.ui.driver import Driver


def shown_to_players(session):
    driver = Driver(size=(160, 60))
    open_display(driver.pages, session)
    return driver.text + their_report(session) + players_view(session).model_dump_json(indent=1)


def is_taken(session, words):
    try:
        session.do(words, sure=True)
    except Refusal:
        return False
    return True


class Secrecy(Game):
    def with_secrets(self, scenario, variant):
        """Two lurkers keep the fight going in both variants. All else about what is hidden differs."""
        word = "unit" if "units" in scenario else "ship"
        entries = [entry | {"notes": f"secret {variant}"} for entry in scenario[f"{word}s"]]
        models = self.values()["MODEL"]
        sides = [entry["side"] for entry in entries]
        hidden = [
            {"id": "secret-1", word: models[variant], "side": f"Secret {variant}"},
            {"id": "secret-2", word: models[-variant], "side": f"Secret {variant} too", "count": 1 + variant},
            *({"id": f"secret-of-{side}", word: models[0], "side": side, "count": 3} for side in sides[: variant * 2]),
        ]
        hidden = [entry | {"hidden": True, "name": f"Secret {variant}"} for entry in hidden]
        return scenario | {f"{word}s": entries + self.as_lurkers(hidden, variant), "notes": f"secret {variant}"}

    def as_lurkers(self, entries, variant):
        return entries

    @pytest.mark.parametrize("seed", range(6))
    @pytest.mark.slow
    def test_the_players_get_the_same_whatever_is_hidden(self, seed):
        rng = random.Random(500 + seed)
        scenario = self.random_scenario(rng)
        one, other = (fight(self.with_secrets(scenario, variant), seed).session for variant in (0, 1))
        values, steps = VALUES | self.values(), 0
        for number in range(120):
            words = random_command(rng, one, values)
            words = self.usual_newcomer(rng) if number % 15 == 1 else words
            if "secret" not in " ".join(words).lower() and is_taken(one, words):
                assert is_taken(other, words), words
                steps += 1
                if steps % 5 == 0 or words[0] == "add":
                    assert shown_to_players(one).splitlines() == shown_to_players(other).splitlines(), words
        assert steps > 20
        assert "secret" not in shown_to_players(one).lower()

    def usual_newcomer(self, rng):
        """With everything left to the tracker that can be."""
        return ["add", self.values()["MODEL"][0], *rng.choice([[], ["2"], ["player"], ["A"], ["B", "2"]])]
