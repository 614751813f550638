"""Choices in forms, and help on the pages where text is typed."""

from itertools import permutations

import pytest

from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField
from tests.ui.driver import Driver

RANGES = ("medium", "long", "out", "short")


def form(options=RANGES, start=None):
    gm, kept = Driver(), []
    fields = [FormField("pick", "Pick", options=options), FormField("name", "Name")]
    gm.pages.push(
        FormPage(gm.pages, "A form", fields, {"pick": start or options[0], "name": "Gnat"}, dict, kept.append)
    )
    return gm, kept


@pytest.mark.parametrize(
    "options", [RANGES, ("cruising", "fast", "all-out", "cautious"), ("1", "10", "11"), ("dead", "dead in space", "no")]
)
def test_a_choice_typed_in_full_is_taken_whatever_it_was(options):
    for start, word in [*permutations(options, 2), *zip(options, options, strict=True)]:
        gm, kept = form(options, start)
        gm.type(word.title()).press("enter")
        assert kept[0]["pick"] == word


@pytest.mark.parametrize(
    ("keys", "picked"),
    [
        ("s", "short"),
        ("l o n g space", "long"),
        ("space", "long"),
        ("left", "short"),
        ("s h right o", "out"),
        ("s x backspace", "short"),
        ("s backspace", "medium"),
        ("s tab shift+tab l", "long"),
    ],
)
def test_letters_arrows_and_corrections(keys, picked):
    gm, kept = form()
    gm.press(f"{keys} enter")
    assert kept[0]["pick"] == picked


def test_one_letter_again_goes_through_the_choices_that_it_begins():
    gm, kept = form(("fast", "cruising", "cautious"))
    gm.press("c c enter")
    assert kept[0]["pick"] == "cautious"


@pytest.mark.parametrize("word", ["far", "lnog", "shorter"])
def test_a_word_that_is_no_choice_is_refused(word):
    gm, kept = form()
    assert "is not one of the choices" in gm.type(word).press("tab enter").text
    assert not kept
    gm.type("long").press("enter")
    assert kept[0]["pick"] == "long"


def test_a_question_mark_is_help_until_a_field_is_being_typed_in():
    gm, kept = form()
    assert "? help" in gm.press("tab").lines[-1]
    assert "Typing replaces a field" in gm.press("?").text
    assert "Gnat" in gm.press("?").text
    assert "ctrl+g help" in gm.type("Who").lines[-1]
    gm.type("?").press("enter")
    assert kept[0]["name"] == "Who?"


def test_a_key_that_does_nothing_leaves_a_field_to_be_typed_over():
    gm, kept = form()
    gm.press("tab super+c f5").type("Wasp").press("enter")
    assert kept[0]["name"] == "Wasp"


def asking():
    gm = Driver()
    gm.pages.push(Ask(gm.pages, "A question", "Which?", str))
    return gm


TYPING = {
    "question": asking,
    "form": lambda: form()[0].press("tab x"),
    "file": lambda: Driver().press("o"),
    "new fight": lambda: Driver().press("n x"),
    "library": lambda: Driver().press("s /"),
    "paste": lambda: Driver().press("s i"),
    "saved fights": lambda: Driver().press("f /"),
    "command": lambda: Driver.example().press(": n"),
    "palette": lambda: Driver.example().press("ctrl+p"),
    "log": lambda: Driver.example().press("l /"),
}


@pytest.mark.parametrize("size", [(80, 24), (60, 18)])
@pytest.mark.parametrize("page", TYPING)
def test_the_key_that_the_footer_names_for_help_gives_help_and_changes_nothing(page, size):
    gm = TYPING[page]()
    gm.size = size
    before, words = gm.text, gm.lines[-1].split()
    key = words[words.index("help") - 1]
    assert key == ("?" if page == "new fight" else "ctrl+g")
    assert "undo" in words or not gm.pages.in_fight
    assert "scroll" in gm.press(key).lines[-1]
    assert gm.press("escape").text == before
