import pytest

from tests.table import duel, sheet, ship, start

ONE = {"shots": {"Lasers": 1}}


@pytest.mark.parametrize(
    ("at", "to_hit", "to_shield", "damage"), [("short", 10, 20, "5D"), ("medium", 15, 15, "4D"), ("long", 20, 10, "3D")]
)
def test_the_range_table(at, to_hit, to_shield, damage):
    table = duel(ONE, {"shields": "always"}, at).round(f"rolled a gunnery {to_hit}")
    assert table.rolls("a", "gunnery") == [f"6D vs {to_hit}"]
    assert table.rolls("b", "shields") == [f"4D vs {to_shield}"]
    assert table.rolls("a", "damage") == [damage]


def test_a_shot_out_of_contact_is_dropped_before_anyone_reacts():
    assert duel(ONE, {"evade": "always", "shields": "always"}, "out").round().json["rolls"] == []


def test_one_evasion_meets_every_shot_of_its_segment_and_a_shield_attempt_only_one():
    table = start(ship("a", "A", count=2, **ONE), ship("b", "B", evade="always", shields="always"), at="long")
    table.round(
        "rolled b evasion 6; rolled b shields 10 9; rolled a gunnery 30 29; rolled a damage 3 3; rolled b hull 20 20"
    )
    assert table.rolls("a-1", "gunnery") == table.rolls("a-2", "gunnery") == ["6D vs 26"]
    assert table.rolls("b", "shields") == ["3D vs 10", "2D vs 10"]
    assert table.rolls("b", "hull") == ["6D", "4D"]


@pytest.mark.parametrize(("order", "made"), [("always", ["3D vs 20"]), ("auto", []), ("ask", []), ("never", [])])
def test_only_always_makes_a_hopeless_shield_roll(order, made):
    crew = [{"name": "Op", "shields": "3D", "stations": ["shields"]}]
    assert duel(ONE, {"crew": crew, "shields": order}).round().rolls("b", "shields") == made


def test_shields_need_a_whole_die():
    assert duel(ONE, {"model": sheet(shields="+2"), "shields": "always"}).round().rolls("b", "shields") == []


def test_a_question_is_asked_and_a_total_means_yes():
    table = duel(ONE, {"player": True, "evade": "ask", "shields": "ask"}, "long").until("fire")
    assert table.open == ["b: evade?"]
    assert table.play("rolled b evasion 20").open == ["b: shields against a?"]
    assert table.play("decline b").rolls("a", "gunnery") == ["6D vs 40"]


def test_a_gunner_who_may_yet_react_waits_and_others_do_not():
    table = start(ship("a", "A", player=True, count=2, evade="ask", **ONE), ship("b", "B", **ONE)).until("fire")
    assert table.open == ["a 1: evade?", "a 2: Lasers at b"]


@pytest.mark.parametrize(("player", "survivor"), [(None, "a"), ("b", "b")])
def test_a_tie_in_gunnery_goes_to_players_and_then_by_the_roster(player, survivor):
    table = duel(ONE, ONE | {"player": player == "b"})
    table.round(";".join(f"rolled {each} {roll}" for each in "ab" for roll in ("gunnery 20", "damage 30", "hull 4")))
    assert [name for name in "ab" if table[name]["status"] == "flying"] == [survivor]


@pytest.mark.parametrize("simultaneous", [False, True])
@pytest.mark.parametrize(
    ("before", "blow"), [("none", "damage 30"), ("severe", "damage 5"), ("none", "damage 8; rolled b system 4")]
)
def test_a_hit_is_lost_with_its_ship_or_its_weapon_unless_fire_is_simultaneous(before, blow, simultaneous):
    table = duel(ONE, ONE | {"damage": before}, settings={"simultaneous_fire": simultaneous})
    table.round(f"rolled a gunnery 30; rolled b gunnery 20; rolled b hull 4; rolled a {blow}")
    assert len(table.rolls("b", "damage")) == simultaneous


def test_a_hit_on_a_ship_already_destroyed_is_lost():
    table = start(ship("a", "A", count=2, **ONE), ship("b", "B"), settings={"simultaneous_fire": True})
    table.round("rolled a gunnery 20 21; rolled a damage 30; rolled b hull 4")
    assert (table.rolls("a-1", "damage"), table.rolls("a-2", "damage")) == ([], ["5D"])


def test_declining_the_hopeless_shots_leaves_those_that_can_hit():
    poor = [{"name": "Gunner", "gunnery": "1D", "stations": ["pilot", "Lasers"]}]
    enemies = ship("b", "B", crew=poor, target="a", **ONE), ship("c", "B", target="a", **ONE)
    table = start(ship("a", "A", player=True, evade="ask", shields="ask"), *enemies, at="long").until("fire")
    assert table.play("decline a hopeless").open[0] == "a: evade?"
    assert table.play(f"answer {table.session.play.prompts[0].key} no").open == ["a: shields against c?"]
    table.refuses("decline a useless", "hopeless")
