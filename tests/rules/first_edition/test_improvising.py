"""Stunts, ready-made ones, called shots, additions to a roll, and stations."""

import pytest

from starcombat_tui.rules.d6 import checks
from tests.table import duel, sheet, ship, start

CREW = [
    {"name": "Ann", "piloting": "5D", "perception": "3D", "character_points": 3, "stations": ["pilot", "shields"]},
    {"name": "Bo", "gunnery": "4D", "character_points": 1, "stations": ["Lasers"]},
]
FIRING = {"player": True, "crew": CREW, "target": "b", "shots": {"Lasers": 1}}


def ours(**scenario):
    return duel(FIRING, **scenario)


@pytest.mark.parametrize(
    ("words", "needs"),
    [("very easy", 5), ("easy", 10), ("mod", 15), ("difficult", 20), ("Very-Difficult", 30), ("17", 17)],
)
def test_a_difficulty_may_be_a_word(words, needs):
    assert ours().play(f"check ann con {words}; next").rolls("a", "check") == [f"3D vs {needs}"]


def test_a_stunt_adds_maneuverability_to_piloting_and_a_check_does_not():
    table = ours().play("check ann piloting 9; next; stunt ann piloting 9; next; stunt ann sensors 9 action; next")
    assert table.rolls("a", "check") == ["5D vs 9", "7D vs 9", "5D vs 9"]


@pytest.mark.parametrize(
    ("who", "whom", "own", "theirs", "verdict"),
    [
        ("a", "b", 12, 11, "success"),
        ("a", "b", 11, 12, "failure"),
        ("a", "b", 12, 12, "success"),
        ("b", "a", 12, 12, "failure"),
        ("b", "a", 13, 12, "success"),
    ],
)
def test_an_opposed_check_is_two_rolls_and_a_tie_goes_to_the_players(who, whom, own, theirs, verdict):
    table = ours(settings={"dice": "table"}).play(f"check {who} piloting v {whom}")
    table.play(f"rolled {who} check {own}; rolled {whom} check {theirs}")
    assert [each["kind"] for each in table.json["rolls"]] == ["check"] * 2
    assert table.log.endswith(f"{verdict}.")


def test_the_odds_of_an_opposed_roll_are_exact():
    play = duel(
        {"crew": [{"name": "A", "piloting": "1D"}]},
        {"crew": [{"name": "B", "piloting": "1D"}]},
        settings={"dice": "table"},
    )
    play = play.play("check a piloting v b").session.play
    assert checks.chance(play, play.state.checks[0]) == pytest.approx(21 / 36)


@pytest.mark.parametrize(
    ("total", "band", "tags", "lost"), [(15, "medium", ["dazzled"], []), (14, "short", [], ["drives"])]
)
def test_what_follows_from_a_stunt(total, band, tags, lost):
    table = ours().play(
        "stunt ann piloting moderate as a barrel roll then range a b farther then tag b dazzled else knockout a engines"
    )
    table.play(f"rolled ann check {total}")
    assert (table.range(), table["b"]["tags"], table["a"]["knocked_out"]) == (band, tags, lost)
    assert "Ann, a barrel roll:" in table.log


def test_mending_a_stunts_roll_changes_what_followed():
    table = ours().play("stunt ann con 10 then tag b fooled else tag a caught; rolled ann check 9; mend ann check 10")
    assert (table["a"]["tags"], table["b"]["tags"]) == ([], ["fooled"])


def test_a_stunt_is_refused_at_once_if_what_follows_is_wrong():
    table = ours().refuses("stunt ann con 10 then knockout b warp core", "not a system")
    table.refuses("stunt ann con 10 else remove b", "one of these commands")
    table.play("stunt ann con 10 then hit b 4D; remove b; play-on; rolled ann check 10")
    assert "Not done, as it no longer fits" in table.log


def test_jamming_costs_the_target_a_die_for_two_rounds():
    table = duel(FIRING, {"target": "a", "shots": {"Lasers": 1}}).play("shots a 0; jam ann; rolled ann check 15")
    for _ in range(3):
        table.round("rolled b gunnery 6")
    assert table.rolls("b", "gunnery") == ["5D vs 10", "5D vs 10", "6D vs 10"]


def test_a_sweep_tells_only_the_gm():
    table = start(ship("a", "A", **FIRING), ship("b", "B"), ship("lurker", "B", hidden=True))
    (found,) = (each for each in table.play("sweep a; rolled a check 15").session.log() if "lurker" in each.text)
    assert (found.secret, table["lurker"]["status"]) == (True, "hidden")


@pytest.mark.parametrize(("own", "struck"), [(20, "b"), (7, "a")])
def test_the_loser_of_a_lure_takes_the_hazards_damage(own, struck):
    table = ours(hazards=[{"name": "Rocks", "difficulty": 10, "damage": "6D"}])
    table.play(f"rolled b check 15; lure ann; rolled ann check {own}; rolled {struck} impact 6; rolled {struck} hull 9")
    assert table.rolls(struck, "impact") == ["6D"]


