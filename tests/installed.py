"""Install Starcombat in a clean environment outside the checkout, and play every bundled example there.

python -m tests.installed [wheel] [git]

`git` installs what is committed.
"""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from starcombat_tui.library.locations import examples, ship_files
from starcombat_tui.web.rendering import ASSETS
from tests.library.printing import print_book
from tests.statblocks.invented import BLOCK
from tests.terminal import Terminal
from tests.web.serving import fetch, served

ROOT = Path(__file__).resolve().parent.parent
PIP = [sys.executable, "-m", "pip", "-q"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git(folder):
    return f"git+{ROOT.as_uri()}"


def output(*command, typed=""):
    return subprocess.run(command, input=typed, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def check(source, folder):
    venv.create(folder / "env", symlinks=True)
    python, starcombat = folder / "env/bin/python", folder / "env/bin/starcombat"
    subprocess.run([*PIP, "--python", python, "install", "--no-compile", source(folder)], check=True)
    os.chdir(folder)
    os.environ["STARCOMBAT_HOME"] = str(folder / "home")
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(name, None)
    assert output(python, "-c", "import starcombat_tui as it; print(it.__file__)").startswith(str(folder))
    listed = output(starcombat, "ships", "list")
    assert [ship for ship in ship_files() if ship not in listed] == []
    assert json.loads(output(starcombat, "forecast", "tie-ambush", "--fights", "2", "--json"))["fights"] == 2
    for example in examples():
        state = json.loads(output(starcombat, "run", example.id, "--script", "-", "--json", typed="finish round"))
        assert state["over"] or state["round"] > 1, example.id
        with Terminal([starcombat, "new", example.id]) as terminal:
            terminal.wait_for("undo")
            terminal.send(":note installed\r")
            terminal.wait_for("Note: installed")
            terminal.press("F", "?", "ctrl+q")
            assert terminal.wait_for_exit() == 0, terminal.text
    with served(program=[starcombat]) as address:
        assert [fetch(address + name)[0] for name in ("", "state.json", *ASSETS)] == [200] * (2 + len(ASSETS))
    assert json.loads(output(starcombat, "ships", "import", print_book(folder / "book.pdf", BLOCK), "--json"))[0][
        "saved"
    ]
    assert not (folder / "home" / "faults.log").exists()
    os.chdir(ROOT)
    print(f"Installed from {source.__name__}, it plays all {len(examples())} examples.")


if __name__ == "__main__":
    for way in sys.argv[1:] or ["wheel", "git"]:
        with tempfile.TemporaryDirectory() as scratch:
            check({"wheel": wheel, "git": git}[way], Path(scratch).resolve())
