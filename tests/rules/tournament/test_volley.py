import pytest
from hypothesis import given
from hypothesis import strategies as st

from starcombat_tui.refusal import Query, Refusal
from starcombat_tui.rules.tournament.weapons import LEAST_DAMAGE, read_weapons, spelled
from tests.rules.tournament.games import CRUISER, RAIDER, SHUTTLE, dealt, game, used

LONG = "Blue\nD6: " + "1 2 3 4 5 6 " * 10 + "\n2D6: " + "2 5 8 11 " * 10 + "\nRed\nD6: " + "6 5 4 3 " * 10


def test_with_three_and_five_used_the_next_are_2_and_5():
    table = game(keys={"used_d6": 3, "used_2d6": 5}).play("roll blue d6 one; roll blue 2d6 two")
    assert dealt(table) == [("one", 2), ("two", 5)]


def test_a_cruiser_rolls_its_letters_and_then_its_phasers_and_its_shuttle_follows():
    table = game().play("fire shuttle 1 raider 2")
    for weapon in "72B1A":
        table.play(f"fire cruiser {weapon} raider 2")
    assert used(table) == (0, 0)
    assert [shot["place"] for shot in table.json["volley"]] == [1, 2, 3, 4, 5, 6]
    assert dealt(table.play("next")) == [
        *[("phaser-1 A", 5), ("photon B", 3), ("phaser-1 #1", 6), ("phaser-1 #2", 2), ("phaser-3 #7", 1)],
        ("phaser-3 #1", 4),
    ]


def test_units_roll_by_size_class_then_bpv_then_number():
    figures = {"d": (4, 200, 1), "c": (3, 100, 10), "b": (3, 100, 2), "a": (3, 120, 11), "e": (2, 50, 12)}
    units = [
        {"name": name, "size": size, "bpv": bpv, "number": number, "weapons": "ph-1 1"}
        for name, (size, bpv, number) in figures.items()
    ]
    table = game(units).play(";".join(f"fire {name} 1 raider 1" for name in figures)).play("next")
    assert "".join(roll["ship"] for roll in table.json["rolls"]) == "eabcd"


def test_phasers_roll_4s_1s_2s_3s_each_by_number_with_gatlings_among_the_3s():
    weapons = "ph-3 9, gatling 8, ph-3 7, ph-2 1, ph-1 10, ph-1 2, ph-4 12, gatling B, disruptor A"
    table = game([CRUISER | {"weapons": weapons}], lists=LONG).play("fire cruiser all raider 8; next")
    assert [what.split()[-1].lstrip("#") for what, _ in dealt(table)] == ["A", "B", "12", "2", "10", "1", "7", "8", "9"]


SHOTS = [
    *(f"cruiser {weapon} raider 3" for weapon in "ABC1"),
    *("cruiser 2 drone 1", "cruiser 7 drone 1", "cruiser 9 raider 1", "cruiser 9 drone 2", "cruiser 9 raider 0"),
    *("shuttle 1 raider 1", "raider 1 cruiser 3", "raider 2 shuttle 1"),
]


@given(st.lists(st.sampled_from(SHOTS), min_size=2, unique=True).flatmap(st.permutations))
@pytest.mark.slow
def test_the_order_of_declaring_never_changes_which_weapon_gets_which_number(shots):
    def rolled(declared):
        cruiser = CRUISER | {"weapons": CRUISER["weapons"] + ", gatling 9"}
        table = game([SHUTTLE, cruiser], [RAIDER, {"name": "Drone", "known": "drone"}], LONG)
        table.play(";".join(f"fire {shot}" for shot in declared)).play("next")
        return [entry.line for entry in table.session.latest]

    assert rolled(shots) == rolled(sorted(shots))


def test_two_dice_are_one_number_of_the_2d6_list_and_allocation_is_the_firers():
    table = game().play("fire cruiser B,C raider 4; next; allocate raider 2")
    assert [total for _, total in dealt(table)] == [5, 8, 6, 11]
    assert (used(table), used(table, "Red")) == ((1, 3), (0, 0))


