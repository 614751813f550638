"""Mounts and their gunners: who can fire, how often, together or alone, and who is hurt when one is lost."""

import pytest

from tests.rules.prime.dogfight import LASERS, TORPEDOES, sheet
from tests.rules.second_edition.skirmish import DESTROYER, a_first, duel, ship, struck

MISSES = "difficulty a gunnery +99 for fight"


def gunboat(*stations, weapons=None, **lasers):
    """A leader, and a gunner at each of these weapons, the best first."""
    gunners = [{"name": f"G{n}", "gunnery": f"{6 - n}D", "stations": [at]} for n, at in enumerate(stations, start=1)]
    crew = [{"name": "Boss", "perception": "4D", "stations": ["pilot", "repair"]}, *gunners]
    return {"model": sheet(weapons=weapons or [LASERS | lasers], crew=crew), "shots": None}


def rolled_by(table, kind="gunnery"):
    return [roll["crew"] for roll in table.json["rolls"] if (roll["ship"], roll["kind"]) == ("a", kind)]


def test_a_mount_that_is_repaired_works_though_its_twin_was_destroyed_since():
    table = duel(gunboat("Lasers", "Lasers", count=2)).play("fault a light 3; fault a light 2")
    assert table["a"]["knocked_out"] == ["Lasers"]
    table.round("repair a; rolled a repair 30").round(MISSES)
    assert (table["a"]["knocked_out"], rolled_by(table)) == ([], ["G1"])


@pytest.mark.parametrize(
    ("arcs", "firing"),
    [({"front": 1, "back": 1}, ["G1"]), ({"front": 2}, ["G1", "G2"]), ({"front": 1, "turret": 1}, ["G1", "G2"])],
)
def test_no_more_gunners_fire_than_mounts_bear(arcs, firing):
    assert rolled_by(duel(gunboat("Lasers", "Lasers", arcs=arcs)).round(MISSES)) == firing


def test_the_other_gunner_fires_at_an_enemy_in_the_other_arc():
    table = duel(gunboat("Lasers", "Lasers", arcs={"front": 1, "left": 1}), None, ship("b2")).round(MISSES)
    assert rolled_by(table) == ["G1", "G2"] and "Lasers at b2" in table.log


def test_nor_more_than_still_work_in_mid_round():
    table = duel(gunboat("Lasers", "Lasers", count=2)).round(f"{MISSES}; shots a.G1 2; next; fault a light 3")
    assert rolled_by(table) == ["G1", "G1"] and "another gunner has the mount" in table.log


def test_each_mount_reloads_by_itself():
    table = duel(gunboat("Lasers", "Lasers", count=2, fire_rate="1/2")).round(f"{MISSES}; shots a.G2 0")
    assert rolled_by(table.round("shots a.G2 1").round().round()) == ["G1", "G2", "G1", "G2"]


def test_so_does_each_arc_of_a_battery():
    guns = [LASERS | {"arcs": {"front": 4, "left": 2}, "fire_rate": "1/3"}]
    table = duel({"model": sheet(scale="capital", weapons=guns), "shots": {"Lasers": 1}}).round(MISSES).round()
    assert "what bears is reloading" in table.log
    assert table.round("distance a b 12 left").rolls("a", "gunnery") == ["7D+1 vs 114", "6D+2 vs 114"]


def test_torpedoes_that_are_fired_unasked_keep_to_their_rate():
    model = sheet(weapons=[LASERS, TORPEDOES | {"ammo": 6, "fire_rate": 1}])
    table = duel({"model": model, "shots": [{"times": 3}]}, {"model": DESTROYER}, distance=3).round(MISSES)
    assert (table["a"]["ammo"], len(rolled_by(table))) == ({"Torpedoes": 5}, 3)


@pytest.mark.parametrize(
    ("gunners", "margin", "line", "hurt"),
    [(1, 4, 2, ["G1"]), (2, 4, 2, ["G2"]), (3, 4, 2, ["G2"]), (2, 9, 3, ["G1", "G2"]), (2, 4, 3, [])],
)
def test_the_gunner_of_a_destroyed_mount_is_hurt(gunners, margin, line, hurt):
    table = struck(duel(gunboat(*["Lasers"] * gunners, count=2)), margin, line, on="a")
    assert rolled_by(table, "strength") == hurt


@pytest.mark.parametrize(("margin", "line", "dice"), [(4, 2, "1D"), (9, 3, "3D")])
def test_so_is_a_gun_crew_that_has_guns_left(margin, line, dice):
    model = DESTROYER | {"weapons": DESTROYER["weapons"][:1], "crew": DESTROYER["crew"][:2]}
    table = struck(duel({"model": model}), margin, line, on="a")
    assert (table.rolls("a", "injury"), rolled_by(table, "strength"), table["a"]["knocked_out"]) == (
        [dice],
        ["Guns"],
        [],
    )


def combined(first, second, distance, **orders):
    own = gunboat(first, second, weapons=[LASERS, TORPEDOES]) | {"shots": {"Lasers": 1, "Torpedoes": 1}}
    return duel(own | orders, distance=distance).round(f"{MISSES}; rolled a check 20; combine a.Boss a.G1 a.G2")


def test_combined_fire_spends_everyones_ammunition():
    table = combined("Lasers", "Torpedoes", 3)
    assert (table.rolls("a", "gunnery"), table["a"]["ammo"]) == (["7D+2 vs 109"], {"Torpedoes": 1})


def test_one_who_cannot_reach_the_target_adds_nothing():
    table = combined("Lasers", "Torpedoes", 12)
    assert (table.rolls("a", "gunnery"), table["a"]["ammo"]) == (["7D vs 114"], {"Torpedoes": 2})
    assert "G2 (a) cannot join in" in table.log


def test_reach_is_judged_when_the_shot_is_fired():
    table = combined("Lasers", "Torpedoes", 11, move="close", speed="cruising")
    assert (table.rolls("a", "gunnery"), table["a"]["ammo"]) == (["7D+2 vs 109"], {"Torpedoes": 1})


def test_if_the_best_gunner_has_no_shot_the_next_fires():
    assert rolled_by(combined("Torpedoes", "Lasers", 12)) == ["G2"]


def test_two_cannot_combine_on_one_mount():
    table = duel(gunboat("Lasers", "Lasers", arcs={"front": 1, "back": 1}))
    assert table.round(f"{MISSES}; rolled a check 20; combine a.Boss a").rolls("a", "gunnery") == ["7D vs 114"]


def test_a_second_shot_comes_after_the_combined_one_and_has_no_bonus():
    table = duel(gunboat("Lasers", "Lasers", count=2)).play(f"{MISSES}; shots a.G2 2; combine a.Boss a")
    table.play("rename a.G2 Bo").round(a_first("rolled a check 20"))
    assert (rolled_by(table), table.rolls("a", "gunnery")) == (["G1", "Bo"], ["7D+2 vs 114", "5D vs 114"])
