"""The chances on screen, against every way that the real resolver can fall."""

from itertools import product

import pytest

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.odds import outcomes
from starcombat_tui.rules.first_edition import odds
from tests.table import duel, sheet


def enumerated(table, rolls, outcome):
    """The chance of each outcome when the round is finished with every total that these rolls can make."""
    rules, found = table.session.rules, {}
    for totals in product(*(outcomes(DieCode.parse(code)) for code in rolls.values())):
        play, chance = table.session.play, 1.0
        for (roll, code), (total, ways) in zip(rolls.items(), totals, strict=True):
            play = rules.apply(play, ["rolled", *roll.split(), str(total)])
            chance *= ways / 6 ** DieCode.parse(code).dice
        result = outcome(rules.apply(play, ["finish", "round"]))
        found[result] = found.get(result, 0) + chance
    return found


@pytest.mark.parametrize("player", [True, False])
def test_a_speed_contest(player):
    table = duel(
        {"model": sheet(speed="2D"), "move": "close", "player": player},
        {"model": sheet(speed="1D+2"), "move": "flee"},
        "medium",
    )
    fight = table.session.play
    found = enumerated(table, {"a speed": "2D", "b speed": "1D+2"}, lambda after: after.range(*after.roster))
    assert odds.race_chance(fight, fight.roster[:1], fight.roster[1:]) == pytest.approx(found["short"])


def test_a_torpedo_whose_target_has_yet_to_roll():
    crew = [{"name": "G", "gunnery": "1D+1", "stations": ["Torpedoes"]}]
    table = duel({"crew": crew, "shots": {"Torpedoes": 1}}, {"model": sheet(speed="1D"), "player": True}).until("fire")
    fight = table.session.play
    found = enumerated(table, {"a gunnery": "3D+1", "b speed": "1D"}, lambda after: after.ships["b"].damage != "none")
    assert odds.hit_chance(fight, *fight.attacks.values()) == pytest.approx(found[True])


def test_each_result_of_a_damage_roll():
    model = sheet(weapons=[{"name": "Lasers", "damage": "2D+1"}])
    table = duel({"model": model, "shots": {"Lasers": 1}}, {"model": sheet(hull="1D+2")}).play("rolled a gunnery 20")
    found = enumerated(table, {"a damage": "2D+1", "b hull": "1D+2"}, lambda after: after.ships["b"].damage)
    wanted = [found[result] for result in ("light", "heavy", "severe", "destroyed")]
    assert list(odds.damage_chances(DieCode(2, 1), DieCode(1, 2))) == pytest.approx(wanted)
