"""Those that change command range or morale boxes are tested with them."""

import pytest

from starcombat_tui.refusal import Query
from tests.rules.platoon.ground import duel, field, leader, row, unit


def gun(*stunts, **options):
    return {
        "zone": None,
        "kind": "artillery",
        "skills": {"Indirect Fire": 3, "Movement": 2},
        "stunts": stunts,
        **options,
    }


def with_observer(a, b=None):
    enemy = leader("b", **{"zone": "z1", "spotted": 1} | (b or {}))
    return field(leader("a", **a), enemy, leader("aeye", "z0", platoon="Eyes"))


def test_special_forces_are_not_spotted_by_sharing_a_zone():
    table = duel({"stunts": ["Special forces"]}, {"spotted": 0}).play("move a z1")
    assert (table["a"]["spotted"], table["b"]["spotted"]) == (0, 3)
    assert duel(b={"stunts": ["Special forces"], "spotted": 0}).play("move a z1")["b"]["spotted"] == 0


def test_an_engineer_makes_two_aspects_in_its_own_zone():
    sapper = {"stunts": ["Engineer"]}
    assert duel(sapper).act("maneuver a z0 Armour Wire Pits").zone("z0")["aspects"] == {"Wire": 1, "Pits": 1}
    assert len(duel(sapper).act("maneuver a z0").zone("z0")["aspects"]) == 2
    duel(sapper).refuses("maneuver a z1 Armour Wire Pits", "only in its own zone")
    duel().refuses("maneuver a z0 Armour Wire Pits", "only an engineer")


def test_or_burns_an_enemy_free_tag():
    table = duel(b={"stunts": ["Engineer"]}).refuses("burn a z0", "not an engineer").act("maneuver a z0 Armour Wire")
    assert table.refuses("burn b z1", "no free tag").act("burn b z0").zone("z0")["aspects"] == {"Wire": 0}


def test_guerrilla_attacks_give_no_spin():
    assert duel({"stunts": ["Guerrilla tactics"]}).act("attack a b", -4, b=+4).platoon("B")["spin"] == 0
    assert duel({"stunts": ["Guerrilla tactics"]}).act("jam a b", -4, b=+4).platoon("B")["spin"] == 1


def test_a_carrier_takes_one_infantry_unit_which_loses_its_action():
    carrier = unit("a2", "z0", "armour", stunts=["Infantry carrier"])
    table = field(leader("a", "z0"), carrier, unit("a3", "z0", "armour"), leader("b", "z6"))
    table.refuses("carry a2 a3 z4", "not infantry").refuses("carry a3 a z4", "not an infantry carrier")
    assert table.act("carry a2 a z4", +4).refuses("move a z3", "has acted|only a rally")["a"]["zone"] == "z4"


def test_an_aircraft_carrier_sets_it_down_where_it_is_placed():
    table = field(leader("a", "z0"), unit("a2", None, "aircraft", stunts=["Infantry carrier"]), leader("b", "z6"))
    table.play("launch a2 z6 a")
    assert (table["a"]["zone"], table["a"]["spotted"], table.platoon("A")["acted"]) == ("z6", 3, True)


def air_war():
    hunter = unit("b2", None, "aircraft", {"Anti-air": 4}, stunts=["Interceptor"])
    return field(leader("a", "z0"), unit("a2", None, "aircraft"), leader("b", "z6", spotted=1), hunter)


def test_an_interceptor_follows_an_aircraft_in_and_acts_first():
    table = air_war().play("launch a2 z6")
    assert table.open == ["Does b2 follow a2 in?"]
    assert table.play("next").rest()["b2"]["zone"] == "z6"
    table.refuses("attack a2 b", "b2 intercepts first")
    table.play("rolled b2 attack 0; rolled a2 defence 0; activate A; stand; take")
    assert (table["a2"]["status"], table["b2"]["track"], table["b2"]["acted"]) == ("destroyed", 0, True)


def test_only_from_launch_and_only_if_it_wants_to():
    assert air_war().play("set b2 track 4; launch a2 z6").open == ["a to act"]
    assert air_war().play("launch a2 z6; answer b2/intercept no")["b2"]["track"] == 5


@pytest.mark.parametrize(
    ("own", "leaders", "pool"),
    [([], [], 0), (["Long range"], [], 1), ([], ["Tactical genius"], 1), (["Long range"], ["Tactical genius"], 2)],
)
def test_long_range_and_tactical_genius_each_ignore_a_zone(own, leaders, pool):
    table = field(leader("a", "z0", stunts=leaders), unit("a2", stunts=own), leader("b", "z3", spotted=1))
    assert table.act("attack a2 b").pool("a2", "attack") == f"4dF+{pool}"


def test_tactical_genius_is_no_help_to_a_unit_that_is_out_of_command():
    genius = leader("a", "z0", stunts=["Tactical genius"])
    table = field(leader("b", "z6", spotted=1), genius, unit("a2", "z3", spotted=1))
    table.act("attack b a2", -4, a2=4).act("attack a2 b")
    assert (table["a2"]["member"], table.pool("a2", "attack")) == (False, "4dF+0")


