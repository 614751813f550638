"""The worked examples of the Revised and Expanded rules, by the ids that we gave them. Ships stand in for people."""

import pytest

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.pools import POOLS
from starcombat_tui.rules.second_edition.salvos import bonus_for
from starcombat_tui.rules.second_edition.speeds import units_at
from tests.rules.prime.dogfight import ION, LASERS, sheet
from tests.rules.second_edition.skirmish import DESTROYER, FREIGHTER, a_first, distance, duel, ship, struck

SHOOTS = {"shots": {"Lasers": 1}}


@pytest.mark.parametrize(
    ("scoring", "code", "faces", "total"),
    [
        ("wild", "5D", (1, 2, 5, 6, 2), 16),
        ("wild", "5D", (2, 4, 5, 2, 6, 6, 3), 28),
        ("wild", "6D", (3, 4, 2, 5, 3, 1), 12),
        ("wild added", "6D", (3, 4, 2, 5, 3, 1), 18),
        ("wild", "4D", (3, 1, 6, 5), 15),
        ("wild added", "1D", (6, 4), 10),
    ],
)
def test_d1_to_d4_and_d7_totals(scoring, code, faces, total):
    assert POOLS[scoring](DieCode.parse(code)).score(faces) == total


def test_d4_a_character_point_turns_a_miss_into_a_hit():
    crew = [{"name": "Cal", "gunnery": "3D", "character_points": 3, "stations": ["pilot", "Lasers"]}]
    table = duel({"player": True, "crew": crew, **SHOOTS}).round("rolled a gunnery 5; rolled a points 10")
    assert "HIT" in table.log and table.session.play.ships["a"].crew[0].character_points == 2


def test_d5_d6_a_force_point_doubles_the_person_and_never_the_ship():
    crew = [{"name": "Cal", "gunnery": "6D", "strength": "3D+2", "stations": ["pilot", "Lasers"]}]
    table = duel({"crew": crew, **SHOOTS}).round("force a.cal; injure a light; rolled a gunnery 40")
    assert [table.rolls("a", kind) for kind in ("gunnery", "damage", "strength")] == [["14D vs 15"], ["5D"], ["6D+4"]]


def test_r1_the_winner_may_go_last():
    table = duel(SHOOTS, SHOOTS | {"initiative": "last"})
    table.play("rolled a initiative 14; rolled b initiative 15").hit(30, 4)
    assert table["b"]["status"] == "destroyed" and table.rolls("b", "gunnery") == []


def test_r2_a_dodge_between_two_shots_costs_the_second_a_die():
    hero = sheet(maneuverability="0D", weapons=[LASERS | {"fire_control": "0D"}])
    crew = [{"name": "Hero", "gunnery": "6D", "piloting": "6D", "stations": ["pilot", "Lasers"]}]
    table = duel({"model": hero, "crew": crew, "shots": {"Lasers": 2}, "evade": "always"}, SHOOTS | {"count": 2})
    table.round(a_first("rolled a gunnery 5 5; rolled a evasion 15; rolled b gunnery 12 14"))
    assert table.rolls("a", "gunnery") == ["5D vs 15", "4D vs 15"] and table.rolls("a", "evasion") == ["4D"]
    assert "HIT" not in table.log


@pytest.mark.parametrize(
    ("at", "eased", "dodge", "full", "needs"),
    [(8, 1, 20, False, 19), (8, 0, 15, True, 30), (3, 0, 27, False, 27), (20, 0, 14, False, 14), (8, 3, 25, True, 37)],
)
def test_g1_to_g7_a_dodge_replaces_the_range_and_a_full_one_adds(at, eased, dodge, full, needs):
    table = duel(SHOOTS, {"evade": "always", "full_dodge": full}, distance=at)
    table.round(f"difficulty a gunnery -{eased}; rolled b evasion {dodge}; rolled a gunnery 6")
    assert table.rolls("a", "gunnery") == [f"6D vs {needs}"]


