import pytest

from starcombat_tui.rules.hexes import fight as hex_fight
from tests.table import fight


def melee(rules, models):
    ships = [
        {"id": f"wing{number}", "ship": models[number % 2], "count": 8, "side": "ABC"[number % 3]}
        for number in range(6)
    ]
    ships[0]["orders"], ships[1]["orders"], ships[2]["player"] = {"target": "wing4"}, {"move": "flee"}, True
    table = fight({"rules": rules, "ships": ships}).round().round("side wing3 B; remove wing5-2").round("ally A C")
    return table.log, table.json


@pytest.mark.parametrize(
    ("rules", "models"), [("d6-prime", ["x-wing", "millennium-falcon"]), ("momentum", ["midge-skiff", "gannet-raider"])]
)
def test_a_crowd_plays_just_as_if_every_ship_were_looked_at(rules, models, monkeypatch):
    with_lookout = melee(rules, models)
    monkeypatch.setattr(hex_fight, "CROWD", 1000)
    assert with_lookout == melee(rules, models)
    assert "→" in with_lookout[0] or "HIT" in with_lookout[0]
