"""A test for each line of the rules on artillery."""

import pytest

from starcombat_tui.refusal import Refusal
from tests.rules.platoon.ground import field, leader, row, unit

GUN = {"Indirect Fire": 3, "Direct Fire": 0}


def battery(*others, stunts=(), target="z1", **scenario):
    """The guns are platoon A, their observer platoon B, and the enemy C. A hill at z2 hides z3."""
    return field(
        leader("a", "card", "artillery", GUN, stunts=stunts),
        leader("aeye", "z0", platoon="Eyes"),
        leader("b", target, spotted=1),
        *others,
        zones=row(0, 0, 1, 0),
        **scenario,
    )


def test_it_sits_off_the_map_on_a_card_of_one_or_more_zones():
    table = battery(cards={"A": 3}).refuses("place a z0", "stays on its battery card").refuses("move a z0", "no border")
    assert table["a"]["zone"] == "Battery A 1"
    assert [zone for zone in table.json["zones"] if zone.startswith("Battery")] == [f"Battery A {n}" for n in (1, 2, 3)]
    assert battery(cards={"A": 1}).offer("a", "move").reason == "there is nowhere to go"
    with pytest.raises(Refusal, match=r"units\[4\].zone: a2 is artillery"):
        battery(unit("a2", "z0", "artillery"))


def test_all_of_a_platoons_off_map_members_are_on_one_card():
    table = battery(unit("a2", "card 2", "artillery"), leader("a3", None, "artillery", platoon="More"))
    assert (table["a2"]["zone"], table["a3"]["zone"]) == ("Battery A 2", "Battery D 1")
    table.refuses("place a2 battery-d-1", "only on its own platoon's card")


def test_infantry_or_armour_may_belong_to_it_only_while_on_the_card():
    table = battery(unit("a2", "card"), unit("a3", "z0", "armour")).play("activate A")
    assert (table["a2"]["member"], table["a3"]["member"]) == (True, False)


@pytest.mark.parametrize(("zone", "member"), [("card 2", True), ("z0", False)])
def test_a_leader_too(zone, member):
    assert field(leader("a", zone), unit("a2", "card", "artillery"), leader("b", "z6"))["a2"]["member"] is member


def test_their_mobility_gains_them_nothing_there():
    table = battery(unit("a2", "card", "armour", stunts=["Cavalry"])).refuses("move a2 z0", "no border")
    assert table.act("move a2 'card 2'", -1)["a2"]["zone"] == "Battery A 1"


def test_it_ignores_range():
    assert battery().act("attack a b", 0, b=0).pool("a", "attack") == "4dF+3"


def test_a_battery_is_at_range_10_from_the_map():
    table = battery(unit("b2", "z1", skills={"Indirect Fire": 3})).play("set a spotted 1")
    assert table.act("attack b2 a", 0, a=0).pool("b2", "attack") == "4dF−5"


def test_it_fires_only_at_a_target_in_sight_of_a_friend():
    table = battery(target="z3").refuses("attack a b", "no spotter sees b").refuses("interdict a z3", "no spotter")
    assert table.play("place aeye z2").offer("a", "attack").ways


def test_the_spotter_has_no_ooc():
    battery().play("set aeye ooc 1").refuses("attack a b", "no spotter")


def test_the_spotter_is_a_platoon_member():
    table = battery(unit("astray", "z2", platoon="Eyes"), target="z3").refuses("attack a b", "no spotter")
    assert table.play("member astray yes").offer("a", "attack").ways


def test_or_needs_no_platoon():
    table = battery(unit("ajet", None, "aircraft", platoon="Air"), target="z3").refuses("attack a b", "no spotter")
    assert table.play("place ajet z0").offer("a", "attack").ways