def test_g5_a_full_dodge_allows_no_other_reaction_and_g8_a_tie_hits():
    table = duel(SHOOTS, {"full_dodge": True, "shields": "always", "move": "close", **SHOOTS})
    table.round("rolled b evasion 10; rolled a gunnery 25; rolled a damage 5; rolled b hull 20")
    assert "HIT" in table.log and (table.rolls("b", "shields"), table.rolls("b", "gunnery"), distance(table)) == (
        [],
        [],
        12,
    )


@pytest.mark.parametrize(
    ("speed", "terrain", "roll", "rolls", "units", "shot"),
    [
        ("cautious", "easy", 19, [], 2, ["6D+2 vs 20"]),
        ("cautious", "very difficult", 20, ["5D vs 20"], 2, ["5D+2 vs 20"]),
        ("cruising", "easy", 19, [], 3, ["5D+2 vs 20"]),
        ("cruising", "difficult", 20, ["5D vs 20"], 3, ["5D+2 vs 20"]),
        ("high", "easy", 11, ["5D vs 10"], 6, ["5D+2 vs 20"]),
        ("high", "difficult", 29, ["5D vs 30"], 6, ["4D+2 vs 20"]),
        ("all-out", "easy", 15, ["6D vs 15"], 12, []),
        ("all-out", "difficult", 29, ["6D vs 40"], 3, []),
    ],
)
def test_m1_to_m8_the_speeds(speed, terrain, roll, rolls, units, shot):
    orders = {"model": FREIGHTER, "move": "close", "speed": speed, "shots": {"Cannon": 1}}
    table = duel(orders, {"speed": "stopped"}, terrain=terrain, distance=25)
    table.round(f"rolled a piloting {roll}; rolled a gunnery 6; rolled a hull 30; rolled a impact 7")
    assert (table.rolls("a", "piloting"), 25 - distance(table), table.rolls("a", "gunnery")) == (rolls, units, shot)
    assert table.rolls("a", "impact") == ["7D"] * (rolls == ["6D vs 40"])


@pytest.mark.parametrize(("speed", "space", "units"), [("cautious", 9, 5), ("high", 6, 12), ("all-out", 3, 12)])
def test_m9_m11_units(speed, space, units):
    assert units_at(speed, space) == units


@pytest.mark.parametrize(
    ("wanted", "reached"), [("stopped", "cruising"), ("cautious", "cruising"), ("all-out", "all-out")]
)
def test_m10_speed_changes_by_one_level(wanted, reached):
    assert duel({"speed": "high"}).round(f"speed a {wanted}; rolled a piloting 30")["a"]["speed"] == reached


def test_m12_lost_moves_add_up():
    table = struck(struck(duel(b={"speed": "high"}), 4, 6), 9, 6)
    assert (table["b"]["lost_moves"], table["b"]["speed"]) == (3, "cautious")
    table.refuses("speed b cruising", "has lost 3 Moves, so its top speed is cautious")


def test_c1_c2_collisions():
    table = duel({"speed": "high"}, terrain="moderate").round(
        "difficulty a piloting +6; rolled a piloting 6; rolled a hull 40"
    )
    assert table.rolls("a", "impact") == ["3D"]
    assert table.play("crash a b head-on +4D").rolls("a", "impact")[1] == "13D"


@pytest.mark.parametrize(("roll", "rams", "slips"), [(11, False, True), (21, False, False), (24, True, False)])
def test_c3_a_ram_needs_ten_more_than_the_move(roll, rams, slips):
    table = duel({"speed": "high", "ram": True}, terrain="moderate")
    table.round(f"difficulty a piloting -3; rolled a piloting {roll}; rolled a hull 40; rolled b hull 60")
    assert table.rolls("a", "piloting") == ["6D vs 12"] and ("slips" in table.log) == slips
    assert (table.rolls("a", "impact"), table.rolls("b", "impact")) == (["3D"] * rams, ["6D"] * rams)


