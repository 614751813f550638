from itertools import product

import pytest

from starcombat_tui.rules.platoon.action import HEADINGS
from tests.rules.platoon.ground import duel, field, leader, row, unit


def mover(kind="armour", zones=None, **options):
    return duel({"kind": kind, **options}, at="z6", zones=zones)


@pytest.mark.parametrize(("dice", "zone"), [(-4, "z0"), (-1, "z0"), (0, "z1"), (1, "z2"), (2, "z3"), (4, "z4")])
def test_a_move_is_a_zone_a_shift(dice, zone):
    assert mover().act("move a z4", dice)["a"]["zone"] == zone


@pytest.mark.parametrize(
    ("kind", "stunts", "most"), [("infantry", [], 2), ("armour", [], 4), ("infantry", ["Cavalry"], 3)]
)
def test_up_to_the_most(kind, stunts, most):
    table = mover(kind, stunts=stunts).refuses(f"move a z{most + 1}", "farther than it can go")
    assert table.act(f"move a z{most}", +4)["a"]["zone"] == f"z{most}"


def test_one_zone_needs_no_roll_or_skill():
    table = mover(skills={"Movement": 0}).refuses("move a z2", "it has no Movement").play("move a z1")
    assert (table["a"]["zone"], table.json["rolls"]) == ("z1", [])


@pytest.mark.parametrize(("dice", "zone"), [(1, "z0"), (2, "z1"), (3, "z2")])
def test_a_pass_value_costs_shifts_and_not_zones(dice, zone):
    assert mover("infantry", row(z1=2)).act("move a z2", dice)["a"]["zone"] == zone


def test_a_move_takes_the_cheapest_way_unless_it_is_given_one():
    def table():
        return mover(zones=row(z1=3)).play("zone Lane 0 1 z0 z1")

    assert table().act("move a z2", +2).pool("a", "move") == "4dF+1 vs 3"
    assert table().act("move a z1 z2", +2).pool("a", "move") == "4dF+1 vs 5"
    table().refuses("move a z2 z3", "z2 is not next to z0")


def test_entering_an_enemys_zone_ends_a_move_and_spots_both():
    table = duel({"kind": "armour"}, {"spotted": 0}, at="z2").act("move a z4", +4)
    assert (table["a"]["zone"], table["a"]["spotted"], table["b"]["spotted"]) == ("z2", 3, 3)


@pytest.mark.parametrize(("zone", "spotted"), [("z1", 1), ("z2", 2)])
def test_ending_out_of_all_enemy_sight_drops_one_spotted(zone, spotted):
    assert duel({"spotted": 2}, at="z3", zones=row(0, 0, 1, 0)).act(f"move a {zone}", +4)["a"]["spotted"] == spotted


def test_a_leader_rolls_once_for_all_in_its_zone_at_the_slowest_limit():
    table = field(leader("a", "z0", "armour"), unit("a2"), unit("a3"), leader("b", "z6")).play("pass a3")
    table.refuses("advance a z3", "farther").refuses("advance a2 z1", "not a leader").act("advance a z2", +4)
    assert [table[each]["zone"] for each in ("a", "a2", "a3")] == ["z2", "z2", "z0"]
    assert (len(table.json["rolls"]), table.platoon("A")["acted"]) == (1, True)


@pytest.mark.parametrize(
    ("skill", "pools"),
    [
        ("Hand-to-Hand", [3, None, None, None]),
        ("Direct Fire", [None, 3, 2, 1]),
        ("Indirect Fire", [None, None, 3, 2]),
    ],
)
def test_the_range_of_each_attack_skill(skill, pools):
    for away, pool in enumerate(pools):
        table, order = duel({"skills": {skill: 3}}, at=f"z{away}"), f'attack a b "{skill}"'
        if pool is None:
            table.refuses(order, "too (near|far)")
        else:
            assert table.act(order, -4, b=0).pool("a", "attack") == f"4dF+{pool}"


def test_a_target_must_be_spotted_and_in_sight_unless_the_fire_is_indirect():
    duel(b={"spotted": 0}).refuses("attack a b", "b is not SPOTTED")
    table = duel({"skills": {"Indirect Fire": 1}}, at="z2", zones=row(0, 1, 0)).refuses(
        "attack a b direct", "out of sight"
    )
    assert table.act("attack a b", +1, b=0)["b"]["marked"] == [1]
    assert table["a"]["spotted"] == 1


def test_interdiction_counts_range_and_sight_and_gains_spotted():
    table = duel(at="z6", zones=row(0, 0, 0, 1, 0, 0, 0, z3=1)).refuses("interdict a z4", "out of sight")
    table.act("interdict a z2", +1)
    assert (table.zone("z2")["borders"], table["a"]["spotted"]) == ({"z1": 2, "z3": 3}, 1)
    assert table.play("lift z2").zone("z2")["borders"] == {"z1": 0, "z3": 1}


@pytest.mark.parametrize(("dice", "marked"), [(1, [1, 2, 3]), (2, [2, 3]), (4, [])])
def test_a_rally_is_against_the_highest_box_and_clears_from_1_up(dice, marked):
    assert duel().play("boxes a 1 2 3").act("rally a a", dice)["a"]["marked"] == marked


