import random

import pytest

from starcombat_tui.dice.lists import DICE
from tests.contract import Contract
from tests.contract.game import rolls_of
from tests.random_play import NAMES
from tests.slow import seeds
from tests.table import Table


class TestContract(Contract):
    rules, example, manual = "tournament", "tournament-duel", "tournament.md"

    def random_scenario(self, rng):
        names = rng.sample(NAMES, 4)
        weapons = "arc lance A, hellbore B, ph-1 C, ph-1 1-3, gatling 4, ph-3 1"
        players = [
            {
                "name": names.pop(),
                "units": [
                    {"name": names.pop(), "size": rng.randint(2, 4), "bpv": 100, "weapons": weapons},
                    {"known": rng.choice(["drone", "I", "admin"])},
                ],
            }
            for _ in range(2)
        ]
        return {"rules": self.rules, "charts": "invented", "players": players}

    def with_secrets(self, scenario, variant):
        """Both types of drone take the same damage, so play cannot tell them apart."""
        decoy = {
            "name": "Blip",
            "known": "drone",
            "really": ["I", "II"][variant],
            "notes": f"secret {variant}",
        }
        first, *others = scenario["players"]
        return scenario | {
            "players": [first | {"units": [*first["units"], decoy]}, *others],
            "notes": f"secret {variant}",
        }

    def usual_newcomer(self, rng):
        return ["note", "nothing is added by default here"]

    def values(self):
        numbers = dict.fromkeys(("RANGE", "POINTS", "SIZE", "BPV", "BREAKDOWN"), ("1", "2", "3", "7"))
        return numbers | {"IMPULSE": ["4", "32"], "WEAPON": ["ph-3 1"], "CHARTS": ["invented"]}

    def check(self, play):
        assert all(supply.left(die) >= 0 for supply in play.supplies.values() for die in DICE)
        assert all(play.units[shot.unit].in_play and play.units[shot.target].in_play for shot in play.volley)

    @pytest.mark.parametrize("seed", seeds(6))
    def test_no_roll_can_be_mended_since_all_come_from_lists(self, seed):
        rng = random.Random(200 + seed)
        session = self.random_fight(rng)
        for _ in self.steps(rng, session, 120):
            pass
        assert rolls_of(session)
        for number, roll in enumerate(rolls_of(session), 1):
            Table(session).refuses(f"mend {number} {roll.total}", "nobody can choose")
