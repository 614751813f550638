"""What is kept about a ship from round to round must never change a fight."""

import pytest

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.rules.d6.standing.remembered import Remembered
from starcombat_tui.rules.second_edition import orders
from starcombat_tui.rules.second_edition.tactics import _Tactician
from starcombat_tui.session.session import set_up
from tests.table import LASERS, fight, sheet


def ends(example, character):
    _, rules, first = set_up(scenario_file(example), 1)
    rules.take_the_players_seats(first)
    rules.give(first, ["tactics", "Empire", character])
    for seed in range(3):
        play = rules.thaw(first.freeze())
        play.seed = seed
        rules.play_out(play, 6)
        yield play.freeze()


@pytest.mark.parametrize("character", ["patrol", "ace"])
@pytest.mark.parametrize("example", ["tie-ambush", "fleet-action", "convoy-raid"])
def test_a_fight_ends_as_it_would_with_nothing_remembered(example, character, monkeypatch):
    remembering = list(ends(example, character))
    monkeypatch.setattr(Remembered, "of", lambda _, ship, work_out: work_out(ship))
    assert list(ends(example, character)) == remembering


def test_a_ship_that_turns_to_flee_no_longer_counts_on_its_front_guns():
    ships = [{"id": side, "side": side, "ship": sheet(weapons=[LASERS]), "tactics": "ace"} for side in "ab"]
    play = fight({"rules": "d6-2e", "ships": ships}).session.play
    tactician, ship = _Tactician(play), play.ships["a"]
    guns = [
        [name for post in tactician.gunners_of(each, ship.tactics).posts for name, _ in post.guns]
        for each in (ship, tactician.with_course(ship, fleeing=True))
    ]
    assert guns == [["Lasers"], []]


@pytest.mark.parametrize("character", ["patrol", "ace"])
def test_one_of_a_squadron_declares_what_each_would_for_itself(character, monkeypatch):
    standing_in = list(ends("convoy-raid", character))
    monkeypatch.setattr(orders, "_are_alike", lambda *_: False)
    assert list(ends("convoy-raid", character)) == standing_in


def test_an_enemy_that_has_turned_to_flee_is_no_longer_feared_for_its_front_guns():
    ships = [{"id": side, "side": side, "ship": sheet(weapons=[LASERS]), "tactics": "ace"} for side in "ab"]
    play = fight({"rules": "d6-2e", "ships": ships}).session.play
    assert _Tactician(play).danger(play.ships["b"], play.ships["a"]) > 0
    play.put(play.ships["b"].with_orders(move="flee"))
    assert _Tactician(play).danger(play.ships["b"], play.ships["a"]) == 0
