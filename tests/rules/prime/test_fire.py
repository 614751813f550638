import pytest

from starcombat_tui.refusal import Query
from tests.players import their_report
from tests.rules.prime.dogfight import LASERS, duel, hit, sheet, ship, still

FIRING = {"shots": {"Lasers": 1}}
HERO = [
    {
        "name": "Ace",
        "piloting": "5D+2",
        "gunnery": "4D",
        "character_points": 6,
        "force_points": 1,
        "stations": ["pilot", "Lasers"],
    }
]
BATTERY = {"name": "Guns", "fire_control": "1D", "damage": "4D", "arcs": {"front": 8, "left": 3}, "range": "3-15/35/75"}
CAPITAL = sheet(scale="capital", weapons=[BATTERY])


@pytest.mark.parametrize(("distance", "needs"), [(0, 1), (1, 2), (3, 2), (4, 3), (12, 3), (13, 4), (25, 4), (26, None)])
def test_range_bands(distance, needs):
    table = still(duel(FIRING, {"at": f"30{40 - distance}"}), "rolled a gunnery 0")
    assert table.rolls("a", "gunnery") == ([f"6D vs {needs}"] if needs else [])


@pytest.mark.parametrize(
    ("arc", "at", "bears"),
    [
        ("front", "3140", False),
        ("right", "3140", True),
        ("front", "3138", True),
        ("turret", "3044", True),
        ("back", "3040", True),
    ],
)
def test_arcs(arc, at, bears):
    table = still(duel(FIRING | {"model": sheet(weapons=[LASERS | {"arc": arc}])}, {"at": at}))
    assert bool(table.rolls("a", "gunnery")) == bears


def test_moving_and_each_further_shot_cost_a_die():
    table = duel({"speed": "cruising", "shots": {"Lasers": 2}}, {"at": "3030"})
    table.refuses("shots a 4", "below 1D")
    assert still(table, "fly a 4; rolled a gunnery 0 0").rolls("a", "gunnery") == ["4D vs 3"] * 2


def test_the_highest_fires_first_and_first_shots_come_before_second():
    table = duel({"shots": {"Lasers": 2}}, FIRING)
    still(table, "rolled a initiative 3; rolled b initiative 1; rolled a gunnery 0 0; rolled b gunnery 0")
    assert [roll["ship"] for roll in table.json["rolls"] if roll["kind"] == "gunnery"] == ["a", "b", "a"]


def test_a_hit_is_resolved_before_the_target_can_fire():
    assert hit(duel(FIRING, FIRING), 4, more="rolled a initiative 3; rolled b initiative 1").rolls("b", "gunnery") == []


@pytest.mark.parametrize(("evasion", "needs"), [(5, 5), (1, 1), (0, 1)])
def test_an_evade_replaces_the_range_for_the_round_and_costs_the_pilot(evasion, needs):
    table = duel({"shots": {"Lasers": 2}}, FIRING | {"evade": "always"})
    still(table, f"rolled a initiative 3; rolled b initiative 1; rolled b evasion {evasion}; rolled a gunnery 0 0")
    assert table.rolls("a", "gunnery") == [f"5D vs {needs}"] * 2
    assert (table.rolls("b", "evasion"), table.rolls("b", "gunnery")) == (["6D"], ["5D vs 2"])


def test_a_full_evade_adds_and_needs_cruising_speed():
    table = duel(FIRING, FIRING | {"speed": "cruising", "at": "3030"}).refuses("full-evade a", "not cruising")
    table.play("full-evade b").refuses("shots b 1", "Full Evade")
    still(table, "fly b 4; rolled b evasion 4; rolled a gunnery 0")
    assert (table.rolls("a", "gunnery"), table.rolls("b", "gunnery")) == (["6D vs 7"], [])


@pytest.mark.parametrize(
    ("angle", "roll", "needs", "hull"),
    [("", 2, 2, "6D"), ("", 1, 2, "4D"), ("front back", 3, 3, "5D"), ("back", 9, None, "4D")],
)
def test_shields_are_shared_among_arcs(angle, roll, needs, hull):
    table = duel(FIRING, {"shields": "always"}).play(f"angle b {angle}")
    hit(table, -1, more=f"rolled b shields {roll}")
    assert (table.rolls("b", "shields"), table.rolls("b", "hull")) == ([f"4D vs {needs}"] if needs else [], [hull])


def test_more_shield_dice_than_it_has_are_refused():
    duel().refuses("angle b front left back", "2D of shields").refuses("angle b front 3", "2D of shields")


