from starcombat_tui.rules.registry import rule_set
from starcombat_tui.session.line_up import LineUp


def test_removing_a_ship_drops_the_orders_that_name_it_and_no_others():
    line_up = LineUp(rule_set("d6-prime"))
    ours, theirs = line_up.add("x-wing"), line_up.add("tie-fighter")
    ours["orders"] = {"target": theirs["name"], "shots": {"Self-targeting lasers": 1}}
    line_up.remove(theirs)
    assert [entry["orders"] for entry in line_up.ships] == [{"shots": {"Self-targeting lasers": 1}}]
