import pytest

from starcombat_tui.refusal import Query
from tests.rules.platoon.ground import duel, field, leader, unit


def three_platoons(**scenario):
    return field(leader("a", "z0"), leader("a2", "z0", platoon="A2"), leader("b", "z6"), **scenario)


def activations(table):
    return [line.removeprefix("Activated: ")[:-1] for line in table.log.splitlines() if line.startswith("Activated")]


def test_the_defender_starts_and_the_sides_alternate():
    assert activations(three_platoons().rest().rest()) == ["A", "B", "A2"] * 2
    assert activations(three_platoons(defender="B").rest()) == ["B", "A", "A2"]


def test_a_platoon_is_marked_acted_until_all_have():
    table = three_platoons().play("pass a2").refuses("pass a2", "has ACTED")
    assert [each["acted"] for each in table.json["platoons"].values()] == [False, True, False]
    assert not table.rest().platoon("B")["acted"]
    assert table.json["round"] == 2


def test_going_out_of_turn_is_queried():
    table = duel()
    with pytest.raises(Query, match="It is for A"):
        table.session.do(["pass", "b"])
    assert "not B. Taken as given" in table.play("pass b").log


def test_each_unit_has_one_action_in_any_order():
    table = field(leader("a", "z0"), unit("a2"), leader("b", "z6")).play("pass a2")
    table.refuses("move a2 z1", "it has acted").refuses("pass b", "Still to act or pass: a")
    assert table.play("pass a").open == ["B to activate a platoon"]


def test_each_unit_drops_one_ooc_and_lifts_its_old_interdiction():
    table = duel(at="z6").play("set a ooc 3").act("interdict a z1", +1)
    assert (table["a"]["ooc"], table.zone("z1")["borders"]) == (2, {"z0": 3, "z2": 3})
    assert table.rest().zone("z1")["borders"] == {"z0": 3, "z2": 3}
    assert table.play("activate A").zone("z1")["borders"] == {"z0": 0, "z2": 0}


def test_the_fight_is_over_when_one_side_is_left():
    table = duel().act("attack a b", +4, b=-4)
    assert (table.json["over"], table.json["outcome"]) == (True, "The field is left to A.")


@pytest.mark.parametrize(("script", "holder"), [("note -", "A"), ("place b z3", "B"), ("place a,b z3", "A")])
def test_or_at_the_last_turn(script, holder):
    table = duel(turns=2, objective="z3").play(script).rest()
    assert not table.json["over"]
    assert table.rest().json["outcome"] == f"That was the last turn. z3 is left to {holder}."
    assert (table.json["round"], table.session.play.winners()) == (2, [holder])
    assert table.play("turns 3; play-on").rest().json["round"] == 3
    assert table.json["over"]


def test_a_turn_with_nobody_in_the_field_waits():
    table = field(leader("a", arrives=2), leader("b", arrives=2))
    assert table.play("next").json["round"] == 2
    assert table.play("reveal a").open == ["A to activate a platoon"]


def test_a_defence_stands_for_the_turn_and_its_skill_cannot_act():
    table = field(leader("a", "z0"), unit("a2"), leader("b", "z1")).act("jam a b", 0, b=+2).act("jam a2 b", +3)
    assert (len(table.rolls("b", "defence")), table["b"]["defences"], table["b"]["ooc"]) == (1, {"Signals": 3}, 1)
    table.refuses("jam b a", "it defended with Signals").refuses("unjam b", "it defended with Signals")
    assert table.rest()["b"]["defences"] == {}
    assert table.offer("b", "jam").ways


def test_an_untrained_skill_cannot_be_rolled_except_in_defence_at_0():
    table = duel({"skills": {"Observation": 0}}, {"skills": {"Armour": 0}}).refuses("spot a b", "it has no Observation")
    assert table.act("attack a b", 0, b=0).pool("b", "defence") == "4dF+0"


