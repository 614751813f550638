import pytest

from tests.table import duel, sheet, ship, start

ONE = {"shots": {"Lasers": 1}}
BLOWS = {"light": 9, "heavy": 10, "severe": 20, "destroyed": 30}
LADDER = {
    "none": ["light", "heavy", "severe", "destroyed"],
    "light": ["light", "heavy", "severe", "destroyed"],
    "heavy": ["heavy", "severe", "severe", "destroyed"],
    "severe": ["severe", "dead", "destroyed", "destroyed"],
    "dead": ["dead", "destroyed", "destroyed", "destroyed"],
}


@pytest.mark.parametrize("before", LADDER)
@pytest.mark.parametrize("result", BLOWS)
def test_each_result_on_each_state(before, result):
    table = start(ship("a", "A", target="b", **ONE), ship("b", "B", damage=before), ship("c", "B")).hit(
        BLOWS[result], 10
    )
    after = LADDER[before][list(BLOWS).index(result)]
    status = {"dead": "dead in space", "destroyed": "destroyed"}.get(after, "flying")
    assert (table["b"]["damage"], table["b"]["status"]) == (after.replace("dead", "severe"), status)
    assert len(table.rolls("b", "system")) == (after == "severe" != before)


@pytest.mark.parametrize(("damage", "result"), [(19, "heavy"), (29, "severe")])
def test_just_short_of_the_next_result(damage, result):
    assert duel(ONE).hit(damage, 10)["b"]["damage"] == result


@pytest.mark.parametrize("state", ["heavy", "severe"])
def test_damage_costs_one_die_and_does_not_stack(state):
    table = duel(ONE | {"damage": state}).round()
    assert table["a"]["codes"] == {"speed": "3D", "maneuverability": "1D", "hull": "4D", "shields": "1D"}
    assert table.rolls("a", "gunnery") == ["5D vs 10"]


def test_lost_fire_control_never_eats_into_the_skill():
    model = sheet(weapons=[{"name": "Lasers", "fire_control": "+2", "damage": "1D+2"}])
    table = duel(ONE | {"model": model, "damage": "heavy"}, at="long").round("rolled a gunnery 20")
    assert (table.rolls("a", "gunnery"), table.rolls("a", "damage")) == (["4D vs 20"], ["0D"])


def test_an_ionized_ship_sits_out_one_round_but_may_angle_shields():
    orders = {"move": "flee", "push": True, "evade": "always", "shields": "always", "shots": {"Lasers": 1}}
    table = (
        duel(ONE | {"move": "close"}, orders)
        .play("rolled a speed 99; rolled b gunnery 1; rolled b shields 1")
        .hit(5, 20)
    )
    assert table["b"]["ionized"]
    table.refuses("shots b 2", "ionized").refuses("move b close", "ionized").refuses("push b on", "ionized")
    table.play("rolled b shields 1").hit(5, 20)
    assert [roll["kind"] for roll in table.json["rolls"] if (roll["round"], roll["ship"]) == (2, "b")] == [
        "shields",
        "hull",
    ]
    assert not table["b"]["ionized"]
    assert len(table.round("rolled a speed 99").rolls("b", "gunnery")) == 2


def test_an_ionized_ship_finishes_the_round_as_declared():
    table = duel(ONE, {"shots": {"Lasers": 2}}).play("rolled b gunnery 1 1").hit(5, 20)
    assert len(table.rolls("b", "gunnery")) == 2


def test_a_second_light_hit_finds_the_shield_die_gone():
    table = start(ship("a", "A", count=2, **ONE), ship("b", "B", sheet(shields="1D"), shields="always"))
    table.round("rolled b shields 20 20; rolled a gunnery 20 19; rolled a damage 5 5; rolled b hull 20 20")
    assert (table.rolls("b", "hull"), table["b"]["codes"]["shields"], table["b"]["ionized"]) == (
        ["5D", "4D"],
        "0D",
        True,
    )


@pytest.mark.parametrize(
    ("face", "lost", "evasion", "shields", "shots", "after"),
    [
        (1, "drives", ["3D"], 1, 1, "short"),
        (2, "nav computer", ["4D"], 1, 1, "medium"),
        (3, "hyperdrive", ["4D"], 1, 1, "medium"),
        (4, "Lasers", ["5D"], 1, 0, "medium"),
        (5, "shields", ["4D"], 0, 1, "medium"),
        (6, "thrusters", [], 1, 1, "medium"),
    ],
)
def test_the_system_table(face, lost, evasion, shields, shots, after):
    table = duel(ONE).play(f"rolled b system {face}").hit(20, 10)
    assert table["b"]["knocked_out"] == [lost]
    table.refuses("jump b", "severely damaged")
    table.play("evade b always; shields b always" + "; weapon b Lasers" * shots + "; move b flee" * (face != 1))
    table.round("rolled a gunnery 1; rolled b gunnery 1")
    assert (table.rolls("b", "evasion"), len(table.rolls("b", "shields"))) == (evasion, shields)
    assert (len(table.rolls("b", "gunnery")), table.range()) == (shots, after)


def test_the_gm_picks_the_weapon_that_a_players_ship_loses():
    table = (
        duel(ONE, {"player": True})
        .play("rolled a gunnery 30; rolled a damage 20; rolled b hull 10; rolled b system 4")
        .until("damage")
    )
    table.session.do(["answer", table.session.play.prompts[0].key, "Ion"])
    assert table["b"]["knocked_out"] == ["Ion"]


def test_a_ship_dead_in_space_is_out_of_the_fight():
    table = duel(ONE, {"damage": "severe"}).hit(10, 10)
    assert (table.json["over"], table.json["round"]) == (True, 1)
    head = table.session.head
    assert table.round().session.head == head


@pytest.mark.parametrize(
    ("damage", "total", "status", "mishap"),
    [
        ("none", 14, "flying", False),
        ("none", 15, "escaped", True),
        ("none", 30, "escaped", False),
        ("light", 34, "escaped", True),
        ("heavy", 39, "escaped", True),
        ("heavy", 40, "escaped", False),
    ],
)
def test_a_hasty_jump(damage, total, status, mishap):
    table = duel(ONE | {"damage": damage, "jump": True}).round(f"rolled a gunnery 1; rolled a astrogation {total}")
    assert [roll["kind"] for roll in table.json["rolls"]] == ["gunnery", "astrogation"]
    assert table.rolls("a", "astrogation") == ["3D vs 15"]
    assert (table["a"]["status"], "Mishap" in table.log) == (status, mishap)


def test_a_jump_is_lost_to_severe_damage_in_the_same_round():
    table = duel(ONE, {"jump": True}).hit(20, 10)
    assert (table.rolls("b", "astrogation"), table["b"]["status"]) == ([], "flying")


def test_repairs_come_down_one_step_at_a_time():
    table = duel(ONE, {"shields": "always"}).play("rolled b shields 20").hit(5, 20)
    table.play("shots a 0; damage b severe; knockout b drives; repair b")
    found = []
    for total in (29, 30, 20, 10, 10):
        after = table.round(f"rolled b repair {total}")["b"]
        found.append((after["damage"], after["knocked_out"], after["codes"]["shields"]))
    assert found == [("severe", ["drives"], "0D"), ("heavy", [], "0D"), ("light", [], "1D"), *[("none", [], "2D")] * 2]
    assert table.rolls("b", "repair") == ["4D vs 30", "4D vs 30", "4D vs 20", "4D vs 10"]
