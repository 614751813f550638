from tests.contract import Contract
from tests.contract.mending import Mending
from tests.contract.people import People
from tests.random_play import NAMES, models


class TestContract(Contract, Mending, People):
    rules, example, manual = "momentum", "momentum-duel", "momentum.md"

    def random_scenario(self, rng):
        ships = []
        for number in range(rng.randint(2, 4)):
            entry = {"id": f"s{number}", "ship": rng.choice(models(self.rules)), "side": "ABAC"[number]}
            entry |= {"player": rng.random() < 0.4, "at": f"{rng.randint(1, 9)}{rng.randint(10, 20)}"}
            extras = {"count": 2, "name": rng.choice(NAMES), "hidden": number > 1, "momentum": "3 SE 1 S"}
            ships.append(entry | {key: value for key, value in extras.items() if rng.random() < 0.3})
        chart = {"size": "30x30", "obstacles": rng.choice([[], ["1205-1226"]])}
        settings = {"dice": rng.choice(["players", "players", "app", "table"])}
        return {"rules": self.rules, "ships": ships, "map": chart, "settings": settings}

    def values(self):
        return {
            "MODEL": ["midge-skiff", "bastion-monitor"],
            "COURSE": ["1N", "2 SE", "0", "9 SW"],
            "HEX": ["0914", "1214", "-3,4"],
            "AREA": ["0914", "0612+1"],
            "PHASE": ["4", "10"],
        }

    def check(self, play):
        for ship in play.roster:
            assert 0 <= ship.hit_points <= ship.sheet.hit_points
            assert (ship.successes or 0) >= 0
            assert all(list(person.phases or ()) == sorted(person.phases or ()) for person in ship.crew)