def test_only_a_member_can_be_rallied():
    field(leader("a", "z0"), unit("a2", "z2"), leader("b", "z6")).play("boxes a2 1").refuses(
        "rally a a2", "not a member"
    )


@pytest.mark.parametrize(("dice", "counters"), [(-2, 0), (-1, 1), (4, 4)])
def test_jam_and_spot_give_a_counter_a_shift_and_stop_at_4(dice, counters):
    assert duel(b={"spotted": 0}, at="z2", zones=row(0, 1, 0)).act("jam a b", dice, b=-2)["b"]["ooc"] == counters
    assert duel(b={"spotted": 0}).act("spot a b", dice, b=-2)["b"]["spotted"] == counters


def test_spotting_needs_sight():
    duel(at="z2", zones=row(0, 1, 0)).refuses("spot a b", "out of sight")


def test_unjam_is_for_itself_or_a_leaders_members():
    table = field(leader("a", "z0"), unit("a2"), unit("a3"), unit("a4"), leader("b", "z6")).play("set a,a2,a3,a4 ooc 2")
    table.refuses("unjam a2 a3", "only a leader").act("unjam a2", 0).act("unjam a a3 a", +2)
    assert [table[each]["ooc"] for each in ("a", "a2", "a3", "a4")] == [1, 1, 0, 2]


@pytest.mark.parametrize(
    ("skill", "dice", "aspects", "spotted"),
    [("Signals", -1, {"Din": 1}, 0), ("Signals", -2, {}, 0), ("direct", 0, {"Din": 1}, 1), ("direct", -4, {}, 1)],
)
def test_a_maneuver_puts_an_aspect_with_a_free_tag_on_a_zone(skill, dice, aspects, spotted):
    table = duel().act(f"maneuver a z3 {skill} Din", dice)
    assert (table.zone("z3")["aspects"], table["a"]["spotted"]) == (aspects, spotted)


@pytest.mark.parametrize(("dice", "spotted"), [(-2, 3), (1, 1), (4, 0)])
def test_cover_removes_its_own_spotted(dice, spotted):
    assert duel({"spotted": 3}).act("cover a", dice)["a"]["spotted"] == spotted


def test_every_action_is_legal_or_says_why_not():
    table = duel(b={"spotted": 0}).play("activate A")
    assert {each: table.offer("a", each).reason for each in HEADINGS if not table.offer("a", each).ways} == {
        "attack": "no enemy is SPOTTED",
        "rally": "no member has a marked box",
        "unjam": "there is no OOC to remove",
        "cover": "it is not SPOTTED",
    }


WAYS = dict(zip(range(-4, 5), (1, 4, 10, 16, 19, 16, 10, 4, 1), strict=True))


def test_the_odds_shown_are_those_of_the_real_resolver():
    table = duel(at="z3").play("modifier a attack +1; modifier b defence -1; set a,b fate 0")
    rules, play, hits = table.session.rules, table.session.play, 0
    for mine, theirs in product(WAYS, WAYS):
        after = play
        for words in (f"rolled a attack {mine}", f"rolled b defence {theirs}", "attack a b"):
            after = rules.apply(after, words.split())
        hits += WAYS[mine] * WAYS[theirs] * any("hit" in entry.text for entry in after.entries)
    assert table.offer("a", "attack").ways[0].chance == hits / 81**2
    far = next(way for way in table.offer("a", "move").ways if way.order.zone == "z2")
    assert (
        far.chance == sum(WAYS[dice] for dice in WAYS if duel(at="z3").act("move a z2", dice)["a"]["zone"] == "z2") / 81
    )


@pytest.mark.parametrize(
    ("before", "hit", "after"),
    [("", 3, [1, 2, 3]), ("2", 3, [1, 2, 3]), ("1 2", 1, [1, 2, 3]), ("3", 3, [3, 4]), ("3 4", 3, None), ("", 5, None)],
)
def test_a_hit_marks_boxes(before, hit, after):
    table = duel().play(f"boxes b {before}").act("attack a b", hit - 1, b=0)
    assert (table["b"]["marked"] if table["b"]["status"] == "fighting" else None) == after


def test_consequences_cut_a_hit_by_1_2_or_4_once_each():
    table = field(leader("a", "z0"), unit("a2"), leader("b", "z1", spotted=1))
    table.roll("attack a b", +4, b=-2).play("stand; take mild,severe Burning trucks")
    assert table["b"]["marked"] == [1, 2]
    assert table.platoon("B")["consequences"] == {
        "mild": {"aspect": "Shaken", "free_tags": 1},
        "severe": {"aspect": "Burning trucks", "free_tags": 1},
    }
    table.roll("attack a2 b", +2).play("stand").refuses("take mild", "already has a mild").play("take moderate")
    assert table["b"]["marked"] == [1, 2, 3]


def test_by_default_a_consequence_is_taken_only_to_save_the_unit():
    assert duel().roll("attack a b", +3, b=0).play("stand; next").platoon("B")["consequences"] == {}
    assert list(duel().roll("attack a b", +4, b=-1).play("stand; next").platoon("B")["consequences"]) == ["moderate"]