def test_with_no_2d6_list_two_dice_are_two_of_the_d6_list():
    table = game(lists="Blue  Red\nD6    D6\n5     1\n3     1\n6     2\n2     2\n")
    assert dealt(table.play("fire cruiser C raider 4; next; allocate raider 1"))[0] == ("hellbore C", 8)
    assert used(table) == (4, 0)
    assert "[Blue D6 #3-4 = 6 2]" in table.log


def test_a_list_that_would_run_out_takes_nothing_and_asks_for_another(tmp_path):
    table = game(keys={"used_d6": 6}).play("fire raider 1 cruiser 1; fire cruiser A,B,C,1 raider 1")
    for line in ("next", "finish round"):
        table.refuses(line, "D6 list of Blue would run out, with 1 number too few. Nothing was taken. Give a further")
    table.refuses("allocate raider 9", "2D6 list of Blue would run out")
    (tmp_path / "more.txt").write_text("D6\n6\n1\n")
    table.play(f"list blue {tmp_path / 'more.txt'}; next")
    assert [total for _, total in dealt(table)] == [4, 3, 8, 6, 2]
    assert "[Blue D6 #9 = 6]" in table.log
    table.refuses(f"list red {tmp_path / 'more.txt'}", "Blue already has those numbers")


def test_a_hard_turn_with_no_chance_of_breakdown_uses_no_number():
    table = game().play("hard-turn cruiser 7")
    assert used(table) == (0, 0)
    assert "no chance of breakdown" in table.log
    assert "breaks down" in table.play("hard-turn cruiser 5").session.latest[-1].text


def test_a_hard_turn_that_only_a_six_can_spoil_is_rolled():
    assert used(game().play("hard-turn cruiser 6")) == (1, 0)


def at(known, really=None, weapons=CRUISER["weapons"], **scenario):
    target = {"name": "It", "known": known, "really": really}
    return game([CRUISER | {"weapons": weapons}], [RAIDER, target], **scenario)


@pytest.mark.parametrize(
    ("known", "really", "shots", "numbers", "status"),
    [
        ("admin shuttle", None, "7,8 it 1", 0, "destroyed"),
        ("admin shuttle", None, "7 it 1", 1, "in play"),
        ("admin shuttle", None, "7,8 it 2", 2, "in play"),
        ("type I", "type I", "1 it 1", 0, "destroyed"),
        ("I, IV", "type I", "1 it 1", 1, "destroyed"),
        ("I-V", "type V", "1 it 1", 1, "in play"),
        (None, "type I", "1 it 1", 1, "destroyed"),
        ("I to III or VI", None, "1 it 1", 0, "destroyed"),
        ("VI", None, "7 it 0", 0, "destroyed"),
        ("drone", None, "B,1,7 it 1", 0, "destroyed"),
        ("drone", None, "1,2 it 6", 2, "in play"),
        ("anything", "admin shuttle", "1,2 it 0", 2, "destroyed"),
        ("12-point", None, "A,1,2 it 0", 0, "destroyed"),
    ],
)
def test_a_kill_is_certain_only_by_what_both_players_know(known, really, shots, numbers, status):
    table = at(known, really).play(f"fire cruiser {shots}; next")
    assert (used(table)[0], table.json["units"]["it"]["status"]) == (numbers, status)


@pytest.mark.parametrize(
    ("kind", "least"),
    [
        ("phaser-1", "4 4 3 3 2 2"),
        ("phaser-2", "5 3 3 3 0 0"),
        ("gatling", "3 3 1 0 0 0"),
        ("ph-4", "15 15 15 15 10 10"),
    ],
)
def test_the_least_that_a_phaser_does(kind, least):
    for distance, damage in enumerate(map(int, least.split())):
        for needed, numbers in [(damage + 1, 1), *[(damage, 0)] * bool(damage)]:
            table = at(f"{needed}-point", weapons=f"{kind} 1").play(f"fire cruiser 1 it {distance}; next")
            assert used(table)[0] == numbers


def test_known_damage_makes_a_kill_certain_and_electronic_warfare_does_not():
    assert used(at("admin").play("damage it 3; fire cruiser 7 it 1; next")) == (0, 0)
    assert used(at("admin").play("ew it on; fire cruiser 7,8 it 1; next")) == (2, 0)


