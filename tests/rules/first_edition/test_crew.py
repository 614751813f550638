import pytest

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.first_edition.ruleset import RULES
from tests.table import LASERS, duel, sheet, ship, start

MISS = "rolled a gunnery 1 1 1 1"


def pilot(**skills):
    return [{"name": "Ace", "stations": ["pilot", "shields", "Lasers"], **skills}]


def test_an_unlisted_skill_is_two_dice():
    assert duel({"crew": pilot(), "shots": {"Lasers": 1}}).round(MISS).rolls("a", "gunnery") == ["4D vs 10"]


def test_each_reaction_costs_before_it_is_rolled_and_the_count_resets_each_round():
    table = duel({"shots": {"Lasers": 1}, "evade": "always", "shields": "always"}, {"shots": {"Lasers": 1}}, "long")
    table.round(f"{MISS}; rolled b gunnery 1").round(f"{MISS}; rolled b gunnery 1")
    assert table.rolls("a", "evasion") == ["5D"] * 2
    assert table.rolls("a", "shields") == ["2D vs 10"] * 2
    assert table.rolls("a", "gunnery") == ["4D vs 20"] * 2


def test_the_penalty_never_touches_a_ship_code():
    table = duel({"shots": {"Lasers": 3}, "move": "flee"}, {"move": "close", "shots": {"Lasers": 1}})
    table.round(f"rolled a speed 4; rolled b speed 20; {MISS}; rolled b gunnery 30; rolled b damage 5")
    assert (table.rolls("a", "speed"), table.rolls("a", "hull")) == (["4D"], ["4D"])


def test_a_force_point_doubles_dice_and_pips_before_penalties_for_one_round():
    table = duel({"crew": pilot(gunnery="3D+2", force_points=1), "shots": {"Lasers": 2}})
    table.round(f"force a; wound a earlier; {MISS}").round(MISS)
    assert table.rolls("a", "gunnery") == ["6D+4 vs 10"] * 2 + ["3D+2 vs 10"] * 2
    table.refuses("force a", "no Force point left")


def test_a_force_point_allows_more_actions_and_the_order_is_cut_back_after_it():
    table = duel({"crew": pilot()}).refuses("shots a 4", "below 1D").round(f"force a; shots a 4; {MISS}").round(MISS)
    assert table.rolls("a", "gunnery") == ["3D vs 10"] * 6
    assert "has the dice for 2 of 4 actions" in table.log


def test_stunned_loses_the_rest_of_the_round_only():
    table = duel({"shots": {"Lasers": 2}}).play(MISS).until("fire").round("wound a stunned")
    assert len(table.rolls("a", "gunnery")) == 1
    assert len(table.round(MISS).rolls("a", "gunnery")) == 3


def test_a_wound_costs_the_rest_of_its_round_and_then_a_die():
    table = duel({"shots": {"Lasers": 2}}).play(MISS).until("fire").play("wound a; force a")
    assert "out for this round, so the point would do nothing" in table.log
    assert table.round().round(MISS).rolls("a", "gunnery") == ["5D vs 10", "4D vs 10", "4D vs 10"]


@pytest.mark.parametrize("script", ["force a; wound a stunned", "wound a stunned; force a"])
def test_a_force_point_ignores_a_stun(script):
    assert duel({"shots": {"Lasers": 1}}).round(f"{script}; {MISS}").rolls("a", "gunnery") == ["10D vs 10"]


def test_a_repair_is_ten_harder_without_tools():
    table = duel({"damage": "light"}).round("repair a; tools a off; rolled a repair 19")
    assert table.round("tools a on; rolled a repair 10").rolls("a", "repair") == ["4D vs 20", "4D vs 10"]
    without_tools = start(ship("a", "A", damage="heavy") | {"no_tools": True}).session.play.ships["a"]
    assert RULES.repair_roll(without_tools).difficulty == 30


def test_a_second_wound_incapacitates():
    table = duel({"shots": {"Lasers": 1}, "evade": "always"}, {"shots": {"Lasers": 1}})
    table.round("wound a; wound a; rolled b gunnery 1").refuses("shots a 1", "incapacitated")
    assert table.rolls("a", "gunnery") == table.rolls("a", "evasion") == []
    assert table.round(f"wound a healed; {MISS}").rolls("a", "gunnery") == ["5D vs 10"]


