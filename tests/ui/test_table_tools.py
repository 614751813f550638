"""Saved fights, the log, the report's key, the players' display and the config."""

from contextlib import closing

import pytest
from rich.color import Color

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import find_fight, free_path, saved_fights
from starcombat_tui.ui.kit.theme import THEMES, style
from tests.players import open_display
from tests.statblocks.invented import BLOCK
from tests.table import Table, start
from tests.ui.driver import Driver


def names():
    return sorted(fight.name for fight in saved_fights())


def test_saved_fights_are_searched_renamed_copied_binned_and_brought_back():
    gm = Driver().press("down enter F q down down down enter q f")
    assert all(words in gm.text for words in ("Asteroid chase", "round 2, piloting", "Rebels 1 v Empire", "just now"))
    gm.type("/amb").press("enter")
    assert "Asteroid" not in gm.text
    gm.press("r").type(" at dawn").press("enter c")
    assert names() == ["Asteroid chase", "TIE ambush at dawn", "TIE ambush at dawn (copy)"]
    gm.press("X")
    assert names() == ["Asteroid chase", "TIE ambush at dawn (copy)"]
    gm.press("b enter")
    assert len(names()) == 3
    with closing(Session.open(find_fight("tie ambush at dawn"))) as session:
        assert session.play.round == 2


def test_a_fight_that_is_open_elsewhere_is_not_deleted():
    gm = Driver().press("down enter q f")
    with closing(Session.open(find_fight(None))):
        assert "open in another" in " ".join(gm.press("X").text.split())
    assert names() == ["TIE ambush"]


def test_the_log_is_searched_and_returned_to():
    gm = Driver.example().press("F").command("note the turning point").press("F F l").type("/turning").press("enter")
    assert "1 of 1" in gm.lines[0]
    assert gm.press("enter").table.json["round"] == 2
    assert gm.press("u").table.json["round"] == 4


def test_a_total_is_mended_by_keys_from_the_log_or_from_its_row():
    gm = Driver.example().press("enter enter 1 2 enter N 2 0 enter M up up up up up enter 2 1 enter")
    assert [roll["total"] for roll in gm.table.json["rolls"] if roll["ship"] == "falcon"] == [21, 20]
    assert "mended from 12" in gm.text
    gm.press("up up")
    assert "Luke" in gm.pointed
    assert "20 HIT" in gm.press("H").text


def test_twelve_ties_cost_no_more_keys_than_one():
    for count in (1, 12):
        gm = Driver(
            start(
                {"ship": "x-wing", "side": "A", "player": True},
                {"id": "t", "ship": "tie-fighter", "side": "B", "count": count},
            ).session
        )
        gm.press("down f + e")
        ties = gm.page.session.play.roster[1:]
        assert (
            {(each.orders.move, len(each.crew[0].shots), each.orders.evade) for each in ties},
            len(gm.page.view.groups),
        ) == ({("flee", 2, "always")}, 2)


def test_the_export_key_writes_both_reports_and_overwrites_none(home):
    Driver.example().command("note psst").press("F E E")
    written = {path.name: "psst" in path.read_text(encoding="utf-8") for path in (home / "reports").iterdir()}
    assert written == {
        "tie-ambush.md": True,
        "tie-ambush-players.md": False,
        "tie-ambush-2.md": True,
        "tie-ambush-2-players.md": False,
    }


def test_the_display_follows_play_undo_a_restart_and_the_next_fight(monkeypatch):
    monkeypatch.setattr("starcombat_tui.players.feed._LOOK_AROUND_EVERY", 0)
    gm = Driver().press("down enter")
    path = gm.page.session.encounter.path
    players = Driver()
    open_display(players.pages, Session.open(path, write=False), follow_latest=True)

    def seen():
        before = path.read_bytes()
        players.pages.tick()
        assert path.read_bytes() == before
        return players.text

    gm.command("damage tie-2 heavy")
    assert "HEAVY" in seen()
    gm.press("u").pages.close()
    assert "HEAVY" not in seen()
    with closing(Session.open(path)) as again:
        Table(again).play("next; next")
        assert "Han: evade" in seen()
    with closing(Session.start(scenario_file("asteroid-chase"))) as following:
        following.save_as(free_path("next"))
        assert "Asteroid chase" in seen()