def test_ramming_needs_short_range_and_deals_each_hull_with_scale():
    capital = sheet(scale="capital", hull="2D")
    start(ship("a", "A", **FIRING), ship("b", "B", capital), at="medium").refuses("ram a", "needs short range")
    table = start(ship("a", "A", **FIRING), ship("b", "B", capital)).play("rolled b check 6; ram a; rolled a check 30")
    table.round()
    assert (table.rolls("a", "impact"), table.rolls("b", "impact")) == (["8D"], [])


def test_a_gms_own_stunt_is_read_from_a_file(home):
    (home / "stunts").mkdir(parents=True)
    (home / "stunts" / "taunt.yaml").write_text(
        "name: taunt\nskill: con\ndifficulty: easy\nsuccess: tag TARGET furious\n"
    )
    assert ours().play("try taunt ann; rolled ann check 10")["b"]["tags"] == ["furious"]


@pytest.mark.parametrize(("damage", "state", "lost"), [(30, "light", ["drives"]), (9, "light", [])])
def test_a_called_shot_is_harder_and_takes_out_a_system_in_place_of_worse_damage(damage, state, lost):
    table = ours().play("aim bo engines").hit(damage, 10)
    assert (table.rolls("a", "gunnery"), table["b"]["damage"], table["b"]["knocked_out"]) == (["6D vs 20"], state, lost)
    assert table.round("rolled a gunnery 6").rolls("a", "gunnery")[1] == "6D vs 10"


def test_a_bonus_turns_a_miss_and_is_not_called_mending():
    table = ours().play("next; rolled bo gunnery 8").until("fire").play("bonus bo gunnery +2 good aim")
    assert all(words in table.log for words in ("rolled 10, +2 for good aim", "HIT"))
    assert "mended" not in table.log
    assert table.play("undo").json["rolls"][0]["total"] == 8


def points_of(table):
    return [each.character_points for each in table.session.play.ships["a"].crew]


def test_character_points_are_spent_only_where_the_table_allows_them():
    table = ours().play("check ann con 15; rolled ann check 5").refuses("bonus ann check point", "without Character")
    table.play("undo; points on; rolled ann check 5; bonus ann check point 4; bonus ann check point 6")
    assert (table.json["rolls"][0]["total"], points_of(table)) == (15, [1, 1])
    table.refuses("bonus ann check point", "only 2").refuses("force ann", "spent Character Points")
    assert points_of(table.play("undo")) == [2, 1]


def test_a_point_is_paid_once_however_often_the_fight_is_replayed():
    table = ours(settings={"character_points": True}).play("check ann con 5; rolled ann check 5; next")
    table.play("rolled bo gunnery 8; bonus bo gunnery point 1").refuses("bonus bo gunnery point", "no Character Point")
    assert points_of(table.round().play("mend ann check 6")) == [3, 0]


def stations(table):
    return {each.name: each.stations for each in table.session.play.ships["a"].crew}


def test_two_people_swap_and_the_new_gunner_fires():
    table = ours().play("swap ann bo")
    assert stations(table) == {"Ann": ("Lasers",), "Bo": ("pilot", "shields")}
    assert [each["crew"] for each in table.round().json["rolls"] if each["kind"] == "gunnery"] == ["Ann"]


def test_any_station_is_allowed_but_a_slip_for_a_real_one():
    table = (
        ours()
        .play("station bo copilot sensors")
        .refuses("station bo pilto", "pilot")
        .refuses("station bo gunner", "Lasers")
    )
    assert stations(table)["Bo"] == ("copilot", "sensors")
    assert table.play("check a sensors 5; next").json["rolls"][0]["crew"] == "Bo"


def test_someone_comes_aboard_and_someone_comes_back():
    table = ours().play("remove bo; aboard a Lando 5D Lasers").refuses("aboard a lando", "already has")
    assert table.round("rolled a gunnery 7").rolls("a", "gunnery") == ["7D vs 10"]
    assert stations(table.play("aboard a bo repair"))["Bo"] == ("repair",)


def test_the_operator_picks_the_shots():
    ties = ship("b", "B", count=3, target="a", shots={"Lasers": 1})
    table = start(ship("a", "A", player=True, crew=CREW[:1], shields="ask"), ties, at="long").until("fire")
    table.play("angle a 2").round()
    assert [each.roll.what for each in table.session.log() if each.roll and each.roll.kind == "shields"] == [
        "shields against b 2"
    ]


def test_mending_keeps_what_was_added():
    table = ours().play("check ann con 20; rolled ann check 17; bonus ann check +4; mend ann check 18")
    assert table.json["rolls"][0]["total"] == 22
