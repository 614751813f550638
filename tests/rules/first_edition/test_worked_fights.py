import pytest
import yaml

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.session import Session
from tests.table import FIXTURES, Table, start

CASES = yaml.safe_load((FIXTURES / "worked-fights.yaml").read_text(encoding="utf-8"))["cases"]


def part_of(found, wanted):
    return {key: part_of(found[key], value) for key, value in wanted.items()} if isinstance(wanted, dict) else found


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_fight(case):
    table = start(*case["ships"], at=case["range"]).play(";".join(case["script"]))
    assert part_of(table.json, case["expect"]) == case["expect"]
    assert {key: table.rolls(*key.split()) for key in case["rolls"]} == case["rolls"]


def test_the_asteroid_chase_is_the_classic_example():
    table = Table(Session.start(scenario_file("asteroid-chase"), 1))
    table.round("rolled falcon speed 9; rolled tie speed 11; rolled tie evasion 8; rolled falcon gunnery 27")
    assert table.range("falcon", "tie") == "long"
    assert table.rolls("tie", "evasion") == ["4D"]
    assert table.rolls("falcon", "gunnery") == ["7D+1 vs 28"]


def test_fleet_action_has_capital_ships_and_two_dozen_fighters():
    ships = Session.start(scenario_file("fleet-action"), 1).play.roster
    assert sum(ship.capital for ship in ships) >= 2
    assert sum(not ship.capital for ship in ships) >= 24
