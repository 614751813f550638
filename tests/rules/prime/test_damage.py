import pytest

from tests.rules.prime.dogfight import LASERS, duel, hit, sheet, ship, still

FIRING = {"shots": {"Lasers": 1}}


def faults(table):
    return table.session.play.ships["b"].troubles


@pytest.mark.parametrize(
    ("margin", "damage"), [(-1, "none"), (1, "light"), (2, "heavy"), (3, "severe"), (4, "destroyed"), (7, "destroyed")]
)
def test_the_margin(margin, damage):
    assert hit(duel(FIRING), margin)["b"]["damage"] == damage


def test_a_margin_of_nothing_takes_shields_and_then_ionizes():
    table = hit(hit(duel(FIRING), 0), 0)
    assert (table["b"]["codes"]["shields"], table["b"]["ionized"]) == ("0D", 0)
    assert (hit(table, 0)["b"]["ionized"], table["b"]["damage"]) == (1, "none")


@pytest.mark.parametrize(
    ("had", "margin", "now"),
    [
        ("light", 1, "light"),
        ("light", 2, "heavy"),
        ("heavy", 0, "heavy"),
        ("heavy", 1, "severe"),
        ("heavy", 3, "severe"),
        ("severe", 1, "destroyed"),
    ],
)
def test_damage_on_damage(had, margin, now):
    assert hit(duel(FIRING, {"damage": had}), margin)["b"]["damage"] == now


@pytest.mark.parametrize(
    ("margin", "face", "fault"),
    [
        (1, 1, "maneuverability −1D"),
        (1, 2, "1 of Lasers (front) destroyed"),
        (1, 3, "1 of Lasers (front) out"),
        (1, 4, "hyperdrive slow"),
        (1, 5, "shields −1D"),
        (1, 6, "1 Move lost"),
        (2, 1, "maneuverability −2D"),
        (2, 2, "Lasers (front) out"),
        (2, 3, "Lasers (front) destroyed"),
        (2, 4, "every jump harder"),
        (2, 5, "shields −2D"),
        (2, 6, "2 Moves lost"),
        (3, 2, "explodes after round 4"),
        (3, 3, "hyperdrive out"),
        (3, 4, "all weapons out"),
        (3, 5, "breaks up after round 4"),
    ],
)
def test_the_tables(margin, face, fault):
    target = {"model": sheet(weapons=[LASERS | {"arcs": {"back": 1, "front": 2}}])}
    assert faults(hit(duel(FIRING, target), margin, face, "rolled b fuse 3")) == [fault]


@pytest.mark.parametrize(("face", "status"), [(1, "dead in space"), (6, "destroyed")])
def test_the_worst_of_the_severe_table_ends_the_fight(face, status):
    table = hit(duel(FIRING), 3, face)
    assert (table["b"]["status"], table.json["phase"], table.json["round"]) == (status, "over", 1)


def test_what_is_not_there_is_taken_from_something_else():
    bare = {"model": sheet(maneuverability="0D", shields="none")}
    assert faults(hit(duel(FIRING, bare), 2, 1)) == ["2 Moves lost"]
    assert hit(duel(FIRING, {"model": sheet(shields="none")}), 2, 5)["b"]["ionized"] == 2


def test_lost_moves_cap_the_speed_stop_the_ship_and_destroy_it():
    table = duel(None, {"speed": "all-out", "at": "1058", "facing": "N"})
    for top in ("fast", "cruising", "cautious"):
        assert table.play("fault b light 6")["b"]["speed"] == top
    table.play("fault b light 6").refuses("fly b 1", "cannot move")
    assert table.play("fault b light 6")["b"]["status"] == "destroyed"


def test_a_doomed_ship_goes_unless_it_is_shut_down():
    table = hit(duel(FIRING), 3, 2, "rolled b fuse 1").play("shots a 0")
    assert table["b"]["status"] == "flying"
    assert still(table)["b"]["status"] == "destroyed"
    assert table.play("undo; shutdown b")["b"]["status"] == "dead in space"


def test_ionization_ignores_shields_and_lasts_this_round_and_the_next():
    table = hit(duel({"shots": {"Ion": 1}}, FIRING | {"shields": "always"}), 1, more="rolled b gunnery 0").play(
        "shots a 0"
    )
    assert (table.rolls("b", "shields"), table["b"]["ionized"], table["b"]["damage"]) == ([], 2, "none")
    assert table["b"]["codes"] == {"maneuverability": "1D", "hull": "4D", "shields": "0D"}
    still(table, "rolled b gunnery 5; rolled b damage 0; rolled a hull 3")
    assert (table.rolls("b", "gunnery")[-1], table.rolls("b", "damage"), table["b"]["ionized"]) == (
        "4D vs 2",
        ["3D"],
        0,
    )


