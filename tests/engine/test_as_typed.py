"""What was typed is what is taken: sums, durations, and whose dice."""

import pytest

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.session import Session
from tests.table import Table, duel, ship, start
from tests.ui.driver import Driver

QUIET = "shots falcon.leia 0; shots tie 0; evade tie never"


def ambush(script=QUIET):
    return Table(Session.start(scenario_file("tie-ambush"), 1)).play(script)


def totals(table, kind="gunnery"):
    return [roll["total"] for roll in table.json["rolls"] if roll["kind"] == kind]


@pytest.mark.parametrize("said", ["14+9", "25-2", "25−2", "14 + 9", "14 +9", "'14 + 9'", "6+6+6+6-1", "+23"])
def test_a_sum_is_a_total_when_called_and_when_mended(said):
    assert totals(duel({"shots": {"Lasers": 1}}).round(f"rolled a gunnery {said}")) == [23]
    for roll in ("1", "a gunnery"):
        assert totals(duel({"shots": {"Lasers": 1}}).round("rolled a gunnery 7").play(f"mend {roll} {said}")) == [23]


@pytest.mark.parametrize(("said", "cause"), [("14+", "not finished"), ("3-9", "whole number"), ("14++9", "whole")])
def test_what_is_no_sum_is_refused(said, cause):
    duel().refuses(f"rolled a gunnery {said}", cause)


def on_lukes_shot():
    gm = Driver(ambush().session).press("enter")
    while not gm.page.row:
        gm.press("enter")
    return gm


def test_a_sum_is_typed_on_a_shot_and_declares_no_other():
    gm = on_lukes_shot().type("19+12")
    assert "19+12_ = 31" in gm.pointed
    assert totals(gm.press("enter").table) == [31]
    assert len(gm.page.session.play.ships["falcon"].person("Luke").shots) == 1


@pytest.mark.parametrize("key", "=t*XdWhu")
def test_no_key_changes_the_fight_in_the_middle_of_a_total(key):
    gm = on_lukes_shot()
    head = gm.page.session.head
    gm.type(f"19{key}")
    assert (gm.page.session.head, gm.page.typed) == (head, "" if key == "u" else "19")


@pytest.mark.parametrize(
    "words", ["jammed for 2 rounds", "for two rounds jammed", "'jammed for 2 turns'", "jammed 2 rounds"]
)
def test_a_modifier_lasts_the_rounds_that_were_asked(words):
    table = ambush().play(f"modifier luke gunnery -1D {words}")
    for left in ("jammed: gunnery −1D for 2 rounds", "jammed: gunnery −1D for this round", None):
        assert left in Driver(table.session).text if left else "jammed" not in Driver(table.session).text
        table.round("rolled luke gunnery 8")
    assert [each.split()[0] for each in table.rolls("falcon", "gunnery")] == ["7D", "7D", "8D"]


@pytest.mark.parametrize(("words", "span"), [("for the fight", "fight"), ("for one roll", "roll"), ("cover", "round")])
def test_a_span_is_read_as_people_say_it(words, span):
    assert [each.span for each in duel().play(f"difficulty a gunnery +5 {words}").session.play.modifiers] == [span]


@pytest.mark.parametrize("words", ["for 2", "for 2 ronuds", "for 0 rounds", "for 2 rolls", "for ever"])
def test_what_only_looks_like_a_duration_is_refused(words):
    duel().refuses(f"modifier a gunnery +1D {words}", "not a time|number of rounds")


def test_one_persons_dice_modifiers_and_totals_are_not_the_ships():
    table = ambush("dice luke app; modifier luke gunnery +1D; modifier leia gunnery +2D; unmodify luke")
    table.play("rolled luke repair 9; rolled leia repair 9; forget leia; evade all never".replace("all", "tie"))
    play = table.session.play
    assert ([each.crew for each in play.modifiers], [each.crew for each in play.called]) == (["Leia"], ["Luke"])
    table.refuses("modifier luke hull +1D", r"Luke \(Falcon\) is a person, and hull is a ship's roll")
    table.refuses("code luke hull 9D", "is a person")
    table.play("shots tie 0").until("fire")
    assert [label.split(":")[0] for label in table.open] == ["Leia"]


def test_a_person_goes_before_a_word_of_a_ships_name():
    crew = [{"name": "Luke", "stations": ["pilot"]}, {"name": "Artoo"}]
    table = start(ship("a", "A", crew=crew) | {"name": "Luke One"}, ship("b", "B")).play(
        "damage luke light; remove luke"
    )
    assert (table["a"]["damage"], table["a"]["status"], table.session.play.ships["a"].aboard) == (
        "light",
        "flying",
        ("Artoo",),
    )


def test_a_shot_still_lands_after_its_gunner_is_renamed_or_removed():
    for line in ("rename luke Wedge", "remove luke"):
        table = ambush(f"{QUIET}; rolled luke gunnery 40").until("damage").play(line)
        assert table.round("rolled falcon damage 36; rolled tie-1 hull 2")["tie-1"]["status"] == "destroyed"


def test_the_key_that_removes_takes_the_person_who_is_picked():
    gm = Driver.example().press("right")
    name = gm.page.cursor.crew
    assert f"remove {name}" in gm.text
    ship = gm.press("X").page.session.play.ships["falcon"]
    assert ship.active and name not in ship.aboard
