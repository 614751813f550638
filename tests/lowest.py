"""Run a quick test in a clean environment, on the lowest version of everything that pyproject.toml allows.

python -m tests.lowest [pytest's arguments]
"""

import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
# Between them, these use every dependency.
QUICK = ["tests/cli", "tests/library", "tests/dice/test_odds.py", "tests/session/test_report.py"]
QUICK += ["tests/ui/test_real_process.py", "tests/unbreakable/test_terminal.py", "tests/web/test_server.py"]
QUICK += ["tests/web/test_from_the_app.py"]


def lowest(*extras):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + [each for extra in extras for each in project["optional-dependencies"][extra]]
    return [_pinned(Requirement(each)) for each in wanted]


def _pinned(requirement):
    bounds = [each.version for each in requirement.specifier if each.operator == ">="]
    assert len(bounds) == 1, f"{requirement} needs a lower bound"
    requirement.specifier &= f"=={bounds[0]}"
    return str(requirement)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, symlinks=True)
        python = Path(folder, "bin", "python")
        install = [sys.executable, "-m", "pip", "-q", "--python", python, "install", "-e", ROOT, *lowest("test")]
        subprocess.run(install, check=True)
        sys.exit(subprocess.run([python, "-m", "pytest", *(sys.argv[1:] or QUICK)], cwd=ROOT, check=False).returncode)