def configured(home, text):
    home.mkdir(exist_ok=True)
    (home / "config.yaml").write_text(text, encoding="utf-8")
    return Driver.example()


def test_keys_are_moved_and_help_footer_and_messages_follow(home):
    gm = configured(home, "Keys:\n  undo: z\n  Redo: [Ctrl-Y, Z]\n  flee: h\n  hold: f\n")
    assert ("z undo" in gm.lines[-1], "h flee  f hold" in gm.lines[-2]) == (True, True)
    assert gm.press("h u escape").page.session.play.ships["falcon"].orders.move == "flee"
    assert "ctrl+y redoes it" in gm.press("z").text
    gm.size = (100, 300)
    assert "ctrl+y, Z" in gm.press("? tab").text
    assert "z undo" in gm.lines[-1]


def test_an_action_of_another_game_that_loses_its_key_gets_the_one_given_up(home):
    configured(home, "keys: {undo: z, redo: Z}")
    assert "uU zoom" in Driver.example("prime-dogfight").text


@pytest.mark.parametrize("key", "JKQVY!$%&()<>@^_{}|;")
def test_a_key_that_was_free_in_the_first_release_can_still_be_given_to_an_action(home, key):
    gm = configured(home, f"keys: {{flee: '{key}'}}")
    assert gm.press(key).page.session.play.ships["falcon"].orders.move == "flee"


def test_a_key_or_a_paste_that_has_no_use_says_so():
    gm = Driver.example("momentum-duel")
    assert "$ does nothing here" in gm.press("$").text
    gm.pages.paste(BLOCK)
    assert "for the D6 games" in gm.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("theme: pink", 'config.yaml:1: theme: "pink" is not a theme'),
        ("themes: dark", 'config.yaml:1: themes: .*Did you mean "theme"'),
        ("keys:\n  undo: f", 'config.yaml:2: keys.undo: "f" is also the key for flee'),
        ("keys:\n  undo: '5'", "also the key for total"),
        ("keys:\n  udno: z", 'config.yaml:2: keys.udno: .*Did you mean "undo"'),
        ("keys:\n  undo: alt+z", "not a key that can be used"),
        ("keys: z", "actions with their keys"),
        ("- a", "keys with values"),
    ],
)
def test_a_broken_config_names_its_line(home, text, message):
    with pytest.raises(Refusal, match=message):
        configured(home, text)


@pytest.mark.parametrize(
    ("text", "environment", "theme"),
    [
        ("", {}, "dark"),
        ("theme: Light", {}, "light"),
        ("", {"COLORFGBG": "0;15"}, "light"),
        ("theme: dark", {"NO_COLOR": "1"}, "mono"),
    ],
)
def test_which_theme(home, monkeypatch, text, environment, theme):
    for name in ("NO_COLOR", "COLORFGBG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert configured(home, text).pages.theme == theme


def luminance(color: Color):
    channels = [
        value / 12.92 if value <= 0.03928 else ((value + 0.055) / 1.055) ** 2.4
        for value in color.get_truecolor().normalized
    ]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("ground", ["", "bar", "cursor"])
def test_every_word_has_the_contrast_that_wcag_asks(theme, ground):
    for role in THEMES[theme].keys() - {"rule", "bar", "cursor", *(["grid"] if ground else [])}:
        drawn = style(theme, f"{role} {ground}".replace("text", ""))
        darker, lighter = sorted(map(luminance, (drawn.color, drawn.bgcolor)))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, role


def test_mono_has_no_colour_and_every_theme_every_role():
    assert {(style("mono", role).color, style("mono", role).bgcolor) for role in THEMES["dark"]} == {(None, None)}
    assert THEMES["dark"].keys() == THEMES["light"].keys() == THEMES["mono"].keys()


def test_the_display_waits_for_the_first_fight():
    players = Driver()
    open_display(players.pages, None)
    assert (players.pages.tick(), "Waiting" in players.text) == (False, True)
    Driver().press("down enter")
    assert (players.pages.tick(), "Falcon" in players.text) == (True, True)


def test_a_hash_sign_is_text_on_the_command_line():
    assert Driver.example().command("rename falcon Red #5").table["falcon"]["name"] == "Red #5"