def test_counter_battery_fire_follows_its_first_shot():
    table = battery(leader("bgun", None, "artillery", GUN, platoon="Reply")).refuses("spot b a", "a has not fired")
    table.play("set a spotted 1").refuses("attack bgun a", "no spotter").play("set a spotted 0")
    table.act("attack a b", -3, b=0).act("spot b a", +1, a=0).play("pass aeye").act("attack bgun a", 0, a=0)
    assert (table["a"]["spotted"], table["a"]["marked"]) == (2, [1, 2])


@pytest.mark.parametrize(("dice", "zone"), [(-1, "Battery A 1"), (0, "Battery A 2")])
def test_it_may_roll_movement_to_change_zone_which_removes_no_spotted(dice, zone):
    table = battery().play("set a spotted 2").act("move a 'card 2'", dice)
    assert (table["a"]["zone"], table["a"]["spotted"]) == (zone, 2)


def test_its_units_count_as_in_their_leaders_zone_for_command_and_communications():
    table = battery(unit("a2", "card 3", "artillery"), cards={"A": 3})
    assert table.play("set a,a2 ooc 2; activate A")["a2"]["member"]


@pytest.mark.parametrize(("stunts", "caught"), [([], ["a", "a2"]), (["Battlefield genius"], ["a"])])
def test_and_for_an_aircrafts_attack_on_a_zone_unless_a_stunt_gives_more_range(stunts, caught):
    jet = unit("bjet", None, "aircraft", stunts=["Zone effects"])
    table = battery(unit("a2", "card 2", "artillery"), jet, stunts=stunts).play("place bjet battery-a-1")
    table.act("barrage bjet battery-a-1", +2, a=0, a2=0)
    assert [each for each in ("a", "a2") if table[each]["marked"]] == caught


@pytest.mark.parametrize("ooc", [0, 1])
@pytest.mark.parametrize("zone", ["card 2", "card 3"])
@pytest.mark.parametrize(("leaders", "own"), [(["Battlefield genius"], []), (["Wireless"], []), ([], ["Wireless"])])
def test_such_a_stunt_never_costs_a_gun_its_membership(leaders, own, zone, ooc):
    table = battery(unit("a2", zone, "artillery", stunts=own), stunts=leaders, cards={"A": 3})
    assert table.play(f"set a2 ooc {ooc}; activate A")["a2"]["member"]


def flak(*others):
    gun, jet = leader("a", "card", "artillery", {"Anti-air": 3}), unit("bjet", "z3", "aircraft")
    return field(gun, leader("b", "z1"), jet, *others, zones=row(0, 0, 1, 0))


def test_it_needs_a_spotter_on_the_map_for_an_aircraft_over_the_map():
    flak().refuses("attack a bjet", "no friend is on the map")
    table = flak(leader("aeye", "z0", platoon="Eyes")).play("set aeye ooc 1").refuses("attack a bjet", "OOC on aeye")
    assert table.play("set aeye ooc 0").act("attack a bjet", 0, bjet=0).pool("a", "attack") == "4dF+3"


def test_it_sees_for_itself_an_aircraft_over_its_own_card_and_not_over_another():
    assert flak().play("place bjet battery-a-2").offer("a", "attack").ways
    table = flak(leader("agun", "card", "artillery", platoon="More")).play("place bjet battery-c-1")
    assert table.offer("a", "attack").ways
    assert table.play("set agun ooc 1").offer("a", "attack").reason == "no spotter: OOC on agun"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("set aeye ooc 1", "no spotter: OOC on aeye"),
        ("member aeye no", "no spotter: non-member aeye"),
        ("status aeye withdrawn", "no spotter: no friend is on the map"),
        ("place b z3", "no spotter sees b: no friend has a line of sight to z3"),
    ],
)
def test_it_is_told_why_it_has_no_spotter(change, reason):
    assert battery().play(change).refuses("attack a b", reason).offer("a", "attack").reason == reason


def test_that_is_the_reason_given_even_if_its_best_skill_is_one_that_could_never_reach():
    table = field(leader("a", "card", "artillery", {"Indirect Fire": 1}), leader("b", "z1", spotted=1))
    assert table.offer("a", "attack").reason == "no spotter: no friend is on the map"