def test_the_moderator_rules_a_roll_needless_or_needed_with_a_reason():
    table = at("I").play("fire cruiser 1 it 1; fire cruiser B raider 9").refuses("needless cruiser B", "missing")
    table.play("needed cruiser 1 a wild weasel is near; needless cruiser B it is out of arc; next")
    assert dealt(table) == [("phaser-1 #1", 5)]
    assert "ruled needed (a wild weasel is near)" in table.log
    assert "no roll, ruled needless (it is out of arc)" in table.log


def test_a_shot_ruled_needless_does_not_help_to_make_a_kill_certain():
    assert used(at("admin").play("fire cruiser 7,8 it 1; needless cruiser 8 out of arc; next")) == (1, 0)


def test_a_weapon_that_is_declared_again_changes_its_shot_and_a_gatling_gains_one():
    table = at("drone", weapons="ph-1 1, gatling 2").play("fire cruiser 1 it 3; fire cruiser 1,2,2,2,2 raider 4")
    assert [shot["target"] for shot in table.json["volley"]] == ["raider"] * 5
    table.refuses("fire cruiser 2 it 1", "only 4 shots").play("hold cruiser 2; next")
    table.refuses("fire cruiser 1 it 1", "only 1 shot")


def test_a_second_volley_in_an_impulse_is_queried_and_told():
    table = game().play("fire cruiser 1 raider 1; next")
    with pytest.raises(Query, match="already fired"):
        table.session.do(["fire", "cruiser", "A", "raider", "1"])
    assert "Blue fires again in this impulse" in table.play("fire cruiser A raider 1; next").log


def test_nothing_chooses_or_changes_a_number():
    table = game().play("fire cruiser 1 raider 1; next")
    for line in ("mend 1 2", "reroll 1", "overrule 1 hit", "rolled cruiser fire 6", "rolled blue other 6"):
        table.refuses(line, "nobody can choose")
    table.refuses("used blue d6 0", "Only undo").refuses("used blue d6 9", "only 8").refuses("roll 3D", "missing")


def test_the_turn_and_the_impulse():
    table = game(turn=3, impulse=30).play("next; fire cruiser 1 raider 1").refuses("impulse 32", "volley is waiting")
    table.play("next; impulse 32").refuses("impulse 4", "Only undo").play("next")
    assert (table.json["round"], table.json["impulse"]) == (4, 1)
    table.play("fire cruiser 1 raider 1; finish round")
    assert (table.json["round"], table.json["impulse"], used(table)) == (5, 1, (2, 0))


def test_targets_come_and_go_and_their_names_give_nothing_away():
    table = game().play("target red drone IV; target red admin scatter-pack; remove drone-1; target red I-III")
    assert [unit["name"] for unit in table.json["units"].values()][-3:] == ["Drone 1", "Shuttle 1", "Drone 2"]
    table.refuses("fire cruiser 1 drone-1 1", "destroyed").refuses("really drone-2 IV", "cannot be a type-IV")
    assert table.play("restore drone-1").json["units"]["drone-1"]["status"] == "in play"


@pytest.mark.parametrize(
    "written",
    [
        "photon A-B, phaser-1 1-2, phaser-3 7-8",
        "Ph-3 #8, 7; P1 1 2; photon a b",
        "phaser 1: 1-2, photon: A, B, ph3 7-8",
    ],
)
def test_weapons_are_written_in_many_ways(written):
    assert spelled(read_weapons(written)) == "photon A-B, phaser-1 1-2, phaser-3 7-8"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("photon 1", "by letter"),
        ("photon", "its letters or numbers"),
        ("phaser 5 1", "not a kind of phaser"),
        ("photon A, phaser-1 A", "one place"),
        ("gatling 7, phaser-3 7", "one place"),
        ("ph-1 1-999", "limit of 100"),
    ],
)
def test_weapons_that_have_no_place_in_the_order_are_refused(written, cause):
    with pytest.raises(Refusal, match=cause):
        read_weapons(written)


def test_one_number_on_two_kinds_must_be_told_apart():
    table = at("drone", weapons=", ".join(f"{kind} 1" for kind in LEAST_DAMAGE))
    table.refuses("fire cruiser 1 it 9", "could be phaser-4:1").play("fire cruiser ph-2:1,ph-4 it 9")
    assert [shot["weapon"] for shot in table.json["volley"]] == ["phaser-4 #1", "phaser-2 #1"]
