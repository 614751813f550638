import pytest

from starcombat_tui.refusal import Refusal
from tests.table import LASERS, TORPEDOES, duel, sheet, ship, start

KILL = "rolled a gunnery 30; rolled a damage 30; rolled {} hull 4"


def targets(table):
    return [entry.roll.what for entry in table.session.log() if entry.roll and entry.roll.kind == "gunnery"]


def test_orders_left_out_have_defaults():
    model = sheet(weapons=[TORPEDOES, LASERS])
    table = start(
        {"id": "a", "side": "A", "ship": model}, ship("far", "B", range="long"), ship("near", "B"), at="medium"
    )
    table.round("rolled a gunnery 1")
    assert (table.range("a", "near"), table.range("a", "far")) == ("short", "long")
    assert targets(table) == ["Lasers at near"]


def test_an_order_passes_to_the_nearest_enemy_and_the_first_on_a_tie():
    table = start(
        ship("a", "A", shots={"Lasers": 1}, target="b"),
        ship("b", "B"),
        ship("c", "B", range="long"),
        ship("d", "B"),
        ship("e", "B"),
    )
    table.round(KILL.format("b")).round("rolled a gunnery 1")
    assert targets(table) == ["Lasers at b", "Lasers at d"]


def test_a_shot_at_a_lost_target_is_dropped_and_still_counts():
    shots = [{"weapon": "Lasers", "target": "b", "times": 2}, {"weapon": "Lasers", "target": "c"}]
    table = start(ship("a", "A", shots=shots), ship("b", "B"), ship("c", "B")).round(
        KILL.format("b") + "; rolled a gunnery 1"
    )
    assert targets(table) == ["Lasers at b", "Lasers at c"]
    assert table.rolls("a", "gunnery") == ["4D vs 10"] * 2


@pytest.mark.parametrize(("answer", "fired"), [("at-d", ["Lasers at d"] * 2), ("no", [])])
def test_a_players_shot_is_offered_a_new_target(answer, fired):
    table = start(ship("a", "A", player=True, shots={"Lasers": 3}), ship("b", "B"), ship("c", "B"), ship("d", "B"))
    table.play(KILL.format("b")).until("damage").play("next")
    assert table.open == ["a: b is gone. New target?"]
    table.session.do(["answer", table.session.play.prompts[0].key, answer])
    assert targets(table.round("rolled a gunnery 1 1"))[1:] == fired


def test_an_empty_weapon_counts_in_the_round_it_runs_dry_and_not_after():
    table = (
        duel({"shots": {"Torpedoes": 3, "Lasers": 1}})
        .round("rolled b speed 4 4; rolled a gunnery 3 3 3")
        .round("rolled a gunnery 6")
    )
    assert table.rolls("a", "gunnery") == ["3D vs 14", "3D vs 14", "3D vs 10", "6D vs 10"]
    assert table["a"]["ammo"] == {"Torpedoes": 0}
    table.refuses("weapon a Torpedoes", "out of ammunition")


def test_a_players_order_to_fire_ammunition_lasts_one_round():
    table = duel({"player": True, "shots": {"Torpedoes": 1}}).round("rolled a gunnery 1").round()
    assert targets(table) == ["Torpedoes at b"]


def test_a_player_goes_back_to_the_lasers_after_a_torpedo():
    table = (
        duel({"player": True, "shots": {"Lasers": 1}})
        .round("weapon a torp; rolled a gunnery 1")
        .round("rolled a gunnery 1")
    )
    assert targets(table) == ["Torpedoes at b", "Lasers at b"]


def test_an_action_added_or_cancelled_later_changes_the_penalty_from_then_on():
    table = duel({"player": True, "shots": {"Lasers": 3}}).until("fire")
    table.play("rolled a gunnery 4; shots a 2; next; rolled a gunnery 5; shots a 4").round("rolled a gunnery 3 3")
    assert table.rolls("a", "gunnery") == ["4D vs 10", "5D vs 10", "3D vs 10", "3D vs 10"]