@pytest.mark.parametrize(("hexes", "needs"), [(2, 4), (3, 5), (4, 6), (5, 7), (6, 8), (8, 8)])
def test_torpedoes_are_harder_against_a_moving_ship(hexes, needs):
    table = duel(
        {"shots": {"Torpedoes": 1}}, {"at": f"30{34 - hexes}", "speed": "cautious" if hexes < 4 else "cruising"}
    )
    table.round(f"fly a 0; fly b {hexes}; rolled a gunnery 0")
    assert (table.rolls("a", "gunnery"), table["a"]["ammo"]) == ([f"6D vs {needs}"], {"Torpedoes": 1})


def test_scale_and_batteries():
    table = hit(duel(FIRING, {"model": CAPITAL}), -1)
    assert (table.rolls("a", "gunnery"), table.rolls("b", "hull")) == (["12D vs 2"], ["10D"])
    table = hit(duel({"model": CAPITAL, "shots": {"Guns": 1}}), -1, more="rolled b scale 3")
    assert (table.rolls("a", "gunnery"), table.rolls("a", "damage")) == (["7D vs 4"], ["12D"])
    table = hit(duel({"model": CAPITAL, "shots": {"Guns": 1}, "facing": "SE"}, {"model": CAPITAL}), -1)
    assert table.rolls("a", "damage") == ["5D"]


def test_one_mount_has_one_gunner():
    crew = [{"name": name, "stations": ["pilot", "Lasers"]} for name in ("One", "Two")]
    assert len(still(duel(FIRING | {"crew": crew}), "rolled a gunnery 0 0").rolls("a", "gunnery")) == 1


def test_a_shot_goes_to_another_enemy_when_the_target_does_not_bear():
    table = duel(FIRING | {"target": "b2"}, None, ship("b2", at="3044"))
    assert "a → b, Lasers" in still(table).log


def aiming(**orders):
    table = duel(FIRING | {"player": True, "crew": HERO}, {"at": "3030"} | orders).play("fly a 0; fly b 0")
    return table.until("fire").play("next")


def test_character_points_come_after_the_roll_and_before_its_effect():
    table = aiming().play("rolled a gunnery 1")
    assert (table.open, "miss" in table.log) == (["a: Character Point?"], False)
    table.play("rolled a points 1; rolled a points 1")
    assert (table.open, table.session.play.ships["a"].crew[0].character_points) == (["a: damage to b"], 4)
    table.refuses("force a", "Character Points this round")


def test_no_point_is_offered_that_cannot_help():
    assert "miss" in aiming().play("rolled a gunnery 0").log
    assert "miss" in aiming().play("rolled a gunnery 1; rolled a points 0").log


def test_an_evade_takes_five_points_at_most():
    table = duel({"player": True, "crew": HERO, "evade": "always"}, FIRING)
    still(table, "rolled a evasion 1; rolled a points 1 1 1 1 1 1; rolled b gunnery 0")
    assert table.rolls("b", "gunnery") == ["6D vs 6"]


def test_a_force_point_doubles_the_skill_and_bars_character_points():
    table = aiming().play("force a; rolled a gunnery 2")
    assert (table.rolls("a", "gunnery"), "miss" in table.log) == (["10D vs 3"], True)


def test_a_mended_roll_changes_what_followed():
    table = hit(duel(FIRING), 2).play("mend a gunnery 0")
    assert (table["b"]["damage"], table.json["round"]) == ("none", 2)


def test_an_action_declared_after_the_dice_is_queried():
    session = aiming().play("rolled a gunnery 0").session
    with pytest.raises(Query, match="already rolled"):
        session.do(["shots", "a", "2"])


def test_a_force_point_that_has_been_rolled_is_spent():
    duel({"player": True, "crew": HERO}).play("force a; rolled a initiative 8").refuses("force a off", "is spent")


def test_shields_cannot_be_shared_again_once_rolled():
    table = (
        duel({"player": True, "shields": "always"}, FIRING).play("fly a 0; fly b 0; rolled a shields 1").until("fire")
    )
    table.refuses("angle a front back", "has rolled for its shields")


def test_a_shot_follows_the_gm_until_it_is_rolled():
    assert "no shot, out of range" in aiming().play("place b 0101").log
    assert "no shot, the gunner is at no weapon" in aiming().play("station a pilot").log


def test_the_players_report_keeps_an_enemys_evasion_and_faults():
    table = aiming().play(
        "rolled b hull 2; rolled b system 1; rolled a gunnery 2; rolled a points 1; rolled a damage 3"
    )
    told = their_report(table.session)
    assert ("light" in told, "short" in told, "maneuverability −1D" in told) == (True, False, False)


def test_a_scenario_is_told_of_the_shots_that_it_cannot_have():
    table = duel({"shots": {"Lasers": 5, "Ion": 1}})
    assert "Pilot (a) takes 4 of 5 shots: gunnery 4D would be below 1D." in table.log
    assert "a will not fire Ion: its gunner has an order for another weapon." in table.log
    assert "shots" not in duel({"shots": {"Lasers": 4}}).log
