import pytest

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
