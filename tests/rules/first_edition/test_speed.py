import pytest

from tests.table import duel, sheet, ship, start


@pytest.mark.parametrize(
    ("one", "other", "after"),
    [
        ("close", "close", "short"),
        ("close", "hold", "short"),
        ("hold", "hold", "medium"),
        ("flee", "hold", "long"),
        ("flee", "flee", "long"),
    ],
)
def test_the_table_without_a_contest(one, other, after):
    table = duel({"move": one}, {"move": other}, "medium").round()
    assert (table.range(), table.json["rolls"]) == (after, [])


@pytest.mark.parametrize(("players", "after"), [("a", "short"), ("b", "long"), ("ab", "medium"), ("", "medium")])
def test_a_tie_goes_to_the_players_or_to_nobody(players, after):
    table = duel({"move": "close", "player": "a" in players}, {"move": "flee", "player": "b" in players}, "medium")
    assert table.round("rolled a speed 12; rolled b speed 12").range() == after


def test_a_closing_ship_holds_toward_other_enemies():
    table = start(
        ship("a", "A", move="close", target="b"), ship("b", "B"), ship("c", "B", move="flee"), at="medium"
    ).round()
    assert (table.range("a", "b"), table.range("a", "c"), table.json["rolls"]) == ("short", "long", [])


def test_a_push_with_no_contest_is_not_rolled_and_not_counted():
    table = duel({"move": "close", "push": True, "shots": {"Lasers": 1}}).round("rolled a gunnery 6")
    assert (table.rolls("a", "piloting"), table.rolls("a", "gunnery")) == ([], ["6D vs 10"])


def test_a_ship_joins_from_out_of_contact_at_long_range():
    assert duel({"move": "close"}, at="out").round().range() == "long"


def test_escape_needs_every_flying_enemy_out_of_contact():
    table = start(
        ship("a", "A", move="flee"),
        ship("b", "B", range="long"),
        ship("c", "C"),
        ship("hulk", "B", damage="dead", range="short"),
        at="medium",
    )
    assert table.round()["a"]["status"] == "flying"
    assert table.round()["a"]["status"] == "escaped"
    assert not table.json["over"]


def test_escapes_are_judged_at_once():
    table = duel({"move": "flee"}, {"move": "flee"}, "long").round()
    assert (table["a"]["status"], table["b"]["status"], table.json["phase"], table.json["round"]) == (
        "escaped",
        "escaped",
        "over",
        1,
    )


def test_a_formation_makes_its_slowest_ships_roll_and_closing_on_one_is_closing_on_all():
    table = start(ship("a", "A", move="close", target="b-3"), ship("b", "B", count=3, move="flee"), at="medium")
    table.round("damage b-2 heavy; rolled a speed 20; rolled b-1 speed 5")
    assert [table.rolls(f"b-{n}", "speed") for n in (1, 2, 3)] == [[], ["3D"], []]
    assert set(table.json["ranges"]["a"].values()) == {"short"}


def test_other_orders_part_a_formation_but_not_if_they_are_taken_back():
    table = start(ship("a", "A"), ship("b", "B", count=3, move="close"), at="long")
    table.round("move b-1 hold; move b-2 flee; move b-2 close")
    assert table.json["ranges"]["a"] == {"b-1": "long", "b-2": "medium", "b-3": "medium"}
    table.round("range a b-2 long; move b close; move a flee; rolled a speed 24; rolled b speed 4 4")
    assert [len(table.rolls(f"b-{n}", "speed")) for n in (1, 2, 3)] == [1, 1, 0]


def test_a_ship_that_cannot_move_drops_out():
    table = start(ship("a", "A"), ship("b", "B", count=2, move="close"), at="long").round("ionize b-1 1 now")
    assert table.json["ranges"]["a"] == {"b-1": "long", "b-2": "medium"}


def test_an_escort_shares_its_leaders_ranges_course_and_slowness():
    barge = ship("barge", "A", sheet(speed="1D"), move="flee", range="medium")
    table = start(ship("a", "A", escort="barge"), barge, ship("b", "B", move="close"))
    table.round("rolled barge speed 6; rolled b speed 5")
    assert (table.range("a", "b"), table.rolls("a", "speed"), table.rolls("barge", "speed")) == ("long", [], ["1D"])
    assert table.round("move barge close").json["ranges"]["b"] == {"a": "medium", "barge": "medium"}


@pytest.mark.parametrize(("system", "pool"), [("hyperdrive", "6D"), ("drives", "4D"), ("thrusters", "4D")])
def test_maneuverability_is_no_help_in_a_hazard_without_drives_or_thrusters(system, pool):
    table = duel(hazards=[{"name": "Rocks", "difficulty": 15, "damage": "4D", "ships": ["a"]}])
    assert table.round(f"knockout a {system}; rolled a hazard 15").rolls("a", "hazard") == [f"{pool} vs 15"]


def test_a_hazard_is_a_reaction_and_a_failure_is_a_hit_with_no_shields():
    rocks = {"name": "Rocks", "difficulty": 15, "damage": "4D", "ships": ["a"]}
    table = duel({"shots": {"Lasers": 1}, "shields": "always"}, hazards=[rocks])
    table.round("rolled a hazard 14; rolled a impact 12; rolled a hull 12; rolled a gunnery 4")
    assert [table.rolls("a", kind) for kind in ("hazard", "impact", "hull", "shields")] == [
        ["5D vs 15"],
        ["4D"],
        ["4D"],
        [],
    ]
    assert (table["a"]["damage"], table.rolls("a", "gunnery"), table.rolls("b", "hazard")) == (
        "heavy",
        ["4D vs 10"],
        [],
    )
    assert len(table.round("rolled a hazard 15; rolled a gunnery 4").rolls("a", "impact")) == 1
    assert len(table.round("clear rocks; rolled a gunnery 5").rolls("a", "hazard")) == 2
