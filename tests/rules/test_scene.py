"""Goals, cues, tags and aliases, which every fight between sides has."""

import json

import pytest
import yaml

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.players.building.view import players_view
from starcombat_tui.refusal import Refusal
from tests.table import fight, ship, start

GOALS = [
    {"side": "Players", "text": "Stop two barges", "stop": ["barge"], "at_least": 2},
    {"side": "Empire", "text": "Hold", "survive": 2},
    {"side": "Empire", "text": "Get one away", "escape": ["barge"], "at_least": 1},
    {"side": "Players", "text": "Find the spy"},
]


def convoy(goals=GOALS, **more):
    ships = ship("x", "Players", player=True), ship("barge", "Empire", count=3), ship("tie", "Empire")
    return start(*ships, goals=goals, **more)


def states(table):
    return " ".join(goal["state"] for goal in table.json["goals"])


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("note nothing", "open open open open"),
        ("damage barge-1 dead; status barge-2 surrendered", "met open open open"),
        ("damage barge-1 destroyed; status barge-2 boarded; damage barge-1 light", "open open open open"),
        ("status barge-1 escaped", "open open met open"),
        ("status barge-1,barge-2 escaped", "failed open met open"),
        ("damage barge destroyed", "met open failed open"),
        ("finish round", "open open open open"),
        ("finish round; finish round; damage Empire destroyed", "met met failed open"),
        ("damage Empire destroyed", "met failed failed open"),
        ("damage x destroyed", "failed met met open"),
        ("mark met find; mark failed 1; damage barge dead", "failed open failed met"),
        ("mark failed 1; damage barge dead; mark open 1", "met open failed open"),
        ("end", "open open open open"),
    ],
)
def test_how_goals_stand(script, expected):
    assert states(convoy().play(script)) == expected


def test_a_goal_that_has_run_out_of_time_stays_failed():
    table = convoy([{"text": "Quick", "stop": "tie", "within": 1}]).play("goal Players Talk for 2 rounds")
    assert states(table.round()) == "failed open"
    assert states(table.round("damage tie dead")) == "failed failed"
    assert "Goal failed, for Players: Quick" in table.log


def test_the_players_see_progress_and_no_secret():
    table = convoy([*GOALS[:2], GOALS[2] | {"secret": True}]).play("damage barge-1 dead; status barge-2 escaped")
    view = players_view(table.session)
    assert [(goal.text, goal.progress) for goal in view.goals] == [
        ("Stop two barges", "1 of 2"),
        ("Hold", "2 rounds left"),
    ]
    assert "away" not in view.model_dump_json()


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ({"text": "A", "stop": "brage"}, r"goals\[1\].stop.*barge"),
        ({"text": "A", "stop": "barge", "at_least": 4}, "names 3 ships"),
        ({"text": "A", "stop": "barge", "survive": 2}, "two goals"),
        ({"text": "A", "side": "Empier"}, "Empire"),
    ],
)
def test_a_wrong_goal_is_refused(goal, cause):
    with pytest.raises(Refusal, match=cause):
        convoy([goal])


def test_a_cue_comes_in_its_round_and_is_the_gms():
    table = convoy(cues={"round 2": "A call goes out."})
    assert (table.session.play.cue, table.round().session.play.cue) == ("", "A call goes out.")
    assert "call goes" not in players_view(table.session).model_dump_json()


@pytest.fixture(params=["tie-ambush", "prime-dogfight", "momentum-duel", "ridge-assault"])
def example(request):
    tree = yaml.safe_load(scenario_file(request.param).read_text(encoding="utf-8"))
    table = fight(tree | {"goals": ["Win"], "cues": {1: "It begins."}})
    seen = [each.name for each in players_view(table.session).ships]
    enemies = [each for each in table.session.play.roster if not each.player]
    if not (known := [each for each in enemies if each.name in seen]):
        table.play(f"set {enemies[0].id} spotted 1")
    return table, (known or enemies)[0]


def json_of(table, enemy):
    return (table.json.get("ships") or table.json["units"])[enemy.id]


def test_a_tag_lasts_as_long_as_it_says(example):
    table, enemy = example
    tag = f"{table.session.play.wording.tag} {enemy.id}"
    table.play(f"{tag} on fire for 2 rounds; {tag} doomed; {tag} slow; un{tag} sl")
    assert [json_of(table.play(line), enemy)["tags"] for line in ("note x", "finish round", "finish round")] == [
        ["on fire", "doomed"],
        ["on fire", "doomed"],
        ["doomed"],
    ]
    assert (states(table), "doomed" in players_view(table.session).model_dump_json()) == ("open", False)


def test_an_alias_is_all_that_the_players_hear(example):
    table, enemy = example
    table.play(f"rename {enemy.id} Slave One; alias {enemy.id} Old tug; memo {enemy.id} Fett is aboard")
    heard = len(players_view(table.session).log)
    view = players_view(table.round().round().session)
    seen = json.dumps(view.model_dump(mode="json") | {"log": [each.text for each in view.log[heard:]]})
    assert ("Old tug" in seen, "Slave" in seen, "Fett" in seen) == (True, False, False)
    assert (json_of(table, enemy)["name"], json_of(table, enemy)["alias"]) == ("Slave One", "Old tug")
    assert "Old tug turns out to be Slave One" in players_view(table.play('alias "slave one"').session).log[-1].text


def test_a_persons_tag_is_not_the_ships_and_follows_them():
    crew = [{"name": "Ann"}, {"name": "Bo"}]
    table = start(ship("a", "A", crew=crew), ship("c", "A"), ship("b", "B")).play("tag bo shaken; rename bo Cy")
    assert (table["a"]["tags"], table["a"]["crew_tags"]) == ([], {"Cy": ["shaken"]})
    table.play("transfer cy c")
    assert (table["a"]["crew_tags"], table["c"]["crew_tags"]) == ({}, {"Cy": ["shaken"]})
