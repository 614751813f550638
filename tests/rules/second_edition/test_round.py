"""Initiative, turns, reactions, movement and the wild die."""

import pytest

from tests.rules.prime.dogfight import LASERS, sheet
from tests.rules.second_edition.skirmish import DESTROYER, FREIGHTER, a_first, distance, duel, ship, struck

SHOOTS = {"shots": {"Lasers": 1}}
CLOSES = {"move": "close", "speed": "cruising"}


def made(table, kind):
    return [(roll["ship"], roll["crew"]) for roll in table.json["rolls"] if roll["kind"] == kind]


def gunner(name, perception):
    return {"name": name, "gunnery": "5D", "perception": perception, "stations": ["Lasers"]}


def test_no_roll_is_made_before_the_orders_end():
    table = duel(SHOOTS).play("rolled a initiative 9; shots a 2; speed a cruising")
    assert (table.json["phase"], table.json["rolls"], table["a"]["speed"]) == ("orders", [], "cautious")
    assert (table.play("next").json["phase"], table["a"]["speed"]) == ("initiative", "cruising")


def test_a_tie_is_rolled_again_and_wounds_count():
    table = duel({"wounds": {"Pilot": 1}}).round("rolled a initiative 5 3; rolled b initiative 5 4")
    assert table.rolls("a", "initiative") == ["1D", "1D"] and "b first, then a" in table.log


def test_turns_go_by_side_then_perception_and_second_actions_wait():
    twin = sheet(weapons=[LASERS | {"count": 2}])
    crew = [gunner("Slow", "2D"), gunner("Quick", "3D+1")]
    table = duel({"model": twin, "crew": crew, "shots": {"Lasers": 2}}, SHOOTS)
    table.round(a_first("difficulty a gunnery +99; difficulty b gunnery +99"))
    assert [name for _, name in made(table, "gunnery")] == ["Quick", "Slow", "Pilot", "Quick", "Slow"]
    assert made(table, "initiative")[0] == ("a", "Quick")


def test_ambushers_go_first_and_meet_no_reaction_to_their_first_actions():
    table = duel({"evade": "always", "shields": "always", **SHOOTS}, {"shots": {"Lasers": 2}}, ambush="b")
    table.round(a_first("rolled b gunnery 5 5; rolled a gunnery 5"))
    kinds = [(roll["ship"], roll["kind"]) for roll in table.json["rolls"]][2:]
    assert kinds == [("b", "gunnery"), ("a", "gunnery"), ("a", "evasion"), ("a", "shields"), ("b", "gunnery")]


def test_a_reaction_can_take_the_place_of_the_last_action():
    table = duel(SHOOTS, {"shots": {"Lasers": 2}, "evade": "always", "react": "instead"})
    table.round(a_first("rolled a gunnery 5; rolled b gunnery 5"))
    assert (table.rolls("b", "evasion"), table.rolls("b", "gunnery")) == (["6D"], ["5D vs 15"])


@pytest.mark.parametrize(("at", "shots", "dodges"), [(12, 1, True), (20, 2, False), (3, 4, False)])
def test_auto_dodges_only_if_that_beats_the_range_and_costs_no_action(at, shots, dodges):
    table = duel(SHOOTS, {"evade": "auto", "shots": {"Lasers": shots}}, distance=at).round(
        a_first("rolled a gunnery 1")
    )
    assert bool(table.rolls("b", "evasion")) == dodges


@pytest.mark.parametrize(("floor", "needs"), [(False, 8), (True, 15)])
def test_a_bad_dodge_helps_the_attacker_unless_there_is_a_floor(floor, needs):
    table = duel(SHOOTS, {"evade": "always"}, settings={"dodge_floor": floor}).round(
        "rolled b evasion 8; rolled a gunnery 6"
    )
    assert table.rolls("a", "gunnery") == [f"6D vs {needs}"]


def test_a_player_who_will_not_dodge_is_asked_again_only_at_a_nearer_range():
    others = [ship("a2", **SHOOTS), ship("a3", **SHOOTS)]
    table = duel(SHOOTS, {"player": True, "evade": "ask"}, *others).play("distance a3 b 2; dice b app")
    table.play("rolled a gunnery 6; rolled a2 gunnery 6; next; next; answer evasion/b no")
    assert len(made(table, "gunnery")) == 2 and table.open == ["b: dodge?"]


def test_a_failed_setting_keeps_the_old_one_and_there_is_one_attempt_a_round():
    table = duel({"shots": {"Lasers": 2}}, {"shields": "always", "raised": "back"}).round(
        "rolled b shields 9; rolled a gunnery 5 5"
    )
    assert (table.rolls("b", "shields"), table["b"]["raised"]) == (["4D vs 10"], {"back": "2D"})


