import pytest

from starcombat_tui.rules.d6.scale import battery_bonus
from tests.table import LASERS, TRACTOR, duel, sheet, ship, start

REACTS = {"evade": "always", "shields": "always"}
TORPEDO = {"shots": {"Torpedoes": 1}}
CRUISER = sheet(
    scale="capital",
    weapons=[
        LASERS | {"count": 12},
        TRACTOR | {"count": 2},
        LASERS | {"name": "Flak", "scale": "starfighter", "count": 3},
    ],
)


def test_a_torpedo_beyond_short_range_is_dropped_and_not_spent():
    table = duel(TORPEDO, REACTS, "medium").round()
    assert (table.json["rolls"], table["a"]["ammo"]) == ([], {"Torpedoes": 2})


def test_shields_stop_a_torpedo_and_it_is_spent():
    table = duel(TORPEDO, {"shields": "always"}).round("rolled b shields 20")
    assert (table.rolls("a", "gunnery"), table["a"]["ammo"]) == ([], {"Torpedoes": 1})


def test_torpedoes_meet_one_fresh_speed_roll_a_segment():
    table = start(ship("a", "A", count=2, move="close", **TORPEDO), ship("b", "B", move="flee", push=True, player=True))
    table.play("rolled a speed 99; rolled b speed 5; rolled b piloting 5").until("fire")
    assert table.open == ["b: speed against torpedoes"]
    table.round("rolled b speed 7; rolled a gunnery 1 1")
    assert table.rolls("a-1", "gunnery") == table.rolls("a-2", "gunnery") == ["6D vs 17"]


@pytest.mark.parametrize("setback", ["ionize b 1 now", "knockout b drives"])
def test_a_ship_that_cannot_move_makes_no_speed_roll_against_a_torpedo(setback):
    assert duel(TORPEDO).round(f"{setback}; rolled a gunnery 1").rolls("a", "gunnery") == ["6D vs 10"]


def test_two_gunners_cannot_fire_one_last_torpedo():
    crew = [{"name": name, "stations": ["T"]} for name in ("One", "Two")]
    model = sheet(weapons=[{"name": "T", "kind": "torpedo", "damage": "9D", "count": 2, "ammo": 1}], crew=crew)
    table = duel({"model": model, "shots": {"T": 1}}).round()
    assert (len(table.rolls("a", "gunnery")), table["a"]["ammo"]) == (1, {"T": 0})


@pytest.mark.parametrize(("damage", "rounds"), [(9, 0), (10, 1), (20, 2), (30, 3), (50, 3)])
def test_ion_cannons(damage, rounds):
    table = duel({"shots": {"Ion": 1}}, {"shields": "always"}).hit(damage, 10).play("shots a 0")
    assert (table["b"]["damage"], table.rolls("b", "shields")) == ("none", [])
    assert [table["b"]["ionized"], *(table.round()["b"]["ionized"] for _ in range(3))] == [True] * rounds + [False] * (
        4 - rounds
    )


def test_ion_durations_overlap_and_do_not_add():
    table = duel({"shots": {"Ion": 1}}).hit(30, 10).hit(10, 10).play("shots a 0")
    assert [table.round()["b"]["ionized"] for _ in range(2)] == [True, False]


def held(holder=None, at="medium"):
    table = start(ship("a", "A", holder, shots={"Tractor": 1}), ship("b", "B", shields="always"), ship("c", "A"), at=at)
    return table.round("rolled a gunnery 999").play("shots a 0")


def test_a_held_ship_holds_and_may_fire_but_not_evade_or_jump():
    table = held().refuses("jump b", "tractor beam")
    table.round(
        "move b flee; evade b always; weapon b Lasers; weapon c Ion; "
        "rolled b speed 9; rolled a damage 10; rolled b gunnery 1; rolled c gunnery 1"
    )
    assert (table["b"]["held_by"], table.range(), table.rolls("a", "damage")) == ("a", "medium", ["5D"])
    assert [len(table.rolls("b", kind)) for kind in ("gunnery", "evasion", "shields")] == [1, 0, 0]


def test_the_roll_that_breaks_free_stands_for_the_round():
    table = held().round("move b flee; move a close; rolled b speed 10; rolled a damage 10; rolled a speed 9")
    assert (table["b"]["held_by"], table.range(), table.rolls("b", "speed")) == (None, "long", ["4D"])


@pytest.mark.parametrize("line", ["release a", "damage a dead", "knockout a Tractor", "range a b out", "remove a"])
def test_what_ends_a_hold(line):
    assert held().play(line)["b"]["held_by"] is None


def test_a_newer_hold_replaces_an_older():
    table = held().round("weapon c Tractor; rolled b speed 4; rolled a damage 30; rolled c gunnery 30")
    assert table["b"]["held_by"] == "c"


def test_a_capital_beam_grips_with_its_battery_and_scale():
    assert held(CRUISER, "long").round().rolls("a", "damage") == ["11D+2"]


def test_a_starfighter_beam_cannot_hold_a_capital_ship():
    assert duel({"shots": {"Tractor": 1}}, {"model": CRUISER}).round("rolled a gunnery 40")["b"]["held_by"] is None


def test_another_kind_of_weapon_leaves_a_note():
    model = sheet(weapons=[{"name": "Net", "kind": "other", "notes": "Tangles the drives."}])
    table = duel({"model": model, "shots": {"Net": 1}}).round("rolled a gunnery 20")
    assert "Tangles the drives." in table.log
    assert table.rolls("a", "damage") == []


def test_a_starfighter_against_a_capital_ship():
    table = duel({"shots": {"Lasers": 1}}, {"model": CRUISER}).hit(20, 21)
    assert (table.rolls("a", "gunnery"), table.rolls("b", "hull")) == (["12D vs 10"], ["10D"])
    assert (table["b"]["damage"], table["b"]["ionized"]) == ("none", False)
    assert table.hit(21, 21)["b"]["damage"] == "heavy"


def test_a_capital_battery_against_a_starfighter():
    table = duel({"model": CRUISER, "shots": {"Lasers": 2, "Flak": 1}}, {"model": sheet(hull="99D")})
    table.round("rolled b scale 20 21; rolled a gunnery 30 1 30")
    assert table.rolls("a", "gunnery") == ["6D+1 vs 30", "6D+1 vs 31", "5D vs 10"]
    assert (table.rolls("a", "damage"), table.rolls("b", "scale")) == (["13D+1", "6D"], ["6D", "6D"])


def test_a_split_battery_is_one_action_and_each_share_has_its_own_bonus():
    table = start(ship("a", "A", CRUISER, shots={"Lasers": 1}), ship("b", "B", CRUISER), ship("c", "B", CRUISER))
    table.refuses("split a Lasers 13 c", "has 12 guns").round("split a Lasers 4 c; rolled a gunnery 1 1").round(
        "split a Lasers"
    )
    assert table.rolls("a", "gunnery") == ["8D vs 10", "7D+1 vs 10", "8D+1 vs 10"]


def test_the_battery_table():
    table = "1 0D, 2 0D+2, 3 1D, 4 1D+1, 5 1D+1, 6 1D+2, 8 2D, 12 2D+1, 16 2D+2, 24 3D, "
    table += "32 3D+1, 48 3D+2, 59 3D+2, 60 4D, 90 4D+1, 120 4D+2, 180 5D, 250 5D+1, 900 5D+1"
    for guns, bonus in (step.split() for step in table.split(", ")):
        assert str(battery_bonus(int(guns))) == bonus
