"""The damage tables, people aboard, special weapons, jumps, sensors and repairs."""

import pytest

from tests.rules.prime.dogfight import LASERS, sheet
from tests.rules.second_edition.skirmish import DESTROYER, FREIGHTER, a_first, distance, duel, ship, struck

ONE_GUN = {"model": sheet(weapons=[LASERS])}


def faults(table, name="b"):
    return table.session.play.ships[name].troubles


@pytest.mark.parametrize(
    ("margin", "damage"),
    [
        (-1, "none"),
        (3, "none"),
        (4, "light"),
        (8, "light"),
        (9, "heavy"),
        (12, "heavy"),
        (13, "severe"),
        (15, "severe"),
        (16, "destroyed"),
    ],
)
def test_margins(margin, damage):
    table = struck(duel(), margin, 3)
    assert (table["b"]["damage"], table["b"]["codes"]["shields"]) == (damage, "1D" if margin == 3 else "2D")


@pytest.mark.parametrize(
    ("margin", "lines", "left"),
    [
        (4, [1], ["maneuverability −1D"]),
        (4, [2], ["Lasers (front) destroyed"]),
        (4, [3], ["Lasers (front) out"]),
        (4, [4], ["hyperdrive slow"]),
        (4, [5], ["shields −1D"]),
        (4, [6], ["1 Move lost"]),
        (9, [1], ["maneuverability −2D"]),
        (9, [2], ["Lasers (front) out"]),
        (9, [3], ["Lasers (front) destroyed"]),
        (9, [4], ["every jump harder"]),
        (9, [5], ["shields −2D"]),
        (9, [6], ["2 Moves lost"]),
        (13, [3], ["hyperdrive out"]),
        (13, [4, 4], ["all weapons out"]),
        (13, [4, 5], ["all weapons destroyed"]),
    ],
)
def test_each_line_of_the_tables(margin, lines, left):
    table = struck(duel(b=ONE_GUN), margin, *lines)
    assert faults(table) == left
    assert table.rolls("b", "injury") == (["1D" if margin == 4 else "3D"] if "(front) destroyed" in left[0] else [])


def test_with_no_dice_to_lose_it_is_moves_and_ionizations():
    bare = {"model": sheet(maneuverability="+2", shields="none")}
    table = struck(duel(b=bare, settings={"least_to_freeze": 3}), 9, 1)
    assert table["b"]["lost_moves"] == 2
    assert (struck(table, 0)["b"]["ionized"], table["b"]["frozen"]) == (1, False)
    assert struck(duel(b=bare), 9, 5)["b"]["frozen"]


@pytest.mark.parametrize(("line", "saved"), [(2, False), (2, True), (5, False)])
def test_a_countdown_of_one_strikes_at_the_next_rounds_end(line, saved):
    table = struck(duel(None, None, ship("b2")).play("rolled b fuse 1"), 13, line).round()
    assert table["b"]["status"] == "flying"
    assert table.round("shutdown b" * saved)["b"]["status"] == ("dead in space" if saved else "destroyed")


def test_four_lost_moves_stop_a_ship_until_they_are_restored_and_five_destroy_it():
    table = duel().play("fault b heavy 6; fault b heavy 6")
    assert (table["b"]["status"], table.json["over"]) == ("dead in space", True)
    assert (table.play("restore b drives")["b"]["status"], table.json["over"]) == ("flying", False)
    assert table.play("fault b heavy 6; fault b light 6; fault b heavy 6")["b"]["status"] == "destroyed"


def test_an_ionization_takes_a_die_from_four_codes_for_two_rounds():
    table = duel({"shots": {"Lasers": 1}}).play("ionize a 1")
    assert table["a"]["codes"] == {"maneuverability": "2D", "hull": "4D", "shields": "1D"}
    for _ in range(3):
        table.hit(5, 20)
    assert (table.rolls("a", "gunnery"), table.rolls("a", "damage")) == (
        ["5D vs 15"] * 2 + ["6D vs 15"],
        ["4D", "4D", "5D"],
    )


