from itertools import product

import pytest

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.prime.plot import flight_of, piloting_roll, spelled
from starcombat_tui.rules.prime.routes import easiest_steps
from tests.rules.prime.dogfight import duel, sheet

TURNS = ("", "L", "R", "LL", "RR", "RRR")
ROCKY = {"hexes": {"difficult": ["3039", "3139"], "heroic": ["2940"], "very easy": ["3140"]}, "obstacles": ["2939"]}


@pytest.mark.parametrize("chart", [{}, ROCKY])
@pytest.mark.parametrize("speed", ["cautious", "cruising"])
def test_no_path_is_easier_than_the_one_found(chart, speed):
    model = sheet(space=4, maneuverability="1D")
    fight = duel({"speed": speed, "model": model}, {"at": "5005"}, map=chart).session.play
    ship = fight.ships["a"]

    def flown(steps):
        flight = flight_of(fight, ship, spelled(steps))
        roll = piloting_roll(fight, ship, flight)
        return (flight.end, flight.facing), (roll.difficulty if roll else 0, flight.turns)

    best = {}
    for turns in (each for legs in range(1, 6) for each in product(TURNS, repeat=legs)):
        try:
            end, cost = flown("F".join(turns))
        except Refusal:
            continue
        best[end] = min(best.get(end, cost), cost)
    assert len(best) > 50
    for end, cost in best.items():
        assert flown(easiest_steps(fight, ship, *end)) == (end, cost)


def test_a_ship_that_must_fly_far_comes_back_by_a_loop():
    fight = duel({"speed": "all-out"}, {"at": "5005"}).session.play
    ship = fight.ships["a"]
    flight = flight_of(fight, ship, spelled(easiest_steps(fight, ship, ship.at, 3)))
    assert (flight.end, flight.turns, flight.hexes >= 16) == (ship.at, 3, True)
