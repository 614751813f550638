from tests.rules.platoon.ground import duel, field, leader, unit


def test_1_fate_points_and_a_leaders_boxes():
    table = field(leader("a"), unit("a2", count=3), leader("b", skills={"Veteran": 1}))
    assert table.platoon("A")["fate"] == 5
    assert (table["a"]["boxes"], table["b"]["boxes"]) == (4, 5)


def tank_and_infantry():
    return field(leader("a", "z0", "armour", {"Direct Fire": 3}), leader("b", "z3"), unit("b2", "z3", spotted=1))


def test_2_a_tank_hits_infantry_at_range_3():
    table = tank_and_infantry().act("attack a b2", +1, b2=-1)
    assert [roll["total"] for roll in table.json["rolls"]] == [2, 0]
    assert (table["b2"]["marked"], table["b2"]["status"], table["a"]["spotted"]) == ([1, 2], "fighting", 1)


def test_2_one_more_shift_removes_it_unless_a_consequence_takes_it():
    assert tank_and_infantry().act("attack a b2", +2, b2=-1)["b2"]["status"] == "destroyed"
    saved = tank_and_infantry().roll("attack a b2", +2, b2=-1).play("stand; take mild")
    assert (saved["b2"]["marked"], saved["b2"]["status"]) == ([1, 2], "fighting")


def test_3_a_tank_that_wins_by_3_earns_spin():
    table = duel(b={"kind": "armour", "skills": {"Armour": 4}}).act("attack a b", 0, b=+1)
    assert (table.platoon("B")["spin"], table["b"]["marked"]) == (1, [])


def test_4_an_aircraft_over_its_target_is_at_range_1():
    jet = unit("a2", "z4", "aircraft", {"Direct Fire": 4, "Veteran": 3})
    table = field(leader("a", "z0"), jet, leader("b", "z4", skills={"Anti-air": 2}, spotted=1))
    assert table["a2"]["boxes"] == 3
    table.play("pass a; place a2 z4").act("attack a2 b", -4, b=0).play("place a2 z4").act("attack b a2", 0, a2=0)
    assert (table.pool("a2", "attack"), table.pool("b", "attack")) == ("4dF+4", "4dF+1")


def test_5_an_aircraft_is_placed_attacks_and_needs_5_shifts():
    table = field(leader("a", "z0"), unit("a2", None, "aircraft", {"Movement": 3}), leader("b", "z4", spotted=1))
    table.play("launch a2 z4").refuses("attack a2 b", "it has acted").rest()
    table.act("attack a2 b", -4, b=0).rest()
    assert (table["a2"]["zone"], table["a2"]["track"]) == (None, 0)
    table.act("rearm a2", +1).rest().refuses("launch a2 z4", "not on LAUNCH!")
    table.act("rearm a2", -2).rest().play("launch a2 z4")
    assert table["a2"]["zone"] == "z4"