@pytest.mark.parametrize(
    ("margin", "ionized", "status"), [(0, 1, "flying"), (13, 4, "flying"), (16, 0, "dead in space")]
)
def test_ion_cannons(margin, ionized, status):
    table = duel({"shots": {"Ion": 1}}).hit(10 + margin, 10)
    assert (table["b"]["ionized"], table["b"]["status"], table["b"]["damage"]) == (ionized, status, "none")


def test_a_frozen_ship_holds_unless_it_was_fleeing():
    table = duel({"move": "close", "speed": "cruising"}, distance=20).round("ionize a 3")
    assert distance(table) == 20
    table.refuses("move a flee", "frozen controls")
    assert distance(duel({"move": "flee", "speed": "cruising"}).round("ionize a 3")) == 20


@pytest.mark.parametrize(("space", "needs"), [(2, 15), (3, 20), (4, 25), (5, 30), (6, 35), (12, 35)])
def test_a_torpedo_is_harder_by_the_targets_speed(space, needs):
    table = duel({"shots": {"Torpedoes": 1}}, {"model": sheet(space=space), "speed": "cruising"}, distance=3)
    assert table.round("rolled a gunnery 6").rolls("a", "gunnery") == [f"6D vs {needs}"]


@pytest.mark.parametrize(("at", "needs"), [(0, [5]), (1, [10]), (3, [10]), (4, [15]), (12, [15]), (25, [20]), (26, [])])
def test_ranges(at, needs):
    assert duel({"shots": {"Lasers": 1}}, distance=at).round().rolls("a", "gunnery") == [
        f"6D vs {each}" for each in needs
    ]


def test_without_particle_shields_the_hull_is_two_dice_less():
    assert struck(duel().play("knockout b particle"), -1).rolls("b", "hull") == ["2D"]


def test_a_captive_fires_but_neither_moves_nor_dodges_and_breaks_free():
    captive = {"move": "flee", "speed": "cruising", "evade": "always", "model": FREIGHTER, "shots": {"Cannon": 1}}
    table = duel({"shots": {"Tractor": 1}}, captive).play(a_first("rolled b gunnery 6; rolled b evasion 6")).hit(10, 10)
    table.round("fire a Lasers 1; rolled a damage 10; rolled b hull 10; rolled a gunnery 6; rolled b gunnery 6")
    assert (distance(table), len(table.rolls("b", "evasion")), len(table.rolls("b", "gunnery"))) == (12, 1, 2)
    assert table.round("shots a 0; rolled a damage 9; rolled b hull 10; rolled b gunnery 6")["b"]["held_by"] is None


def test_a_beam_never_takes_the_fifth_move():
    table = duel({"model": DESTROYER, "shots": {"Beam": 1}}).play("fault b heavy 6").hit(20, 10)
    assert (table.round("rolled a damage 40; rolled b hull 4")["b"]["lost_moves"], table["b"]["status"]) == (
        4,
        "dead in space",
    )


@pytest.mark.parametrize(
    ("system", "margin", "left"),
    [
        ("engines", 4, ["1 Move lost"]),
        ("engines", 13, ["4 Moves lost"]),
        ("shields", 9, ["shields −2D"]),
        ("Lasers", 9, ["Lasers damage −2D"]),
        ("Lasers", 13, ["Lasers (front) out"]),
    ],
)
def test_a_called_shot_harms_its_part_in_place_of_the_table(system, margin, left):
    table = duel({"shots": {"Lasers": 1}}).play(f"aim a {system}").hit(10 + margin, 10)
    assert (faults(table), table.rolls("b", "system")) == (left, [])


@pytest.mark.parametrize(
    ("results", "health"),
    [
        ("stunned", "stunned"),
        ("wounded wounded", "wounded twice"),
        ("wounded incapacitated", "incapacitated"),
        ("incapacitated wounded", "mortally wounded"),
        ("incapacitated incapacitated", "mortally wounded"),
        ("mortal wounded", "mortally wounded"),
        ("mortal incapacitated", "killed"),
        ("mortal mortal", "killed"),
        ("killed healed", "none"),
    ],
)
def test_injuries_add_up(results, health):
    assert duel().play("; ".join(f"wound a {each}" for each in results.split()))["a"]["wounds"] == {"Pilot": health}


