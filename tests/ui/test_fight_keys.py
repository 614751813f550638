import pytest

from starcombat_tui.rules import GAMES
from starcombat_tui.rules.registry import rule_set
from starcombat_tui.session import Session
from starcombat_tui.storage.folders import fault_log
from starcombat_tui.storage.saved import free_path
from starcombat_tui.ui.games.registry import screens_of
from tests.table import duel, ship, start
from tests.ui.driver import Driver

TO_FIRE = "enter enter"


def totals(gm):
    return [(roll["crew"], roll["total"]) for roll in gm.table.json["rolls"] if roll["ship"] == "falcon"]


def test_totals_are_taken_in_any_order():
    gm = Driver.example().press(f"{TO_FIRE} down down down 2 0 enter up 2 2 enter")
    assert [total for total in totals(gm) if total[0] == "Leia"] == [("Leia", 20)]
    gm = Driver.example().press(f"{TO_FIRE} down down 2 0 enter down 1 5 enter")
    assert totals(gm) == [("Luke", 20), ("Chewie", 15)]
    assert "Han evade?" in gm.text


def test_an_open_roll_shows_its_parts_and_its_chance():
    gm = Driver.example().press(f"{TO_FIRE} down down")
    assert gm.pointed.split()[-5:] == ["8D", "needs", "30", "38%", "_"]
    assert "gunnery 5D + fire control 3D  against  medium range 15 + evasion 15" in gm.text


def test_enter_warns_before_it_rolls_a_players_dice():
    gm = Driver.example().press(f"{TO_FIRE} enter enter enter")
    assert "Leia" in gm.pointed
    assert "Enter again" in gm.press("enter").text
    assert totals(gm) == []
    assert [crew for crew, _ in totals(gm.press("enter"))] == ["Han"]


def test_an_impossible_total_is_queried_once():
    gm = Driver.example().press(f"{TO_FIRE} 9 9 enter")
    assert ("7D makes 7 to 42, not 99" in gm.text, totals(gm)) == (True, [])
    assert totals(gm.press("enter")) == [("Han", 99)]
    assert totals(gm.press("u 9 9 enter backspace enter")) == [("Han", 9)]


def test_one_key_declines_the_rest_of_a_ships_reactions():
    gm = Driver.example().press(f"{TO_FIRE} N")
    assert (totals(gm), len(gm.table.open), len(gm.table.rolls("tie-4", "gunnery"))) == ([], 2, 1)


def test_a_total_typed_before_finishing_the_round_is_not_lost():
    assert totals(Driver.example().press(f"{TO_FIRE} 4 1 F"))[0] == ("Han", 41)


def test_orders_by_single_keys_for_one_gunner():
    gm = Driver.example().press("f p right right right t t + right -")
    falcon = gm.page.session.play.ships["falcon"]
    assert (falcon.orders.move, falcon.orders.push) == ("flee", True)
    assert [[shot.target for shot in person.shots] for person in falcon.crew] == [[], [], ["tie-3"] * 2, []]
    assert "Han 1 · Chewie 0 · Luke 2 (−1D)" in gm.text


def test_passing_over_a_target_during_the_firing_costs_it_no_reaction():
    gm = Driver.example().press(f"{TO_FIRE} down down t t")
    assert "Luke → TIE 3" in gm.pointed
    assert [len(gm.table.rolls(f"tie-{n}", "evasion")) for n in (1, 2, 3)] == [1, 0, 1]
    assert "Luke → TIE 1" in gm.press("u").text


def test_a_lost_target_is_offered_a_new_one():
    gm = Driver.example().press(f"{TO_FIRE} N").command("remove tie-1")
    assert "Luke: TIE 1 is gone. New target?   TIE 2" in gm.pointed
    assert "Luke → TIE 3" in gm.press("right enter n").pointed


def test_the_gms_word_by_single_keys():
    gm = Driver.example().press("down [ space down d d X u").press("m").type("gunnery +1D ace").press("enter")
    gm.press("a").type("a-wi").press("tab").type("Rebels").press("enter")
    assert (gm.table.range("falcon", "tie-4"), gm.table["tie-2"]["damage"]) == ("medium", "heavy")
    assert "a-wing" in gm.table.json["ships"]
    assert "ace: gunnery +1D" in gm.text


def test_a_squadron_is_one_row_while_it_is_alike():
    gm = Driver.example().command("damage tie-2 heavy")
    assert [line.split()[1] for line in gm.lines[3:5]] == ["1,3–4", "2"]


def test_a_refusal_says_why_and_changes_nothing():
    gm = Driver.example().press("down")
    head = gm.page.session.head
    assert "cannot jump: it has no hyperdrive" in gm.press("j").text
    assert "is not a range" in gm.command("range falcon tie close").text
    assert gm.page.session.head == head