def test_f1_f2_a_hit_at_medium_range():
    table = duel({"model": FREIGHTER, "shots": {"Cannon": 1}}, distance=8)
    assert table.round("difficulty a gunnery -3; rolled a gunnery 17").rolls("a", "gunnery") == ["6D+2 vs 12"]
    assert "HIT" in table.log


@pytest.mark.parametrize(("rate", "shots"), [("3", [3] * 6), ("1/2", [1, 0] * 3), ("1/5", [1, 0, 0, 0, 0, 1])])
def test_f4_fire_rates(rate, shots):
    table, fired = duel({"model": sheet(weapons=[LASERS | {"fire_rate": rate}]), "shots": {"Lasers": 4}}), []
    for _ in shots:
        fired.append(len(table.round("difficulty a gunnery +99").rolls("a", "gunnery")) - sum(fired))
    assert fired == shots
    table.refuses("shots a 4", f"its fire rate is {rate}")


def test_f5_a_called_shot_adds_its_dice_to_the_difficulty():
    table = duel(SHOOTS).round("aim a engines section; difficulty a gunnery -3; rolled a aim 4; rolled a gunnery 6")
    assert (table.rolls("a", "aim"), table.rolls("a", "gunnery")) == (["2D"], ["6D vs 16"])


@pytest.mark.parametrize(
    ("raised", "arc", "weapon", "hull"),
    [
        ("back", "back", LASERS, "6D"),
        ("front back", "front", LASERS, "5D"),
        ("front back", "left", LASERS, "4D"),
        ("back", "back", ION, "4D"),
    ],
)
def test_s1_to_s3_the_struck_arc_adds_its_share(raised, arc, weapon, hull):
    table = duel({"shots": {weapon["name"]: 1}}, {"raised": raised}).play(f"distance a b 5 front {arc}")
    assert table.hit(5, 20).rolls("b", "hull") == [hull]


@pytest.mark.parametrize(
    ("arcs", "needs"), [("front", 10), ("front back", 15), ("front back left", 20), ("front back left right", 30)]
)
def test_s4_shield_difficulties(arcs, needs):
    assert duel(SHOOTS, {"shields": "always", "angle": arcs}).round().rolls("b", "shields") == [f"4D vs {needs}"]


@pytest.mark.parametrize(("missed", "bonus"), [(-15, "2D+2"), (1, "1D+2"), (2, "0D+2"), (3, "0D")])
def test_k1_k2_a_combined_bonus(missed, bonus):
    assert str(bonus_for(8, missed)) == bonus


@pytest.mark.parametrize(("split", "gunnery", "damage"), [("", "8D+3", "5D"), (" 1D+2", "7D+1", "6D+2")])
def test_k3_k4_the_best_gunner_takes_it(split, gunnery, damage):
    leader = ship("a0", crew=[{"name": "Boss", "skills": {"command": "8D+2"}}])
    ace = ship("a1", crew=[{"name": "Ace", "gunnery": "4D+1", "stations": ["Lasers"]}], **SHOOTS)
    table = duel(SHOOTS | {"count": 7}, None, leader, ace).play(
        f"next; rolled a0 check 27; combine a0.boss a a1{split}"
    )
    table.hit(5, 20, by="a1")
    assert (table.rolls("a0", "check"), table.rolls("a-1", "gunnery")) == (["8D+2 vs 15"], [])
    assert (table.rolls("a1", "gunnery"), table.rolls("a1", "damage")) == ([f"{gunnery} vs 15"], [damage])


def test_k1_a_leader_takes_as_many_as_they_have_dice():
    duel(SHOOTS | {"count": 3}).play("next").refuses("combine a-1 a", "can lead only 2")


