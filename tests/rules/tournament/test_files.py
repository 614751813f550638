import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from starcombat_tui.cli import main
from starcombat_tui.library.checking import check_file
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.library.schemas import schema
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from tests.lists.layouts import SHEET
from tests.rules.tournament.games import CRUISER, RAIDER, game, used
from tests.table import Table
from tests.test_manual import page

CHARTS = """\
charts:
  - name: Photons
    ranges:
      - {range: 0-1, hit: 1-6, damage: 8}
      - {range: 2-4, hit: 4, damage: 8}
  - name: hellbore
    ranges: [{range: 0-8, hit: 2-8, damage: 15}]
  - name: ph-1
    ranges: [{range: 6-8, damage: 5 4 3 2 1 1}]
"""


def charted(tmp_path, text=CHARTS, **options):
    (tmp_path / "charts.yaml").write_text(text)
    return game(charts=[str(tmp_path / "charts.yaml")], **options)


def test_a_chart_gives_damage_and_a_weapon_with_none_shows_its_number(tmp_path):
    table = charted(tmp_path).play("fire cruiser B,C,7 raider 4; fire cruiser 1 raider 7; next")
    assert [entry.text.partition("range ")[2] for entry in table.session.latest if entry.roll] == [
        *("4: miss", "4: hit, 15 damage", "7: 3 damage", "4"),
    ]
    assert "Raider takes 18 damage, and whatever 1 shot with no chart may do." in table.log


def test_a_shot_that_its_chart_makes_certain_takes_no_number(tmp_path):
    table = charted(tmp_path).play("fire cruiser B raider 1; next")
    assert used(table) == (0, 0)
    assert "Raider takes 8 damage." in table.log


def test_charted_damage_stays_on_a_drone(tmp_path):
    table = charted(tmp_path, red=[RAIDER, {"name": "It", "known": "drone", "really": "I"}])
    assert table.play("fire cruiser 1 it 6; next").json["units"]["it"]["damage"] == 1
    assert table.play("next; fire cruiser 1 it 6; next").json["units"]["it"]["status"] == "destroyed"


def test_charted_damage_adds_up_from_volley_to_volley(tmp_path):
    drone = {"name": "It", "known": "drone", "really": "I"}
    table = charted(tmp_path, CHARTS.replace("5 4 3 2 1 1", "1 1 1 1 1 1"), red=[RAIDER, drone])
    found = [table.play("fire cruiser 1 it 6; next; next").json["units"]["it"]["damage"] for _ in range(3)]
    assert found == [1, 2, 3]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("5 4 3 2 1 1", "5 4 3", r"charts.yaml:9: .*6 figures"),
        ("range: 2-4", "range: 1-4", r"charts.yaml:5: .*overlaps"),
        ("name: hellbore", "name: photon", r"charts.yaml:6: .*twice"),
        ("hit: 4", "hit: often", r"charts.yaml:5: .*like 3-8"),
    ],
)
def test_a_fault_in_a_chart_names_its_line(old, new, cause, tmp_path):
    with pytest.raises(Refusal, match=cause):
        charted(tmp_path, CHARTS.replace(old, new))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"blue": [CRUISER | {"number": 1}, CRUISER | {"name": "Twin", "number": 1}]}, "neither would roll first"),
        ({"blue": [CRUISER | {"size": None}]}, r"units\[1\].size: This is missing"),
        ({"blue": [CRUISER | {"name": "red"}]}, "is taken"),
        ({"blue": [{"known": "IV", "really": "type I"}]}, "cannot be a type-I drone"),
        ({"blue": [{"known": "type IX"}]}, "not a kind of target"),
        ({"blue": [{"known": "drone"}] * 501}, "limit of 500"),
        ({"lists": SHEET.replace("Red Captain", "Tan Captain")}, "Give the name that .Red. has there"),
        ({"lists": "D6\n1\n2\n"}, "Blue already has those numbers"),
        ({"lists": "D6\n1\n9\n"}, "lists.txt:3: D6 makes 1 to 6"),
        ({"keys": {"used_d6": 9}}, "only 8 numbers"),
        ({"players": []}, "at least one player"),
    ],
)
def test_a_fault_in_a_scenario_is_refused(changes, cause):
    with pytest.raises(Refusal, match=cause):
        game(**changes)


def test_the_manuals_files_load_from_beside_the_scenario(tmp_path):
    scenario, charts = re.findall(r"```yaml\n(.*?)```", page("tournament.md"), re.DOTALL)
    for name, text in (("game.yaml", scenario), ("my-charts.yaml", charts), ("game41.txt", SHEET)):
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert check_file(tmp_path / "game.yaml") == []
    assert used(Table(Session.start(tmp_path / "game.yaml")), "Red") == (3, 5)


def test_the_example_has_practice_lists_that_follow_its_seed_until_real_ones_replace_them(tmp_path):
    def rolled(seed, script=""):
        table = Table(Session.start(scenario_file("tournament-duel"), seed))
        return table.play(f"{script}fire kestrel all marauder 3; finish round").json

    assert rolled(1) == rolled(1) != rolled(2)
    assert rolled(1)["players"]["Blue"]["practice"]
    (tmp_path / "lists").write_text("Blue\nD6: " + "4 " * 12)
    real = rolled(1, f"list blue {tmp_path / 'lists'};")
    assert ({roll["total"] for roll in real["rolls"]}, real["players"]["Blue"]["practice"]) == ({4}, False)


def test_a_tournament_cannot_be_forecast(capsys):
    assert main(["forecast", "tournament-duel"]) == 1
    assert "A tournament cannot be forecast" in capsys.readouterr().err


def test_the_example_fits_the_schema_that_editors_get():
    tree = yaml.safe_load(scenario_file("tournament-duel").read_text(encoding="utf-8"))
    assert list(Draft202012Validator(schema("scenario", "tournament")).iter_errors(tree)) == []