def test_undo_and_redo_say_what_they_did():
    gm = Driver.example().press(f"{TO_FIRE} 2 0 enter")
    assert "Undone: Han: evade? 20" in gm.press("u").text
    assert "Redone: Han: evade? 20" in gm.press("U").text


def test_the_palette_the_line_and_help_share_the_registry():
    gm = Driver.example().press("ctrl+p").type("flee from").press("enter")
    assert gm.page.session.play.ships["falcon"].orders.move == "flee"
    assert ":wound falcon.Chewie" in gm.type(":wou").press("tab").type("falcon.c").press("tab").text
    gm.size = (200, 400)
    help_text = gm.press("escape ? tab").text
    assert all(action.spelled in help_text for action in gm.page.registry.actions)


@pytest.mark.parametrize("rules", GAMES)
def test_no_two_actions_share_a_key_and_none_needs_a_rare_one(rules):
    actions = screens_of(rules).fight().all_actions(rule_set(rules))
    keys = [key for action in actions if not action.first for key in action.keys]
    assert len(keys) == len(set(keys))
    common = {"up", "down", "left", "right", "enter", "tab", "backspace", "escape", "ctrl+p", "ctrl+s"}
    assert {action.keys[0] for action in actions if action.keys and len(action.keys[0]) > 1} <= common


def test_a_paste_fires_no_hotkey():
    gm = Driver.example()
    gm.pages.paste("FFF\nuX")
    assert (gm.page.session.head, ":FFF uX" in gm.text) == (1, True)


def test_reopening_lands_on_the_same_prompt_behind_a_recap_that_swallows_one_key():
    gm = Driver.example()
    gm.page.session.save_as(path := free_path("fight"))
    before = gm.press(f"F {TO_FIRE} 8 enter").text
    gm.pages.close()
    gm = Driver(Session.open(path), recap=True)
    assert all(words in gm.text for words in ("Round 2", "SEVERE", "Chewie: shields against TIE 1?"))
    assert gm.press("F").text == before


def test_from_the_home_screen_to_the_end_and_back():
    gm = Driver().press("down enter")
    for _ in range(300):
        gm.press("F")
    assert "The fight is over" in gm.text
    assert "over in round" in gm.press("q").pointed
    assert gm.press("q").pages.stack == []


def test_a_file_is_opened_from_the_home_screen(tmp_path):
    (tmp_path / "mine.yaml").write_text("{name: Mine, ships: [{ship: x-wing, side: A}, {ship: y-wig}]}")
    gm = Driver().press("o").type(str(tmp_path / "mi")).press("tab enter")
    assert "y-wig" in gm.text
    (tmp_path / "mine.yaml").write_text("{name: Mine, ships: [{ship: x-wing, side: A}, {ship: y-wing}]}")
    assert gm.press("enter").lines[0].startswith(" Mine")


def test_a_players_open_rolls_never_scroll_away():
    gm = Driver.example("fleet-action").press(TO_FIRE)
    assert all(f"Red {number} → Alpha 1" in gm.text for number in (2, 3, 4))


@pytest.mark.parametrize("name", ["[/]", "[bold]Ace[/bold]", "宇宙船"])
def test_names_stay_text_on_every_screen(name):
    gm = Driver(
        start(
            ship("a", name, player=True, shots={"Lasers": 1}, move="close", notes=name) | {"name": name},
            ship("b", "B", move="flee"),
            name=name,
        ).session,
        size=(120, 40),
    )
    for keys in ("", "i", "q enter", "2 4 enter enter", "3 0 enter enter", "l"):
        assert name in gm.press(keys).text


def test_a_fault_leaves_the_fight_as_it_was_and_goes_to_a_log(monkeypatch):
    gm = Driver.example()
    monkeypatch.setattr(gm.page.session.rules, "apply", lambda *args, **kwargs: 1 / 0)
    gm.pages.press("F")
    assert (gm.page.session.head, "fault" in gm.page.message[0]) == (1, True)
    assert "ZeroDivisionError" in fault_log().read_text()


def test_the_end_of_a_round_shows_a_repair_and_then_a_jump():
    gm = Driver(duel({"player": True, "damage": "light", "repair": True, "jump": True}).until("end").session)
    assert "needs 10" in gm.pointed
    gm.press("1 2 enter")
    assert "repaired" in gm.text
    assert "Below 30 it jumps with a mishap" in gm.text


def test_the_cursor_follows_someone_who_is_renamed_while_it_is_on_their_roll():
    gm = Driver(Driver.example().table.until("fire").session)
    assert gm.page.cursor.crew == "Han"
    assert "Solo" in gm.command("rename falcon.han Solo").pointed
    assert gm.page.cursor.crew == "Solo"
