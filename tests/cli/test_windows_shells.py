"""What a shell that garbles > and expands no pattern needs, and the version."""

import tomllib
from pathlib import Path

import pytest

from tests.lowest import ROOT, lowest


@pytest.mark.parametrize(
    "command",
    [
        "export fight.starcombat",
        "export fight.starcombat --players",
        "dice-list record fight.starcombat",
        "dice-list report fight.starcombat",
        "dice-list show lists.txt",
        "ships show x-wing --json",
        "ships sheet x-wing",
        "ships schema ship --rules platoon",
    ],
)
def test_save_writes_what_would_be_printed_as_utf8_and_never_overwrites(call, command):
    call("dice-list new Zoë Red --save lists.txt")
    call("run tournament-duel --save fight.starcombat --script -", "note Zoë")
    status, printed, _ = call(command)
    assert (status, call(f"{command} --save out.txt")[0]) == (0, 0)
    assert Path("out.txt").read_bytes() == printed.encode()
    status, _, said = call(f"{command} --save out.txt")
    assert status == 1 and "never overwritten" in said


def test_a_refused_command_leaves_no_file(call):
    assert call("export nothing --save out.txt")[0] == 1
    assert not Path("out.txt").exists()


def test_patterns_are_expanded(call):
    Path("[old]").mkdir()
    for name in ("a", "b"):
        Path(f"[old]/{name}.yaml").write_text(f"name: {name}\nhull: 3D\nspeed: 2D\n")
        Path(f"{name}.txt").write_text(f"Gannet {name}\nHull: 3D\nSublight Speed: 2D\n")
        call(f"dice-list new --save {name}.csv")
    assert "Checked 2 files: no faults" in call("ships check [old]/*.yaml")[1]
    assert call("ships import ?.txt")[1].count("Saved as") == 2
    assert call("dice-list verify *.csv") == call("dice-list verify a.csv b.csv")
    assert call("dice-list show a*.csv") == call("dice-list show a.csv")
    assert "It matches 2 files" in call("dice-list show *.csv")[2]
    assert "*.yml: There is no such file" in call("ships check *.yml")[2]


def test_the_version(call):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    assert call("--version") == (0, f"starcombat {version}\n", "")


def test_every_dependency_has_a_lower_bound():
    assert all("==" in each for each in lowest("test", "dev"))