@pytest.mark.parametrize(
    ("code", "arcs", "raised"),
    [("1D", "front back", {"front": "0D+2", "back": "0D+1"}), ("3D", "front 2, back 1", {"front": "2D", "back": "1D"})],
)
def test_shields_are_raised_as_an_action_and_shared_by_pips(code, arcs, raised):
    table = duel({"model": sheet(shields=code)}).round(f"raise a {arcs}; rolled a shields 15").round()
    assert (table["a"]["raised"], len(table.rolls("a", "shields"))) == (raised, 1)


def test_a_skeleton_crew_makes_piloting_and_shields_harder():
    table = duel({"model": sheet(skeleton=10), "speed": "high"}).round("skeleton a; raise a; rolled a piloting 20")
    assert (table.rolls("a", "piloting"), table.rolls("a", "shields")) == (["6D vs 20"], ["3D vs 20"])


def test_a_required_roll_with_no_piloting_left_is_maneuverability_alone():
    crew = [{"name": "Cal", "piloting": "1D+2", "gunnery": "5D", "stations": ["pilot", "Lasers"]}]
    assert duel({"crew": crew, "speed": "high", **SHOOTS}).round().rolls("a", "piloting") == ["3D vs 10"]


def test_a_spin_takes_the_pilot_for_two_rounds_and_not_the_gunner():
    crew = [{"name": "Cal", "piloting": "4D", "stations": ["pilot"]}, gunner("Bo", "1D")]
    table = duel({"crew": crew, "move": "close", "speed": "high", "evade": "always", **SHOOTS}, SHOOTS, distance=20)
    table.play("difficulty a gunnery +99 for fight; difficulty b gunnery +99 for fight").round(
        a_first("rolled a piloting 2")
    )
    assert (table["a"]["spinning"], distance(table.round()), table["a"]["spinning"]) == (True, 16, False)
    assert (len(table.rolls("a", "gunnery")), table.rolls("a", "evasion")) == (2, [])


@pytest.mark.parametrize(
    ("own", "other", "options", "speed"),
    [
        ({"move": "close"}, {}, {"distance": 11}, "cruising"),
        ({"move": "close"}, {}, {"distance": 12}, "high"),
        ({"move": "close"}, {"speed": "stopped"}, {"distance": 30, "terrain": "difficult"}, "cruising"),
        ({"move": "flee"}, {}, {}, "high"),
        ({"move": "flee", "was": "high"}, {}, {"distance": 26}, "all-out"),
        ({"move": "flee", "was": "high"}, {"move": "close", "speed": "all-out"}, {}, "all-out"),
        ({"move": "close", "was": "high"}, {"move": "flee", "speed": "all-out"}, {}, "all-out"),
    ],
)
def test_automatic_speed(own, other, options, speed):
    assert duel(own | {"speed": None}, other, **options).play("next")["a"]["speed"] == speed


def test_a_tail_is_kept_without_a_roll_until_it_is_shaken_off():
    table = duel(CLOSES | {"tail": True}, CLOSES, distance=6).round(a_first("rolled a piloting 20")).round()
    assert (table["a"]["tailing"], len(table.rolls("a", "piloting")), table.json["arcs"]["b"]["a"]) == ("b", 1, "back")
    table.round(a_first("tail b on; rolled b piloting 20"))
    assert (table["a"]["tailing"], table["b"]["tailing"], table.json["arcs"]["b"]["a"]) == (None, None, "front")


@pytest.mark.parametrize(
    "ending", ["move a hold", "ionize a 3", "distance a b 40", "full-dodge a", "status b surrendered; tail a off"]
)
def test_what_ends_a_tail(ending):
    table = duel(CLOSES | {"tail": True}, None, ship("b2"), distance=3).round("rolled a piloting 20")
    assert table["a"]["tailing"] == "b" and table.round(ending)["a"]["tailing"] is None


def test_a_capital_ship_never_tails_a_fighter():
    table = duel(CLOSES | {"model": DESTROYER, "tail": True, "gap": 1}, distance=3).round()
    assert (table.rolls("a", "piloting"), table["a"]["tailing"]) == ([], None)


def test_a_ship_does_not_escape_from_one_that_gains_on_it():
    table = duel({"move": "flee", "speed": "cruising"}, {"move": "close", "speed": "high"}, distance=60)
    assert table.round("rolled b piloting 20")["a"]["status"] == "flying"
    assert table.round("move b hold; rolled b piloting 20")["a"]["status"] == "escaped"


def test_a_shot_goes_to_the_nearest_in_reach_when_its_target_is_not():
    table = duel({"model": FREIGHTER, "shots": {"Cannon": 1}, "target": "b"}, None, ship("b2"), ship("b3"))
    assert "a → b3" in table.round("distance a b 40; distance a b3 5").log