@pytest.mark.parametrize(
    ("own", "leaders", "zone", "jammed", "member"),
    [
        ([], [], "z0", "", True),
        ([], [], "z1", "", False),
        (["Wireless"], [], "z1", "", True),
        (["Wireless"], [], "z2", "", False),
        ([], ["Battlefield genius"], "z1", "", True),
        (["Wireless"], ["Battlefield genius"], "z2", "", True),
        (["Wireless"], [], "z1", "a2", False),
        (["Wireless"], [], "z1", "a", False),
        ([], [], "z0", "a,a2", True),
    ],
)
def test_membership(own, leaders, zone, jammed, member):
    table = field(leader("a", "z0", stunts=leaders), unit("a2", "z0", stunts=own), leader("b", "z6"))
    table.play(f"place a2 {zone}; set {jammed or 'b'} ooc 1")
    assert table["a2"]["member"], "it is tested only as the platoon activates"
    assert table.play("activate A")["a2"]["member"] is member


def stray():
    units = leader("a", "z0"), unit("a2", "z3", aspects=["Keen"], spotted=1), leader("b", "z4", spotted=1)
    return field(*units, leader("a3", "z3", platoon="Other"))


def test_a_non_member_may_only_move_one_zone_unjam_or_take_cover():
    table = stray().play("activate A; set a2 ooc 1")
    legal = [
        each
        for each in ("move", "attack", "interdict", "jam", "unjam", "maneuver", "spot", "cover")
        if table.offer("a2", each).ways
    ]
    assert legal == ["move", "unjam", "cover"]
    table.refuses("move a2 z1", "farther").refuses("move a2 z4", "an enemy is in z4").refuses(
        "spot a2 b", "not a member"
    )
    assert table.play("move a2 z2")["a2"]["zone"] == "z2"


def test_a_non_member_fires_back_and_has_no_fate_points_or_consequences():
    table = stray().refuses("attack a2 b", "only fires back").roll("attack b a2", 0, a2=0)
    table.refuses("invoke a2 Keen", "no use of fate points").play("stand")
    assert (table["a2"]["marked"], table.json["phase"]) == ([1], "activate")
    assert table.act("attack a2 b", +1, b=0)["b"]["marked"] == [1, 2]


def test_another_platoons_leader_may_adopt_a_non_member():
    table = stray().refuses("adopt a3 a", "still a member").play("adopt a3 a2")
    assert (table["a2"]["platoon"], table["a2"]["member"], table["a3"]["acted"]) == ("C", True, False)
    stray().play("place a3 z5").refuses("adopt a3 a2", "out of its command range")


def test_when_a_leader_is_lost_all_its_units_are_non_members():
    table = field(leader("a", "z0"), unit("a2"), unit("a3", None, "aircraft"), leader("b", "z6")).play("hit a 9")
    assert (table["a2"]["member"], table["a3"]["member"]) == (False, True)
    assert table.play("lead a2")["a2"]["member"]


def test_a_leaders_second_action_is_a_rally():
    def shaken():
        return field(leader("a", "z0"), unit("a2"), leader("b", "z6")).play("boxes a2 1 2; pass a2")

    table = shaken().play("move a z1").refuses("jam a b", "only a rally left")
    assert table.act("rally a a2", +2).open == ["B to activate a platoon"]
    assert shaken().act("rally a a2", +2).play("move a z1")["a"]["zone"] == "z1"
    assert shaken().play("pass a").open == ["B to activate a platoon"]


@pytest.mark.parametrize("gone", ["a", "a2", "b"])
def test_removing_a_unit_in_the_middle_of_an_action_never_sticks(gone):
    table = field(leader("a", "z0", player=True), unit("a2"), leader("b", "z1", spotted=1), unit("b2"))
    table.play(f"attack a b; remove {gone}; finish round")
    assert table.json["round"] == 2


def test_the_gms_word_over_counters():
    table = duel().play("set a spotted 3; set a spotted +4; set A fate 7; pass a; set a spin 2; ready a; boxes b 2")
    assert (table["a"]["spotted"], table["a"]["acted"], table["b"]["marked"]) == (4, False, [2])
    assert (table.platoon("A")["fate"], table.platoon("A")["spin"], table.platoon("A")["acted"]) == (7, 2, False)
    table.refuses("set a ooc 5", "from 0 to 4").refuses("modifier a attack +1D", "always four")
    assert table.play("hit b 9; boxes b").json["over"] is False
    assert table.play("assign b Reserve; consequence C1 mild Lost maps").platoon("C")["consequences"]
