import pytest

from tests.contract import Contract
from tests.contract.mending import Mending
from tests.contract.people import People
from tests.random_play import NAMES, models
from tests.table import fight


class TestContract(Contract, Mending, People):
    rules, example, manual = "d6-2e", "convoy-raid", "second-edition.md"

    def random_scenario(self, rng):
        ships = []
        for number in range(rng.randint(2, 5)):
            entry = {"id": f"s{number}", "ship": rng.choice(models(self.rules)), "side": "ABABC"[number]}
            extras = {
                "count": 2,
                "name": rng.choice(NAMES),
                "hidden": number > 1,
                "damage": rng.choice(["light", "heavy", "severe"]),
                "speed": rng.choice(["stopped", "cautious", "high", "all-out"]),
                "raised": "front back",
                "tactics": rng.choice(["ace", "pirate", "warship"]),
            }
            ships.append(
                entry | {"player": rng.random() < 0.4} | {k: v for k, v in extras.items() if rng.random() < 0.25}
            )
        settings = {"dice": rng.choice(["players", "players", "app", "table"]), "wild_one": rng.choice(["drop", "ask"])}
        terrain = rng.choice(["easy", "easy", "difficult"])
        return {
            "rules": self.rules,
            "ships": ships,
            "distance": rng.choice([3, 12]),
            "terrain": terrain,
            "settings": settings,
        }

    def values(self):
        return {
            "MODEL": ["tie-fighter", "slave-i", "nebulon-b-frigate"],
            "UNITS": ["0", "3", "20"],
            "FACE": list("123456"),
        }

    def check(self, play):
        for ship in play.roster:
            assert min(ship.ionized, ship.controls_dead, ship.spinning, ship.sortie.spare, *ship.ammo.values()) >= 0
            assert all(person.fired <= len(person.shots) for person in ship.crew)
            assert all(play.distance(ship, other) == play.distance(other, ship) >= 0 for other in play.roster)


@pytest.mark.parametrize("model", models("d6-2e"))
def test_every_ship_in_the_library_fights(model):
    ships = [{"id": "own", "ship": model, "side": "A"}, {"id": "foe", "ship": "x-wing", "side": "B"}]
    table = fight({"rules": "d6-2e", "ships": ships}).round().round().round()
    assert table.json["over"] or table.json["round"] == 4
    assert table.rolls("foe", "gunnery") or table.rolls("own", "gunnery")
