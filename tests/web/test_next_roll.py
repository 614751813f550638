"""What a player's own part of the page says."""

import html
import re

from starcombat_tui.players.building.view import players_view
from starcombat_tui.web.rendering import scene_html
from tests.ui.driver import Driver


def seat(gm, name):
    scene = scene_html(players_view(gm.page.session), "")
    card = re.search(f'data-seat="[^"]*/{name}".*?</section>', scene, re.DOTALL)[0]
    return " ".join(html.unescape(re.sub("<[^>]*>", "", card)).split())


def to_the_guns(gm):
    while "at TIE" not in seat(gm, "Luke"):
        gm.page.run("next")
    return gm


def test_a_roll_has_its_penalties_but_not_the_gms_label_for_one():
    gm = to_the_guns(Driver.example().command("modifier luke gunnery -2D sabotage"))
    assert re.search(r"Quad lasers at TIE 1: roll 6D, needs \d+ That is after modifier −2D", seat(gm, "Luke"))
    assert "sabotage" not in players_view(gm.page.session).model_dump_json()


def test_a_character_point_is_a_choice_and_says_how_the_roll_stands():
    gm = Driver.example("convoy-raid")
    while "needs 10" not in seat(gm, "Tarn"):
        gm.page.run("next")
    assert "Your turn is coming. Then" in seat(gm, "Issa")
    gm.command("rolled red piloting 9")
    assert re.search(
        r"Your choice Spend a Character Point\? if so, roll 1D.* stands at 9, and needs 10", seat(gm, "Tarn")
    )
