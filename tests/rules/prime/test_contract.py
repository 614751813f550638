from tests.contract import Contract
from tests.contract.mending import Mending
from tests.contract.people import People
from tests.random_play import NAMES, models


class TestContract(Contract, Mending, People):
    rules, example, manual = "d6-prime", "prime-dogfight", "prime.md"

    def random_scenario(self, rng):
        ships = []
        for number in range(rng.randint(2, 5)):
            entry = {"id": f"s{number}", "ship": rng.choice(models(self.rules)), "side": "ABABC"[number]}
            entry |= {"player": rng.random() < 0.4, "at": f"{rng.randint(1, 9)}{rng.randint(10, 20)}"}
            extras = {
                "count": 2,
                "name": rng.choice(NAMES),
                "hidden": number > 1,
                "damage": rng.choice(["light", "heavy", "severe"]),
                "speed": rng.choice(["cautious", "fast", "all-out"]),
            }
            ships.append(entry | {key: value for key, value in extras.items() if rng.random() < 0.25})
        chart = {"size": "30x30", "hexes": {"very difficult": ["0815+3"]}, "obstacles": ["1212-1216"]}
        settings = {"dice": rng.choice(["players", "players", "app", "table"]), "no_map": rng.random() < 0.3}
        return {"rules": self.rules, "ships": ships, "map": chart, "range": 3, "settings": settings}

    def values(self):
        return {
            "MODEL": ["tie-fighter", "slave-i", "nebulon-b-frigate"],
            "PATH": ["4", "2 L 3 R R R R R", "6 R 2", "to 0914 NE", "+2", "away", "difficult"],
            "HEX": ["0914", "1214", "0101", "-3,4"],
            "AREA": ["0914", "0612+2", "0101-0420"],
            "DETAIL": ["Lasers", "2", "back"],
            **{slot: ["1", "2", "3", "5", "6"] for slot in ("FACE", "DISTANCE")},
        }

    def check(self, play):
        for ship in play.roster:
            assert min(ship.ionized, ship.ionized_next, ship.controls_dead, ship.spinning, *ship.ammo.values()) >= 0
            assert all(person.fired <= person.declared for person in ship.crew)
