import pytest
from hypothesis import given
from hypothesis import strategies as st

from starcombat_tui.engine.commands import join, split
from starcombat_tui.refusal import Query, Refusal
from tests.table import duel, sheet, ship, start

TWO_GUNNERS = sheet(
    weapons=[{"name": "Guns", "count": 2, "damage": "1D"}],
    crew=[
        {"name": "Luke", "gunnery": "4D", "stations": ["Guns"]},
        {"name": "Leia", "gunnery": "5D", "stations": ["Guns"]},
    ],
)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('rolled "Red 5" speed 9  # why', ["rolled", "Red 5", "speed", "9"]),
        ("rolled 'Red 5'.'Big Al' x", ["rolled", "Red 5.Big Al", "x"]),
        ("note Han's plan#2", ["note", "Han's", "plan#2"]),
        ("target “Red 5” a", ["target", "Red 5", "a"]),
        ("  # only a comment", []),
    ],
)
def test_lines_are_split_as_people_write_them(line, words):
    assert split(line) == words


def test_an_open_quote_is_refused():
    with pytest.raises(Refusal, match="never closed"):
        split('target "Red 5')


@given(st.lists(st.text("ab #.'[/]é", max_size=6), max_size=4))
def test_a_joined_line_reads_back(words):
    assert split(join(words)) == words


def test_totals_wait_in_line_and_the_unused_lapse():
    table = duel({"shots": {"Lasers": 2}}).round("rolled a gunnery 6; rolled a gunnery 7 8")
    assert [roll["total"] for roll in table.json["rolls"]] == [6, 7]
    assert "a gunnery 8 was not used" in table.log
    assert table.session.play.called == []


def test_a_total_that_names_a_person_is_theirs():
    table = duel({"model": TWO_GUNNERS, "shots": {"Guns": 1}}).round("rolled a gunnery 8; rolled a.luke gunnery 5")
    assert [(roll["crew"], roll["total"]) for roll in table.json["rolls"]] == [("Luke", 5), ("Leia", 8)]


def test_a_total_for_one_ship_goes_before_one_for_its_group():
    table = start(ship("a", "A", count=2, shots={"Lasers": 1}), ship("b", "B"))
    table.round("rolled a gunnery 8; rolled a-1 gunnery 7")
    assert [(roll["ship"], roll["total"]) for roll in table.json["rolls"]] == [("a-1", 7), ("a-2", 8)]


def test_an_impossible_total_is_queried_and_then_taken_with_a_warning():
    table = duel({"player": True, "shots": {"Lasers": 1}}).until("fire")
    with pytest.raises(Query, match="6D makes 6 to 36, not 5"):
        table.session.do(split("rolled a gunnery 5"))
    assert "Taken as given" in table.play("rolled a gunnery 5").log


def test_a_total_for_one_later_roll_goes_to_no_other():
    table = start(ship("a", "A", player=True), ship("b", "B", count=2, shots={"Lasers": 1}))
    table.play("rolled b gunnery 30 20; rolled b damage 6 6").until("damage")
    later = table.session.play.prompts[-1]
    table.session.do(["answer", later.key, "24"])
    table.play("rolled a hull 10")
    assert [roll["total"] for roll in table.json["rolls"] if roll["kind"] == "hull"] == [10, 24]


def test_waiting_totals_can_be_dropped():
    table = duel().play("rolled a speed 9; forget")
    assert table.session.play.called == []
    table.refuses("forget", "No total is waiting")


def test_a_whole_fight_runs_on_typed_totals():
    table = duel(
        {"shots": {"Lasers": 1}, "move": "close", "push": True},
        {"move": "flee", "evade": "always", "shields": "always"},
        settings={"dice": "table"},
    )
    totals = {
        "speed": 12,
        "piloting": 12,
        "evasion": 6,
        "shields": 5,
        "gunnery": 30,
        "damage": 20,
        "hull": 10,
        "system": 2,
    }
    while not table.json["over"]:
        prompt = table.session.play.prompts[0]
        table.play(
            f"rolled {prompt.roll.ship} {prompt.roll.kind} {totals[prompt.roll.kind]}"
            if hasattr(prompt, "roll")
            else "next"
        )
    made = [entry.roll for entry in table.session.log() if entry.roll]
    assert {roll.kind for roll in made} == set(totals)
    assert all(roll.faces is None for roll in made)


def test_who_rolls_is_set_by_side_ship_or_kind():
    table = duel({"player": True, "shots": {"Lasers": 1}}, {"evade": "always"})
    table.play("dice A app; dice b table evasion").until("fire")
    assert table.open == ["b: evade"]
    assert table.play("rolled b evasion 30").rolls("a", "gunnery") == ["6D vs 40"]


@pytest.mark.parametrize(("first", "last", "asked"), [("app", "table", True), ("table", "app", False)])
def test_the_last_word_on_who_throws_the_dice_holds(first, last, asked):
    table = duel({"shots": {"Lasers": 1}}).play(f"dice a {first}; dice a {last} gunnery").until("fire")
    assert ("a: Lasers at b" in table.open) is asked


def test_each_modifier_is_one_labelled_part_and_lasts_as_long_as_it_says():
    table = duel({"shots": {"Lasers": 2}}, {"model": sheet(hull="100D")})
    table.play(
        "modifier a gunnery +1D lucky shot for roll; modifier a gunnery -1 smoke; "
        "difficulty a gunnery +5 rocks for fight"
    )
    table.round().round()
    assert table.rolls("a", "gunnery") == ["6D-1 vs 15", "5D-1 vs 15", "5D vs 15", "5D vs 15"]
    first = next(entry.roll for entry in table.session.log() if entry.roll)
    assert (
        first.breakdown
        == "gunnery 4D − 2 actions 1D + fire control 2D + lucky shot 1D − smoke 1  against  short range 10 + rocks 5"
    )
    assert table.round("unmodify a rocks").rolls("a", "gunnery")[-1] == "5D vs 10"


def test_a_harder_difficulty_gives_none_to_a_roll_that_has_none():
    table = duel({"shots": {"Lasers": 1}}).play("difficulty a damage +5 rocks").hit(5, 20)
    assert table.rolls("a", "damage") == ["5D"]


def test_the_same_roll_after_undo_has_the_same_dice_whatever_else_changed():
    table = duel({"shots": {"Lasers": 1}}, {"shots": {"Lasers": 1}}).round()
    before = [roll for roll in table.json["rolls"] if roll["ship"] == "b" and roll["kind"] == "gunnery"]
    table.play("undo").round("rolled a gunnery 6")
    assert before == [roll for roll in table.json["rolls"] if roll["ship"] == "b" and roll["kind"] == "gunnery"] != []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roled a speed 9", 'Did you mean "rolled"'),
        ("rolled c speed 9", '"c" is not a ship'),
        ("rolled a.bob speed 9", '"bob" is not aboard a'),
        ("rolled a sped 9", 'Did you mean "speed"'),
        ("rolled a speed nine", "whole number"),
        ("rolled a speed -4", "whole number"),
        ("rolled a system 7", "from 1 to 6"),
        ("rolled a speed", "Something is missing"),
        ("next please", "Too many words"),
        ("finish fight", "round"),
        ("modifier a gunnery 2X luck", "not an amount"),
        ("undo 2", "one step"),
    ],
)
def test_bad_commands_name_the_cause_and_change_nothing(line, cause):
    duel().refuses(line, cause)