@pytest.mark.parametrize("margin", [2, 4])
def test_dead_controls_keep_speed_and_heading_for_two_rounds(margin):
    table = duel({"shots": {"Ion": 1}}, FIRING | {"speed": "cruising", "at": "3036", "facing": "N"})
    hit(table, margin, more="fly b 4").play("shots a 0").refuses("speed b fast", "dead controls")
    assert [still(table)["b"]["hex"] for _ in range(2)] == ["3024", "3016"]
    assert not table["b"]["controls_dead"]


def test_controls_that_die_after_the_move_stay_dead_for_the_next_two_rounds():
    table = hit(duel({"shots": {"Ion": 1}}), 4).play("shots a 0")
    assert table.json["round"] == 2
    assert [table["b"]["controls_dead"], *(still(table)["b"]["controls_dead"] for _ in range(2))] == [True, True, False]


def test_controls_that_die_before_the_move_stay_dead_for_this_round_and_the_next():
    table = duel().play("ionize b 3")
    assert [table["b"]["controls_dead"], *(still(table)["b"]["controls_dead"] for _ in range(2))] == [True, True, False]


def test_ionization_takes_no_more_than_a_code_has_and_nothing_from_the_skill():
    table = duel(FIRING | {"model": sheet(maneuverability="5D")}).play("ionize a 3")
    assert still(table, "rolled a gunnery 0").rolls("a", "gunnery") == ["4D vs 2"]


@pytest.mark.parametrize(("margin", "held", "distance"), [(-1, None, 6), (0, "a", 6), (2, "a", 4), (6, "a", 2)])
def test_a_tractor_beam_holds_and_draws_in(margin, held, distance):
    table = hit(duel({"shots": {"Tractor": 1}}, {"at": "3034"}), margin)
    assert (table["b"]["held_by"], table.range()) == (held, distance)


def test_a_held_ship_struggles_each_round():
    table = hit(duel({"shots": {"Tractor": 1}}, {"at": "3034"}), 0).play("shots a 0").refuses("fly b 1", "is held")
    assert still(table, "rolled a damage 3; rolled b hull 2").range() == 5
    assert still(table, "rolled a damage 1; rolled b hull 2")["b"]["held_by"] is None


def test_a_hold_ends_with_its_holders_jump():
    table = hit(duel({"shots": {"Tractor": 1}}, {"at": "3034"}, ship("a2", at="1010")), 0).play("shots a 0; jump a")
    table.play("fly a 0; fly a2 0; rolled a damage 2; rolled b hull 2; rolled a astrogation 3").until("end")
    assert (table["a"]["status"], table["b"]["held_by"]) == ("escaped", None)


def test_a_gun_that_is_repaired_works_though_its_twin_was_destroyed_since():
    table = duel(None, {"model": sheet(weapons=[LASERS | {"count": 2}])}).play("fault b light 3; fault b light 2")
    still(table.play("repair b"), "rolled b repair 4")
    assert table.session.play.ships["b"].mounts("Lasers") == {"front": 1}


def test_a_repair_mends_a_step_and_a_fault_but_no_destroyed_weapon():
    table = hit(hit(duel(FIRING), 1, 6), 2, 3).play("shots a 0; repair b")
    still(table, "rolled b repair 4")
    assert (table.rolls("b", "repair"), table["b"]["damage"], faults(table)) == (
        ["4D vs 4"],
        "light",
        ["Lasers (front) destroyed"],
    )


def test_a_repair_of_faults_alone_needs_two():
    table = still(hit(duel(FIRING), 0).play("shots a 0; repair b"), "rolled b repair 2")
    assert (table.rolls("b", "repair"), table["b"]["damage"], faults(table)) == (["4D vs 2"], "none", [])


def test_a_slow_hyperdrive_makes_a_jump_two_harder():
    table = still(hit(duel(FIRING), 1, 4).play("shots a 0; jump b"), "rolled b astrogation 5")
    assert (table.rolls("b", "astrogation"), table["b"]["status"]) == (["4D vs 5"], "escaped")


def test_the_players_choose_which_weapon_is_hit():
    table = duel(FIRING, {"player": True}).play("fly a 0; fly b 0; rolled a gunnery 9; rolled a damage 3")
    table.play("rolled b hull 2; rolled b system 2").until("fire")
    assert table.open == ["b: which weapon is hit?"]
    table.play(f"answer {table.session.play.prompts[0].key} Ion")
    assert faults(table) == ["Ion (front) destroyed"]


def test_a_ship_cannot_lose_a_hyperdrive_that_it_never_had():
    table = duel(b={"model": sheet(hyperdrive="none")}).play("fault b light 4; fault b severe 3")
    assert table["b"]["faults"] == []
    assert "no hyperdrive to lose" in table.log
