import json

import pytest

from starcombat_tui.library.checking import remarks_on
from starcombat_tui.players.building.dice_table import dice_table
from starcombat_tui.refusal import Query, Refusal
from starcombat_tui.rules.tournament.account import rolled
from starcombat_tui.rules.tournament.weapons import read_weapons, spelled
from starcombat_tui.session.dice_audit.email_report import mail
from starcombat_tui.session.dice_audit.record import sheets_held
from starcombat_tui.session.dice_audit.verifying import Verdict, verify_text
from tests.rules.tournament.games import CRUISER, RAIDER, SHUTTLE, dealt, game, used
from tests.rules.tournament.test_files import CHARTS, charted
from tests.rules.tournament.test_volley import LONG, at


def armed(weapons, **options):
    return game([CRUISER | {"weapons": weapons}], **{"lists": LONG} | options)


def query_of(table, line):
    """What the moderator is asked, or nothing if the command is simply taken."""
    try:
        table.session.do(line.split())
    except Query as query:
        return str(query)
    return ""


NAMES = {
    (0, 1): "HB, hb, H.B., H-B, hell-bore, Hell Bore, hellbores, heavy HB, overloaded hellbore, PPD, P.P.D., P.P.D, "
    "PPDs, plasmatic pulsar device",
    (1, 0): "photon, Phot, photon torpedoes, heavy photon, disr, disruptor bolt, fusion, TRH, ADD, plasma-R bolt",
    (0, 0): "drone rack, drone-B rack, type-C drone rack, rack, plasma, plasma-R, Pl-F, plasma-S torpedo, "
    "plasma launcher, ESG, E.S.G.",
}


@pytest.mark.parametrize(("name", "numbers"), [(name, key) for key, each in NAMES.items() for name in each.split(", ")])
def test_a_weapon_is_known_by_its_usual_names(name, numbers):
    table = armed(f"{name} A")
    assert query_of(table, "fire cruiser A raider 3") == ""
    assert used(table.play("next")) == numbers


@pytest.mark.parametrize("name", ["ion cannon", "plasma cannon", "PLC", "hlebore"])
def test_an_unknown_weapon_is_queried_once_and_takes_d6(name):
    table = armed(f"{name} A-B")
    assert "not a known weapon" in table.log
    assert "dice cruiser A,B d6|2d6|none" in query_of(table, "fire cruiser A raider 3")
    assert query_of(table.play("fire cruiser A raider 3"), "fire cruiser B raider 3") == ""
    assert used(table.play("next")) == (2, 0)
    assert "known weapon" not in mail(table.session)


def test_checking_a_scenario_names_what_would_be_queried(tmp_path):
    players = [{"name": "Blue", "units": [CRUISER | {"weapons": "hlebore A"}, SHUTTLE]}]
    (path := tmp_path / "game.yaml").write_text(json.dumps({"rules": "tournament", "players": players}))
    weapon, shuttle = remarks_on(path)
    assert "Is it hellbore?" in weapon
    assert "Shuttle's kind is not marked" in shuttle


@pytest.mark.parametrize(
    ("written", "kept", "numbers"),
    [
        ("lance A, B (2d6)", "lance A-B (2D6)", (0, 2)),
        ("lance (2D6) A, lance B d6", "lance A (2D6), lance B (D6)", (1, 1)),
        ("hellbore A (d6), net 1-2 (no roll)", "hellbore A (D6), net 1-2 (no roll)", (1, 0)),
    ],
)
def test_a_weapons_dice_can_be_written(written, kept, numbers):
    assert spelled(read_weapons(written)) == spelled(read_weapons(kept)) == kept
    table = armed(written)
    assert query_of(table, "fire cruiser all raider 3") == ""
    assert used(table.play("next")) == numbers


@pytest.mark.parametrize(
    ("written", "cause"),
    [("ph-1 1 (2d6)", "always takes D6"), ("ESG 1 (d6)", "by letter"), ("lance A (d6), B (2d6)", "other dice")],
)
def test_dice_that_cannot_be_are_refused(written, cause):
    with pytest.raises(Refusal, match=cause):
        read_weapons(written)


def test_dice_are_corrected_in_play_and_the_players_hear_only_that():
    table = armed("lance A, ph-1 1").play("fire cruiser all raider 3; dice cruiser A 2d6")
    assert [shot["list"] for shot in table.json["volley"]] == table.json["units"]["cruiser"]["dice"] == ["2d6", "d6"]
    assert "corrected the dice that a weapon of Cruiser takes" in mail(table.session)
    assert "lance" not in mail(table.session)
    table.refuses("dice cruiser A 3d6", "not a weapon's dice").play("next; dice cruiser A d6")
    table.refuses("fire cruiser A raider 3", "only 1 shot")


def test_an_abbreviation_has_its_weapons_chart_and_a_variant_has_not(tmp_path):
    table = charted(tmp_path, blue=[CRUISER | {"weapons": "HB A, heavy photon B"}])
    table.play("fire cruiser hellbore,B raider 4; next")
    assert [each.text.partition("range ")[2] for each in table.session.latest if each.roll] == [
        "4: hit, 15 damage",
        "4",
    ]


def test_a_chart_that_gives_an_abbreviation_the_wrong_dice_is_queried(tmp_path):
    table = charted(tmp_path, CHARTS.replace("ph-1", "HB"), blue=[CRUISER | {"weapons": "HB A"}])
    assert "takes D6 by its chart, but the hellbore takes 2D6" in query_of(table, "fire cruiser A raider 7")
    table.refuses("dice cruiser A 2d6", "The chart for HB has it take D6")