def test_only_orbital_units_can_fire_on_an_orbital_one_and_jamming_damages_it():
    target = gun("Orbital", spotted=1)
    with_observer(gun(), target).act("maneuver b card indirect").refuses("attack a b", "in orbit")
    table = with_observer(gun("Orbital"), target).act("maneuver b card indirect")
    assert table.offer("a", "attack").ways
    table.act("jam a b", +2, b=0)
    assert (table["b"]["ooc"], table["b"]["marked"]) == (2, [1, 2])


def test_prepared_positions_give_its_sides_artillery_a_free_tag_on_two_zones():
    table = with_observer(gun("Prepared positions", prepared=["z1", "z5"]))
    assert [zone for zone, about in table.json["zones"].items() if about["aspects"]] == ["z1", "z5"]
    table.roll("attack aeye b", 0, b=0).refuses("tag aeye", "no free tag").play("stand; take; pass b")
    assert table.roll("attack a b", -4).play("tag a").zone("z1")["aspects"] == {"Ranged": 0}
    assert sum(bool(zone["aspects"]) for zone in with_observer(gun("Prepared positions")).json["zones"].values()) == 2


def test_scatterable_mines_stay():
    table = with_observer(gun("Scatterable mines")).act("interdict a z3", -1).rest().rest().play("hit a 9")
    assert table.zone("z3")["borders"] == {"z2": 2, "z4": 2}


def test_a_scout_moves_on_through_an_enemys_zone():
    table = duel({"kind": "armour", "stunts": ["Scout"]}).act("move a z3", +4)
    assert (table["a"]["zone"], table["b"]["spotted"]) == ("z3", 3)
    duel({"kind": "armour"}).refuses("move a z3", "an enemy bars the way")


def test_a_vtol_may_stay_and_move_one_zone_a_turn():
    table = field(leader("a", "z0"), unit("a2", "z1", "aircraft", stunts=["VTOL"]), leader("b", "z6"), zones=row(z2=3))
    table.refuses("move a2 z3", "farther").play("move a2 z2; answer a2/stay yes").rest()
    assert (table["a2"]["zone"], table.json["rolls"]) == ("z2", [])
    assert table.act("jam a2 b").play("answer a2/stay no")["a2"]["track"] == 0


def test_zone_effects_are_one_roll_at_2_less_against_all_in_a_zone():
    tank = leader("a", "z0", "armour", {"Direct Fire": 4}, stunts=["Zone effects"])
    table = field(tank, unit("a2", "z0"), leader("b", "z1"), unit("b2"), unit("b3", "z2"))
    table.refuses("barrage a2 z1", "no Zone effects").act("barrage a z1", 0, b=-1, b2=0)
    assert table.rolls("a", "attack") == ["4dF+2"]
    assert [table[each]["marked"] for each in ("b", "b2", "b3")] == [[1, 2], [1], []]


@pytest.mark.parametrize(("stunt", "skill"), [("Agile", "Movement"), ("Stealth", "Camouflage")])
def test_agile_and_stealth_defend_with_another_skill(stunt, skill):
    tank = {"kind": "armour", "skills": {skill: 3}, "stunts": [stunt]}
    assert duel(b=tank).act("attack a b", b=0)["b"]["defences"] == {skill: 3}
    assert duel(b=tank).play("defend b armour").act("attack a b", b=0)["b"]["defences"] == {"Armour": 1}


def test_shoot_and_scoot_rolls_movement_in_place_of_camouflage():
    assert with_observer(gun("Shoot and scoot", spotted=3)).act("cover a", 0)["a"]["spotted"] == 1
    table = with_observer(gun("Shoot and scoot")).act("attack a b", -4).act("spot b a", 0, a=0)
    assert table["a"]["defences"] == {"Movement": 2}


def test_a_graphite_payload_jams_with_indirect_fire():
    assert with_observer(gun("Graphite payload")).act("jam a b", 0, b=0)["b"]["ooc"] == 2
    with_observer(gun()).refuses("jam a b indirect", "not a skill for that")


def test_a_technology_enhancement_adds_1_to_a_skill():
    table = duel({"stunts": ["Technology enhancement (Direct Fire)"]})
    assert table.act("attack a b").pool("a", "attack") == "4dF+3"


def test_a_logistics_genius_takes_out_of_ammo_from_the_platoon():
    table = field(leader("a", "z0", stunts=["Logistics genius"]), unit("a2"), leader("b", "z6"))
    table.refuses("compel a2 action 'Out of ammo'", "not an aspect")
    assert table.play("compel b action 'Out of ammo'").open == ["Will b lose its action (Out of ammo)?"]


def test_a_stealthy_tank_that_hid_badly_still_defends_with_its_better_armour():
    tank = leader("b", "z1", "armour", {"Armour": 4}, stunts=["Stealth"])
    table = field(leader("a", "z0"), unit("a2"), tank).act("spot a b", 0, b=-4).act("attack a2 b", 0, b=0)
    assert (table["b"]["defences"], table["b"]["marked"]) == ({"Camouflage": -3, "Armour": 4}, [])


def test_a_change_of_defence_is_queried_once_the_dice_are_known():
    tank = leader("b", "z1", "armour", {"Movement": 3}, stunts=["Agile"], spotted=1)
    table = field(leader("a", "z0"), unit("a2"), tank).act("attack a b", -4, b=-4)
    with pytest.raises(Query, match="Movement defence of b stands"):
        table.session.do(["defend", "b", "Armour"])
