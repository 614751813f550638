import pytest

from tests.rules.platoon.ground import duel, field, leader, row, unit


def rich():
    zones = row()
    zones["zones"][1]["aspects"] = ["Mud", "Reeds"]
    ours = leader("a", "z0", aspects=["Bold", "Loud"], player=True), unit("a2", aspects=["Keen"])
    theirs = leader("b", "z1", skills={"Veteran": 6}, aspects=["Slow"], spotted=1)
    return field(*ours, theirs, zones=zones, aspects=["Fog"]).play("set a fate 9")


def test_an_invoke_gives_2_once_for_each_scope():
    table = rich().roll("attack a b", -4, b=+1)
    table.play("invoke a Bold").refuses("invoke a Loud", "already invoked an aspect of the self scope")
    table.play("invoke a Mud").refuses("invoke a Reeds", "zone scope").refuses("invoke a Luck", "not an aspect")
    table.play("invoke a opponent; invoke a Keen; invoke a Fog; stand; take")
    assert (table["b"]["marked"], table.platoon("A")["fate"]) == ([1, 2, 3, 4, 5, 6], 4)


def test_or_a_re_roll_which_keeps_what_was_spent():
    table = rich().roll("attack a b", -4, b=0).play("invoke a Fog; invoke a Bold reroll")
    assert table.open == ["a: re-roll, Direct Fire"]
    assert table.play("rolled a reroll +-0+; stand; take")["b"]["marked"] == [1, 2, 3, 4]


def test_a_defender_invokes_too_and_that_total_stands():
    table = rich().roll("attack a b", +1, b=0).play("invoke b Slow; stand")
    assert (table["b"]["marked"], table["b"]["defences"]) == ([], {"Armour": 3})
    table.roll("attack a2 b", +2).refuses("invoke b Mud", "stands from earlier")


def test_with_no_fate_points_there_is_nothing_to_invoke():
    table = rich().play("set a fate 0").roll("attack a b", +1, b=0).refuses("invoke a Bold", "no fate points")
    assert table.open == ["Spending on the attack of a"]


def test_nothing_is_offered_when_nothing_could_change():
    assert rich().play("set a,b fate 0").roll("jam a b", +1, b=0).open == ["a2 to act"]
    assert rich().play("place b z6").roll("move a z2", +4).open == ["a2 to act"]


def test_free_tags_give_2_each_stack_and_are_used_up():
    table = rich().play("consequence b mild").act("maneuver a2 z1 Signals Din").roll("attack a b", -1, b=0)
    table.refuses("tag b", "no free tag").play("tag a Din; tag a Shaken").refuses("tag a", "no free tag").play(
        "stand; take"
    )
    assert (table["b"]["marked"], table.platoon("A")["fate"]) == ([1, 2, 3, 4], 9)
    assert (table.zone("z1")["aspects"]["Din"], table.platoon("B")["consequences"]["mild"]["free_tags"]) == (0, 0)


def test_a_consequence_is_an_aspect_on_all_the_platoons_units():
    table = rich().play("consequence a moderate Low on fuel; compel a2 halt 'Low on fuel'")
    assert table.open == ["Will a2 halt (Low on fuel)?"]


@pytest.mark.parametrize(("dice", "spin"), [(3, 0), (4, 1)])
def test_a_defender_who_wins_by_3_earns_spin(dice, spin):
    assert duel().act("attack a b", 0, b=dice).platoon("B")["spin"] == spin


def test_spin_gives_1_and_lapses_at_the_end_of_the_next_activation():
    def spun():
        return duel().act("attack a b", 0, b=+4)

    table = spun().roll("attack b a", -1, a=0).play("spin b; stand; take")
    assert (table["a"]["marked"], table.platoon("B")["spin"]) == ([1], 0)
    assert spun().play("pass b").platoon("B")["spin"] == 0
    late = duel({"spotted": 1}).play("pass a").act("attack b a", 0, a=+4)
    assert (late.json["round"], late.platoon("A")["spin"]) == (2, 1)
    assert late.play("pass a").platoon("A")["spin"] == 0


def test_the_gms_units_spend_by_default_and_the_players_never_do():
    assert rich().play("set a spin 1").roll("attack a b", 0, b=0).session.play.prompts[0].default == "stand"
    assert rich().play("set b spin 1").roll("attack a b", 0, b=0).session.play.prompts[0].default == "spin b"


def test_a_compel_that_is_accepted_earns_a_fate_point():
    table = duel().play("compel a halt; next").refuses("move a z1", "it has halted")
    assert (table.platoon("A")["fate"], bool(table.offer("a", "attack").ways)) == (3, True)
    table = duel().play("compel a action out B").play("answer compel/1 yes; activate A")
    assert (table.platoon("A")["fate"], table.platoon("B")["fate"], table.platoon("A")["acted"]) == (3, 1, True)


def test_refusing_costs_one_and_cannot_be_done_without():
    table = duel().play("compel a action; answer compel/1 no")
    assert (table.platoon("A")["fate"], table["a"]["acted"]) == (1, False)
    assert duel().play("set a fate 0; compel a action")["a"]["acted"]


def test_a_compel_stops_a_move_that_is_under_way():
    table = duel({"player": True}, at="z6").play("move a z2; compel a halt; next")
    assert (table["a"]["zone"], table.open) == ("z0", ["B to activate a platoon"])
    table.refuses("compel a halt", "already acted")


def test_dice_are_typed_without_the_skill_and_can_be_mended():
    table = duel(settings={"dice": "table"}).play(
        "set a,b fate 0; attack a b; rolled a attack ++0-; rolled b defence -1"
    )
    assert table.play("take")["b"]["marked"] == [1, 2, 3]
    assert table.play("mend b defence +1")["b"]["marked"] == [1]
    assert duel(at="z6").act("move a z2", -4).play("overrule a move hit")["a"]["zone"] == "z2"


def test_a_unit_cannot_be_paid_to_halt_and_move_with_its_leader_all_the_same():
    table = field(leader("a", "z0", player=True), unit("a2"), leader("b", "z6")).play("advance a z2")
    table.refuses("compel a2 halt", "a2 is moving with a").play("compel a halt; next")
    assert (table["a"]["zone"], table["a2"]["zone"], table["a2"]["acted"]) == ("z0", "z0", False)


def test_a_compel_takes_only_one_of_a_leaders_two_actions():
    table = duel({"player": True}).play("boxes a 1; rally a a; compel a action; next")
    assert (table["a"]["marked"], table["a"]["acted"], table.open) == ([1], False, ["a to act"])


def test_a_compel_outlasts_an_action_whose_unit_is_removed():
    table = field(leader("a", "z0"), unit("a2", player=True), leader("b", "z6")).play("move a2 z2; compel b halt")
    assert (table.play("remove a2").json["phase"], table.open) == ("act", ["Will b halt?"])
    assert table.play("next").open == ["a to act"]