def test_l1_l2_scale():
    table = duel(SHOOTS | {"evade": "always"}, {"model": DESTROYER, "shots": {"Turbolasers": 1}})
    table.round(
        a_first("rolled a gunnery 30; rolled a damage 9; rolled a evasion 10; rolled a scale 12; rolled b gunnery 40")
    )
    assert (table.rolls("a", "gunnery"), table.rolls("b", "hull"), table.rolls("a", "scale")) == (
        ["12D vs 15"],
        ["10D"],
        ["6D"],
    )
    assert (table.rolls("b", "gunnery"), table.rolls("b", "damage")) == (["10D+2 vs 22"], ["13D+2"])


def test_x1_frozen_controls_still_need_their_movement_rolls():
    table = duel({"model": sheet(maneuverability="2D+1"), "speed": "high", **SHOOTS}).play("ionize a 2")
    assert [table.round("rolled a piloting 13")["a"]["frozen"] for _ in range(3)] == [True, True, False]
    assert (
        table.rolls("a", "piloting") == ["4D+1 vs 10", "4D+1 vs 10", "6D+1 vs 10"] and table.rolls("a", "gunnery") == []
    )
    assert not table.play("ionize a 1")["a"]["frozen"]


def test_x2_heavy_damage_takes_the_guns_of_one_arc():
    table = struck(
        duel(b={"model": DESTROYER | {"weapons": DESTROYER["weapons"][:1], "crew": DESTROYER["crew"][:2]}}), 9, 2
    )
    assert sorted(table.session.play.ships["b"].mounts("Turbolasers").values()) == [20, 20]
    assert table["b"]["knocked_out"] == []


def test_t1_a_captive_submits_and_then_resists():
    table = duel({"model": DESTROYER, "shots": {"Beam": 1}}, {"model": FREIGHTER, "submit": True}, distance=9).hit(
        30, 10
    )
    assert (table["b"]["held_by"], distance(table.round())) == ("a", 4)
    table.round("submit b off; rolled b hull 11; rolled a damage 35")
    assert (table["b"]["lost_moves"], table["b"]["status"], distance(table)) == (4, "dead in space", 0)
    assert table.rolls("a", "damage") == ["12D", "12D"]


@pytest.mark.parametrize(
    ("damage", "strength", "result"), [(9, 11, "none"), (16, 12, "wounded"), (19, 9, "incapacitated")]
)
def test_p1_p2_p4_injuries(damage, strength, result):
    table = duel().play(f"rolled a injury {damage}; rolled a strength {strength}; injure a heavy")
    assert table["a"]["wounds"] == {"Pilot": result}


def test_p3_wounds_cost_the_round_and_then_a_die_each():
    table = duel(SHOOTS).play("difficulty a gunnery +99 for fight")
    table.round("wound a").round().round("wound a").round()
    assert table.rolls("a", "gunnery") == ["5D vs 114", "4D vs 114"]
    assert table.play("wound a")["a"]["wounds"] == {"Pilot": "incapacitated"}


def test_p5_a_skill_with_no_dice_cannot_be_used():
    duel(SHOOTS).refuses("shots a 5", "with 5 actions, gunnery 4D would be below 1D")


def test_h1_a_hasty_jump_from_a_beam():
    table = duel({"model": DESTROYER, "shots": {"Beam": 1}}, {"model": sheet()}, route=10).hit(30, 10)
    table.round("ionize b 2; jump b; rolled a damage 33; rolled b hull 33; rolled b astrogation 18")
    assert (table.rolls("b", "astrogation"), table["b"]["status"]) == (["4D vs 63"], "flying")


@pytest.mark.parametrize(("hours", "needs"), [(5, 19), (-10, 34)])
def test_h2_hours_ease_a_jump(hours, needs):
    table = duel({"jump": True}, route=12).round(f"hours a {hours}; rolled a astrogation 4")
    assert table.rolls("a", "astrogation") == [f"4D vs {needs}"]
