"""The rarer turns of stunts, rams, dodges, beams, scale, jumps and repairs."""

import pytest

from tests.rules.prime.dogfight import LASERS, sheet
from tests.rules.second_edition.skirmish import DESTROYER, FREIGHTER, a_first, duel, ship, struck

SHOOTS = {"shots": {"Lasers": 1}}
B_FIRST = "rolled a initiative 2; rolled b initiative 12"
PIPS = sheet(maneuverability="2D+2", shields="1D+2")


def test_a_hold_ends_with_its_holders_jump():
    table = duel({"shots": {"Tractor": 1}}, None, ship("a2")).hit(20, 10)
    table.round(a_first("shots a 0; submit b; jump a; jump b; rolled a astrogation 30; rolled b astrogation 5"))
    assert (table["b"]["held_by"], table.rolls("b", "astrogation")) == (None, ["4D vs 30"])


def test_so_does_a_tail_with_its_quarrys():
    table = duel({"move": "close", "speed": "cruising", "tail": True}, {"jump": True}, ship("b2"), distance=3)
    table.play(a_first("rolled a piloting 20; rolled b astrogation 30")).until("actions")
    assert "ON ITS TAIL" in table.log and (table["b"]["status"], table["a"]["tailing"]) == ("escaped", None)


@pytest.mark.parametrize(
    ("speed", "added", "rolls"),
    [("cruising", "+15", ["7D vs 25"]), ("cautious", "+15 for roll", ["7D vs 20"]), ("cruising", "-2", [])],
)
def test_a_stunt_makes_any_move_roll(speed, added, rolls):
    table = duel({"speed": speed, "player": True}).round(f"difficulty a piloting {added}; rolled a piloting 19")
    assert table.rolls("a", "piloting") == rolls and ("slips" in table.log) == bool(rolls)


@pytest.mark.parametrize(("evade", "needs"), [("never", 15), ("always", 20)])
def test_a_co_pilot_does_not_inherit_a_full_dodge(evade, needs):
    crew = [{"name": name, "piloting": "5D", "stations": ["pilot"]} for name in ("Ria", "Odo")]
    table = duel({"crew": crew, "full_dodge": True, "evade": evade}, SHOOTS)
    table.round("next; wound a.Ria; rolled a evasion 20; rolled b gunnery 9")
    assert table.rolls("b", "gunnery") == [f"6D vs {needs}"]


@pytest.mark.parametrize("speed", ["cautious", "cruising"])
def test_a_reaction_takes_the_place_of_the_ram_and_not_of_its_move(speed):
    own = {"speed": speed, "move": "close", "ram": True, "react": "instead", "evade": "always"}
    table = duel(own, SHOOTS, distance=4).round(f"{B_FIRST}; rolled a evasion 20; rolled b gunnery 9")
    assert "a gives up the ram to react" in table.log and "a closes on b: 4 → 3" in table.log
    assert table.rolls("a", "evasion") == ["7D" if speed == "cautious" else "6D"]


def test_a_cautious_ram_takes_a_turn():
    table = duel({"ram": True, **SHOOTS}, SHOOTS, distance=2)
    table.round(a_first("rolled a piloting 14; rolled a gunnery 4; rolled b gunnery 4"))
    assert [roll["ship"] for roll in table.json["rolls"] if roll["kind"] == "gunnery"] == ["b", "a"]


def test_scale_is_added_to_collision_dice_below_zero():
    table = duel({"ram": True}, {"model": DESTROYER}, distance=2).round("rolled a piloting 25")
    assert (table.rolls("a", "impact"), table.rolls("b", "impact")) == (["5D"], ["2D"])


def test_try_ram_is_this_editions_ram():
    table = duel(None, None, ship("b2"), distance=2).round("try ram a b2; rolled a piloting 25")
    assert (table.rolls("a", "check"), table.rolls("b2", "impact")) == ([], ["2D"])


def test_a_disabled_part_keeps_no_pips():
    table = duel(SHOOTS, {"model": PIPS}).play("aim a shields").hit(24, 10).play("knockout b maneuverability")
    given = duel(None, {"model": PIPS, "knocked_out": ["shields", "thrusters"]})
    assert table["b"]["codes"] == given["b"]["codes"] == {"maneuverability": "0D", "hull": "4D", "shields": "0D"}


def test_an_ion_cannon_calls_no_shot():
    duel({"shots": {"Ion": 1}}).refuses("aim a engines", "Only a shot that does damage can be called")


@pytest.mark.parametrize(
    ("harm", "needs"),
    [("fault a heavy 5", 15), ("knockout a shields", 15), ("knockout a maneuverability", 20), ("fault a heavy 1", 20)],
)
def test_a_repair_counts_only_dice_that_the_ship_had(harm, needs):
    assert duel({"model": PIPS}).round(f"{harm}; repair a").rolls("a", "repair") == [f"4D vs {needs}"]


def test_a_skeleton_crew_makes_checks_and_stunts_harder():
    table = duel({"skeleton": 5}).play("stunt a piloting 10; check a shields 10; check a gunnery 10")
    assert table.rolls("a", "check") == ["7D vs 15", "4D vs 15", "4D vs 10"]


@pytest.mark.parametrize(("column", "hasty", "plotted"), [("light", 40, 15), ("heavy", 40, 25)])
def test_only_heavy_damage_to_the_hyperdrive_hinders_a_plotted_jump(column, hasty, plotted):
    table = (
        duel().round(f"fault a {column} 4; jump a; rolled a astrogation 4").round("plotted a; rolled a astrogation 4")
    )
    assert table.rolls("a", "astrogation") == [f"4D vs {hasty}", f"4D vs {plotted}"]
    assert table.play("check a astrogation 15").rolls("a", "check") == [f"4D vs {plotted}"]


def test_destroyed_drives_are_a_difficult_repair():
    table = struck(duel({"model": FREIGHTER}, None, ship("a2")), 13, 1, on="a")
    assert (table["a"]["status"], table["a"]["damage"]) == ("dead in space", "severe")
    assert table.session.rules.repair_terms(table.session.play.ships["a"]) == (("drives", 20),)
    table.round("repair a; rolled a repair 30")
    assert (table.rolls("a", "repair"), table["a"]["status"], table["a"]["damage"]) == (["6D vs 30"], "flying", "none")


@pytest.mark.parametrize(
    ("scale", "gunnery", "damage", "hull"),
    [
        ("character", "12D", "5D", "10D"),
        ("speeder", "10D", "5D", "8D"),
        ("walker", "8D", "5D", "6D"),
        ("death star", "6D", "23D", "4D"),
    ],
)
def test_every_scale(scale, gunnery, damage, hull):
    table = duel({"model": sheet(scale=scale, weapons=[LASERS]), **SHOOTS}).hit(5, 20)
    assert table.rolls("a", "gunnery") == [f"{gunnery} vs 15"]
    assert (table.rolls("a", "damage"), table.rolls("b", "hull")) == ([damage], [hull])


def test_a_dodge_has_dice_of_its_own_against_each_larger_scale():
    capital, station = ({"model": sheet(scale=scale), **SHOOTS} for scale in ("capital", "death star"))
    table = duel(capital, {"evade": "always"}, ship("a2", **station)).round("rolled b evasion 20; rolled b scale 21 60")
    assert table.rolls("b", "scale") == ["6D", "18D"]
    assert table.rolls("a", "gunnery") + table.rolls("a2", "gunnery") == ["6D vs 41", "6D vs 80"]