def test_an_open_shot_can_change_its_target_or_be_called_off():
    table = start(ship("a", "A", player=True, shots={"Lasers": 1}), ship("b", "B"), ship("c", "B")).until("fire")
    assert table.play("target a c").open == ["a: Lasers at c"]
    assert table.play("shots a 0").json["round"] == 2


def test_a_shot_that_is_rolled_stands_and_the_order_is_for_next_round():
    table = start(ship("a", "A", player=True, shots={"Lasers": 1}), ship("b", "B"), ship("c", "B")).until("fire")
    table.round("rolled a gunnery 6; target a c").round("rolled a gunnery 6")
    assert targets(table) == ["Lasers at b", "Lasers at c"]


def test_a_move_can_change_until_the_ranges_do():
    table = duel({"player": True, "move": "close"}, {"move": "flee"}, "medium").until("speed").play("move a hold")
    assert table.range() == "long"
    assert "from next round" in table.play("move a close").log


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("target a a", "not an enemy"),
        ("move a sideways", "not a move"),
        ("weapon a Phasers", "not a weapon of a"),
        ("shots a -1", "already holding fire"),
        ("repair a", "no damage"),
        ("jump b", "has no hyperdrive"),
        ("split a Lasers 1 b", "not a battery"),
        ("range a a long", "Only opposing"),
        ("release a", "holds no ship"),
        ("escort a b", "its own side"),
    ],
)
def test_forbidden_orders(line, cause):
    duel(b={"model": sheet(hyperdrive="none")}).refuses(line, cause)


@pytest.mark.parametrize(
    ("script", "fired"),
    [
        ("next; rolled a gunnery 5; fire a Lasers 2", ["Lasers", "Torpedoes", "Lasers"]),
        ("fire a Lasers 0", ["Lasers", "Torpedoes"]),
        ("fire a Torpedoes 0", ["Lasers"]),
        ("weapon a Ion", ["Lasers", "Ion"]),
        ("target a b", ["Lasers", "Torpedoes"]),
    ],
)
def test_a_change_in_mid_round_leaves_the_other_shots_as_they_were(script, fired):
    table = duel({"player": True, "shots": {"Lasers": 1, "Torpedoes": 1}}).until("fire")
    table.round(f"rolled a gunnery 5; {script}; rolled a gunnery 5 5")
    assert [what.split()[0] for what in targets(table)] == fired


@pytest.mark.parametrize(("script", "after"), [("shots a 0", []), ("note nothing", ["Lasers at c"])])
def test_what_a_gunner_goes_back_to_after_a_torpedo(script, after):
    table = start(ship("a", "A", player=True, shots={"Lasers": 1}), ship("b", "B"), ship("c", "B"))
    table.round(f"target a.pilot c; weapon a Torpedoes; {script}; rolled a gunnery 1").round("rolled a gunnery 1")
    assert [what for what in targets(table) if what.startswith("Lasers")] == after


def test_a_squadron_stays_together_when_one_of_its_targets_dies():
    table = start(ship("a", "A", count=2, move="close"), ship("b", "B", count=3))
    table.round("target a-2 b-2; shots a-1 1; " + KILL.format("b-1"))
    assert "Out of formation" not in table.log


def test_a_revealed_ship_does_not_aim_at_a_wreck():
    table = start(ship("a", "A", count=2), ship("b", "B", hidden=True, target="a-1", shots={"Lasers": 1}))
    assert targets(table.round("damage a-1 destroyed").round("reveal b; rolled b gunnery 1")) == ["Lasers at a 2"]


def test_an_order_to_repair_ends_with_the_damage():
    table = duel({"damage": "light", "repair": True}).round("rolled a repair 20").round("damage a heavy")
    assert len(table.rolls("a", "repair")) == 1
    assert len(table.round("repair a").rolls("a", "repair")) == 2


def test_a_skill_that_no_sheet_lists_is_queried():
    table = duel()
    with pytest.raises(Refusal, match="it would be 2D"):
        table.session.do(["check", "a", "pilotting", "10"])
    assert table.play("check a pilot 10; check a bargain 10").rolls("a", "check") == ["4D vs 10", "2D vs 10"]
