import json
import subprocess
import sys

import pytest


@pytest.mark.parametrize("example", ["asteroid-chase", "tie-ambush", "fleet-action"])
def test_the_same_seed_and_script_print_the_same_json(call, example):
    runs = [call(f"run {example} --script - --seed {seed} --json", "finish round\n" * 3) for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]
    assert json.loads(runs[0][1])["rolls"]


@pytest.mark.slow
def test_the_output_does_not_depend_on_the_process(home):
    def run(hash_seed):
        command = [sys.executable, "-m", "starcombat_tui", "run", "fleet-action", "--script", "-", "--seed", "3"]
        environment = {"STARCOMBAT_HOME": str(home), "PYTHONHASHSEED": hash_seed, "LC_ALL": "C"}
        return subprocess.run(
            command, input=b"finish round\n" * 6, env=environment, capture_output=True, check=True
        ).stdout

    assert run("1") == run("2") != b""


def test_a_scenario_is_saved_only_when_asked_and_never_over_a_file(call, tmp_path, home):
    assert call("run tie-ambush --script -", "finish round")[0] == 0
    assert list(tmp_path.iterdir()) == []
    assert call("run tie-ambush --save a.db")[0] == 0
    status, _, error = call("run asteroid-chase --save a.db")
    assert (status, "never overwrites" in error) == (1, True)


def test_an_encounter_is_carried_on_in_place_and_with_no_script_only_read(call, tmp_path):
    call("run tie-ambush --save a.db --seed 1 --script -", "finish round")
    call("run a.db --script -", "finish round")
    before = (tmp_path / "a.db").read_bytes()
    whole = call("run tie-ambush --seed 1 --script - --json", "finish round\nfinish round")
    assert call("run a.db --json") == whole
    call("run a.db --save b.db --script -", "undo")
    assert ((tmp_path / "a.db").read_bytes(), json.loads(call("run b.db --json")[1])["round"]) == (before, 2)


def test_a_refused_line_stops_the_script_and_the_steps_before_it_stay(call, tmp_path):
    (tmp_path / "s.txt").write_bytes(
        "# go\r\nfinish round\r\n\r\nrolled nobody speed 9\r\nfinish round".encode("utf-16")
    )
    status, out, error = call("run tie-ambush --seed 1 --save a.db --script s.txt")
    assert (status, out, error.startswith('starcombat: s.txt:4: "nobody" is not a ship')) == (1, "", True)
    assert json.loads(call("run a.db --json")[1])["round"] == 2


def test_an_impossible_total_is_a_warning_in_a_script(call):
    status, out, error = call("run asteroid-chase --script - --json", "rolled falcon speed 99\nfinish round")
    assert (status, json.loads(out)["rolls"][0]["total"], "4D makes 4 to 24, not 99" in error) == (0, 99, True)


def test_a_bare_name_is_always_an_example(call, tmp_path):
    for name in ("tie-ambush", "mine"):
        (tmp_path / name).write_text("{name: Mine, ships: [{ship: x-wing}]}")
    assert call("run tie-ambush")[1].startswith("TIE ambush")
    assert call("run ./tie-ambush")[1].startswith("Mine")
    assert "write ./mine" in call("run mine")[2]


def test_names_stay_text_in_the_log(call, tmp_path):
    (tmp_path / "s.yaml").write_text('ships: [{ship: x-wing, name: "[/]\\e[31m", side: A}, {ship: y-wing, side: B}]')
    out = call("run s.yaml --script -", "finish round")[1]
    assert "[/]\ufffd[31m" in out
    assert "\x1b" not in out


def test_list(call, home):
    assert "no saved fights" in call("list")[1]
    call(f"run tie-ambush --seed 1 --save {home}/encounters/one.starcombat --script -", "finish round\nnext")
    assert call("list")[1].splitlines()[1].split()[:6] == ["one", "TIE", "ambush", "round", "2,", "speed"]


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("2D 7", 21 / 36),
        ("1d+2 3", 1),
        ("0D+2 3", 0),
        # A wild 1 takes both dice, so 2 needs any other face; and 13 needs a wild 6.
        ("2D 2 --dice wild", 5 / 6),
        ("2D 13 --dice wild", 21 / 216),
        ("1D+2 1 --dice prime", 2 / 3),
        ("1 1 --dice d10 --skill 2", 0.6),
        ("-1 3 --dice fate", 1 / 81),
    ],
)
def test_odds(call, line, chance):
    assert json.loads(call(f"odds {line} --json")[1]) == {"chance": pytest.approx(chance)}


def test_ships(call, tmp_path, home):
    (home / "ships").mkdir(parents=True)
    (home / "ships" / "broken.yaml").write_text("name: [")
    status, out, error = call("ships list")
    assert (status, len(out.partition("\n\n")[0].splitlines()), "broken.yaml:" in error) == (0, 26, True)
    assert "3D+2 (derived)" in call("ships show slave-i")[1]
    shown = call("ships show tie-bomber --json")[1]
    assert {key: json.loads(shown)[key] for key in ("hull", "maneuverability", "shields")} == {
        "hull": "4D+1",
        "maneuverability": "0D",
        "shields": "0D",
    }
    (tmp_path / "copy.yaml").write_text(shown)
    assert call("ships show copy.yaml --json")[1] == shown


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("odds 3X 9", 1, "not a die code"),
        ("odds 101D 9", 1, "limit of 100 dice"),
        ("run nothing.yaml", 1, "no such file"),
        ("run ./", 1, "cannot be read"),
        ("run tie-ambush --script nothing.txt", 1, "no such file"),
        ("new tie-ambosh", 1, 'Did you mean "tie-ambush"'),
        ("new tie-ambush", 1, "needs a terminal"),
        ("open", 1, "no saved fights"),
        ("ships show x-wig", 1, 'Did you mean "x-wing"'),
        (f"run {'x' * 300}", 1, "xxx"),
        (f"ships show {'x' * 300}", 1, "xxx"),
        ("run ~nobody-at-all/f.yaml", 1, "no such file"),
        ("run tie-ambush --save=", 2, "cannot be empty"),
        ("run tie-ambush --save folder/", 2, "not a folder"),
        ("fight", 2, "invalid choice"),
        ("run", 2, "required"),
        ("run tie-ambush --seed many", 2, "--seed"),
    ],
)
def test_wrong_calls(call, line, status, cause):
    found, out, error = call(line)
    assert (found, out, cause in error) == (status, "", True)


def test_forecast(call):
    status, out, _ = call("forecast asteroid-chase --fights 20 --seed 1 --json")
    found = json.loads(out)
    assert (status, found["fights"], list(found["wins"])) == (0, 20, ["Rebels", "Empire"])
    assert sum(found["wins"].values()) + found["undecided"] == pytest.approx(1)
    assert "Win for Rebels" in call("forecast asteroid-chase --fights 4")[1]
    assert call("forecast asteroid-chase --fights 0")[0] == 1


def test_export(call):
    call("run tie-ambush --seed 2 --save a.db --script -", "note psst\nfinish round")
    whole, theirs = call("export a.db")[1], call("export a.db --players")[1]
    assert (whole.startswith("# TIE ambush"), "psst" in whole, "psst" in theirs) == (True, True, False)
