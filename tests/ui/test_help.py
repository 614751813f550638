"""Help opens short, and the rest is searched."""

import pytest

from starcombat_tui.library.locations import examples
from starcombat_tui.ui.kit.lines import wrap
from tests.ui.driver import Driver


@pytest.mark.parametrize("example", [each.id for each in examples()])
def test_it_opens_on_the_rule_and_a_few_live_keys_in_one_screen(example):
    gm = Driver.example(example)
    for _ in range(8):
        rule = gm.page.view.screen.rule
        shown = gm.press("?").text
        assert " ".join(rule.split()[:5]) in shown
        assert "Keys that work now" in shown
        assert "lines 1–" not in gm.lines[0] or len(wrap(rule, 80)) > 14
        gm.press("?").command("next")
        if gm.pages.stack[-1] is not gm.page:
            gm.press("escape F")


def test_a_key_that_does_not_apply_is_left_for_the_search():
    gm = Driver.example()
    assert "Answer yes" not in gm.press("?").text
    assert "Answer yes" in gm.type("yes").text


@pytest.mark.parametrize(("typed", "first"), [("wound", "Wound the"), ("/:wound", ":wound"), ("U", "Redo a step")])
def test_what_is_named_exactly_comes_first(typed, first):
    assert first in Driver.example().press("?").type(typed).lines[4]


def test_no_word_closes_it_and_spills_into_the_fight():
    gm = Driver.example()
    before = gm.text
    assert "Nothing matches" in gm.press("?").type("quit before?").text
    assert "Keys that work now" in gm.press("backspace " * 20).text
    assert gm.press("x escape escape").text == before


def test_the_keys_of_a_text_field_are_found_from_one():
    assert "Erase the word" in Driver.example().press(": ctrl+g").type("erase").text