def test_a_launch_takes_no_number_is_no_volley_and_keeps_its_target_secret():
    table = armed("drone rack 1-2, ph-1 1").play("fire cruiser 2 raider 9; next")
    assert "Cruiser: drone rack #2: no roll, a launch" in mail(table.session)
    assert "Raider" not in mail(table.session)
    assert [(each.target, each.range) for each in dice_table(rolled(table.session.play)).impulse] == [(None, None)]
    assert query_of(table, "fire cruiser 1 raider 9") == ""
    assert dealt(table.play("next")) == [("phaser-1 #1", 1)]
    assert "fires again" not in table.log


def test_plasma_rolls_as_a_bolt_or_by_a_ruling():
    table = armed("plasma-R A, plasma-F B-C").play("fire cruiser all raider 5; fire cruiser C raider 5 as bolt")
    assert dealt(table.play("needed cruiser B a house rule; next")) == [("plasma-F B", 1), ("plasma-F C as bolt", 2)]


def test_a_weapon_that_has_fired_this_turn_is_queried_until_the_next():
    table = game(lists=LONG).play("impulse 5; fire cruiser B,1 raider 3; next; impulse 9")
    assert "photon B, phaser-1 1 already fired this turn, in impulse 5" in query_of(
        table, "fire cruiser A,B,1 raider 3"
    )
    assert query_of(table, "fire cruiser 2 raider 3") == ""
    assert query_of(table.play("finish round"), "fire cruiser B,1,2 raider 3") == ""


def test_a_shot_that_was_held_has_not_fired():
    assert query_of(game().play("fire cruiser 1 raider 3; hold cruiser; next"), "fire cruiser 1 raider 3") == ""


def test_a_gatling_has_four_shots_in_a_turn_and_a_ppd_pulses_on():
    table = armed("PPD A, gatling 5").play("fire cruiser A,5x3 raider 3; next; next")
    assert used(table) == (3, 1)
    assert "already fired 3 shots this turn" in query_of(table, "fire cruiser 5x2 raider 3")
    assert query_of(table, "fire cruiser A,5 raider 3") == ""
    assert "in impulses 1 and 2" in query_of(table.play("next; impulse 9"), "fire cruiser A raider 3")
    table.refuses("fire cruiser Ax2 raider 1", "only 1 shot").refuses("fire cruiser 5x5 raider 1", "only 4 shots")


def test_an_armed_shuttle_of_no_known_kind_is_queried_when_it_is_fired_at():
    assert "known shuttle admin" in query_of(game(), "fire raider 1,2 shuttle 1")
    for answer in ("known shuttle admin", "known shuttle anything", "fire raider 1 shuttle 1"):
        assert query_of(game().play(answer), "fire raider 2 shuttle 1") == ""
    assert "not marked" not in game([CRUISER, SHUTTLE | {"known": "anything"}]).log
    assert "Boat's kind is not marked" in game([CRUISER]).play("unit red Boat 6 2 ph-3 1").log


def test_a_phaser_fired_as_a_phaser_3_has_its_figures_and_keeps_its_place():
    assert used(at("I").play("fire cruiser 1 it 1; next")) == (0, 0)
    assert used(at("I").play("fire cruiser 1 it 1 as ph-3; next")) == (1, 0)
    table = game().play("fire cruiser 2,7 raider 3; fire cruiser B,1 raider 3 as phaser-3")
    assert [shot["as"] for shot in table.json["volley"]] == [None, "phaser-3", None, None]
    assert [what for what, _ in dealt(table.play("next"))][1:3] == ["phaser-1 #1 as phaser-3", "phaser-1 #2"]
    game().refuses("fire cruiser 7 raider 1 as ph-1", "cannot fire as").refuses("fire cruiser 1 raider 1 2", "no way")


@pytest.mark.parametrize(
    ("rating", "result"),
    [
        ("5-6", "5 or more: breaks down"),
        ("4–6", "4 or more"),
        ("5+", "5 or more"),
        ("5,6", "5 or more"),
        ("6-6", "6 or more: no"),
    ],
)
def test_a_breakdown_rating_is_taken_as_a_ships_sheet_has_it(rating, result):
    assert result in game().play(f"hard-turn cruiser {rating}").log


@pytest.mark.parametrize("rating", ["1-4", "6-5", "5 2", "often", "0-6"])
def test_what_is_no_breakdown_rating_is_refused(rating):
    game().refuses(f"hard-turn cruiser {rating}", "5-6|from 1 to 99")


def test_the_report_gives_an_allocation_ten_points_to_a_line_and_verifies():
    table = game(red=[RAIDER], lists=LONG).play("allocate raider 12; allocate raider 1; allocate cruiser 2")
    report = mail(table.session, 1, 1)
    assert report.endswith(
        "Blue: damage allocation on Raider, 12 points\n"
        "  [Blue 2D6 #1-10 = 2 5 8 11 2 5 8 11 2 5]\n"
        "  [Blue 2D6 #11-12 = 8 11]\n"
        "Blue: damage allocation on Raider, 1 point\n"
        "  [Blue 2D6 #13 = 2]\n"
        "Red: damage allocation on Cruiser, 2 points\n"
        "  [Red D6 #1-4 = 6 5 4 3]\n"
        "    totals 11 7\n"
    )
    verify_text(report, "", sheets_held(table.session), verdict := Verdict())
    assert (verdict.faults, verdict.findings) == ([], ["The reports give 17 numbers, each as the list has it."])
