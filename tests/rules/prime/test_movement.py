import pytest

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.library.ships import library_ship
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.plot import read_steps
from starcombat_tui.rules.prime.speeds import SPEEDS
from starcombat_tui.session import Session
from tests.random_play import models
from tests.rules.prime.dogfight import duel, sheet, still
from tests.table import Table, fight

FAR = {"at": "5005"}


@pytest.mark.parametrize(
    ("model", "hexes", "turns"),
    [
        ("x-wing", [4, 8, 16, 32], [None, 4, 3, 2]),
        ("tie-bomber", [3, 6, 12, 24], [None, 1, 0, 0]),
        ("b-wing", [3, 6, 12, 24], [None, 2, 1, 0]),
    ],
)
def test_hexes_and_turn_numbers(model, hexes, turns):
    ship = Fight.fresh(library_ship(model), "A", player=False)
    assert [ship.hexes_at(speed) for speed in SPEEDS] == hexes
    assert [ship.turn_number(speed) for speed in SPEEDS] == turns


@pytest.mark.parametrize(
    ("speed", "terrain", "path", "needs"),
    [
        ("all-out", "easy", "16", [3]),
        ("cautious", "difficult", "1", [3]),
        ("all-out", "very difficult", "16", [7]),
        ("cruising", "easy", "4 L L L R R R", [4]),
        ("fast", "moderate", "8", []),
        ("fast", "difficult", "8 L L L L", [6]),
        ("cautious", "easy", "1 L L L L L L L", []),
    ],
)
def test_the_piloting_roll(speed, terrain, path, needs):
    table = duel({"speed": speed}, FAR, map={"terrain": terrain}).round(f"fly a {path}")
    assert [int(roll.split()[-1]) for roll in table.rolls("a", "piloting")] == needs


def test_all_out_can_always_be_two_harder():
    table = duel({"speed": "all-out"}, FAR, settings={"all_out_always_two": True}).round("fly a 16")
    assert table.rolls("a", "piloting") == ["7D vs 4"]


def test_the_worst_hex_entered_counts():
    chart = {"hexes": {"heroic": ["3040"], "difficult": ["3038"], "very difficult": ["3138"]}}
    assert duel({"speed": "cruising"}, FAR, map=chart).round("fly a 4").rolls("a", "piloting") == ["7D vs 4"]


def test_a_path_is_flown_and_bad_ones_say_why():
    table = duel({"speed": "cruising"}, FAR, map={"obstacles": ["2939"]})
    table.refuses("fly a 9", "only 8 hexes").refuses("fly a 3 L", "at least 4").refuses(
        "fly a 1 L 3", "2939 is an obst"
    )
    table.refuses("fly a up", "not a path").round("fly a 2 R 2 R 1")
    assert (table["a"]["hex"], table["a"]["facing"]) == ("3338", "SE")


def test_paths_are_typed_in_many_ways():
    assert {read_steps(each) for each in ("3 L 2", "f3 l f2", "FFFLFF", "3f,l,2f", "forward 3 left 2")} - {
        "FFFLFF"
    } == set()


def test_speed_changes_by_one_level_a_round():
    table = duel({"speed": "cruising"}, FAR).refuses("speed a all-out", "was cruising")
    table.play("speed a fast").refuses("speed a all-out", "was cruising").round().round("speed a all-out")
    assert table["a"]["speed"] == "all-out"


def test_nobody_acts_at_all_out_speed():
    table = duel(
        {"speed": "all-out", "shots": {"Lasers": 1}, "evade": "always"}, {"at": "3010", "shots": {"Lasers": 1}}
    )
    table.refuses("shots a 2", "all-out").refuses("jump a", "all-out")
    still(table, "fly a 20; rolled a piloting 5")
    assert (table.rolls("a", "gunnery"), table.rolls("a", "evasion"), len(table.rolls("b", "gunnery"))) == ([], [], 1)


def test_the_lowest_initiative_moves_first_and_ties_go_to_players():
    assert duel().play("rolled a initiative 1; rolled b initiative 2").until("move").open == ["a: plot the move"]
    tied = duel(None, {"player": True}).play("rolled a initiative 2; rolled b initiative 2")
    assert tied.until("move").open == ["a: plot the move"]
    assert duel().play("rolled a initiative 2; rolled b initiative 2").until("move").open == ["b: plot the move"]