def test_a_declaration_below_one_die_is_refused_with_the_reason():
    table = duel({"shots": {"Lasers": 4}})
    table.refuses("shots a +1", "with 5 actions, gunnery 4D would be below 1D").refuses("push a", "below 1D")
    with pytest.raises(Refusal, match=r"ships\[1\].orders: .* below 1D"):
        duel({"shots": {"Lasers": 5}})


def test_always_can_lose_a_shot_that_auto_keeps():
    orders = {"crew": pilot(piloting="5D", gunnery="2D"), "shots": {"Lasers": 2}}
    always, auto = (duel(orders | {"evade": order}, {"shots": {"Lasers": 1}}) for order in ("always", "auto"))
    for table in (always, auto):
        table.round(f"{MISS}; rolled b gunnery 1")
    assert (always.rolls("a", "evasion"), always.rolls("a", "gunnery")) == (["5D"], [])
    assert (auto.rolls("a", "evasion"), auto.rolls("a", "gunnery")) == ([], ["3D vs 10"] * 2)


def test_auto_reacts_once_the_last_action_is_rolled():
    table = duel(
        {"crew": pilot(piloting="5D", gunnery="1D"), "shots": {"Lasers": 1}, "evade": "auto"}, {"shots": {"Lasers": 2}}
    )
    table.round(f"{MISS}; rolled b gunnery 1 1")
    assert [roll["kind"] for roll in table.json["rolls"] if roll["ship"] == "a"] == ["gunnery", "evasion"]


def test_auto_does_not_change_its_mind_while_a_player_rolls():
    table = duel(
        {"player": True, "shots": {"Lasers": 1}},
        {"crew": pilot(piloting="5D", gunnery="1D"), "shots": {"Lasers": 1}, "evade": "auto"},
    )
    table.until("fire").play("note thinking; rolled a gunnery 7")
    assert table.rolls("b", "evasion") == []


def test_a_reaction_below_one_die_is_not_offered():
    table = duel({"crew": pilot(piloting="2D"), "evade": "always"}, {"shots": {"Lasers": 3}}).round(
        "rolled b gunnery 1 1 1"
    )
    assert table.rolls("a", "evasion") == ["4D", "3D"]


def test_the_first_pilot_pushes_and_the_one_with_more_dice_evades_unless_picked():
    crew = [
        {"name": "Han", "piloting": "5D", "stations": ["pilot"]},
        {"name": "Chewie", "piloting": "4D+1", "stations": ["pilot"]},
    ]
    table = duel(
        {"crew": crew, "move": "flee", "push": True, "evade": "always"}, {"move": "close", "shots": {"Lasers": 1}}
    )
    script = "rolled b speed 99; rolled b gunnery 1"
    table.round(script).round(f"evader a.han; {script}")
    assert table.rolls("a", "piloting") == ["5D", "5D"]
    assert table.rolls("a", "evasion") == ["6D+1", "6D"]


def test_a_weapon_with_no_gunner_cannot_fire_until_someone_takes_it():
    table = duel({"crew": [{"name": "Ace", "stations": ["pilot"]}], "shots": None}).refuses(
        "weapon a Lasers", "no manned weapon"
    )
    assert table.round().rolls("a", "gunnery") == []
    assert table.round(f"station a pilot Lasers; {MISS}").rolls("a", "gunnery") == ["4D vs 10"]


def test_each_mount_needs_its_own_gunner():
    def shots(gunners, mounts, orders):
        crew = [{"name": f"G{n}", "stations": ["Lasers"]} for n in range(gunners)]
        model = sheet(weapons=[LASERS | {"count": mounts}], crew=crew)
        return duel({"model": model, "shots": orders}).round(MISS).rolls("a", "gunnery")

    for orders in (None, {"Lasers": 1}):
        assert shots(1, 4, orders) == ["4D vs 10"]
        assert shots(3, 2, orders) == ["4D vs 10"] * 2


def test_a_check_is_an_action_only_if_the_gm_says_so():
    table = start(ship("a", "A", crew=pilot(piloting="5D", skills={"Con": "3D"}), shots={"Lasers": 1}), ship("b", "B"))
    table.play("check a sensors 15; check a con 10 action").round(MISS)
    assert table.rolls("a", "check") == ["5D vs 15", "2D vs 10"]
    assert table.rolls("a", "gunnery") == ["3D vs 10"]
