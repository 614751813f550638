import cmath
import math
from collections import deque
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.chart import OBSTACLE, Chart
from starcombat_tui.rules.hexes.geometry import STEPS, Hex, read_course, read_facing, read_hex

hexes = st.builds(Hex.at, st.integers(-60, 160), st.integers(-60, 160))
facings = st.integers(0, 5)


def centre(place):
    """As on paper, with north up and a hex one unit high."""
    return complex(place.q * math.sqrt(3) / 2, -(place.row + (0.5 if place.q % 2 == 0 else 0)))


def degrees_off(start, end, facing):
    """To the right of the facing, from -180 to 180."""
    return -math.degrees(cmath.phase((centre(end) - centre(start)) / cmath.rect(1, math.radians(90 - 60 * facing))))


def test_the_neighbours_are_those_of_a_printed_mat():
    assert [str(read_hex("0505").step(way)) for way in range(6)] == ["0504", "0604", "0605", "0506", "0405", "0404"]
    assert [str(read_hex("0605").step(way)) for way in range(6)] == ["0604", "0705", "0706", "0606", "0506", "0505"]


def test_distance_is_the_fewest_steps():
    start = Hex.at(4, 7)
    steps, queue = {start: 0}, deque([start])
    while steps[queue[0]] < 9:
        here = queue.popleft()
        queue += (fresh := [here.plus(step) for step in STEPS if here.plus(step) not in steps])
        steps |= dict.fromkeys(fresh, steps[here] + 1)
    assert all(start.distance(place) == number for place, number in steps.items())
    assert set(start.around(9)) == set(steps)


@given(hexes, hexes, hexes, facings)
def test_distance_is_a_metric_that_turning_keeps(a, b, c, rights):
    assert a.distance(b) == b.distance(a) == a.to(b).turned(rights).length
    assert a.distance(c) <= a.distance(b) + b.distance(c)


@given(hexes, hexes)
def test_the_bearing_is_the_nearest_facing(a, b):
    assert a == b or abs(degrees_off(a, b, a.to(b).bearing)) <= 30 + 1e-9


@given(hexes, hexes, facings)
def test_each_arc_is_ninety_degrees_between_centres(a, b, facing):
    off = 0 if a == b else degrees_off(a, b, facing)
    expected = "front" if abs(off) < 45 else "back" if abs(off) > 135 else "right" if off > 0 else "left"
    assert a.to(b).quarter(facing) == expected


@given(hexes, hexes)
def test_a_line_goes_step_by_step_and_keeps_to_the_straight(a, b):
    line = [a, *a.along(a.to(b))]
    assert (line[-1], len(line)) == (b, a.distance(b) + 1)
    assert all(one.distance(other) == 1 for one, other in pairwise(line))
    for number, place in enumerate(line):
        exact = centre(a) + (centre(b) - centre(a)) * number / max(1, len(line) - 1)
        assert abs(centre(place) - exact) < 0.58


@given(hexes)
def test_hexes_and_courses_read_back(place):
    assert read_hex(str(place)) == place == read_course([place.course])


def test_people_write_them_in_many_ways():
    assert read_hex("914") == read_hex("0914") == read_hex("9, 14")
    assert {read_facing(word) for word in ("ne", "NE", "north-east", "North East", "northeast")} == {1}
    assert read_course(["2", "north", "1ne"]) == read_course(["NE 2N"]) == Hex(1, -3)
    for read, word in ((read_hex, "12"), (read_facing, "east"), (read_course, ["2", "E"])):
        with pytest.raises(Refusal, match="is not a"):
            read(word)


def test_a_chart_is_marked_and_reads_back():
    chart = Chart.model_validate({"size": "20 x 10", "hexes": {"Very Difficult": ["0202-0304", "1005+1"]}})
    assert len(chart.features) == 6 + 7
    marked = chart.marked([read_hex("0203")], None).marked([read_hex("1005")], OBSTACLE)
    assert (marked.level(read_hex("0203")), marked.level(read_hex("0204"))) == (2, 5)
    assert marked.blocked(read_hex("1005"))
    assert Chart.model_validate_json(marked.body).features == marked.features