def test_initiative_has_no_penalty():
    table = duel({"speed": "cruising", "shots": {"Lasers": 2}}).play("wound a").round()
    assert table.rolls("a", "initiative") == ["4D"]


def failing(by, terrain="easy"):
    """A manoeuvre with two extra turns."""
    table = duel({"speed": "cruising", "shots": {"Lasers": 1}}, {"at": "3025"}, map={"terrain": terrain})
    needs = 4 if terrain == "easy" else 6
    script = f"rolled a initiative 0; rolled b initiative 3; fly a 8 L L L R R R; rolled a piloting {needs - by}"
    return table.play(f"{script}; rolled b piloting 9; fly b 0").until("move")


def test_missed_by_one_the_extra_turns_and_a_die_are_lost():
    table = failing(1).refuses("fly a 8 L L L R R", "only its Turn Number: 4 turns").round("fly a 8")
    assert (table["a"]["hex"], table.rolls("a", "piloting")) == ("3032", ["6D vs 4"])
    assert still(table, "fly a 4").rolls("a", "gunnery") == ["4D vs 3", "5D vs 2"]


def test_missed_by_two_it_is_half_the_move_three_dice_and_one_next_round():
    table = failing(2).refuses("fly a 5", "only 4 hexes").round("fly a 4")
    assert table.rolls("a", "gunnery") == []
    assert still(table, "fly a 4").rolls("a", "gunnery") == ["4D vs 3"]


def test_missed_by_three_it_spins_for_this_round_and_the_next():
    table = failing(3).round()
    assert (table["a"]["hex"], table["a"]["spinning"]) == ("3038", True)
    still(table.refuses("fly a 4", "spinning"))
    assert (table["a"]["hex"], table["a"]["spinning"], table.rolls("a", "gunnery")) == ("3036", False, [])


@pytest.mark.parametrize(("terrain", "impact"), [("easy", []), ("difficult", ["4D"])])
def test_missed_by_four_it_collides_in_difficult_terrain(terrain, impact):
    assert failing(4, terrain).round().rolls("a", "impact") == impact


def test_missed_by_three_it_collides_with_nothing_even_in_difficult_terrain():
    table = failing(3, "difficult").round()
    assert (table["a"]["spinning"], table.rolls("a", "impact")) == (True, [])


def test_placing_a_ship_is_its_move():
    table = duel({"speed": "cruising"}, FAR, map={"hexes": {"difficult": ["3335"]}})
    table.play("rolled a initiative 0; rolled b initiative 3; rolled a piloting 4").until("move").play(
        "place a 3335 SE"
    )
    assert (table["a"]["hex"], table["a"]["facing"], table.open) == ("3335", "SE", ["b: plot the move"])
    assert table.rolls("a", "piloting") == ["7D vs 4"]


def test_with_no_map_the_gm_gives_the_figures():
    table = duel({"speed": "cruising", "shots": {"Lasers": 1}}, {"shields": "always"}, map="none")
    table.refuses("place a 1010", "no map").refuses("fly a 3", "at least 4")
    table.play("fly a 5 +1 moderate; rolled a piloting 4").until("fire")
    table.refuses("shoot b Lasers 2 left", "no arc to the left").refuses("shoot b 26", "out of range")
    table.play("rolled b shields 2; rolled a gunnery 5; shoot b Lasers 13 front back")
    assert (table.rolls("a", "piloting"), table.rolls("a", "gunnery")) == (["6D vs 4"], ["5D vs 4"])
    assert "shields to the back" in table.log
    assert (table.range(), table["a"]["hex"]) == (13, None)


def test_the_suggested_path_brings_the_guns_to_bear_and_misses_rocks():
    chaser = {"speed": "cruising", "move": "close", "shots": {"Lasers": 1}}
    table = still(duel(chaser, {"at": "3640"}, map={"obstacles": ["3240+1"]}))
    assert table.range() < 6
    assert (len(table.rolls("a", "gunnery")), table.rolls("a", "piloting")) == (1, [])


def test_a_ship_that_cannot_turn_stops_before_an_obstacle():
    table = duel({"model": sheet(maneuverability="0D"), "speed": "fast"}, FAR, map={"obstacles": ["3037"]}).round()
    assert table["a"]["hex"] == "3038"


def test_a_fleeing_ship_out_of_reach_is_let_go():
    assert duel({"move": "flee"}, FAR).round()["a"]["status"] == "escaped"


