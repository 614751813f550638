from tests.contract import Contract
from tests.contract.mending import Mending
from tests.contract.people import People
from tests.random_play import NAMES, models


class TestContract(Contract, Mending, People):
    rules, example, manual = "d6-1e", "tie-ambush", "first-edition.md"

    def random_scenario(self, rng):
        ships = []
        for number in range(rng.randint(2, 5)):
            entry = {"id": f"s{number}", "ship": rng.choice(models(self.rules)), "side": "ABABC"[number]}
            entry["player"] = rng.random() < 0.4
            entry["orders"] = {"move": rng.choice(["close", "close", "flee", "hold"]), "push": rng.random() < 0.3}
            extras = {
                "count": rng.randint(2, 3),
                "name": rng.choice(NAMES),
                "hidden": number > 1,
                "damage": rng.choice(["light", "heavy", "severe"]),
            }
            ships.append(entry | {key: value for key, value in extras.items() if rng.random() < 0.25})
        settings = {"simultaneous_fire": rng.random() < 0.3, "dice": rng.choice(["players", "players", "app", "table"])}
        at = rng.choice(["short", "short", "medium", "long"])
        return {"ships": ships, "range": at, "settings": settings}

    def values(self):
        return {"MODEL": ["tie-fighter", "slave-i", "nebulon-b-frigate"]}

    def check(self, play):
        assert all(rounds >= 0 for ship in play.roster for rounds in ship.ammo.values())
