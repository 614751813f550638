"""Editing text: words, selection, undo, and notes of several lines."""

import random

import pytest

from starcombat_tui.library.ships import library_ship
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField
from starcombat_tui.ui.kit.lines import fit, plain
from starcombat_tui.ui.kit.text_field import LONGEST, LONGEST_NOTES, Editor
from starcombat_tui.ui.kit.theme import CARET
from tests.ui.driver import Driver


def edited(text, keys, **options):
    editor = Editor(text, **options)
    for key in keys.split():
        editor.press(key)
    return editor


def form(notes="One.\n\n  Two.\tEnd.", lines=3):
    gm, kept = Driver(), []
    fields = [FormField("name", "Name"), FormField("notes", "Notes", lines=lines), FormField("side", "Side")]
    gm.pages.push(FormPage(gm.pages, "A form", fields, {"name": "Gnat", "notes": notes}, dict, kept.append))
    return gm, kept


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("ctrl+left X", "Red Five Xstanding"),
        ("home ctrl+right X", "RedX Five standing"),
        ("ctrl+shift+left X", "Red Five X"),
        ("shift+left shift+left backspace", "Red Five standi"),
        ("ctrl+w ctrl+w", "Red "),
        ("ctrl+left ctrl+k", "Red Five "),
        ("ctrl+left ctrl+u", "standing"),
        ("a b c ctrl+z", "Red Five standing"),
        ("a b c ctrl+z ctrl+y", "Red Five standingabc"),
        ("ctrl+shift+left ctrl+x home ctrl+v", "standingRed Five "),
        ("ctrl+x ctrl+j", "Red Five standing"),
    ],
)
def test_the_usual_keys(keys, text):
    assert edited("Red Five standing", keys).text == text


def test_typing_over_a_field_is_undone_even_after_leaving_it():
    gm, kept = form()
    gm.type("Wasp").press("tab shift+tab ctrl+z ctrl+z enter")
    assert kept[0]["name"] == "Gnat"


def test_ctrl_c_copies_a_selection_and_otherwise_quits():
    gm, kept = form()
    gm.press("shift+home ctrl+c up ctrl+v enter")
    assert kept[0]["side"] == "Gnat"
    assert not form()[0].press("end ctrl+c").pages.stack


@pytest.mark.parametrize("lines", [1, 3])
def test_notes_are_added_to_and_keep_their_lines(lines):
    gm, kept = form(lines=lines)
    assert "ctrl+j new line" not in gm.lines[-1]
    assert "ctrl+j new line" in gm.press("tab").lines[-1]
    gm.press("ctrl+j").type("Three.")
    gm.pages.paste("\rFour.\r\nFive\x1b.\nSix.")
    gm.press("enter")
    assert kept[0]["notes"] == "One.\n\n  Two.\tEnd.\nThree.\nFour.\nFive\ufffd.\nSix."


def test_the_arrows_go_through_the_lines_and_then_to_the_next_field():
    gm, _ = form("a\nb")
    assert "Notes" in gm.press("down end up").pointed
    assert "Name" in gm.press("up").pointed
    assert "Side" in gm.press("down down").pointed


def test_a_paste_that_is_too_long_says_so():
    gm, _ = form("")
    gm.press("tab").pages.paste("word " * LONGEST_NOTES)
    assert "The field is full" in gm.text


@pytest.mark.parametrize("place", [0, -1])
def test_a_sheet_keeps_notes_of_several_lines(place):
    gm = Driver().press("s")
    library = gm.pages.stack[-1]
    library.cursor.place = place % len(library.matches)
    ship = library.picked.id
    gm.press("e up f7").type("One.").press("ctrl+j ctrl+j").type(" Two.").press("enter")
    assert library_ship(ship).notes == "One.\n\n Two."


@pytest.mark.parametrize("multiline", [False, True])
def test_random_keys_keep_the_cursor_in_view_and_can_all_be_undone(multiline):
    moves = ["left", "right", "up", "down", "home", "end"]
    keys = [*"ab 宇é" * 4, *moves, *(f"shift+{key}" for key in moves), "backspace", "delete", "f6", "f7", "alt+delete"]
    keys += [*(f"ctrl+{key}" for key in [*"jjwukzzyxvc", "left", "right", "shift+left", "shift+k"])]
    for seed in range(40):
        rng, start = random.Random(seed), "one two three four five six" + "\n\tseven\n" * multiline
        editor = Editor(start, multiline=multiline)
        for _ in range(120):
            editor.press(rng.choice(keys))
            drawn = editor.lines(rng.choice([9, 9, 9, 20]), 3) if multiline else [fit(editor.line(9), 9)]
            carets = [words for line in drawn for words, role in line if CARET in role]
            assert len(carets) == 1, (editor.text, list(map(plain, drawn)))
            assert "…" not in carets[0], editor.text
            assert multiline or ("\n" not in editor.text and len(editor.text) <= LONGEST)
        while editor.can_undo:
            editor.press("ctrl+z")
        assert editor.text == start


@pytest.mark.parametrize(
    ("lead", "opens"),
    [
        ("n x w enter tab", "e"),
        ("n x w enter tab", "o"),
        ("p n x w enter enter", "e"),
        ("p n x w enter enter down", "e"),
    ],
)
def test_notes_of_several_lines_come_back_when_their_form_is_opened_again(lead, opens):
    gm = Driver().press(lead)
    for added, whole in (("One.\n\n Two.", "One.\n\n Two."), ("\nThree.", "One.\n\n Two.\nThree.")):
        page = gm.press(opens).pages.stack[-1]
        while page.field.key != "notes":
            gm.press("down")
        gm.pages.paste(added)
        assert page.editor.text == whole
        assert gm.press("enter").pages.stack[-1] is not page