@pytest.mark.parametrize("seed", range(4))
def test_the_example_ends_by_itself(seed):
    table = Table(Session.start(scenario_file("prime-dogfight"), seed))
    for _ in range(40):
        table.round()
    assert table.json["over"]


def test_every_ship_of_the_library_flies_and_fires():
    ships = [{"ship": model, "side": "AB"[number % 2]} for number, model in enumerate(models("d6-prime"))]
    table = fight({"rules": "d6-prime", "ships": ships}).round()
    assert len({roll["ship"] for roll in table.json["rolls"] if roll["kind"] == "initiative"}) == len(ships)
    assert table.log.count(" flies ") == len(ships)
    assert "HIT" in table.log


def test_a_failed_roll_cannot_be_escaped():
    table = duel({"speed": "cruising", "player": True}, FAR, map={"hexes": {"heroic": ["3036-3039"]}})
    table.play("fly b 0; fly a R R R 4 R R; rolled a piloting 2").until("move").refuses("place a 3036", "has rolled")
    table.play("next").refuses("fly a 8", "3039 is worse terrain")


def test_standing_still_enters_no_terrain():
    assert still(duel(map={"terrain": "heroic"})).rolls("a", "piloting") == []


@pytest.mark.parametrize(
    ("rough", "path", "impact"),
    [("0101-2960", "L 8", []), ("3001-3039", "R 8 R R R R R", ["6D"]), ("3001-3035", "8", [])],
)
def test_a_spin_collides_by_the_hexes_that_it_enters(rough, path, impact):
    table = duel({"speed": "fast"}, FAR, map={"hexes": {"difficult": [rough]}})
    table.round(f"fly a {path}; rolled a piloting 0; rolled a impact 0; rolled a hull 3")
    assert (table["a"]["hex"], table.rolls("a", "impact")) == ("3036", impact)


def test_terrain_that_only_the_gms_mat_has_still_makes_a_collision():
    table = duel({"speed": "fast"}, FAR).round("fly a to 3030 N difficult; rolled a piloting 0")
    assert table.rolls("a", "impact") == ["6D"]


def unsteered(how, terrain="heroic", **options):
    return duel({"speed": "fast"} | options, FAR, map={"hexes": {terrain: ["3001-3039"]}}).play(how)


@pytest.mark.parametrize(
    ("how", "terrain", "rolls"),
    [
        ("ionize a 3", "heroic", ["4D vs 7"]),
        ("wound a incapacitated", "difficult", ["3D vs 5"]),
        ("ionize a 3; wound a incapacitated", "difficult", ["0D vs 5"]),
        ("ionize a 3", "moderate", []),
    ],
)
def test_a_ship_that_nobody_steers_still_rolls_in_difficult_terrain(how, terrain, rolls):
    assert unsteered(how, terrain).round().rolls("a", "piloting") == rolls


@pytest.mark.parametrize(
    ("total", "place", "impact"),
    [(7, "3024", []), (6, "3024", []), (5, "3032", []), (4, "3036", []), (3, "3036", ["6D"])],
)
@pytest.mark.parametrize("how", ["ionize a 3", "wound a incapacitated"])
def test_what_its_failure_costs(how, total, place, impact):
    table = unsteered(how).round(f"rolled a piloting {total}; rolled a impact 0; rolled a hull 3")
    assert (table["a"]["hex"], table.rolls("a", "impact")) == (place, impact)


def test_nobody_is_asked_to_throw_no_dice():
    table = unsteered("ionize a 3; wound a incapacitated; fly b 0", player=True).until("move")
    assert table.open == ["a: damage from a collision", "a: hull against a collision"]


def test_the_second_round_of_a_spin_has_its_roll():
    table = unsteered("rolled a piloting 4; fly a 8").round().round("rolled a piloting 7")
    assert (table.rolls("a", "piloting"), table["a"]["hex"]) == (["7D vs 7", "7D vs 7"], "3032")


def test_a_crash_has_the_dice_of_the_speed_and_waits_for_the_gm():
    table = duel({"speed": "fast"}, FAR, map={"obstacles": ["3037"]}).play("ionize a 3").round()
    assert (table["a"]["hex"], table.rolls("a", "impact")) == ("3038", [])
    assert "Use crash for 6D" in table.log
    table.play("rolled a impact 4; rolled a hull 2; rolled a system 4; crash a")
    assert (table.rolls("a", "impact"), table["a"]["damage"]) == (["6D"], "heavy")