def test_a_stun_costs_a_die_for_two_rounds_and_enough_of_them_knock_out():
    table = (
        duel({"shots": {"Lasers": 1}})
        .play("difficulty a gunnery +85 for fight; wound a stunned")
        .round()
        .round()
        .round()
    )
    assert table.round("wound a stunned").round().round().rolls("a", "gunnery") == [
        "5D vs 100",
        "5D vs 100",
        "6D vs 100",
    ]


def test_the_mortally_wounded_roll_once_they_can_fail():
    table = duel().round("wound a mortal").round().round("rolled a mortal 3").round("rolled a mortal 3")
    assert (table.rolls("a", "mortal"), table["a"]["wounds"]) == (["2D vs 3", "2D vs 4"], {"Pilot": "killed"})


@pytest.mark.parametrize(
    ("script", "needs"),
    [
        ("damage a light", 35),
        ("damage a severe", 40),
        ("knockout a nav", 60),
        ("fault a light 4", 40),
        ("route easy", 20),
    ],
)
def test_what_makes_a_jump_harder(script, needs):
    assert duel({"jump": True}).round(f"{script}; rolled a astrogation 4").rolls("a", "astrogation") == [
        f"4D vs {needs}"
    ]


@pytest.mark.parametrize(("total", "status", "mishaps"), [(20, "flying", 0), (21, "escaped", 1), (30, "escaped", 0)])
def test_a_jump_that_is_nearly_made_has_a_mishap(total, status, mishaps):
    table = duel({"jump": True}).round(f"rolled a astrogation {total}; rolled a mishap 9")
    assert (table["a"]["status"], table.log.count("mynocks")) == (status, mishaps)


@pytest.mark.parametrize(
    ("words", "roll"),
    [
        ("passive detect b", "2D vs 15"),
        ("scan identify b masked asteroids", "3D vs 45"),
        ("focus detect b 4D", "6D vs 5"),
        ("search identify big", "2D vs 10"),
    ],
)
def test_sensors(words, roll):
    table = duel({"model": sheet(sensors="scan 1D")}, None, ship("big", DESTROYER))
    assert table.play(f"sensors a {words}").rolls("a", "check") == [roll]


@pytest.mark.parametrize(
    ("harm", "needs"),
    [
        ("light 1", 15),
        ("heavy 1", 20),
        ("light 6", 15),
        ("heavy 5", 20),
        ("light 3", 15),
        ("heavy 2", 20),
        ("severe 4", 40),
        ("severe 3", 20),
    ],
)
def test_a_repair_under_fire_is_one_level_harder(harm, needs):
    table = duel(ONE_GUN).round(f"fault a {harm}; repair a; rolled a repair 40")
    assert (table.rolls("a", "repair"), faults(table, "a")) == ([f"4D vs {needs}"], [])


def test_damage_falls_to_the_worst_column_left_and_a_destroyed_gun_stays_so():
    table = struck(struck(struck(duel(b=ONE_GUN).play("rolled b injury 1; rolled b strength 12"), 4, 2), 4, 1), 9, 6)
    table.round("repair b maneuverability; rolled b repair 40")
    assert (table["b"]["damage"], table["b"]["codes"]["maneuverability"]) == ("heavy", "3D")
    assert (table.round("rolled b repair 40")["b"]["damage"], table["b"]["knocked_out"]) == ("light", ["Lasers"])
    table.refuses("repair b on", "no damage that can be repaired")


def test_damage_with_no_fault_is_repaired_a_step_at_a_time():
    table = duel({"damage": "heavy", "repair": True}).round("rolled a repair 40").round("rolled a repair 40").round()
    assert (table.rolls("a", "repair"), table["a"]["damage"]) == (["4D vs 20", "4D vs 15"], "none")
