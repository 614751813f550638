import json

import pytest

from tests.campaign.evenings import adventure, party, scene, worn_party, write


def test_party_prints_its_ships_and_people(call):
    assert json.loads(call("party --json")[1])["ships"] == []
    worn_party()
    out = call("party")[1]
    assert all(words in out for words in ("x-wing", "heavy damage, Torpedoes 2 left", "wounded, 2 Force points"))


@pytest.mark.parametrize(("save", "damage"), [("", "heavy"), ("--save kept.starcombat", "severe")])
def test_run_feeds_the_party_only_if_the_fight_is_saved(home, call, save, damage):
    worn_party()
    path = adventure(home, scene("A"), scene("B", {"party": "x-wing", "side": "Rebels", "orders": {"move": "flee"}}))
    status, out, _ = call(f"run {path} --scene 2 --json --script - {save}", "damage x-wing severe")
    assert (status, json.loads(out)["ships"]["x-wing"]["side"], party().ships[0].damage) == (0, "Rebels", damage)


def test_a_forecast_of_a_scene_leaves_the_party_alone(home, call):
    worn_party()
    before = party()
    assert call(f"forecast {adventure(home)} --scene 3 --fights 2")[1].startswith("C: 2 fights")
    assert party() == before


@pytest.mark.parametrize("number", [1, 2, 3])
def test_each_bundled_scene_plays_with_its_own_crew(call, number):
    out = call(f"run smugglers-run --scene {number} --seed 1 --json --script -", "finish round\n")[1]
    assert json.loads(out)["ships"]["second-chance"]["player"]
    assert party().members == {}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run smugglers-run --scene 4", "has 3 scenes, so there is no scene 4"),
        ("run tie-ambush --scene 1", "--scene is for an adventure"),
        ("run gone.yaml", 'gone.yaml:1: ships[1].party: The party has no ship "heron"'),
        ("new gone.yaml", 'no ship "heron"'),
        ("party --campaign mondays", "is not one of your campaigns"),
    ],
)
def test_a_refusal_names_its_cause(tmp_path, call, line, cause):
    write(tmp_path / "gone.yaml", **scene("A", {"party": "heron"}))
    status, _, error = call(line)
    assert (status, cause in error) == (1, True), error


def test_check_gives_each_scenes_faults_with_their_lines(tmp_path, call):
    worn_party()
    (tmp_path / "job.yaml").write_text(
        "name: Job\nscenes:\n"
        "  - ships: [{party: x-wing}, {ship: tie-fihgter, side: Empire}]\n"
        "  - missing.yaml\n"
        "  - ships: [{party: x-wnig}, {ship: tie-fighter, side: Empire}]\n"
    )
    status, out, error = call("ships check job.yaml")
    assert (status, "3 faults" in out) == (1, True), error
    assert all(words in error for words in ("job.yaml:3: scenes[1]", "missing.yaml", "job.yaml:5: scenes[3]"))


def test_export_takes_an_adventure(call):
    call("run smugglers-run --scene 2 --save two.starcombat")
    assert "\n## Pirates in the belt" in call("export smugglers-run")[1]
    assert "The blockade" not in call("export smugglers-run --players")[1]