def test_a_ship_that_is_left_dead_in_space_is_not_fired_on_unasked():
    table = duel({"shots": {"Lasers": 2}}, None, ship("b2")).play("rolled b system 1").hit(24, 10)
    assert (table["b"]["status"], len(table.rolls("b", "hull"))) == ("dead in space", 1)


def test_a_battery_is_the_guns_of_one_arc_and_a_split_takes_another():
    table = duel({"model": DESTROYER, "shots": {"Turbolasers": 1}}, None, ship("b2"))
    table.round("split a Turbolasers 6 b2; difficulty a gunnery +90")
    assert table.rolls("a", "gunnery") == ["10D+2 vs 100", "9D+2 vs 100"]


def test_the_gms_ships_use_torpedoes_on_capital_ships_and_flee_without_guns():
    table = duel({"shots": None, "move": None}, {"model": DESTROYER}, distance=3).round("rolled a gunnery 5")
    assert table["a"]["ammo"] == {"Torpedoes": 1}
    assert distance(table.round("knockout a Lasers; knockout a Ion")) > 3


@pytest.mark.parametrize(
    ("orders", "line", "rule"),
    [
        ({"speed": "all-out"}, "shots a 1", "flying all-out"),
        ({"speed": "all-out"}, "full-dodge a", "all-out"),
        ({"speed": "all-out"}, "ram a", "cannot ram"),
        ({"speed": "all-out"}, "jump a", "flying all-out"),
        ({"full_dodge": True}, "shots a 1", "only action"),
        ({"full_dodge": True}, "ram a", "only action"),
        ({}, "fire a Torpedoes 3", "2 rounds left"),
        ({}, "repair a", "no damage"),
        ({"model": DESTROYER, "shots": {"Turbolasers": 1}}, "aim a.guns engines", "smaller scale"),
    ],
)
def test_a_forbidden_order_is_refused_with_its_rule(orders, line, rule):
    duel(orders).refuses(line, rule)


def test_the_number_of_actions_stays_once_the_orders_have_ended():
    table = duel({"shots": {"Lasers": 2}}).play("difficulty a gunnery +99 for fight; next; shots a 1").round()
    table.play("next; shots a 3").round().round()
    assert [each[:2] for each in table.rolls("a", "gunnery")] == ["5D", "6D", "4D", "4D", "4D"]
    assert "from next round" in table.log


@pytest.mark.parametrize(
    ("setting", "said", "answers", "hits"),
    [
        ("drop", "18w5", [], False),
        ("drop", "18w", [], False),
        ("drop", "20w", ["highest/gunnery/a/Pilot/0 5"], False),
        ("drop", "20w", ["highest/gunnery/a/Pilot/0 4"], True),
        ("drop", "20w4", [], True),
        ("add", "18w", [], True),
        ("complication", "18w5", [], True),
        ("ask", "18w5", ["wild/gunnery/a/Pilot/0 drop"], False),
        ("ask", "18w", ["wild/gunnery/a/Pilot/0 complication"], True),
    ],
)
def test_a_wild_one_follows_the_setting(setting, said, answers, hits):
    table = duel(SHOOTS, settings={"wild_one": setting}).play(
        a_first(f"rolled a gunnery {said}; rolled b hull 40; next; next")
    )
    for answer in answers:
        table.play(f"answer {answer}")
    assert ("HIT" in table.log, "miss" in table.log) == (hits, not hits)
    assert ("so a complication" in table.log) == ("complication" in f"{setting}{answers}")


def test_character_points_have_their_limits_and_exclude_the_force():
    table = duel({"player": True, "evade": "always", **SHOOTS}, SHOOTS)
    table.round(a_first("rolled a gunnery 6; rolled a points 1 1 1 1 1 1 1 1; rolled b gunnery 6"))
    assert len(table.rolls("a", "points")) == 2 + 5
    assert len(table.round("force a; rolled a gunnery 6; rolled a points 6").rolls("a", "points")) == 7


def test_totals_can_be_taken_ahead_of_their_turn():
    table = duel({"player": True, **SHOOTS}, {"player": True, "shots": {"Lasers": 2}}).play(a_first("next; next"))
    table.play("answer gunnery/b/Pilot/1 7; answer gunnery/b/Pilot/0 8; answer gunnery/a/Pilot/0 9").round()
    assert [roll["total"] for roll in table.json["rolls"] if roll["kind"] == "gunnery"] == [9, 8, 7]


def test_a_hidden_ship_takes_no_part():
    table = duel(None, None, ship("c", hidden=True, **SHOOTS)).round()
    assert table.rolls("c", "initiative") == table.rolls("c", "gunnery") == []
    assert struck(table.play("reveal c"), 16, on="c")["c"]["status"] == "destroyed"
