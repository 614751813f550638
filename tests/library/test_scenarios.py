import pytest

from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session

SCENARIO = """\
name: Test
ships:
  - id: red
    ship: x-wing
    side: Rebels
    orders: {target: tie, shots: {Lasers: 1}}
  - {id: tie, ship: tie-fighter, count: 2, side: Empire}
"""


@pytest.fixture
def begin(tmp_path):
    def begin(content):
        (tmp_path / "fight.yaml").write_text(content, encoding="utf-8")
        return Session.start(tmp_path / "fight.yaml", 1).as_json()

    return begin


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("x-wing", "xwing", r'fight.yaml:4: ships\[1\].ship: .*Did you mean "x-wing"'),
        ("x-wing", "{name: X, speed: 4D, hull: 4}", r"fight.yaml:4: ships\[1\].ship.hull: "),
        ("target: tie", "target: tye", r'fight.yaml:6: ships\[1\].orders.target: "tye" is not a ship'),
        ("target: tie", "target: red", r"fight.yaml:6: .*not an enemy"),
        ("target: tie", "move: charge", r"fight.yaml:6: .*close, flee or hold"),
        ("Lasers: 1", "Lazers: 1", r'fight.yaml:6: .*Did you mean "Lasers"'),
        ("Lasers: 1", "Lasers: many", r"fight.yaml:6: .*whole number"),
        ("{Lasers: 1}", "[{by: Astromech, weapon: Lasers}]", r"fight.yaml:6: .*not at Lasers"),
        ("id: tie", "id: RED", r"fight.yaml:7: ships\[2\].id: .*already taken"),
        ("count: 2", "count: 500", r"fight.yaml:2: ships: .*limit of 500 ships"),
        ("count: 2", "count: 0", r"fight.yaml:7: ships\[2\].count: "),
        ("count: 2", "player: maybe", r"fight.yaml:7: .*neither true nor false"),
        ("count: 2", "crew: [{name: A, stations: [Guns]}]", r"fight.yaml:7: ships\[2\].crew\[1\].stations: "),
        ("count: 2", "orders: {jump: true}", r"fight.yaml:7: .*has no hyperdrive"),
        ("name: Test", "rules: d20", r'fight.yaml:1: rules: "d20" is not a rule set'),
        ("name: Test", "settings: {simultaneous: true}", r'Did you mean "simultaneous_fire"'),
    ],
)
def test_a_broken_scenario_gets_its_line_its_field_and_the_cause(begin, old, new, message):
    with pytest.raises(Refusal, match=message):
        begin(SCENARIO.replace(old, new))


def test_ids_that_are_left_out_are_made_up_and_never_clash(begin):
    state = begin("ships: [{ship: x-wing}, {ship: x-wing}, {ship: y-wing, player: yes}, {ship: a-wing, id: y-wing}]")
    assert list(state["ships"]) == ["x-wing", "x-wing-2", "y-wing-2", "y-wing"]


def test_anchors_and_merges_work(begin):
    state = begin(
        "ships:\n- &one {id: a, ship: x-wing, side: A, range: long}\n- {<<: *one, id: b, side: B, range: short}"
    )
    assert state["ranges"]["a"] == {"b": "long"}
