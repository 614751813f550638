import json
from pathlib import Path

import pytest

from starcombat_tui.library.locations import ship_files
from tests.statblocks.invented import BLOCK


@pytest.mark.parametrize("line", ["ships import", "ships import -"])
def test_a_paste_joins_the_library(call, line):
    status, out, _ = call(line, BLOCK.replace("Shields: 2D+2\n", ""))
    assert status == 0
    assert all(words in out for words in ("Saved as gannet", "derived from Space 9", "Shields: None is given"))
    assert json.loads(call("ships show gannet --json")[1])["hull"] == "3D+1"


def test_a_dry_run_reports_each_ship_and_each_refusal_and_writes_nothing(call, home):
    Path("two.txt").write_bytes((BLOCK + BLOCK.replace("Gannet", "Petrel")).encode("utf-16"))
    Path("bad.txt").write_text(BLOCK.replace("Hull", "Paint"), encoding="utf-8")
    status, out, err = call("ships import bad.txt two.txt gone.txt --dry-run --json")
    assert [(each["file"], each["ship"] and each["ship"]["name"], each["error"]) for each in json.loads(out)] == [
        ("bad.txt", None, 'bad.txt: Hull: This is missing. "Gannet" was not read.'),
        ("two.txt", "Gannet", None),
        ("two.txt", "Petrel", None),
        ("gone.txt", None, "gone.txt: There is no such file."),
    ]
    assert (status, len(err.splitlines()), home.exists()) == (1, 2, False)


def test_pasted_text_stays_text(call):
    out = call("ships import", "Name: [red]Gull[/] \x1b[2J\nHull: 1D\nSpace: 2")[1]
    assert "[red]Gull[/]" in out
    assert "\x1b" not in out


def test_the_bundled_library_has_no_faults(call):
    assert call("ships check") == (0, f"Checked {len(ship_files())} files: no faults.\n", "")


def test_check_reports_every_file_and_one_bad_file_hides_no_other(call, home):
    (home / "ships").mkdir(parents=True)
    good = "name: Auk\nhull: 1D\nspace: 2\n"
    for name, text in {"a.yaml": "name: A\nhull: 3\nspace: x\n", "b.yaml": "[", "c.yaml": good, "c.yml": good}.items():
        (home / "ships" / name).write_text(text, encoding="utf-8")
    status, out, err = call("ships check")
    assert (status, out.partition(": ")[2]) == (1, "4 faults in 3.\n")
    assert all(place in err for place in ("a.yaml:2: hull", "a.yaml:3: space", "b.yaml:", "c.yml:1: Its id"))
    assert "Auk" in call("ships list")[1]


def test_check_knows_maps_and_charts_and_remarks_on_a_unit_that_breaks_the_rules(call, tmp_path):
    files = {
        "map.yaml": "zones:\n  - {name: Hill, centre: [0, 0], neighbours: [Vale]}\n",
        "charts.yaml": "charts:\n  - {name: lance, dice: d7}\n",
        "unit.yaml": "name: Mob\nrules: platoon\ntype: infantry\nskills: {Movement: 9}\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    status, _, err = call(f"ships check {tmp_path / 'unit.yaml'}")
    assert (status, "skill ranks are 9" in err) == (0, True)
    status, _, err = call(f"ships check {tmp_path}")
    assert (status, "map.yaml:2: zones[1]" in err, "charts.yaml:2: charts[1].dice" in err) == (1, True, True)


def test_importing_a_ship_file_with_a_slip_names_the_key(call, tmp_path):
    (tmp_path / "heron.yaml").write_text("name: Heron\nhul: 3D\n", encoding="utf-8")
    status, _, err = call(f"ships import {tmp_path / 'heron.yaml'}")
    assert (status, 'Did you mean "hull"' in err) == (1, True)


def test_a_schema_is_printed(call):
    assert "ships" in json.loads(call("ships schema scenario")[1])["properties"]
    assert call("ships schema planet")[0] == 2


def test_only_a_d6_ship_has_a_record_sheet(call):
    status, out, _ = call("ships sheet x-wing")
    assert (status, "Turn No." in out) == (0, True)
    status, _, err = call("ships sheet rifle-squad")
    assert (status, "no record sheet" in err) == (1, True)
