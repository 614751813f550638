"""`.ci/run` also has mypy check every use of the standard library against Windows and macOS."""

import json
import os
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from starcombat_tui.session import Session, recovery
from starcombat_tui.storage import saved
from tests.storage.test_encounters import saved as saved_fight
from tests.terminal import Terminal
from tests.unbreakable.process import note, quit_cleanly, run

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
# Any file that is opened in the locale's encoding stops the program.
STRICT_ASCII = ASCII | {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "error::EncodingWarning"}


@pytest.mark.slow
def test_the_screens_do_not_depend_on_the_locale(home, path):
    ships = [{"ship": "x-wing", "side": "Côté", "player": True}, {"ship": "tie-fighter", "side": "帝国"}]
    scenario = path.with_name("宇.yaml")
    scenario.write_text(json.dumps({"name": "宇宙 été", "ships": ships}, ensure_ascii=False), encoding="utf-8")
    with Terminal([sys.executable, "-m", "starcombat_tui", "new", scenario], env=STRICT_ASCII) as terminal:
        terminal.wait_for("宇宙 été")
        note(terminal, "déjà")
        terminal.send("FE")
        terminal.wait_for("Wrote")
        terminal.send("qs")
        terminal.wait_for("A-wing")
        quit_cleanly(terminal)
    assert "déjà" in (home / "reports" / "宇宙-été.md").read_text(encoding="utf-8")
    assert "déjà" in run("export", "宇宙 été", env=os.environ | STRICT_ASCII).stdout


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        (["run", "tie-ambush", "--script", "-", "--save", "é.starcombat"], "note é\nfinish round"),
        (["ships", "import"], "Craft: Étoile 宇\nSublight Speed: 2D\nHull: 3D"),
        (["ships", "check"], ""),
        (["forecast", "tie-ambush", "--fights", "2"], ""),
    ],
    ids=lambda value: " ".join(value[:2]) if isinstance(value, list) else "",
)
@pytest.mark.slow
def test_the_commands_do_not_depend_on_the_locale(path, words, typed):
    done = run(*words, typed=typed, env=os.environ | STRICT_ASCII)
    assert done.returncode == 0, done.stderr
    assert "\ufffd" not in done.stdout


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="it asks Linux which files are open")
def test_no_file_is_moved_or_removed_while_it_is_open_which_windows_forbids(monkeypatch):
    def open_files():
        for link in Path("/proc/self/fd").iterdir():
            with suppress(OSError):
                yield link.readlink()

    def forbidding(usual):
        def checked(*paths, **options):
            touched.append(paths)
            assert not set(map(Path, paths)) & set(open_files())
            return usual(*paths, **options)

        return checked

    touched = []
    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, forbidding(getattr(os, name)))
    path = saved_fight()
    path.write_bytes(path.read_bytes()[:9000])
    recovery.restore(path, recovery.latest_backup(path).path).close()
    saved.copy(saved.saved_fights()[0])
    saved.move_to_bin(saved.saved_fights()[0])
    saved.bring_back(saved.binned_fights()[0])
    path.unlink()
    with closing(Session.open(saved_fight(path))):
        assert touched
