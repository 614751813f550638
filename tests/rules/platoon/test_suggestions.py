"""What the GM's units do when they are left to it."""

from tests.rules.platoon.ground import duel, field, leader, unit


def test_go_on_plays_the_gms_units_until_a_player_is_up():
    table = field(leader("a", "z0"), unit("a2"), leader("b", "z6", player=True, dice="app")).play("go-on")
    assert (table["a"]["acted"], table["a2"]["acted"], table.open) == (True, True, ["B to activate a platoon"])
    table.refuses("go-on", "not the turn of one of yours")


def test_go_on_stops_where_a_player_could_spend_on_a_defence():
    table = duel(b={"player": True, "aspects": ["Lucky"]}).play("rolled a attack 0; rolled b defence 0; go-on")
    assert (table.open, table["b"]["marked"]) == (["Spending on the attack of a"], [])
    assert table.play("invoke b Lucky; stand")["b"]["marked"] == []


def test_go_on_stops_at_the_turns_end_when_there_is_no_player():
    assert duel(at="z6").play("go-on").json["round"] == 2


def test_an_interceptor_waits_for_the_enemys_aircraft():
    hunter = unit("a2", None, "aircraft", {"Anti-air": 4}, stunts=["Interceptor"])
    table = field(leader("a", "z0"), hunter, leader("b", "z6"), unit("b2", None, "aircraft")).round()
    assert "a2 follows b2 in" in table.log
